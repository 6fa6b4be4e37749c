#include "core/history.h"

namespace monty {

void Checkpoint::add(std::uint64_t more_trials, const Counts& more) {
  trials += more_trials;
  for (std::size_t slot = 0; slot < counts.size(); ++slot) counts[slot] += more[slot];
}

std::uint64_t next_checkpoint(std::uint64_t trials) {
  if (trials < 100) return trials + 1;
  std::uint64_t unit = 1;
  while (trials / unit >= 1000) unit *= 10;
  const std::uint64_t leading = trials / unit;
  const std::uint64_t step = unit * (leading < 200 ? 5 : leading < 500 ? 10 : 20);
  return (trials / step + 1) * step;
}

}  // namespace monty
