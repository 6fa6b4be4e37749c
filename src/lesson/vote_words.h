// What a vote's board says because of its place in a lesson.
#pragma once

#include <cstddef>

#include "formats/lessons/lesson_file.h"

namespace monty::board {

/// A `vote-again` names the step that it repeats, and a topic's own vote is headed by the teacher's question.
void put_vote_words(const LessonFile& lesson, std::size_t step, Settings& settings);

}  // namespace monty::board
