#include "classroom/kept_answers.h"

#include <fmt/core.h>

#include "core/random.h"
#include "formats/saved.h"

namespace monty {

Settings KeptAnswers::open(std::string_view title) {
  file_ = fmt::format("answers-{:016x}.json", Seed::from_text(title).key);
  last_ = stored();
  return last_;
}

void KeptAnswers::keep(const Settings& answers) {
  if (answers == last_) return;
  Settings merged = stored();
  for (const auto& [key, text] : last_.values()) {
    if (!answers.values().contains(key)) merged.erase(key);
  }
  for (const auto& [key, text] : answers.values()) {
    if (!last_.values().contains(key) || last_.values().at(key) != text) merged.set(key, text);
  }
  last_ = answers;
  store_.save(file_, preferences_text(merged), "your answers");
}

Settings KeptAnswers::stored() const {
  Settings answers;
  store_.reload(file_, [&](std::string_view text) { answers = parse_preferences(text); });
  return answers;
}

}  // namespace monty
