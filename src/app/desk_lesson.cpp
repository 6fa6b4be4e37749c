// Which lesson is running, the teacher's edits to it, and lessons that come in as files and links.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/desk.h"
#include "core/text.h"
#include "lesson/place.h"

namespace monty {

void Desk::apply_to_lesson(const std::string& move) {
  if (const auto name = argument(move, lesson_move::start)) return start_lesson(std::string(*name));
  if (move != lesson_move::next && move != lesson_move::back) return lesson_.apply(move);
  if (const auto own = move_without_lesson(move == lesson_move::next))
    return own->empty() ? void() : lesson_.apply(*own);
  if (lesson_.step()) return lesson_.apply(move);
  const auto offered = lessons_about(shelf_, lab_.kind().topic);
  start_lesson(std::string(offered.empty() ? shelf_.all().front().name : offered.front()->name));
}

std::optional<std::string> Desk::move_without_lesson(bool goes_on) const {
  const SceneKind& kind = lab_.kind();
  const bool explains = kind.role == SceneKind::Role::explains;
  if (lesson_.step()) {
    // From anywhere else, a clicker leads back into the lesson.
    const auto is_of_topic = [&](const LessonStep& step) { return find_scene(step.scene).topic == kind.topic; };
    if (!explains || std::ranges::any_of(lesson_.plan().steps, is_of_topic)) return {};
  } else if (!explains && (kind.topic.empty() || !lessons_about(shelf_, kind.topic).empty())) {
    return {};
  }
  if (explains) return lab_.move_for_key(goes_on ? "right" : "left").value_or("");
  return goes_on ? lab_.scene().unfinished_move().value_or(lab_.move_for_key("space").value_or("")) : "";
}

void Desk::start_lesson(const std::string& name) {
  shelf_.open(name);
  lesson_.start(taught(shelf_.current().lesson));
  for (const LessonStep& step : lesson_.plan().steps) {
    const TableKind* table = find_scene(step.scene).table;
    if (table == nullptr || book_.sheet(*table).rows().empty()) continue;
    tell(fmt::format("The class's table still holds {}. For a new class, clear it at the step {}",
                     counted(book_.sheet(*table).rows().size(), "group"), quote(step.title)));
    break;
  }
}

void Desk::open_lesson(OpenedLesson opened) {
  if (opened.is_for_home) {
    if (start_home_lesson(std::move(opened))) tell("Carrying on where you left off. The list of steps has Start again");
    return;
  }
  if (opened.lesson.steps.empty()) return start_lesson(opened.name);
  shelf_.add({opened.name, std::move(opened.lesson)});
  if (shelf_.can_undo())
    tell("This file takes the place of the lesson as it was here. Undo, among its steps, goes back");
  start_lesson(opened.name);
}

bool Desk::start_home_lesson(OpenedLesson opened) {
  home_lesson_ = {.lesson_name = opened.name, .lesson_text = lesson_text(opened.lesson)};
  home_address_ = link_text(opened.name.empty() ? home_lesson_ : Link{.lesson_name = opened.name});
  const Settings kept = answers_.open(opened.lesson.title);
  lesson_.start(std::move(opened.lesson), true);
  if (!kept.has(lesson_place::step) || kept == lesson_.saved()) return false;
  lesson_.restore_place(kept);
  return true;
}

void Desk::open_lesson_file(const File& file) { open_lesson(lesson_in_file(file.name, file.bytes)); }

bool Desk::edit_lesson(const std::function<void(LessonFile&)>& edit) {
  return change_shelf([&](LessonShelf& shelf) {
    LessonFile lesson = shelf.current().lesson;
    edit(lesson);
    shelf.edit(lesson);
  });
}

bool Desk::change_shelf(const std::function<void(LessonShelf&)>& change) {
  dismiss_notice();
  return attempt([&] {
    change(shelf_);
    const LessonFile& lesson = shelf_.current().lesson;
    lesson.steps.empty() ? lesson_.apply(lesson_move::end) : lesson_.revise(taught(lesson));
  });
}

Link Desk::lesson_link() const {
  if (!shelf_.is_edited()) return {.lesson_name = shelf_.current().name};
  return {.lesson_text = lesson_text(for_home(shelf_.current().lesson))};
}

}  // namespace monty
