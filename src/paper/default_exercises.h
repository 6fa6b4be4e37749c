// A teacher may write a lesson that is only steps. It still gets a whole worksheet.
#pragma once

#include "formats/lessons/lesson_file.h"

namespace monty::paper {

/// With a prediction, rules for pairs, a tally grid, a tree and questions, where its author wrote none and its scenes
/// suggest them. Steps that are omitted count like any other.
LessonFile with_default_exercises(LessonFile lesson);

}  // namespace monty::paper
