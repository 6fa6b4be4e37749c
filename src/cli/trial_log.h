// Every trial of a run as a row of CSV, so that a sceptic can count them again.
#pragma once

#include <filesystem>
#include <functional>

#include "core/history.h"
#include "experiments/doors/rules.h"
#include "experiments/pi/dots.h"
#include "experiments/rps/match.h"
#include "formats/csv.h"

namespace monty::cli {

struct TrialLog {
  Row headings;
  /// Asked for each trial in turn, from 0.
  std::function<Row(std::uint64_t index)> row;
};

TrialLog doors_log(const doors::Rules& rules, Seed seed, const std::vector<doors::Strategy>& strategies);
TrialLog pi_log(pi::Method method, Seed seed);
TrialLog rps_log(rps::Pairing players, const rps::Moves& moves, Seed seed);

/// Counts the trials while it lists them. After Ctrl-C it returns the counts so far, and leaves no file.
Checkpoint run_logged(const Job& job, std::uint64_t trials, const TrialLog& log, const std::filesystem::path& path,
                      std::string unit);

}  // namespace monty::cli
