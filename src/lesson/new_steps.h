// What a step or a lesson starts as, before the teacher has typed anything, and where a new step goes.
#pragma once

#include "formats/lessons/lesson_file.h"
#include "stage/scene.h"

namespace monty {

/// The scene as it usually stands, with the moves that take a clicker through it, or a board with words to replace.
LessonStep new_step(const SceneKind& kind);
LessonStep new_number_question();
/// With none of its ids, so that it has answers of its own.
LessonStep copy_of_step(LessonStep step);
/// An opening vote.
LessonFile new_lesson();

/// Whether `added` asks something that `showing` would give away, were it to come after it.
bool asks_before(const LessonStep& added, const LessonStep& showing);

}  // namespace monty
