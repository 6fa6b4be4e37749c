#include "topics/buffon/model/needles.h"

#include <algorithm>

namespace monty::buffon {

std::optional<Needle> needle_from(Seed seed, Dart dart, std::uint64_t length) {
  constexpr Purpose low_bits = purpose_named("buffon low bits");
  const std::uint64_t low = philox(seed, low_bits, dart.strand, dart.number)[0];
  const std::uint64_t x = std::uint64_t{dart.x} << 16 | (low & 0xffff) | 1;
  const std::uint64_t y = std::uint64_t{dart.y} << 16 | (low >> 16 & 0xffff) | 1;
  // The circle's edge is at 2⁶⁴, so the sum wraps round for just the darts outside.
  const std::uint64_t sum = x * x + y * y;
  if (sum < x * x) return {};
  const std::uint64_t difference = x > y ? x * x - y * y : y * y - x * x;
  const std::uint64_t gap = sum / board;
  const std::uint64_t cosine = difference / board * board / std::max<std::uint64_t>(gap, 1);
  return Needle{gap, length / board * cosine + length % board * cosine / board, x > y};
}

Replay::Replay(Seed seed, std::uint64_t length, std::uint64_t first)
    : seed_(seed), length_(length), index_(first - first % needles_per_strand), stream_(seed, darts) {
  while (index_ < first) next();
}

Needle Replay::next() {
  const std::uint64_t strand = index_ / needles_per_strand;
  if (index_++ % needles_per_strand == 0) {
    stream_ = Stream(seed_, darts, strand / strands_per_stream);
    darts_thrown_ = 0;
  }
  const auto quarter = [&] { return static_cast<std::uint16_t>(stream_.next() >> (strand % strands_per_stream * 16)); };
  while (true) {
    const std::uint16_t x = quarter();
    const std::uint16_t y = quarter();
    if (const auto needle = needle_from(seed_, {strand, darts_thrown_++, x, y}, length_)) return *needle;
  }
}

}  // namespace monty::buffon
