// Counts dots many at a time. Lanes only take different dots, so the instruction set cannot change a count.
//
// A dot is first judged *rough*, by the top 16 bits of each coordinate. That is *clear* for all but the 1 in 5,000 in
// a thin *band* round the edge, which are *borderline* and are judged again, one by one, with all their bits.
// A *step* draws two vectors of dots, and a *chunk* is some steps that are searched for borderline dots together.
#include <cstring>

#include "experiment/targets.h"
#include "topics/pi/model/layout.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "topics/pi/model/kernels.cpp"
#include <hwy/foreach_target.h>

#include "experiment/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace monty::pi::HWY_NAMESPACE {
namespace {

using namespace monty::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::int16_t> as_shorts;
constexpr hn::ScalableTag<std::uint16_t> as_unsigned_shorts;
using Shorts = hn::Vec<hn::ScalableTag<std::int16_t>>;

constexpr std::size_t dots_per_vector = 2 * lane_count;
constexpr std::size_t dots_per_step = 2 * dots_per_vector;
constexpr std::size_t steps_per_chunk = 8;
constexpr std::size_t dots_per_chunk = steps_per_chunk * dots_per_step;

HWY_INLINE Halves squared_distances(Halves rough) {
  const Shorts coordinates = hn::BitCast(as_shorts, rough);
  Halves odd = hn::Zero(as_halves);
  const Halves even = hn::ReorderWidenMulAccumulate(as_halves, coordinates, coordinates, hn::Zero(as_halves), odd);
  return hn::RearrangeToOddPlusEven(even, odd);
}

/// For the rough dots of two vectors in turn, the top 16 bits of how far each is past the start of the band.
HWY_INLINE Shorts beyond_band_start(Halves one, Halves other) {
  const Shorts tops = hn::OddEven(hn::BitCast(as_shorts, squared_distances(other)),
                                  hn::BitCast(as_shorts, hn::ShiftRight<16>(squared_distances(one))));
  return tops - hn::Set(as_shorts, band_start >> 16);
}

HWY_INLINE auto is_in_band(Shorts beyond) {
  return hn::BitCast(as_unsigned_shorts, beyond) < hn::Set(as_unsigned_shorts, band_width >> 16);
}

/// Its rough dots, kept in case one of them is borderline.
using Chunk = std::array<std::int32_t, dots_per_chunk>;

/// Of a chunk's dots in the band, how many `is_truly_inside(step, place in the step, rough)` finds inside.
template <typename Decide>
HWY_INLINE std::uint64_t count_borderline(const Chunk& chunk, std::size_t first_step, Decide is_truly_inside) {
  std::array<std::uint8_t, dots_per_chunk / 8 + 8> flags;
  for (std::size_t i = 0; i < dots_per_chunk; i += dots_per_step) {
    const Shorts beyond =
        beyond_band_start(hn::Load(as_halves, &chunk[i]), hn::Load(as_halves, &chunk[i + dots_per_vector]));
    hn::StoreMaskBits(as_unsigned_shorts, is_in_band(beyond), &flags[i / 8]);
  }
  std::uint64_t inside = 0;
  for (std::size_t start = 0; start < dots_per_chunk; start += 64) {
    std::uint64_t near = 0;
    std::memcpy(&near, &flags[start / 8], sizeof near);
    for (; near != 0; near &= near - 1) {
      const std::size_t flag = start + std::countr_zero(near);
      const std::size_t step = flag / dots_per_step;
      const std::size_t place = flag % 2 * dots_per_vector + flag % dots_per_step / 2;
      inside += is_truly_inside(first_step + step, place, chunk[step * dots_per_step + place]) ? 1 : 0;
    }
  }
  return inside;
}

/// Counts the dots that are clearly inside, and says whether any was borderline. A dot short of the band is negative,
/// so its sign bit, spread over its lane, adds −1.
template <typename Draw>
HWY_INLINE bool count_clear(Chunk& chunk, std::size_t first_step, Draw& draw, Shorts& negated_count) {
  auto nearest = hn::Set(as_unsigned_shorts, 0xffff);
#pragma GCC unroll 8
  for (std::size_t step = 0; step < steps_per_chunk; ++step) {
    const auto [one, other] = draw(first_step + step);
    hn::Store(one, as_halves, &chunk[step * dots_per_step]);
    hn::Store(other, as_halves, &chunk[step * dots_per_step + dots_per_vector]);
    const Shorts beyond = beyond_band_start(one, other);
    negated_count = negated_count + hn::ShiftRight<15>(beyond);
    nearest = hn::Min(nearest, hn::BitCast(as_unsigned_shorts, beyond));
  }
  return !hn::AllFalse(as_unsigned_shorts, is_in_band(hn::BitCast(as_shorts, nearest)));
}

/// Counts the dots inside among the pairs of vectors from `draw(step)`, in the first `places` of each pair.
/// Chunks with a borderline dot are noted without a branch and gone over together, since a branch that the processor
/// guesses wrongly costs a hundred dots.
template <typename Draw, typename Decide>
HWY_INLINE std::uint64_t count_chunks(std::size_t chunks, std::size_t places, Draw draw, Decide is_truly_inside) {
  constexpr std::size_t chunks_kept = 32;
  HWY_ALIGN std::array<Chunk, chunks_kept> kept;
  Shorts negated_count = hn::Zero(as_shorts);
  std::uint64_t inside = 0;
  for (std::size_t first = 0; first < chunks; first += chunks_kept) {
    std::uint64_t with_borderline = 0;
    for (std::size_t i = 0; i < std::min(chunks_kept, chunks - first); ++i) {
      with_borderline |= std::uint64_t{count_clear(kept[i], (first + i) * steps_per_chunk, draw, negated_count)} << i;
    }
    for (; with_borderline != 0; with_borderline &= with_borderline - 1) {
      const std::size_t i = std::countr_zero(with_borderline);
      inside += count_borderline(kept[i], (first + i) * steps_per_chunk, is_truly_inside);
    }
  }
  const auto clearly_inside = unpack(hn::Neg(negated_count));
  for (std::size_t place = 0; place < places; ++place)
    inside += clearly_inside[place % dots_per_vector * 2 + place / dots_per_vector];
  return inside;
}

struct Step {
  Halves one, other;
};

/// Two vectors of streams take turns, since one alone would keep waiting for its own last step.
std::uint64_t count_lanes(Seed seed, std::uint64_t first, std::size_t lanes) {
  Streams one(seed, Purpose::dots, first);
  Streams other(seed, Purpose::dots, first + lane_count);
  const auto draw = [&](std::size_t) HWY_ATTR {
    return Step{hn::BitCast(as_halves, one.next()), hn::BitCast(as_halves, other.next())};
  };
  const auto is_truly_inside = [&](std::size_t step, std::size_t place, std::uint32_t rough) {
    const std::uint64_t index = (first + place / 2) * dots_per_stream + 2 * step + place % 2;
    return (place < 2 * lanes) & is_inside(random_dot(seed, index, rough));
  };
  return count_chunks(dots_per_stream / 2 / steps_per_chunk, 2 * lanes, draw, is_truly_inside);
}

std::uint64_t count_random(Seed seed, std::uint64_t first_stream, std::uint64_t streams) {
  const auto count = [&](std::uint64_t first, std::size_t lanes) { return Sums<1>{count_lanes(seed, first, lanes)}; };
  return count_side_by_side({first_stream, streams}, 2 * lane_count, count)[0];
}

HWY_INLINE Halves rough_halton(const HaltonStretch& stretch, std::size_t first) {
  constexpr hn::ScalableTag<std::uint32_t> as_shares;
  const auto x = hn::LoadU(as_shares, &stretch.x[first]) + hn::Set(as_shares, stretch.x_shift);
  const auto y = hn::LoadU(as_shares, &stretch.y[first]) + hn::Set(as_shares, stretch.y_shift);
  return hn::BitCast(as_halves, hn::OddEven(hn::BitCast(as_shorts, y), hn::BitCast(as_shorts, hn::ShiftRight<16>(x))));
}

std::uint64_t count_halton(const HaltonStretch& stretch) {
  const auto draw = [stretch](std::size_t step) HWY_ATTR {
    return Step{rough_halton(stretch, step * dots_per_step),
                rough_halton(stretch, step * dots_per_step + dots_per_vector)};
  };
  const auto is_truly_inside = [&](std::size_t step, std::size_t place, std::uint32_t) {
    return is_inside(stretch[step * dots_per_step + place]);
  };
  const std::size_t chunks = stretch.size() / dots_per_chunk;
  std::uint64_t inside = count_chunks(chunks, dots_per_step, draw, is_truly_inside);
  for (std::size_t i = chunks * dots_per_chunk; i < stretch.size(); ++i) inside += is_inside(stretch[i]) ? 1 : 0;
  return inside;
}

}  // namespace
}  // namespace monty::pi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace monty::pi {

HWY_EXPORT(count_random);
HWY_EXPORT(count_halton);

std::uint64_t count_inside(Seed seed, std::uint64_t first_stream, std::uint64_t streams) {
  return HWY_DYNAMIC_DISPATCH(count_random)(seed, first_stream, streams);
}

std::uint64_t count_inside(const HaltonStretch& stretch) { return HWY_DYNAMIC_DISPATCH(count_halton)(stretch); }

}  // namespace monty::pi
#endif
