// Each 16-bit lane takes one strand, so the instruction set cannot change a count.
//
// With s = x² + y² and d = |x² − y²|, a needle of length L crosses line j, from 0, when L × d > (j + s) × s. That is
// first worked out in 16 bits. About one dart in a thousand is then *doubtful*, too near the circle's edge or a tie for
// 16 bits to tell, and is judged alone by `needle_from`.
#include "topics/buffon/model/kernels.h"

#include <bit>
#include <span>

#include "experiment/targets.h"
#include "topics/buffon/model/needles.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "topics/buffon/model/kernels.cpp"
#include <hwy/foreach_target.h>

#include "experiment/lanes-inl.h"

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

/// A dart for each strand.
struct Volley {
  Quarters x, y;
  std::uint32_t number;
};

/// What 16 bits say of a volley. Here and below, a lane is −1 where the thing holds and 0 where it does not.
struct Glance {
  Quarters is_inside, is_sure;
};

struct Doubted {
  Volley volley;
  Quarters is_sure;
};

HWY_INLINE Quarters is_zero(Quarters lanes) { return hn::VecFromMask(as_quarters, lanes == hn::Zero(as_quarters)); }

/// By bytes, which takes x86 one instruction.
HWY_INLINE bool holds_for_all(Quarters lanes) {
  constexpr hn::ScalableTag<std::uint8_t> as_bytes;
  return hn::AllTrue(as_bytes, hn::MaskFromVec(hn::BitCast(as_bytes, lanes)));
}

/// Both sides are halved this often, so that a long needle's fit in 16 bits.
constexpr int halvings(std::size_t lines) { return static_cast<int>(std::bit_width(lines - 1)); }

/// Calls `note(line, misses)` for each line. `room` is the most lines that it can count, and at 1 the loop folds away.
template <std::size_t room, typename Note>
HWY_INLINE Glance glance_at(const Volley& volley, Quarters length, std::size_t lines, Note note) {
  const Quarters xx = hn::MulHigh(volley.x, volley.x);
  const Quarters yy = hn::MulHigh(volley.y, volley.y);
  const Quarters sum = xx + yy;
  const Quarters is_inside = hn::VecFromMask(as_quarters, sum == hn::SaturatedAdd(xx, yy));
  const Quarters left = hn::MulHigh(hn::Max(xx, yy) - hn::Min(xx, yy), length);

  // The circle's edge is at the top of the range, and each line's doubtful differences are moved there too.
  Quarters nearest = sum;
  for (std::size_t line = 0; line < lines; ++line) {
    const int halved = halvings(lines);
    const Quarters right = hn::MulHigh(
        sum, room == 1 ? sum : hn::Set(as_quarters, line << (16 - halved)) + hn::ShiftRightSame(sum, halved));
    nearest = hn::Max(nearest, left - hn::Set(as_quarters, doubt_above + 1) - right);
    note(line, is_zero(hn::SaturatedSub(left & is_inside, right)));
  }
  return {is_inside, is_zero(hn::SaturatedSub(nearest, hn::Set(as_quarters, 0xfffe - doubt_below - doubt_above)))};
}

/// Adds the darts that are `doubtful` to `crossed`, and says which of them made a needle.
HWY_INLINE Quarters judge_alone(const Strands& strands, const Volley& volley, Quarters doubtful, Crossed& crossed) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(as_quarters, hn::MaskFromVec(doubtful), bits.data());
  const PerStrand x = unpack(volley.x);
  const PerStrand y = unpack(volley.y);
  Quarters is_needle = hn::Zero(as_quarters);
  for (auto lanes = std::bit_cast<std::uint64_t>(bits); lanes != 0; lanes &= lanes - 1) {
    const int lane = std::countr_zero(lanes);
    const Dart dart{strands.first + lane, volley.number, x[lane], y[lane]};
    if (const auto needle = needle_from(strands.seed, dart, strands.length)) {
      is_needle = is_needle | is_zero(hn::Iota(as_quarters, 0) - hn::Set(as_quarters, lane));
      add_to(crossed, crossed_by_one(needle->lines()));
    }
  }
  return is_needle;
}

/// Throws in rounds, each so short that no strand can overshoot. A round counts every dart at a glance, with no branch.
/// It then takes back the doubtful ones, and judges those alone.
template <std::size_t room>
Crossed count_strands(const Strands& strands, const PerStrand& wanted) {
  const std::size_t lines = room == 1 ? 1 : most_lines(strands.length);
  const Quarters full_length =
      hn::Set(as_quarters, std::min<std::uint64_t>(strands.length >> (16 + halvings(lines)), 0xffff));
  Streams streams(strands.seed, darts, strands.first / strands_per_stream);
  Quarters to_come = hn::LoadU(as_quarters, wanted.data());
  std::uint32_t thrown = 0;
  std::array<Quarters, room> missing_line;
  missing_line.fill(hn::Zero(as_quarters));
  std::array<Doubted, 64> doubted;
  Crossed crossed{};

  while (!holds_for_all(is_zero(to_come))) {
    // A strand that has its needles goes on throwing, but with no length they cross nothing.
    const Quarters is_done = is_zero(to_come);
    const Quarters length = hn::AndNot(is_done, full_length);
    const std::uint32_t end = thrown + hn::GetLane(hn::MinOfLanes(as_quarters, to_come | is_done));
    const auto count_misses = [&](std::size_t line, Quarters misses)
                                  HWY_ATTR { missing_line[line] = missing_line[line] - misses; };
    Quarters made = hn::Zero(as_quarters);
    std::size_t doubts = 0;
    for (; thrown < end && doubts < doubted.size(); ++thrown) {
      const Volley volley{hn::BitCast(as_quarters, streams.next()), hn::BitCast(as_quarters, streams.next()), thrown};
      const Glance glance = glance_at<room>(volley, length, lines, count_misses);
      made = made - glance.is_inside;
      doubted[doubts] = {volley, glance.is_sure};
      doubts += holds_for_all(glance.is_sure) ? 0 : 1;
    }

    for (const auto& [volley, is_sure] : std::span(doubted).first(doubts)) {
      const Quarters doubtful = hn::Not(is_sure | is_done);
      const Glance glance = glance_at<room>(volley, length, lines, [&](std::size_t line, Quarters misses) HWY_ATTR {
        count_misses(line, hn::AndNot(misses, doubtful));
      });
      made = made + (glance.is_inside & doubtful) - judge_alone(strands, volley, doubtful, crossed);
    }
    to_come = hn::SaturatedSub(to_come, made);
  }

  // The first n odd numbers add up to n².
  for (std::size_t line = 0; line < lines; ++line) {
    const std::uint64_t needles = sum_of_first(strand_count, hn::Set(as_quarters, thrown) - missing_line[line]);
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
