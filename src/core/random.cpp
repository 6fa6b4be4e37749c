#include "core/random.h"

#include <Random123/philox.h>

#include <charconv>
#include <random>

namespace monty {

Seed Seed::from_text(std::string_view text) {
  std::uint64_t number = 0;
  const char* last = text.data() + text.size();
  if (const auto [end, error] = std::from_chars(text.data(), last, number); error == std::errc{} && end == last) {
    return {number};
  }
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return {hash};
}

Seed Seed::independent(std::uint64_t index) const { return {philox(*this, Purpose::independent_set, index)[0]}; }

std::string fresh_seed() { return std::to_string(100'000 + std::random_device{}() % 900'000); }

std::array<std::uint64_t, 2> philox(Seed seed, Purpose purpose, std::uint64_t index, std::uint32_t block) {
  const auto low = [](std::uint64_t word) { return static_cast<std::uint32_t>(word); };
  const auto high = [](std::uint64_t word) { return static_cast<std::uint32_t>(word >> 32); };
  const philox4x32_ctr_t counter{{low(index), high(index), static_cast<std::uint32_t>(purpose), block}};
  const philox4x32_key_t key{{low(seed.key), high(seed.key)}};
  const philox4x32_ctr_t out = philox4x32_R(10, counter, key);
  return {out.v[0] | std::uint64_t{out.v[1]} << 32, out.v[2] | std::uint64_t{out.v[3]} << 32};
}

Stream::Stream(Seed seed, Purpose purpose, std::uint64_t index) {
  const auto [a, b] = philox(seed, purpose, index, 0);
  const auto [c, d] = philox(seed, purpose, index, 1);
  state_ = {a, b, c, d};
}

std::uint32_t Stream::below(std::uint32_t bound) {
  // Multiply-shift, drawing again on the few words that would make some results likelier than others.
  while (true) {
    const std::uint64_t product = (next() >> 32) * bound;
    const auto rest = static_cast<std::uint32_t>(product);
    // The first test nearly always spares the division.
    if (rest >= bound || rest >= (0U - bound) % bound) return static_cast<std::uint32_t>(product >> 32);
  }
}

}  // namespace monty
