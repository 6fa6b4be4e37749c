#include "app/storage/kept_drafts.h"

#include <fmt/core.h>

#include "core/messages.h"
#include "core/text.h"
#include "formats/kept_names.h"
#include "formats/saved.h"

namespace monty {
namespace {

std::vector<std::string> earlier_drafts(Store& store) {
  std::vector<std::string> texts;
  store.reload(kept_name::earlier_drafts, [&](std::string_view stored) {
    const Settings all = parse_preferences(stored);
    for (const auto& [place, text] : all.values()) texts.push_back(text);
  });
  return texts;
}

std::string latest_draft(Store& store) {
  std::string latest;
  store.reload(kept_name::latest_draft, [&](std::string_view text) { latest = text; });
  return latest;
}

bool add_to_earlier(Store& store, const std::string& text) {
  std::vector<std::string> texts = earlier_drafts(store);
  std::erase(texts, text);
  texts.push_back(text);
  Settings all;
  // The keys are sorted as text.
  for (std::size_t place = 0; place < texts.size(); ++place) all.set(fmt::format("{:06}", place), texts[place]);
  store.save(kept_name::earlier_drafts, preferences_text(all), tr("Monty cannot keep your program"));
  return !store.has_failed(kept_name::earlier_drafts);
}

}  // namespace

std::vector<std::string> kept_drafts(Store& store) {
  std::vector<std::string> texts = earlier_drafts(store);
  if (std::string latest = latest_draft(store); !latest.empty()) {
    std::erase(texts, latest);
    texts.push_back(std::move(latest));
  }
  return texts;
}

bool keep_draft(Store& store, const std::string& text, std::optional<std::string_view> superseded) {
  const std::string latest = latest_draft(store);
  const bool is_still_wanted = latest != text && latest != superseded && !trim(latest).empty();
  if (is_still_wanted && !add_to_earlier(store, latest)) return false;
  store.save(kept_name::latest_draft, text, tr("Monty cannot keep your program"));
  return !store.has_failed(kept_name::latest_draft);
}

}  // namespace monty
