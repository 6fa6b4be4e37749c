#include "app/ui/sound.h"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace monty {
namespace {

/// The strength of each harmonic.
using Timbre = std::array<double, 6>;

constexpr Timbre wood{1, 0, 0.25};
constexpr Timbre bell{1, 0.3, 0, 0.12};
constexpr Timbre brass{1, 0.7, 0.5, 0.32, 0.2, 0.1};
constexpr Timbre throat{0.5, 0.8, 1, 0.6, 0.7, 0.5};

struct Tone {
  double start;   ///< In seconds
  double length;  ///< In seconds
  double pitch;   ///< In hertz
  Timbre timbre;
  double decay;       ///< The larger, the sooner it dies away
  double glide = 1;   ///< The pitch at the end, as a multiple of the first
  double quaver = 0;  ///< How deeply pitch and loudness shake
};

std::vector<Tone> tones_of(Cue cue) {
  switch (cue) {
    case Cue::tap: return {{0, 0.09, 620, wood, 5, 0.8}};
    case Cue::door: return {{0, 0.05, 210, wood, 4}, {0.06, 0.34, 260, wood, 1.6, 2.1}};
    case Cue::bleat: return {{0, 0.75, 350, throat, 0.9, 0.84, 0.8}};
    case Cue::chime: return {{0, 0.5, 784, bell, 5}, {0.11, 0.7, 1175, bell, 5}};
    case Cue::fanfare: break;
  }
  // Up a major chord, and then the chord itself.
  return {{0, 0.13, 392, brass, 1},     {0.13, 0.13, 523, brass, 1},  {0.26, 0.13, 659, brass, 1},
          {0.42, 0.9, 784, brass, 2.4}, {0.42, 0.9, 659, brass, 2.4}, {0.42, 0.9, 523, brass, 2.4}};
}

void add(std::vector<float>& samples, const Tone& tone) {
  constexpr double turn = 2 * std::numbers::pi;
  constexpr double shakes_a_second = 11;
  constexpr double ramp_seconds = 0.008;  // A sudden start or stop would click
  constexpr double loudness = 0.26;
  const auto first = static_cast<std::size_t>(tone.start * samples_a_second);
  const auto count = static_cast<std::size_t>(tone.length * samples_a_second);
  samples.resize(std::max(samples.size(), first + count));
  double strength = 0;
  for (const double harmonic : tone.timbre) strength += harmonic;

  double phase = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const double time = static_cast<double>(i) / samples_a_second;
    const double share = time / tone.length;
    const double shake = tone.quaver * std::sin(turn * shakes_a_second * time);
    phase += turn * tone.pitch * std::lerp(1.0, tone.glide, share) * (1 + 0.05 * shake) / samples_a_second;
    double wave = 0;
    for (std::size_t n = 0; n < tone.timbre.size(); ++n) wave += tone.timbre[n] * std::sin(phase * (n + 1.0));
    const double ramp = std::min({1.0, time / ramp_seconds, (tone.length - time) / (4 * ramp_seconds)});
    samples[first + i] +=
        static_cast<float>(loudness * wave / strength * ramp * std::exp(-tone.decay * share) * (1 + 0.7 * shake));
  }
}

}  // namespace

std::vector<float> synthesise(Cue cue) {
  std::vector<float> samples;
  for (const Tone& tone : tones_of(cue)) add(samples, tone);
  return samples;
}

bool Sound::switch_on(bool wanted) {
  if (wanted == is_on()) return wanted;
  if (wanted) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
    const SDL_AudioSpec format{.freq = samples_a_second, .format = AUDIO_F32SYS, .channels = 1, .samples = 1024};
    device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  } else {
    SDL_CloseAudioDevice(device_);
    device_ = 0;
  }
  is_on() ? SDL_PauseAudioDevice(device_, 0) : SDL_QuitSubSystem(SDL_INIT_AUDIO);
  return is_on();
}

void Sound::play(Cue cue) const {
  if (!is_on()) return;
  const std::vector<float> samples = synthesise(cue);
  SDL_ClearQueuedAudio(device_);
  SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
}

}  // namespace monty
