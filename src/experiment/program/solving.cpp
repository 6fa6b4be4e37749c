#include "experiment/program/solving.h"

#include <algorithm>
#include <utility>

#include "experiment/program/ready_made.h"

namespace monty::program {
namespace {

/// As a user's own program, an example may be given any values.
bool is_within_limits(const Example& example, const python::Experiment& program) {
  const auto values = [&](const Limit& limit) { return parameter_of(program, limit.name).whole; };
  const auto is_in_range = [&](const Limit& limit) {
    return limit.most == 0 ||
           (std::cmp_greater_equal(values(limit), limit.least) && std::cmp_less_equal(values(limit), limit.most));
  };
  const auto is_under_ceiling = [&](const Limit& limit) {
    return limit.ceiling == nullptr || std::cmp_less_equal(values(limit), limit.ceiling(program));
  };
  return example.has_stage && std::ranges::all_of(example.limits, is_in_range) &&
         std::ranges::all_of(example.limits, is_under_ceiling);
}

}  // namespace

Solving::Solving(const python::Experiment& program, std::uint64_t patience) {
  const Example* example = example_of(program);
  if (example == nullptr || !is_within_limits(*example, program)) {
    solver_.emplace(program, patience);
  } else if (example->formula != nullptr) {
    by_formula_ = example->formula(program);
  } else {
    solver_.emplace(program, 2 * python::Solver::usual_patience);
  }
}

python::Solution solve(const python::Experiment& program, std::uint64_t patience) {
  Solving solving(program, patience);
  while (!solving.advance()) continue;
  return solving.solution();
}

}  // namespace monty::program
