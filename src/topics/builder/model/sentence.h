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
  /// These three are only for a phrase that can be changed.
  std::string key;     ///< In a move: "measure-face"
  std::string prompt;  ///< "What is counted?"
  std::vector<Option> options;
  bool is_joined = false;  ///< No space comes before it, as with a comma
};

/// In the order in which the user's language puts them.
std::vector<Phrase> sentence(const Plan& plan);
std::string sentence_text(const std::vector<Phrase>& phrases);

/// After the apparatus has changed, mends the clauses that speak of what it no longer has.
Plan refitted(Plan plan);

}  // namespace monty::builder
