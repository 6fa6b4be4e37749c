#include "experiment/program/formulas.h"

#include <algorithm>
#include <vector>

namespace monty::unit {
namespace {

/// Like the solver, it leaves out what cannot happen.
void add_outcome(python::Solution& solution, const python::Datum& value, const Fraction& chance) {
  if (chance > 0) solution.outcomes.push_back({value, chance});
  solution.mean = solution.mean.value_or(0) + chance * value.whole;
}

}  // namespace

python::Solution shared_birthdays(int people, int days) {
  // Whole numbers until the end, since each fraction on the way would be put in lowest terms.
  Fraction apart = 1;
  Fraction all = 1;
  for (int earlier = 0; earlier < people; ++earlier) {
    apart *= std::max(days - earlier, 0);
    all *= days;
  }
  python::Solution solution{.counted = 1};
  const Fraction no_match = apart / all;
  add_outcome(solution, python::Datum::of_bool(false), no_match);
  add_outcome(solution, python::Datum::of_bool(true), 1 - no_match);
  return solution;
}

python::Solution longest_runs(int tosses) {
  // A row is its first face and the lengths of its runs. rows[n] is how many ways there are to cut n tosses into runs
  // no longer than the limit. With no limit that is 2^(n − 1), which also holds while n is within the limit.
  std::vector<Fraction> unlimited{1, 1};
  while (std::ssize(unlimited) <= tosses) unlimited.push_back(unlimited.back() * 2);
  python::Solution solution{.counted = 1};
  Fraction shorter = 0;
  for (int limit = 1; limit <= tosses; ++limit) {
    std::vector<Fraction> rows = unlimited;
    // The last toss starts a run or lengthens one, unless that run was already at the limit.
    for (int n = limit + 1; n <= tosses; ++n) rows[n] = rows[n - 1] + rows[n - 1] - rows[n - 1 - limit];
    add_outcome(solution, python::Datum::of_whole(limit), (rows[tosses] - shorter) / unlimited[tosses]);
    shorter = rows[tosses];
  }
  return solution;
}

}  // namespace monty::unit
