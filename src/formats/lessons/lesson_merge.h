// Two sets of edits to one lesson, brought together by the ids of its steps, questions and choices.
#pragma once

#include "formats/lessons/lesson_file.h"

namespace monty {

/// `theirs` with the edits that made `mine` of `base`. Where both changed one field, mine stands. A step, question or
/// choice that one removed and the other changed stays. All three need their ids, and the result is not checked.
LessonFile merged_lesson(const LessonFile& base, const LessonFile& mine, const LessonFile& theirs);

}  // namespace monty
