#include "cli/commands/lessons.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "cli/terminal.h"
#include "core/files.h"
#include "core/text.h"
#include "lesson/lesson_steps.h"

namespace monty::cli {
namespace {

OpenedLesson named_lesson(const std::string& word, const Settings& settings) {
  std::error_code unknown;
  const bool is_built_in = std::ranges::count(built_in_lessons(), word, &NamedLesson::name) > 0;
  if (!is_built_in && (word.find_first_of("./\\") != std::string::npos || std::filesystem::exists(word, unknown)))
    return lesson_in_file(word, read_text(word, megabyte, settings));
  built_in_lesson_text(word);
  return {word};
}

Status print_lessons(const Call& call) {
  if (call.operands.size() > 1) throw InputError("name one lesson, or none for a list of them");
  if (!call.operands.empty()) {
    if (call.settings.has(option::csv)) throw InputError("a lesson is printed as TOML; leave out --csv");
    print(built_in_lesson_text(call.operands.front()));
    return success;
  }
  Table table{{"name", "title", "about", "minutes"}};
  for (const auto& [name, lesson] : built_in_lessons())
    table.push_back({name, lesson.title, lesson.about, std::to_string(lesson.minutes())});
  if (call.settings.has(option::csv)) {
    print(csv_text(table));
    return success;
  }
  for (Row& row : table) row.erase(row.begin() + 2);
  print(aligned(table, 2));
  return success;
}

}  // namespace

LessonFile load_lesson(const std::string& name_or_path, const Settings& settings) {
  const OpenedLesson opened = named_lesson(name_or_path, settings);
  return opened.lesson.steps.empty() ? built_in_lesson(opened.name) : opened.lesson;
}

std::optional<Opening> lesson_opening(const Call& call) {
  const std::string& word = call.operands.front();
  std::optional<OpenedLesson> opened;
  if (is_link(word) && word.find("#scene=") == std::string::npos) {
    try {
      opened = lesson_in_link(parse_link(word));
    } catch (const InputError& error) {
      throw InputError(fmt::format("cannot open the link: {}", error.what()));
    }
  } else if (call.settings.has(option::lesson) || (!is_link(word) && looks_like_lesson(word, ""))) {
    opened = named_lesson(word, call.settings);
  }
  if (!opened) return {};
  Opening opening{.lesson = std::move(opened)};
  opening.recipe.settings = call.settings;
  opening.recipe.settings.erase(option::lesson);
  opening.recipe.settings.erase(option::encoding);
  for (const auto& [name, value] : opening.recipe.settings.values()) {
    if (name != setting::seed.name)
      throw InputError(fmt::format("a lesson's steps have their own settings; leave out {}", as_option(name)));
  }
  return opening;
}

Command lessons_command() {
  std::vector<std::string> names;
  for (const NamedLesson& each : built_in_lessons()) names.push_back(each.name);
  return {.name = "lessons",
          .summary = "List the built-in lessons, or print one's file to edit",
          .example = "monty lessons doors",
          .operands = {{"NAME", "The lesson to print", join(names, ","), false, true}},
          .options = {&option::csv},
          .run = print_lessons};
}

}  // namespace monty::cli
