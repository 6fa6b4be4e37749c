// `--log`: a run that lists its trials as it counts them.
#pragma once

#include <filesystem>

#include "experiment/experiment.h"

namespace monty::cli {

/// After Ctrl-C it returns the counts so far, and leaves no file.
Checkpoint run_logged(const Model& model, const Job& job, Seed seed, std::uint64_t trials,
                      const std::filesystem::path& path, bool for_excel);

}  // namespace monty::cli
