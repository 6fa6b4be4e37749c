// How a scene tells the editor of a mistake that reading the source did not show.
#pragma once

#include <optional>

#include "python/python.h"
#include "stage/scene.h"

namespace monty::program {

/// A base of each scene that runs a program.
class HasProblem {
 public:
  virtual ~HasProblem() = default;

  /// That of a trial that failed, or else one that the solver found, in whole sentences. Nothing where a program is
  /// right but has no exact answer. It may turn up in any frame, and is cheap to ask for.
  virtual std::optional<python::Problem> problem() const = 0;
};

inline std::optional<python::Problem> problem_in(const Scene& scene) {
  const auto* program = dynamic_cast<const HasProblem*>(&scene);
  return program == nullptr ? std::nullopt : program->problem();
}

}  // namespace monty::program
