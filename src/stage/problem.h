// How a scene tells the editor of a mistake that reading the source did not show.
#pragma once

#include <optional>

#include "python/python.h"
#include "stage/scene.h"

namespace monty::own {

/// That of a trial that failed, or else one that the solver found. Nothing for any other scene, and nothing where a
/// program is right but has no exact answer. It may turn up in any frame, and is cheap to ask for.
std::optional<python::Problem> problem_in(const Scene& scene);

}  // namespace monty::own
