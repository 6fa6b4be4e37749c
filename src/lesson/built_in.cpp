#include "lesson/built_in.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/embedded.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty {
namespace {

constexpr std::array lesson_names{"doors", "evidence", "averages", "pi", "randomness"};

std::vector<NamedLesson> read_built_in_lessons() {
  std::vector<NamedLesson> lessons;
  lessons.reserve(lesson_names.size());
  for (const char* name : lesson_names) {
    lessons.push_back({name, parse_lesson(built_in_lesson_text(name), LessonAuthor::monty)});
    // The id is not in the file, so that a lesson which starts as a copy of that file has answers of its own.
    lessons.back().lesson.id = name;
  }
  return lessons;
}

}  // namespace

const std::vector<NamedLesson>& built_in_lessons() {
  static const std::vector<NamedLesson> all = read_built_in_lessons();
  return all;
}

const LessonFile& built_in_lesson(std::string_view name) {
  built_in_lesson_text(name);
  return std::ranges::find(built_in_lessons(), name, &NamedLesson::name)->lesson;
}

std::string_view built_in_lesson_text(std::string_view name) {
  if (std::ranges::count(lesson_names, name) > 0) return embedded(fmt::format("{}.toml", name));
  throw InputError(
      tr("{name} is not a lesson; use {names}", quote(name), or_list({lesson_names.begin(), lesson_names.end()})));
}

}  // namespace monty
