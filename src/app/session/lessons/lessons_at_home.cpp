// The part of `Lessons` that turns the window into a student's, and back.
#include <functional>
#include <utility>

#include "app/session/lessons/lessons.h"
#include "lesson/for_home.h"

namespace monty {
namespace {

/// The class and the user's own choice of looks belong to the window, and stay in it.
void exchange_stages(Lab& in_sight, Lab& aside) {
  std::swap(in_sight, aside);
  std::swap(in_sight.classroom(), aside.classroom());
  View& view = in_sight.view();
  view.theme = aside.view().theme;
  view.zoom = aside.view().zoom;
  view.calm = aside.view().calm;
  view.own_art = aside.view().own_art;
}

}  // namespace

Link Lessons::link_for_home(bool reveals_votes) const {
  if (reveals_votes && !shelf_.is_edited()) return {.lesson_name = shelf_.current().name};
  const LessonFile home = for_home(shelf_.current().lesson);
  return {.lesson_text = lesson_text(reveals_votes ? home : without_right_choices(home))};
}

void Lessons::preview(const Link& link) { enter_home(lesson_in_link(link).lesson, true); }

void Lessons::enter_home(LessonFile plan, bool is_preview) {
  leave_home();
  classes_.set_present(false);
  if (is_preview || lesson_.step()) exchange_stages(lab_, waiting_lab_.emplace());
  is_previewing_ = is_preview;
  try {
    home_.emplace(lab_, std::move(plan));
  } catch (...) {
    leave_home();
    throw;
  }
}

void Lessons::leave_home() {
  if (classes_.is_present()) return;
  if (home_) {
    keep();
    home_->lesson().apply(lesson_move::end);
  }
  home_.reset();
  is_previewing_ = false;
  if (waiting_lab_) exchange_stages(lab_, *waiting_lab_);
  waiting_lab_.reset();
  classes_.set_present(true);
  catch_up();
}

bool Lessons::start_at_home(const OpenedLesson& opened) {
  const LessonFile& plan = opened.lesson;
  // A student who follows the same link again has not asked to lose anything, even where nothing can be stored.
  if (home_ && !is_previewing_ && home_link_.lesson_text == lesson_text(plan)) return false;
  enter_home(plan, false);
  home_link_ = {.lesson_name = opened.name, .lesson_text = lesson_text(plan)};
  home_address_ = link_text(opened.name.empty() ? home_link_ : Link{.lesson_name = opened.name});
  return home_->restore(answers_.open(plan.id, former_title(plan), [&](Settings stored) {
    return keyed_by_ids(with_former_place_at_home(std::move(stored), plan), plan);
  }));
}

void Lessons::apply_at_home(const Move& move) {
  if ((move.verb() == lab_move::votes || move == lesson_move::answer) && !is_previewing_) {
    // Another tab may have revealed its answer.
    keep();
    const LessonFile& plan = home_->lesson().plan();
    home_->take_fixed(KeptAnswers(store_).open(plan.id, former_title(plan), std::identity{}));
  }
  if (const auto objection = home_->objection(move)) return notices_.tell(*objection);
  const std::size_t step = home_->step();
  // The window does the typing.
  if (move != lesson_move::answer) home_->apply(move);
  if (const auto why = home_->why_held_back(); why && home_->step() != step) notices_.tell(*why);
}

}  // namespace monty
