#include "app/kept_drafts.h"

#include "formats/saved.h"

namespace monty {
namespace {

constexpr const char* latest_file = "own.py";
constexpr const char* earlier_file = "own-earlier.json";
/// They are kept under one digit each.
constexpr std::size_t most_earlier = 10;

std::vector<std::string> earlier_drafts(Store& store) {
  std::vector<std::string> texts;
  store.reload(earlier_file, [&](std::string_view stored) {
    const Settings all = parse_preferences(stored);
    for (const auto& [place, text] : all.values()) texts.push_back(text);
  });
  return texts;
}

void put_by(Store& store, std::string_view text) {
  std::vector<std::string> texts = earlier_drafts(store);
  std::erase(texts, text);
  if (texts.size() == most_earlier) texts.erase(texts.begin());
  texts.emplace_back(text);
  Settings all;
  for (std::size_t place = 0; place < texts.size(); ++place) all.set(std::to_string(place), texts[place]);
  store.save(earlier_file, preferences_text(all), "your earlier program");
}

}  // namespace

std::vector<std::string> kept_drafts(Store& store) {
  std::vector<std::string> texts = earlier_drafts(store);
  store.reload(latest_file, [&](std::string_view text) { texts.emplace_back(text); });
  return texts;
}

void keep_draft(Store& store, const std::string& before, const std::string& text) {
  store.reload(latest_file, [&](std::string_view kept) {
    if (kept != before && kept != text && !store.has_failed(latest_file)) put_by(store, kept);
  });
  store.save(latest_file, text, "your program");
}

}  // namespace monty
