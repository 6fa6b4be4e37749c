// The remarks made on one student's file, and the marking of each exercise's answer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/homework_runs.h"

namespace monty::homework {

struct Marks {
  std::vector<std::string> reasons;
  std::vector<std::string> warnings;

  void fail(const Line& line, std::string_view reason);
  void warn(const Line& line, std::string_view warning);
  /// Fails, and shows both lines with their spaces visible.
  void contrast(const Line& line, std::string_view expected, std::string_view reason = "the format is not exact");
};

/// `typed` is the number that the run was given, or 0 where the file does not show one. A correct run fails with a
/// chance of at most `false_alarms`.
void mark_games(const Run& run, std::uint64_t typed, double false_alarms, Marks& marks);

/// Quoted, with `·` for a space and a code for anything else that cannot be seen.
std::string visible(std::string_view text);

}  // namespace monty::homework
