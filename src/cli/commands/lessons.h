// Lessons at the command line.
#pragma once

#include <optional>
#include <string>

#include "app/session/opening.h"
#include "cli/command.h"

namespace monty::cli {

namespace option {

inline constexpr Setting lesson = flag("lesson", "Take the name as that of a built-in lesson, and start it");

}  // namespace option

/// A built-in lesson by its name, or a file, with the steps that it omits. Throws `InputError`.
LessonFile load_lesson(const std::string& name_or_path, const Settings& settings);

/// What `monty open` starts, if it was given a lesson.
std::optional<Opening> lesson_opening(const Call& call);

}  // namespace monty::cli
