// Which lesson is running, the teacher's edits to it, and lessons that come in as files and links.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/desk.h"
#include "core/text.h"

namespace monty {

void Desk::apply_to_lesson(const std::string& move) {
  if (const auto name = argument(move, lesson_move::start)) return start_lesson(std::string(*name));
  if (lesson_.step() || (move != lesson_move::next && move != lesson_move::back)) return lesson_.apply(move);
  const auto offered = lessons_about(shelf_, lab_.kind().topic);
  start_lesson(std::string(offered.empty() ? shelf_.all().front().name : offered.front()->name));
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
    home_lesson_ = lesson_text(opened.lesson);
    return lesson_.start(std::move(opened.lesson), true);
  }
  if (opened.lesson.steps.empty()) return start_lesson(opened.name);
  shelf_.add({opened.name, std::move(opened.lesson)});
  if (shelf_.can_undo())
    tell("This file takes the place of the lesson as it was here. Undo, among its steps, goes back");
  start_lesson(opened.name);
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
