#include "app/session/lessons/opened_lesson.h"

#include "core/messages.h"
#include "core/text.h"
#include "lesson/for_home.h"
#include "lesson/lesson_steps.h"

namespace monty {

OpenedLesson lesson_in_file(const std::filesystem::path& name, std::string_view bytes) {
  try {
    // With its ending, the name cannot be that of a built-in lesson.
    const std::string stem = name.stem().string();
    return {(is_utf8(stem) ? stem : "lesson") + (stem.ends_with(".toml") ? "" : ".toml"), read_lesson(bytes)};
  } catch (const InputError& error) {
    const auto refusal = [&](std::string_view cause) {
      return tr("cannot open the lesson {file}: {cause}", quote(name.filename().string()), cause);
    };
    throw InputError(Complaint(refusal(error.what()), refusal(error.by_label())));
  }
}

OpenedLesson lesson_in_link(const Link& link) {
  const LessonFile lesson =
      link.lesson_text.empty() ? built_in_lesson(link.lesson_name) : read_lesson(link.lesson_text);
  return {.name = link.lesson_text.empty() ? link.lesson_name : "", .lesson = for_home(lesson), .is_for_home = true};
}

}  // namespace monty
