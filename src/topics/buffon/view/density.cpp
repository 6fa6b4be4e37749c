#include "topics/buffon/view/density.h"

#include <array>
#include <cmath>

namespace monty::buffon {
namespace {

/// A speck is this, across and down.
constexpr std::array<std::uint32_t, 3> brush{1, 2, 1};
constexpr double speck_weight = 16;

}  // namespace

bool Density::draw(Canvas& canvas, const Floor& floor, std::uint64_t count, std::uint64_t most_new) {
  const int width = std::max(1, static_cast<int>(floor.area.width));
  const int height = std::max(1, static_cast<int>(floor.area.height));
  if (width != image_.width || height != image_.height || count < stamped_) {
    image_ = Image(width, height);
    cells_.assign(static_cast<std::size_t>(width + 2) * (height + 2), {});
    replay_ = Replay(seed_, length_);
    stamped_ = 0;
  }
  if (count > stamped_ || coloured_for_ != &canvas.theme()) {
    stamp(floor, std::min(count, stamped_ + most_new));
    colour_in(canvas.theme());
  }
  canvas.image(image_, floor.area);
  return stamped_ == count;
}

void Density::stamp(const Floor& floor, std::uint64_t count) {
  // Specks have no ends to keep on the floor, so they spread over every board that shows.
  const double beyond = std::ceil((floor.first_line - floor.area.y) / floor.board_width);
  const std::size_t stride = image_.width + 2;
  for (; stamped_ < count; ++stamped_) {
    const Dropped dropped(seed_, stamped_, replay_.next());
    const double line = std::floor(dropped.place.y * (floor.rows + 2 * beyond)) - beyond + dropped.middle();
    const double down = (floor.y_of(line) - floor.area.y) / floor.area.height;
    if (down < 0 || down >= 1 || std::isnan(down)) continue;
    Cell* corner = &cells_[static_cast<std::size_t>(down * image_.height) * stride +
                           static_cast<std::size_t>(dropped.place.x * image_.width)];
    const std::uint32_t lit = dropped.needle.lines() > 0 ? 1 : 0;
    for (std::size_t y = 0; y < brush.size(); ++y) {
      for (std::size_t x = 0; x < brush.size(); ++x) {
        Cell& cell = corner[y * stride + x];
        cell.all += brush[x] * brush[y];
        cell.lit += brush[x] * brush[y] * lit;
      }
    }
  }
}

void Density::colour_in(const Theme& theme) {
  const Paint paint = paint_for(theme);
  // Specks hide the wood ever more slowly, so that it still shows through millions.
  const double mean = static_cast<double>(stamped_) * speck_weight / static_cast<double>(image_.pixels.size());
  const auto half_hidden = static_cast<float>(1.2 + mean * 0.6);
  for (int y = 0; y < image_.height; ++y) {
    const Cell* row = &cells_[(y + 1) * static_cast<std::size_t>(image_.width + 2) + 1];
    for (int x = 0; x < image_.width; ++x) {
      const auto all = static_cast<float>(row[x].all);
      const auto lit = static_cast<float>(row[x].lit);
      const float each = 1 / (half_hidden + all);
      const auto level = [&](std::uint8_t Colour::*part) {
        return static_cast<std::uint8_t>(
            (paint.wood.*part * half_hidden + paint.lit.*part * lit + paint.unlit.*part * (all - lit)) * each);
      };
      image_.at(x, y) = {level(&Colour::r), level(&Colour::g), level(&Colour::b), 255};
    }
  }
  coloured_for_ = &theme;
}

}  // namespace monty::buffon
