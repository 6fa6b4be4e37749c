// A plan in words, and what each of those words could be changed to.
#pragma once

#include <string>
#include <vector>

#include "topics/builder/model/plan.h"

namespace monty::builder {

struct Option {
  std::string label;
  Plan plan;  ///< With this chosen, and the rest made to fit
};

struct Phrase {
  std::string text;
  /// The rest is only for a phrase that can be changed.
  std::string key;     ///< In a move: "measure-face"
  std::string prompt;  ///< "What is counted?"
  std::vector<Option> options;
  std::string stop;  ///< The comma or full stop after it
};

std::vector<Phrase> sentence(const Plan& plan);
std::string sentence_text(const std::vector<Phrase>& phrases);

/// "the number of heads".
std::string subject_text(const Plan& plan, const Clause& clause);
/// "the number of heads is at least 2".
std::string statement_text(const Plan& plan, const Clause& clause);
/// "Is the total at least 10?", "Given that the first roll is exactly 6, what is the total?".
std::string question_text(const Plan& plan);
/// What the sentence leaves to the picture: "6 sides", "4 red and 3 blue".
std::string apparatus_text(const Plan& plan);
/// "tosses", "rolls", "spins" or "draws".
std::string draws_word(const Plan& plan);
/// "heads", "sixes", "reds", "12s".
std::string plural_of(const std::string& face);

/// After the apparatus has changed, mends the clauses that speak of what it no longer has.
Plan refitted(Plan plan);

}  // namespace monty::builder
