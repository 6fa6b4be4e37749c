#include "topics/streaks/view/runs.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace monty::staged::streaks {
namespace {

/// The ways to cut a row into runs no longer than `most`. Its last run follows any such cutting of what is before it.
double cuttings(int tosses, int most) {
  std::vector<double> ways{1};
  double recent = 0;
  for (int length = 0; length < tosses; ++length) {
    recent += ways[length] - (length >= most ? ways[length - most] : 0);
    ways.push_back(recent);
  }
  return ways.back();
}

}  // namespace

std::vector<Streak> runs_of(std::string_view row) {
  std::vector<Streak> runs;
  for (std::size_t at = 0; at < row.size(); ++at) {
    if (at == 0 || row[at] != row[at - 1]) runs.push_back({static_cast<int>(at), 0});
    ++runs.back().length;
  }
  return runs;
}

Streak longest_run(std::string_view row) {
  const auto runs = runs_of(row);
  return runs.empty() ? Streak{} : *std::ranges::max_element(runs, {}, &Streak::length);
}

std::vector<double> longest_run_chances(int tosses) {
  std::vector<double> chances{0};
  double shorter = 0;
  for (int length = 1; length <= tosses; ++length) {
    // Each cutting is two rows, since the first run may be of either face.
    const double at_most = std::ldexp(cuttings(tosses, length), 1 - tosses);
    chances.push_back(std::max(0.0, at_most - std::exchange(shorter, at_most)));
  }
  return chances;
}

std::vector<double> change_chances(int tosses) {
  const int gaps = tosses - 1;
  std::vector<double> chances{std::ldexp(1, -gaps)};
  for (int changes = 1; changes <= gaps; ++changes) chances.push_back(chances.back() * (gaps + 1 - changes) / changes);
  return chances;
}

double expected_runs(int tosses, int length) {
  if (length > tosses) return 0;
  return std::ldexp(length == tosses ? 4 : tosses - length + 3, -length - 1);
}

Standing::Standing(int measured, std::vector<double> real) : value(measured), chances(std::move(real)) {
  const double at_most = std::accumulate(chances.begin(), chances.begin() + value + 1, 0.0);
  const double at_least = std::accumulate(chances.begin() + value, chances.end(), 0.0);
  is_low = at_most <= at_least;
  tail = std::min(at_most, at_least);
}

Verdict::Verdict(std::string_view row)
    : longest(longest_run(row).length, longest_run_chances(static_cast<int>(row.size()))),
      changes(static_cast<int>(runs_of(row).size()) - 1, change_chances(static_cast<int>(row.size()))) {}

}  // namespace monty::staged::streaks
