// The remarks made on one student's file, and the marking of each exercise's answer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "homework/output.h"
#include "homework/output_runs.h"

namespace monty::homework {

struct Marks {
  Spacing spacing = Spacing::exact;
  std::vector<std::string> reasons;
  std::vector<std::string> warnings;
  bool counts_ok = true;
  bool format_ok = true;

  /// The answer is wrong, or is not there.
  void fail(const Line& line, std::string_view reason);
  /// The same, showing both lines with their spaces visible.
  void contrast(const Line& line, std::string_view expected, std::string_view reason);
  void fail_format(const Line& line, std::string_view reason);
  /// Fails the format and shows both lines, unless they differ only in spacing that is forgiven.
  void misworded(const Line& line, std::string_view expected);
  bool accepts(const Line& line, std::string_view expected) const;
  void warn(const Line& line, std::string_view warning);
};

/// `typed` is the number that the run was given, or 0 where the file does not show one. A correct run fails with a
/// chance of at most `false_alarms`.
void mark_games(const Run& run, std::uint64_t typed, double false_alarms, Marks& marks);

/// Quoted, with `·` for a space and a code for anything else that cannot be seen.
std::string visible(std::string_view text);

}  // namespace monty::homework
