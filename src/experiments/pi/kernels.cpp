// Counts dots many at a time. Lanes only take different dots, so the instruction set cannot change a count.
#include "experiments/pi/layout.h"
#include "experiments/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "experiments/pi/kernels.cpp"
#include <hwy/foreach_target.h>

#include "experiments/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace monty::pi::HWY_NAMESPACE {
namespace {

using namespace monty::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::int16_t> as_coordinates;
constexpr hn::ScalableTag<std::uint32_t> as_unsigned;
constexpr std::size_t dots_per_vector = 2 * lane_count;

/// Negative where a rough dot is surely inside.
HWY_INLINE Halves beyond_band_start(Halves rough) {
  const auto coordinates = hn::BitCast(as_coordinates, rough);
  Halves odd = hn::Zero(as_halves);
  const Halves even = hn::ReorderWidenMulAccumulate(as_halves, coordinates, coordinates, hn::Zero(as_halves), odd);
  return hn::RearrangeToOddPlusEven(even, odd) - hn::Set(as_halves, band_start);
}

/// Counts the rough dots that are surely inside, and notices whether any was too near the edge to tell.
struct Sieve {
  Halves minus_inside;
  hn::Vec<decltype(as_unsigned)> nearest;

  static HWY_INLINE Sieve empty() { return {hn::Zero(as_halves), hn::Set(as_unsigned, band_width)}; }

  HWY_INLINE void add(Halves rough) {
    const Halves beyond = beyond_band_start(rough);
    minus_inside = minus_inside + hn::ShiftRight<31>(beyond);
    nearest = hn::Min(nearest, hn::BitCast(as_unsigned, beyond));
  }

  /// Since it was last asked.
  HWY_INLINE bool met_edge() {
    const auto width = hn::Set(as_unsigned, band_width);
    const bool met = !hn::AllTrue(as_unsigned, nearest == width);
    nearest = width;
    return met;
  }

  HWY_INLINE std::uint64_t inside(std::size_t halves) const { return sum_of_first(halves, hn::Neg(minus_inside)); }
};

/// Of the dots that a sieve left undecided, how many `decide(position)` finds inside.
template <typename Decide>
HWY_INLINE std::uint64_t settle(std::span<const std::int32_t> rough, Decide decide) {
  std::uint64_t inside = 0;
  for (std::size_t start = 0; start < rough.size(); start += dots_per_vector) {
    const auto beyond = hn::BitCast(as_unsigned, beyond_band_start(hn::LoadU(as_halves, &rough[start])));
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(as_unsigned, beyond < hn::Set(as_unsigned, band_width), bytes.data());
    for (unsigned near = bytes[0] | bytes[1] << 8; near != 0; near &= near - 1) {
      inside += decide(start + std::countr_zero(near)) ? 1 : 0;
    }
  }
  return inside;
}

constexpr std::size_t vectors_per_look = 16;
using RoughDots = std::array<std::int32_t, vectors_per_look * dots_per_vector>;

std::uint64_t count_lanes(Seed seed, std::uint64_t first, std::size_t lanes) {
  Streams streams(seed, Purpose::dots, first);
  Sieve sieve = Sieve::empty();
  std::uint64_t settled = 0;
  HWY_ALIGN RoughDots rough;
  for (std::uint64_t done = 0; done < dots_per_stream; done += 2 * vectors_per_look) {
    for (std::size_t step = 0; step < vectors_per_look; ++step) {
      const Halves dots = hn::BitCast(as_halves, streams.next());
      hn::Store(dots, as_halves, &rough[step * dots_per_vector]);
      sieve.add(dots);
    }
    if (HWY_LIKELY(!sieve.met_edge())) continue;
    settled += settle(rough, [&](std::size_t position) {
      const std::size_t lane = position % dots_per_vector / 2;
      const std::uint64_t index =
          (first + lane) * dots_per_stream + done + position / dots_per_vector * 2 + position % 2;
      return lane < lanes && is_inside(random_dot(seed, index, rough[position]));
    });
  }
  return sieve.inside(2 * lanes) + settled;
}

std::uint64_t count_random(Seed seed, std::uint64_t first_stream, std::uint64_t streams) {
  const auto count = [&](std::uint64_t first, std::size_t lanes) { return Counts{count_lanes(seed, first, lanes)}; };
  return count_side_by_side({first_stream, streams}, lane_count, count)[0];
}

std::uint64_t count_halton(const HaltonStretch& stretch) {
  const auto x_shift = hn::Set(as_unsigned, stretch.x_shift);
  const auto y_shift = hn::Set(as_unsigned, stretch.y_shift);
  Sieve sieve = Sieve::empty();
  std::uint64_t settled = 0;
  HWY_ALIGN RoughDots rough;
  std::size_t done = 0;
  for (; done + rough.size() <= stretch.size(); done += rough.size()) {
    for (std::size_t i = 0; i < rough.size(); i += dots_per_vector) {
      const auto x = hn::LoadU(as_unsigned, &stretch.x[done + i]) + x_shift;
      const auto y = hn::LoadU(as_unsigned, &stretch.y[done + i]) + y_shift;
      const Halves dots = hn::BitCast(as_halves, hn::OrAnd(hn::ShiftRight<16>(x), y, hn::Set(as_unsigned, 0xffff0000)));
      hn::Store(dots, as_halves, &rough[i]);
      sieve.add(dots);
    }
    if (sieve.met_edge()) settled += settle(rough, [&](std::size_t i) { return is_inside(stretch[done + i]); });
  }
  for (; done < stretch.size(); ++done) settled += is_inside(stretch[done]) ? 1 : 0;
  return sieve.inside(dots_per_vector) + settled;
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
