// Marks what a student's program printed. Random output cannot be compared with a model answer, but it can be judged.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/files.h"

namespace monty {

/// Thousands of runs fit in this. More comes only from a program that prints every game.
inline constexpr std::uint64_t most_homework_bytes = megabyte;

/// A correct program's file fails with at most this chance, however many runs it holds.
inline constexpr double homework_false_alarms = 1e-4;

struct Verdict {
  /// "games", "digits" or "change", several of them between commas, or "unknown".
  std::string exercise;
  bool ok = false;
  /// Why it failed: a line each, followed by two indented ones where the expected and actual text are shown.
  std::vector<std::string> reasons;
  /// What deserves a look but may be luck. These never fail a file.
  std::vector<std::string> warnings;
  /// The answers are there, and right or plausible, however they are worded.
  bool counts_ok = false;
  /// The wording and the layout are the handout's. A file is `ok` if both are.
  bool format_ok = false;
  /// Monty could not judge it, so it is to be checked by hand. It is then not `ok`, and has not failed either.
  bool unsure = false;

  /// As JSON and CSV give it.
  std::string_view word() const { return ok ? "pass" : unsure ? "unsure" : "fail"; }
};

/// For a file that could not be read.
Verdict unjudged(std::string reason);

/// Whether spaces and blank lines must be just as on the handout.
enum class Spacing { exact, forgiven };

/// Takes any bytes: what cannot be read gets a verdict too, not an exception.
Verdict check_homework(std::string_view bytes, Spacing spacing = Spacing::exact);

}  // namespace monty
