// Sorts a student's output into runs of the exercises. It reads loosely, so that a near miss can be shown as one.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "homework/transcripts.h"

namespace monty::homework {

enum class Kind { stray, total, switch_wins, stay_wins, change, digits, bad_input, past_limit };

/// A line, or the part of one that is a prompt or that follows one.
struct Line {
  std::string_view text;
  std::size_t number = 0;
  Kind kind = Kind::stray;
};

struct Run {
  /// Null for `digits`, which asks nothing.
  const transcripts::Dialogue* dialogue = nullptr;
  std::optional<Line> prompt;
  std::optional<Line> typed;
  /// Never two of one kind.
  std::vector<Line> output;

  const Line* find(Kind kind) const;
};

struct Transcript {
  std::vector<Run> runs;
  /// Lines that belong in no run, and blank lines within one.
  std::vector<Line> strays;
};

/// The result points into `text`.
Transcript read_transcript(std::string_view text);

/// The numbers in a line as they were written, such as "-3", "0.668", "66,806" or "1e-05".
std::vector<std::string_view> numbers_in(std::string_view text);

}  // namespace monty::homework
