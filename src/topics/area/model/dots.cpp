#include "topics/area/model/dots.h"

#include <algorithm>
#include <utility>

namespace monty::area {

void fill_dots(Seed seed, std::uint64_t first, std::span<Dot> dots) {
  while (!dots.empty()) {
    Stream stream(seed, purpose_named("area dots"), first / dots_per_stream);
    const std::uint64_t skipped = first % dots_per_stream;
    for (std::uint64_t word = 0; word < skipped; ++word) stream.next();
    const auto count = static_cast<std::size_t>(std::min<std::uint64_t>(dots.size(), dots_per_stream - skipped));
    for (Dot& dot : dots.first(count)) {
      const std::uint64_t word = stream.next();
      dot = {static_cast<std::int32_t>(word | 1), static_cast<std::int32_t>(word >> 32 | 1)};
    }
    first += count;
    dots = dots.subspan(count);
  }
}

Target::Target(Curve curve) : curve_(std::move(curve)) {
  constexpr double width = 1.0 / (1 << column_bits);
  const double rounding = 1e-9 * length(curve_.heights());
  for (int column = 0; column < 1 << column_bits; ++column) {
    const Bounds bounds =
        curve_.over({along(curve_.range(), column * width), along(curve_.range(), (column + 1) * width)});
    columns_.push_back(bounds.risk == Bounds::Risk::none ? Interval{bounds.low - rounding, bounds.high + rounding}
                                                         : Interval{-endless, endless});
  }
}

Side Target::plain_side_of(Dot dot) const { return side_at(y_of(dot), curve_(x_of(dot))); }

}  // namespace monty::area
