// A lesson on its way to the window, from the command line, a file or a link.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/lessons/lesson_file.h"
#include "formats/link.h"

namespace monty {

struct OpenedLesson {
  std::string name;
  LessonFile lesson;  ///< With no steps, the one of that name that the window has
  bool is_for_home = false;
};

/// These throw `InputError`. That for a file names it, and the line at fault.
OpenedLesson lesson_in_file(const std::filesystem::path& name, std::string_view bytes);
OpenedLesson lesson_in_link(const Link& link);

}  // namespace monty
