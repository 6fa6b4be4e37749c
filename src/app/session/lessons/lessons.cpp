#include "app/session/lessons/lessons.h"

#include <algorithm>
#include <utility>

#include "core/messages.h"
#include "core/text.h"
#include "lesson/for_home.h"

namespace monty {

void Lessons::apply(const Move& move) {
  if (home_) return apply_at_home(move);
  if (const auto name = move.argument(lesson_move::start)) return start(std::string(*name));
  if (move != lesson_move::next && move != lesson_move::back) return lesson_.apply(move);
  if (const auto own = clicker_move(move == lesson_move::next)) return own->empty() ? void() : lesson_.apply(*own);
  if (lesson_.step()) return lesson_.apply(move);
  if (move == lesson_move::back) return;
  const auto offered = lessons_about(shelf_, lab_.kind().topic);
  start(std::string(offered.empty() ? shelf_.all().front().name : offered.front()->name));
}

std::optional<std::string> Lessons::clicker_move(bool goes_on) const {
  const SceneKind& kind = lab_.kind();
  const bool explains = kind.role == SceneKind::Role::explains;
  if (lesson_.step()) {
    // From anywhere else, a clicker leads back into the lesson.
    const auto is_of_topic = [&](const LessonStep& step) { return find_scene(step.scene).topic == kind.topic; };
    if (!explains || std::ranges::any_of(lesson_.plan().steps, is_of_topic)) return {};
  } else if (!explains && (kind.topic == nullptr || !lessons_about(shelf_, kind.topic).empty())) {
    return {};
  }
  if (explains) return lab_.move_for_key(goes_on ? "right" : "left").value_or("");
  return goes_on ? lab_.scene().unfinished_move().value_or(lab_.move_for_key("space").value_or("")) : "";
}

void Lessons::start(const std::string& name) {
  shelf_.open(name);
  const LessonFile& opened = shelf_.current().lesson;
  classes_.before_lesson(opened.id, lesson_, [this] { start_open_lesson(); });
  // The teacher may cancel, and the running lesson must be the one that is open on the shelf.
  if (classes_.waiting_lesson)
    lesson_.plan().id == opened.id ? lesson_.revise(taught(opened)) : lesson_.apply(lesson_move::end);
}

void Lessons::open(OpenedLesson opened) {
  if (opened.is_for_home) {
    if (start_at_home(opened)) notices_.tell(tr("Carrying on where you left off. The list of steps has Start again"));
    return;
  }
  leave_home();
  if (opened.lesson.steps.empty()) return start(opened.name);
  shelf_.add({opened.name, std::move(opened.lesson)});
  if (shelf_.can_undo())
    notices_.tell(tr("This file takes the place of the lesson as it was here. Undo, among its steps, goes back"));
  start(std::string(shelf_.current().name));
}

void Lessons::catch_up() {
  notices_.attempt([&] {
    if (!home_ && shelf_.catch_up()) lesson_.revise(taught(shelf_.current().lesson));
  });
}

bool Lessons::edit(const std::function<void(LessonFile&)>& edit) {
  return change_shelf([&](LessonShelf& shelf) {
    LessonFile lesson = shelf.current().lesson;
    edit(lesson);
    shelf.edit(lesson);
  });
}

bool Lessons::change_shelf(const std::function<void(LessonShelf&)>& change) {
  notices_.dismiss();
  return notices_.attempt([&] {
    change(shelf_);
    const LessonFile& lesson = shelf_.current().lesson;
    lesson.steps.empty() ? lesson_.apply(lesson_move::end) : lesson_.revise(taught(lesson));
  });
}

Settings Lessons::keep() {
  if (home_ && !is_previewing_) {
    Settings session = home_->saved();
    answers_.keep(session);
    session.set(home_lesson_key, home_link_.lesson_text);
    session.set(lesson_key, home_link_.lesson_name);
    return session;
  }
  Settings session = lesson_.saved();
  if (lesson_.step()) session.set(lesson_key, shelf_.current().name);
  return session;
}

void Lessons::resume(Settings session) {
  if (session.has(setting::step(1))) {
    shelf_.open("doors");
    session = with_todays_place(std::move(session), taught(shelf_.current().lesson));
    session.set(lesson_key, "doors");
  }
  if (session.has(home_lesson_key)) {
    // A built-in lesson is taken by its name, since the text that an earlier Monty kept of it lacks its ids.
    const std::string name = session.text(lesson_key);
    start_at_home(
        lesson_in_link(name.empty() ? Link{.lesson_text = session.text(home_lesson_key)} : Link{.lesson_name = name}));
    const LessonFile& plan = home_->lesson().plan();
    home_->restore(keyed_by_ids(with_former_place_at_home(session, plan), plan));
  } else if (std::ranges::count(shelf_.all(), session.text(lesson_key), &NamedLesson::name) > 0) {
    shelf_.open(session.text(lesson_key));
    start_open_lesson();
  }
  if (lesson_.step()) lesson_.restore_place(keyed_by_ids(std::move(session), lesson_.plan()));
}

}  // namespace monty
