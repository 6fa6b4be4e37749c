// Each 16-bit lane takes one strand, so the instruction set cannot change a count.
//
// With s = x² + y² and d = |x² − y²|, a needle of length L crosses line j, from 0, when L × d > (j + s) × s. That is
// first worked out in 16 bits. About one dart in a thousand is then *doubtful*, too near the circle's edge or a tie for
// 16 bits to tell, and is judged alone by `needle_from`.
#include "experiments/buffon/kernels.h"

#include <bit>

#include "experiments/buffon/needles.h"
#include "experiments/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "experiments/buffon/kernels.cpp"
#include <hwy/foreach_target.h>

#include "experiments/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace monty::buffon::HWY_NAMESPACE {
namespace {

using namespace monty::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::uint16_t> as_quarters;
using Quarters = hn::Vec<hn::ScalableTag<std::uint16_t>>;
constexpr std::size_t strand_count = strands_per_stream * lane_count;
using PerStrand = std::array<std::uint16_t, strand_count>;

// In 16 bits s is up to 5 too low and d within 3, so the left side less the right is from 5 too low to 14 too high.
constexpr std::uint16_t doubt_below = 6;
constexpr std::uint16_t doubt_above = 15;

/// The strands that are side by side.
struct Strands {
  Seed seed;
  std::uint64_t length;
  std::uint64_t first;
};

/// Adds the darts that `doubtful` marks to `crossed`, and gives 1 for each that made a needle.
HWY_NOINLINE PerStrand judge_alone(const Strands& strands, std::uint32_t number, const PerStrand& x, const PerStrand& y,
                                   std::uint64_t doubtful, Crossed& crossed) {
  PerStrand made{};
  for (; doubtful != 0; doubtful &= doubtful - 1) {
    const int lane = std::countr_zero(doubtful);
    const auto needle = needle_from(strands.seed, {strands.first + lane, number, x[lane], y[lane]}, strands.length);
    if (!needle) continue;
    made[lane] = 1;
    add_to(crossed, crossed_by_one(needle->lines()));
  }
  return made;
}

/// `room` is the most lines that it can count. At 1 its loops fold away.
template <std::size_t room>
Crossed count_strands(const Strands& strands, const PerStrand& wanted) {
  const std::size_t lines = room == 1 ? 1 : most_lines(strands.length);
  // Both sides are halved this often, so that a long needle's fit in 16 bits.
  const auto halvings = static_cast<int>(std::bit_width(lines - 1));
  const Quarters length = hn::Set(as_quarters, std::min<std::uint64_t>(strands.length >> (16 + halvings), 0xffff));
  const Quarters zero = hn::Zero(as_quarters);

  Streams streams(strands.seed, darts, strands.first / strands_per_stream);
  Quarters to_come = hn::LoadU(as_quarters, wanted.data());
  std::array<Quarters, room> crossing_line;
  crossing_line.fill(zero);
  Crossed crossed{};
  Quarters x = zero;
  Quarters y = zero;
  // Counts a dart for each strand, unless it is doubtful, and says which were.
  const auto throw_darts = [&]() HWY_ATTR {
    x = hn::BitCast(as_quarters, streams.next());
    y = hn::BitCast(as_quarters, streams.next());
    const Quarters xx = hn::MulHigh(x, x);
    const Quarters yy = hn::MulHigh(y, y);
    const Quarters sum = xx + yy;
    const Quarters left = hn::MulHigh(hn::Max(xx, yy) - hn::Min(xx, yy), length);
    const auto right = [&](std::size_t line) HWY_ATTR {
      if constexpr (room == 1) return hn::MulHigh(sum, sum);
      return hn::MulHigh(sum, hn::Set(as_quarters, line << (16 - halvings)) + hn::ShiftRightSame(sum, halvings));
    };

    Quarters nearest = hn::Not(sum);
    for (std::size_t line = 0; line < lines; ++line)
      nearest = hn::Min(nearest, left - right(line) + hn::Set(as_quarters, doubt_below));
    const auto is_near = hn::SaturatedSub(nearest, hn::Set(as_quarters, doubt_below + doubt_above)) == zero;
    const auto is_inside = hn::SaturatedAdd(xx, yy) == sum;

    // A mask's lanes are −1 where it holds.
    const auto is_needle = hn::AndNot(hn::Or(is_near, to_come == zero), is_inside);
    to_come = to_come + hn::VecFromMask(as_quarters, is_needle);
    for (std::size_t line = 0; line < lines; ++line) {
      const auto falls_short = hn::SaturatedSub(left, right(line)) == zero;
      crossing_line[line] = crossing_line[line] - hn::VecFromMask(as_quarters, hn::AndNot(falls_short, is_needle));
    }
    return is_near;
  };

  for (std::uint32_t thrown = 0; !hn::AllTrue(as_quarters, to_come == zero);) {
    // With no call inside it, this loop keeps the streams in registers.
    auto is_near = hn::FirstN(as_quarters, 0);
    for (; hn::AllFalse(as_quarters, is_near); ++thrown) is_near = throw_darts();

    std::array<std::uint8_t, 8> doubtful{};
    hn::StoreMaskBits(as_quarters, hn::AndNot(to_come == zero, is_near), doubtful.data());
    const PerStrand made =
        judge_alone(strands, thrown - 1, unpack(x), unpack(y), std::bit_cast<std::uint64_t>(doubtful), crossed);
    to_come = to_come - hn::LoadU(as_quarters, made.data());
  }

  // The first n odd numbers add up to n².
  for (std::size_t line = 0; line < lines; ++line) {
    const std::uint64_t needles = sum_of_first(strand_count, crossing_line[line]);
    add_to(crossed, {line == 0 ? needles : 0, needles, (2 * line + 1) * needles});
  }
  return crossed;
}

Crossed count_batch(Seed seed, std::uint64_t length, StreamBatch batch) {
  return count_side_by_side(batch, lane_count, [&](std::uint64_t first_stream, std::size_t streams) {
    PerStrand wanted{};
    for (std::size_t strand = 0; strand < streams * strands_per_stream; ++strand) {
      const std::uint64_t before = strand % strands_per_stream * needles_per_strand;
      wanted[strand] = std::clamp(batch.trials, before, before + needles_per_strand) - before;
    }
    const Strands strands{seed, length, first_stream * strands_per_stream};
    return length <= board ? count_strands<1>(strands, wanted) : count_strands<longest>(strands, wanted);
  });
}

}  // namespace
}  // namespace monty::buffon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace monty::buffon {

HWY_EXPORT(count_batch);

Crossed count_crossed(Seed seed, std::uint64_t length, StreamBatch batch) {
  return HWY_DYNAMIC_DISPATCH(count_batch)(seed, length, batch);
}

}  // namespace monty::buffon
#endif
