#include "topics/birthday/model/formula.h"

#include <algorithm>

#include "experiment/program/ready_made.h"

namespace monty {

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

}  // namespace monty
