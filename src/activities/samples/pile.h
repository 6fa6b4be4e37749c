// The arithmetic of a pile of samples: which column each falls in, what they show, and what theory expects.
#pragma once

#include <span>
#include <vector>

#include "activities/samples/source.h"
#include "draw/charts/histogram.h"

namespace monty::sampling {

/// Of the samples that have a value.
struct Summary {
  explicit Summary(std::span<const Statistic> samples);

  std::size_t count = 0;
  double mean = 0;
  double sd = 0;
  double counted = 0;  ///< Trials that count in each, on average
  Interval all;
  Interval middle;  ///< Holds at least 95% of them
};

struct Distribution;

struct Pile {
  struct Place {
    int column = -1;  ///< None for a sample with no value
    int rank = 0;     ///< How many came to this column before it
  };

  Pile() = default;
  /// The columns suit an axis that spans `range`. Where the values are evenly spaced, as counts are, each column takes
  /// the same number of them, so that none is tall by accident.
  Pile(std::span<const Statistic> samples, double range);

  int column_of(double value) const;
  double centre(int column) const { return start + (column + 0.5) * width; }
  int tallest() const;
  /// Of the first samples of the pile, with columns across the whole axis and the distribution, if any, laid over them.
  /// A column is named by the least and the greatest value in it.
  Histogram histogram(std::span<const Statistic> dropped, Interval axis, const Distribution* distribution,
                      const std::function<std::string(Interval)>& name) const;

  double start = 0;
  double width = 1;
  std::vector<Place> places;  ///< One for each sample
  std::vector<int> heights;
};

/// With fewer trials than this that count in a sample, on average, the rule of √n and the normal curve are far out.
inline constexpr double few_counting = 10;

/// How the mean of a sample is distributed, among the samples in which any trial counts.
struct Distribution {
  Distribution(const Population& population, std::uint64_t size);
  /// The same for a multiple of the mean, such as the sum.
  Distribution times(double factor) const;

  bool is_exact() const { return !chances.empty(); }

  double mean;
  double sd = 0;
  std::vector<Point> chances;  ///< Each value that it can have with a chance, where they are few enough to work out
};

}  // namespace monty::sampling
