// What a teacher wants at hand during one step, with its numbers worked out.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/lessons/lesson_file.h"

namespace monty {

struct StepNotes {
  struct Question {
    std::string text;
    std::string right;  ///< The right choice or number, if it has one
    std::string answer;
  };

  int from_minute = 0;
  int to_minute = 0;
  std::vector<std::string> points;  ///< A recap's, or the rules for pairs
  std::vector<Question> questions;
};

/// The lesson must be checked, and have no omitted steps.
StepNotes notes_of(const LessonFile& lesson, std::size_t step);

}  // namespace monty
