// Short ways to run a program in a test.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <ostream>
#include <string>

#include "core/files.h"
#include "core/text.h"
#include "python/python.h"
#include "support/pseudo_language.h"

namespace monty {

inline void PrintTo(const Fraction& fraction, std::ostream* out) { *out << fraction.text(); }

namespace python {

inline void PrintTo(const Datum& datum, std::ostream* out) { *out << datum.repr(); }

inline std::filesystem::path data_folder() { return std::filesystem::path(MONTY_TEST_DATA) / "python"; }
inline std::string data_file(const std::string& name) { return read_file(data_folder() / name, megabyte); }

/// A program whose `trial` has this body, from line 4.
inline std::string with_body(std::string_view body) {
  std::string source = "from random import *\nimport math\ndef trial():\n    ";
  for (const char c : body) source += c == '\n' ? std::string("\n    ") : std::string(1, c);
  return source + '\n';
}

inline Solution solved(std::string_view body) { return solve(Experiment(with_body(body))); }

/// "False 1/3, True 2/3", or else the problem.
inline std::string answer(const Solution& solution) {
  if (solution.problem) return solution.problem->text();
  std::vector<std::string> pieces;
  pieces.reserve(solution.outcomes.size());
  for (const auto& [value, chance] : solution.outcomes) pieces.push_back(value.repr() + ' ' + chance.text());
  return join(pieces, ", ");
}

inline std::string answer_to(std::string_view source, const Options& options = {}) {
  try {
    return answer(solve(Experiment(source, options)));
  } catch (const ProgramError& error) {
    return error.problem.text();
  }
}

/// The problem with reading the program, or else with its first trial.
inline Problem problem_in(std::string_view source, const Options& options = {}) {
  try {
    count(Experiment(source, options), Seed{1}, 0, 1);
  } catch (const ProgramError& error) {
    return error.problem;
  }
  return {"no problem"};
}

/// Those of a message in the right-to-left pseudo-language that neither the program nor Python accounts for.
inline std::vector<std::string> untranslated_words(std::string_view message, std::string_view source) {
  const auto known = testing::latin_words(std::string(source) + " None True False inf random math");
  std::vector<std::string> words = testing::latin_words(message);
  std::erase_if(words, [&](const std::string& word) { return std::ranges::count(known, word) > 0; });
  return words;
}

}  // namespace python
}  // namespace monty
