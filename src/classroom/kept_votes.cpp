#include "classroom/kept_votes.h"

#include "core/messages.h"
#include "formats/kept_names.h"
#include "formats/saved.h"

namespace monty {

KeptVotes::KeptVotes(Classroom& classroom, Store& store, const std::string& prefix)
    : classroom_(classroom), store_(store), file_(prefix + kept_name::votes) {
  classroom_.restore_answers({});
  store_.reload(file_, [this](std::string_view text) { classroom_.restore_answers(parse_preferences(text)); });
  last_ = classroom_.saved_answers();
}

void KeptVotes::keep() {
  if (classroom_.saved_answers() != last_) catch_up();
}

void KeptVotes::catch_up() {
  const Settings mine = classroom_.saved_answers();
  store_.load(file_, [&](std::string_view text) {
    classroom_.restore_answers(with_changes(parse_preferences(text), last_, mine));
  });
  const bool has_changed = mine != last_;
  last_ = classroom_.saved_answers();
  if (has_changed || store_.has_failed(file_))
    store_.save(file_, preferences_text(last_), tr("Monty cannot keep the class's votes"));
}

}  // namespace monty
