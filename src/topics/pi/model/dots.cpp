#include "topics/pi/model/dots.h"

#include <algorithm>
#include <limits>
#include <vector>

#include "topics/pi/model/layout.h"

namespace monty::pi {
namespace {

Dot joined(std::uint32_t rough, std::uint32_t fine) {
  return {static_cast<std::int32_t>(rough << 16 | (fine & 0xffff) | 1),
          static_cast<std::int32_t>((rough & 0xffff0000) | fine >> 16 | 1)};
}

bool is_near_edge(std::uint32_t rough) {
  const auto square = [](std::int16_t value) { return static_cast<std::uint32_t>(value * value); };
  const std::uint32_t distance =
      square(static_cast<std::int16_t>(rough)) + square(static_cast<std::int16_t>(rough >> 16));
  return distance - band_start < band_width;
}

/// Calls `place(index, rough)` for each dot.
template <typename Place>
void fill_random(Seed seed, std::uint64_t index, std::span<Dot> dots, Place place) {
  while (!dots.empty()) {
    Stream stream(seed, Purpose::dots, index / dots_per_stream);
    const std::uint64_t skipped = index % dots_per_stream;
    std::uint64_t word = 0;
    for (std::uint64_t i = 0; i < skipped; i += 2) word = stream.next();
    const std::size_t length = std::min<std::uint64_t>(dots.size(), dots_per_stream - skipped);
    for (Dot& dot : dots.first(length)) {
      word = index % 2 == 0 ? stream.next() : word >> 32;
      dot = place(index++, static_cast<std::uint32_t>(word));
    }
    dots = dots.subspan(length);
  }
}

/// A number's digits mirrored about the point, in units of 2⁻³².
template <std::uint64_t base>
std::uint32_t mirrored(std::uint64_t number) {
  std::uint64_t fraction = 0;
  for (std::uint64_t place = std::numeric_limits<std::uint64_t>::max() / base + (base == 2 ? 1 : 0); number > 0;
       number /= base, place /= base) {
    fraction += number % base * place;
  }
  return static_cast<std::uint32_t>(fraction >> 32);
}

/// One coordinate of the Halton dots from `number` on, as shares from a table and a shift common to them all.
template <std::uint64_t base, std::uint64_t table_size>
std::pair<std::span<const std::uint32_t>, std::uint32_t> halton_axis(std::uint64_t number) {
  static const std::vector<std::uint32_t> table = [] {
    std::vector<std::uint32_t> shares(table_size);
    for (std::uint64_t i = 0; i < table_size; ++i) shares[i] = mirrored<base>(i);
    return shares;
  }();
  constexpr std::uint32_t centre = 1U << 31;
  const std::uint64_t last_digits = number % table_size;
  return {std::span(table).subspan(last_digits), mirrored<base>(number - last_digits) - centre};
}

}  // namespace

Dot random_dot(Seed seed, std::uint64_t index, std::uint32_t rough) {
  return joined(rough, static_cast<std::uint32_t>(philox(seed, Purpose::dot_low_bits, index)[0]));
}

HaltonStretch HaltonStretch::from(std::uint64_t first, std::uint64_t most) {
  // The sequence's dot 0 is a corner of the square, so it is customary to start at 1.
  const auto [x, x_shift] = halton_axis<2, 8'192>(first + 1);
  const auto [y, y_shift] = halton_axis<3, 6'561>(first + 1);
  const auto length = std::min<std::uint64_t>({x.size(), y.size(), most});
  return {x.first(length), y.first(length), x_shift, y_shift};
}

void fill_dots(Method method, Seed seed, std::uint64_t first, std::span<Dot> dots) {
  if (method == Method::random) {
    fill_random(seed, first, dots, [&](auto index, auto rough) { return random_dot(seed, index, rough); });
    return;
  }
  for (std::size_t done = 0; done < dots.size();) {
    const auto stretch = HaltonStretch::from(first + done, dots.size() - done);
    for (std::size_t i = 0; i < stretch.size(); ++i) dots[done++] = stretch[i];
  }
}

void sketch_dots(Method method, Seed seed, std::uint64_t first, std::span<Dot> dots) {
  if (method != Method::random) return fill_dots(method, seed, first, dots);
  constexpr std::uint32_t middle = 0x8000'8000;
  fill_random(seed, first, dots, [&](auto index, auto rough) {
    return is_near_edge(rough) ? random_dot(seed, index, rough) : joined(rough, middle);
  });
}

}  // namespace monty::pi
