// The medical test in natural frequencies: so many people, of whom so many are ill, of whom so many test positive.
#pragma once

#include "core/fraction.h"
#include "topics/medical_test/view/crowd.h"

namespace monty::staged {

inline constexpr std::uint64_t largest_crowd = 1000;

struct TestRates {
  Fraction ill;
  Fraction sensitivity;
  Fraction false_alarm;

  Fraction true_positives() const { return ill * sensitivity; }
  Fraction false_positives() const { return (1 - ill) * false_alarm; }
};

struct Imagined {
  std::uint64_t people = largest_crowd;
  Census census;                 ///< Rounded to whole people
  std::vector<Patient> figures;  ///< About `largest_crowd` of them, and the last of each kind may be only a part
};

/// A thousand people, or as many times ten more as it takes to have a few positives of each kind.
Imagined imagine(const TestRates& rates);

}  // namespace monty::staged
