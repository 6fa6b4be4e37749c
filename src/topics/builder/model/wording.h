// What the parts of a plan are called, in the user's language.
#pragma once

#include <string>

#include "topics/builder/model/plan.h"

namespace monty::builder {

/// "heads", "6", "red".
std::string face_name(const std::string& face);
/// "heads", "sixes", "reds", "12s".
std::string plural_name(const std::string& face);

/// "the number of heads".
std::string subject_text(const Plan& plan, const Clause& clause);
/// "the number of heads is at least 2".
std::string statement_text(const Plan& plan, const Clause& clause);
/// "Is the total at least 10?", "Given that the first roll is exactly 6, what is the total?".
std::string question_text(const Plan& plan);
/// What the sentence leaves to the picture: "6 sides", "4 red and 3 blue".
std::string apparatus_text(const Plan& plan);

}  // namespace monty::builder
