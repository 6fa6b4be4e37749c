// Long work: a bar on the terminal, and a run that Ctrl-C stops in good order.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "core/history.h"

namespace monty::cli {

/// Shows on stderr, only on a terminal and once the work has proved slow, and wipes itself away.
class ProgressBar {
 public:
  /// With no `unit`, such as "games", the bar shows no rate.
  explicit ProgressBar(std::string unit = {}) : unit_(std::move(unit)) {}
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(double done, double total);

 private:
  std::string unit_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double shown_at_ = 0;
};

/// Counts the trials. After Ctrl-C it is exactly the run of fewer.
History run_trials(Job job, std::uint64_t trials, unsigned threads, std::string unit);

/// Throws `Stop` if Ctrl-C was pressed.
void stop_if_interrupted();

}  // namespace monty::cli
