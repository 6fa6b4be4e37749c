// All of Monty's chance. A seed keeps its results for good, so nothing here may change: see docs/streams.md.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace monty {

/// What a stream is for. Two uses never share a stream, so adding one cannot disturb another.
enum class Purpose : std::uint32_t {
  classic_doors = 1,
  switch_coin = 2,
  general_doors = 3,
  door_details = 4,
  dots = 5,
  dot_low_bits = 6,
  played_game = 7,
  first_player = 8,
  second_player = 9,
  digits = 10,
  independent_set = 11,
  mystery_host = 12,
  decoration = 13,
  python_trial = 15,
};

/// A purpose that an experiment keeps in its own folder, from a name that must never change: its 32-bit FNV-1a hash,
/// with the top bit set so that it is none of those above.
constexpr Purpose purpose_named(std::string_view name) {
  std::uint32_t hash = 0x811c9dc5;
  for (const char byte : name) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x01000193;
  return Purpose{hash | 1U << 31};
}

struct Seed {
  std::uint64_t key = 0;

  /// A whole number below 2⁶⁴ is its own key; any other text is hashed with 64-bit FNV-1a.
  static Seed from_text(std::string_view text);

  /// The seed of the `index`th of many runs that must be independent of this one and of each other.
  Seed independent(std::uint64_t index) const;
};

/// A number short enough to copy from a projector, different each time.
std::string fresh_seed();

/// Philox4x32-10 with the seed as its key and (index, purpose, block) as its counter, as two 64-bit words.
std::array<std::uint64_t, 2> philox(Seed seed, Purpose purpose, std::uint64_t index, std::uint32_t block = 0);

/// One xoshiro256++ generator, placed by (seed, purpose, index) so that any part of a run can be replayed alone.
class Stream {
 public:
  Stream(Seed seed, Purpose purpose, std::uint64_t index = 0);

  std::uint64_t next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  /// Exactly uniform on 0 to `bound` − 1.
  std::uint32_t below(std::uint32_t bound);

  /// Uniform on [0, 1), in steps of 2⁻⁵³.
  double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  /// For the kernels, which step several streams side by side in vector lanes.
  const std::array<std::uint64_t, 4>& state() const { return state_; }

 private:
  std::array<std::uint64_t, 4> state_;
};

}  // namespace monty
