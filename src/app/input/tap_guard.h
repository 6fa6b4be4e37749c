// Stops the second tap of a double tap from working whatever the first one put under the finger. Tapping the same
// control twice, or two neighbours that were both there already, works at any speed.
#pragma once

#include <cstdint>
#include <optional>

#include "app/input/outline.h"

namespace monty {

struct Tap {
  Point place;                     ///< In pixels
  std::uint32_t milliseconds = 0;  ///< When it happened, which may be well before it is handled
};

class TapGuard {
 public:
  /// Says whether the tap may act on the frame that `shown` describes. Asking twice gives the same answer.
  bool admit(Tap tap, const Outline& shown, double pixel_ratio);
  /// The time allowed for a second tap runs from when the finger lifts.
  void lift(std::uint32_t milliseconds);

 private:
  std::optional<Tap> first_;
  Outline before_;  ///< What the first tap was aimed at
};

}  // namespace monty
