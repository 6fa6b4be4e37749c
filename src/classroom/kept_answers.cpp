#include "classroom/kept_answers.h"

#include <fmt/core.h>

#include "core/messages.h"
#include "core/random.h"
#include "formats/kept_names.h"
#include "formats/saved.h"

namespace monty {

Settings KeptAnswers::open(std::string_view id, std::string_view title,
                           const std::function<Settings(Settings)>& upgrade) {
  file_ = fmt::format("{}{}.json", kept_name::replies, id);
  const Settings kept = stored(file_);
  const bool is_new = kept.values().empty();
  const Settings upgraded = upgrade(
      is_new ? stored(fmt::format("{}{:016x}.json", kept_name::former_replies, Seed::from_text(title).key)) : kept);
  if (upgraded != kept) store_.save(file_, preferences_text(upgraded), tr("Monty cannot keep your answers"));
  // Answers to questions that this version of the lesson lacks stay in the file, for a version that has them.
  last_ = {};
  for (const auto& [key, text] : upgraded.values()) {
    if (!key.starts_with(former_reply_mark)) last_.set(key, text);
  }
  return last_;
}

void KeptAnswers::keep(const Settings& answers) {
  if (answers == last_) return;
  const Settings merged = with_changes(stored(file_), last_, answers);
  last_ = answers;
  store_.save(file_, preferences_text(merged), tr("Monty cannot keep your answers"));
}

Settings KeptAnswers::stored(const std::string& file) const {
  Settings answers;
  store_.reload(file, [&](std::string_view text) { answers = parse_preferences(text); });
  return answers;
}

}  // namespace monty
