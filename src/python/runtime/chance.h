// Where a trial's draws come from: a seeded stream when sampling, and a script of choices when solving.
#pragma once

#include <cstdint>
#include <vector>

namespace monty::python {

/// A fraction, by its place among `ExactNumbers`.
using ExactNumber = std::uint32_t;

/// The ways in which one choice can go.
struct Odds {
  std::uint32_t options = 0;
  std::vector<ExactNumber> weights;  ///< Empty where all are alike
  bool running = false;              ///< The weights are running totals, after a first that says where they start

  bool operator<(const Odds& other) const {
    return options != other.options   ? options < other.options
           : running != other.running ? other.running
                                      : weights < other.weights;
  }
};

/// Dictates the choices of a draw and notes their odds. Past its end it takes each first option.
struct Script {
  std::vector<std::uint32_t> picks;
  std::vector<Odds> odds;     ///< Of those made so far
  bool single_swaps = false;  ///< A shuffle pauses after each swap, so that equal half-shuffled lists can merge

  std::uint32_t pick(Odds choice);
  std::uint32_t pick_evenly(std::uint64_t options);
  /// Turns like an odometer to the next way that the same draw can go. False after the last.
  bool turn();
};

class Chance {
 public:
  /// SplitMix64's output function.
  static std::uint64_t mixed(std::uint64_t word) {
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
    word = (word ^ word >> 27) * 0x94d049bb133111eb;
    return word ^ word >> 31;
  }
  static constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;

  std::uint64_t next() { return mixed(state += golden); }
  double unit() { return static_cast<double>(static_cast<std::int64_t>(next() >> 11)) * 0x1p-53; }

  /// Exactly uniform on 0 to `bound` − 1, by multiply-shift. The test nearly always spares the division.
  std::uint32_t sample_below(std::uint32_t bound) {
    while (true) {
      const std::uint64_t product = (next() >> 32) * bound;
      const auto rest = static_cast<std::uint32_t>(product);
      if (rest >= bound || rest >= (0U - bound) % bound) [[likely]] {
        return static_cast<std::uint32_t>(product >> 32);
      }
    }
  }
  std::uint64_t below(std::uint64_t bound) {
    if (script != nullptr) return script->pick_evenly(bound);
    return bound >> 32 == 0 ? sample_below(static_cast<std::uint32_t>(bound)) : sample_below_large(bound);
  }

  std::uint64_t state = 0;
  Script* script = nullptr;

 private:
  std::uint64_t sample_below_large(std::uint64_t bound);
};

}  // namespace monty::python
