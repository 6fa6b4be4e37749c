// A lesson at home from both ends: what the student hands in, and the key that the teacher marks it by.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "homework/gradebook/return.h"
#include "lesson/lesson.h"

namespace monty {

/// The steps that ask something, in a plan that `for_home` has made.
std::vector<std::size_t> asking_steps(const LessonFile& home);

/// The student's answers as they stand now.
Return return_of(const Lesson& lesson, std::string name, std::string sitting);

/// Of the teacher's whole lesson. Throws `InputError` if it cannot be set for home.
AnswerKey answer_key(const LessonFile& lesson);

}  // namespace monty
