#include "lesson/built_in.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/catalogue.h"
#include "core/embedded.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty {
namespace {

constexpr std::array lesson_names{"doors", "evidence", "averages", "pi", "randomness"};

std::map<std::string, std::vector<NamedLesson>>& readings_by_language() {
  static std::map<std::string, std::vector<NamedLesson>> readings;
  return readings;
}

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
  std::vector<NamedLesson>& all = readings_by_language()[std::string(language())];
  if (all.empty()) all = read_built_in_lessons();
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

bool is_as_built_in(const NamedLesson& named) {
  built_in_lessons();
  return std::ranges::any_of(readings_by_language(),
                             [&](const auto& reading) { return std::ranges::count(reading.second, named) > 0; });
}

const LessonFile* english_original(const LessonFile& lesson) {
  const InEnglish english;
  return std::ranges::count(lesson_names, lesson.id) > 0 ? &built_in_lesson(lesson.id) : nullptr;
}

}  // namespace monty
