// The show's sounds, each made from a few notes when it is asked for.
#pragma once

#include <cstdint>
#include <vector>

#include "stage/cue.h"

namespace monty {

inline constexpr int samples_a_second = 44'100;

/// One channel, from −1 to 1, beginning and ending in silence.
std::vector<float> synthesise(Cue cue);

/// Silent, and holding no device, until it is switched on.
class Sound {
 public:
  Sound() = default;
  ~Sound() { switch_on(false); }
  Sound(const Sound&) = delete;
  Sound& operator=(const Sound&) = delete;

  /// Says whether it is now on, which it is not where there is nothing to play sound with.
  bool switch_on(bool wanted);
  bool is_on() const { return device_ != 0; }
  /// Cuts short whatever is still sounding.
  void play(Cue cue) const;

 private:
  std::uint32_t device_ = 0;
};

}  // namespace monty
