#include "app/session/classes/classes.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/messages.h"

namespace monty {

Classes::Classes(Host& host, Lab& lab, Store& store, Notices& notices, ClassTables& tables)
    : host_(host),
      lab_(lab),
      store_(store),
      notices_(notices),
      tables_(tables),
      kept_(store, host.today()),
      in_use_(kept_.last_used()) {
  const ClassDay before = surviving();
  // The link or the figure that the window starts on may have brought a vote.
  const Hands brought = lab_.view().votes;
  open({before.id, today()}, true);
  if (brought.total() > 0) lab_.bring_vote(brought);
  lab_.show_classroom();
  tell_of_new_day(before);
}

std::string Classes::label(const ClassDay& day) const {
  return day.date == today() ? kept_.name(day.id) : fmt::format("{} · {}", kept_.name(day.id), day.date);
}

Classroom Classes::results(const ClassDay& day) const {
  return day == in_use_ && is_present() ? lab_.classroom() : kept_.read(day, table_kinds());
}

ClassDay Classes::next() const {
  const auto& all = kept_.all();
  const auto place = std::ranges::find(all, in_use_.id, &ClassEntry::id) - all.begin();
  for (auto further = place; further < place + std::ssize(all); ++further) {
    const ClassEntry& entry = all[static_cast<std::size_t>(further) % all.size()];
    ClassDay day{entry.id, today()};
    if (entry.id != in_use_.id && !kept_.is_copy(entry) && !has_results(results(day))) return day;
  }
  return {"", today()};
}

void Classes::turn_to(ClassDay day) {
  keep();
  if (day == in_use_) return;
  if (kept_.has_failed(in_use_) && has_results(lab_.classroom())) {
    throw InputError(tr(
        "the results of {name} could not be kept, and would be lost. Under Classes, save them as CSV and delete them "
        "first",
        label(in_use_)));
  }
  if (day.id.empty()) day.id = kept_.add();
  open(std::move(day), is_present());
}

void Classes::read_again() {
  kept_.catch_up();
  open(surviving(), is_present());
}

void Classes::set_present(bool is_present) {
  if (is_present == votes_.has_value()) return;
  keep();
  votes_.reset();
  lab_.classroom().restore_answers({});
  if (is_present) votes_.emplace(lab_.classroom(), store_, kept_.prefix(in_use_));
  lab_.show_classroom();
}

void Classes::before_lesson(const std::string& id, const Lesson& running, std::function<void()> start) {
  catch_up(false);
  if (!has_results(results(in_use_))) return start();
  if (!running.is_under_way() || running.plan().id == id) {
    waiting_lesson = std::move(start);
    return;
  }
  // A teacher who changes lessons in the middle of one still has the same class in the room.
  start();
  notices_.tell(tr("These are still the results of {name}. For another class, press Next class", label(in_use_)));
}

void Classes::keep() {
  if (votes_) votes_->keep();
}

void Classes::catch_up(bool is_in_lesson) {
  kept_.catch_up();
  if (surviving() != in_use_) {
    // What is typed next must not join the results of some other class.
    const ClassDay empty = next();
    open({empty.id.empty() ? kept_.add() : empty.id, empty.date}, is_present());
    return notices_.tell(tr("The class was deleted in another window. Now with {name}", label(in_use_)), true);
  }
  if (votes_) votes_->catch_up();
  lab_.show_classroom();
  const ClassDay before = in_use_;
  if (is_in_lesson || !was_today_ || before.date == today() || kept_.has_failed(before)) return;
  turn_to({before.id, today()});
  tell_of_new_day(before);
}

void Classes::open(ClassDay day, bool is_present) {
  in_use_ = std::move(day);
  was_today_ = in_use_.date == today();
  kept_.note_use({in_use_.id, today()});
  if (is_present) votes_.emplace(lab_.classroom(), store_, kept_.prefix(in_use_));
  tables_.turn_to(kept_.prefix(in_use_));
}

ClassDay Classes::surviving() const {
  return kept_.find(in_use_.id) != nullptr ? in_use_ : ClassDay{kept_.all().front().id, today()};
}

void Classes::tell_of_new_day(const ClassDay& before) {
  if (before != in_use_ && !notices_.has_error() && has_results(results(before)))
    notices_.tell(tr("A new day starts with no results. Those of {date} are under Classes", before.date));
}

}  // namespace monty
