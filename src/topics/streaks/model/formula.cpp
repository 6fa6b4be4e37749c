#include "topics/streaks/model/formula.h"

#include <vector>

#include "experiment/program/ready_made.h"

namespace monty {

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

}  // namespace monty
