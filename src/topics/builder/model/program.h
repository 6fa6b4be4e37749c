// The Python that a plan stands for. It is the only definition of a built experiment: all counts and answers come from
// it.
#pragma once

#include <string>
#include <vector>

#include "experiment/experiment.h"
#include "python/python.h"
#include "topics/builder/model/plan.h"

namespace monty::builder {

/// Throws `InputError` for a plan that is impossible.
std::string python_for(const Plan& plan);

/// What each draw of a trial of that program gave, as a place among the plan's faces.
std::vector<int> faces_drawn(const Plan& plan, const python::Replay& trial);

/// It runs that program. The commands have no need of it, since they run any Python, so it is not among `experiments`.
const Experiment& experiment();

}  // namespace monty::builder
