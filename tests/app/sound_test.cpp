#include "app/ui/sound.h"

#include <SDL.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace monty {
namespace {

TEST(Sound, EachCueIsShortAudibleItsOwnAndFreeOfClicks) {
  std::set<std::vector<float>> heard;
  for (const Cue cue : {Cue::tap, Cue::door, Cue::fanfare, Cue::bleat, Cue::chime}) {
    const std::vector<float> samples = synthesise(cue);
    const auto [lowest, highest] = std::ranges::minmax(samples);
    EXPECT_LT(samples.size(), 2 * samples_a_second);
    EXPECT_GT(highest, 0.1);
    EXPECT_LT(std::max(highest, -lowest), 1);
    EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 0.002);
    EXPECT_TRUE(heard.insert(samples).second);
  }
}

TEST(Sound, HoldsADeviceOnlyWhileItIsOn) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  Sound sound;
  sound.play(Cue::tap);
  EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0);
  EXPECT_TRUE(sound.switch_on(true));
  sound.play(Cue::fanfare);
  EXPECT_FALSE(sound.switch_on(false));
  EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0);

  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none such", SDL_HINT_OVERRIDE);
  EXPECT_FALSE(sound.switch_on(true));
}

}  // namespace
}  // namespace monty
