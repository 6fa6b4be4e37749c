// What a lesson may ask about the doors.
#pragma once

#include "lesson/questions.h"

namespace monty {

extern const QuestionSource doors_questions;

}  // namespace monty
