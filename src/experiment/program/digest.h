// What a checkpoint keeps of a run's outcomes: as much as a chart can show, so that its size never grows with the run.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "experiment/experiment.h"
#include "python/python.h"

namespace monty::program {

struct Digest {
  /// Past this many, numbers go into bins, and further outcomes of other kinds are counted together.
  static constexpr std::size_t most_listed = 64;
  /// Whole numbers are all listed while they lie this close together.
  static constexpr double widest_row = 128;

  std::uint64_t counted = 0;
  std::optional<double> mean;  ///< Where all the outcomes are numbers or bools
  std::optional<double> sd;
  std::map<python::Datum, std::uint64_t> listed;
  std::vector<python::Bin> bins;

  /// The trials that count, but are neither listed nor in a bin.
  std::uint64_t others() const;
  bool is_of_truths() const;
};

/// Where there are too many strings or tuples to list, those of `regulars` are listed before the commonest of the rest.
Digest digest_of(const python::Frequencies& frequencies, const std::set<python::Datum>& regulars);

Counts as_counts(const Digest& digest);
/// Nothing for counts that no run could have.
std::optional<Digest> read_digest(const Checkpoint& checkpoint);

/// The outcome whose share sums a run up: True, or else the commonest. Nothing for numbers, which have a mean.
std::optional<python::Datum> followed_in(const Digest& digest);
/// That share among the trials that count, or the mean.
Measure measure_of(const Checkpoint& checkpoint, const std::optional<python::Datum>& followed);

/// On one line, and ending in an ellipsis if it was too long.
std::string shortened(std::string text, std::size_t most_characters);
/// A value for a label: a string without quotes, a float to four figures, and anything long cut short.
std::string short_text(const python::Datum& value, std::size_t most_characters = 24);
/// Labels to stand side by side. Outcomes that would read alike, as 0.3 and 0.1 + 0.2 do, are written as Python has
/// them.
std::vector<std::string> outcome_labels(const std::vector<python::Datum>& outcomes);

}  // namespace monty::program
