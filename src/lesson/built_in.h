// The lessons that come with Monty, from assets/lessons.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/lessons/lesson_file.h"

namespace monty {

struct NamedLesson {
  std::string name;
  LessonFile lesson;

  bool operator==(const NamedLesson&) const = default;
};

/// In the user's language.
const std::vector<NamedLesson>& built_in_lessons();
/// One of them, and its file, which is in English. These throw `InputError` that lists them.
const LessonFile& built_in_lesson(std::string_view name);
std::string_view built_in_lesson_text(std::string_view name);

/// Whether it is a built-in lesson with no edits, in whichever language it was read.
bool is_as_built_in(const NamedLesson& named);
/// The built-in lesson that has this lesson's id, in English. Null if there is none.
const LessonFile* english_original(const LessonFile& lesson);

}  // namespace monty
