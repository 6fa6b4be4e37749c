// The exact answer of a program: the solver's, or for a ready-made one that is too large for it, its formula's.
#pragma once

#include <cstdint>
#include <optional>

#include "python/python.h"

namespace monty::program {

/// As `python::Solver`. A ready-made program within its limits is solved whatever the patience.
class Solving {
 public:
  explicit Solving(const python::Experiment& program, std::uint64_t patience = python::Solver::usual_patience);

  bool advance(std::uint64_t work = python::all_the_work) { return !solver_ || solver_->advance(work); }
  const python::Solution& solution() const { return solver_ ? solver_->solution() : by_formula_; }

 private:
  std::optional<python::Solver> solver_;
  python::Solution by_formula_;
};

/// The same, all at once.
python::Solution solve(const python::Experiment& program, std::uint64_t patience = python::Solver::usual_patience);

}  // namespace monty::program
