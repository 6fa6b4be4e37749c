#include "activities/simulate/dot_field.h"

namespace monty {
namespace {

constexpr std::uint64_t most_as_shapes = 5000;
constexpr int largest_grid = 2400;
/// The weight of one dot on a pixel that it covers.
constexpr std::uint32_t full = 16;

/// In pixels. It halves each time the count grows fourfold, so the grid is seldom stamped afresh.
double brush_radius(std::uint64_t count, int side) {
  double radius = side / 420.0;
  for (std::uint64_t room = 4 * most_as_shapes; room < count; room *= 4) radius /= 1.6;
  return radius < 0.75 ? 0 : radius;
}

}  // namespace

void DotField::draw(Canvas& canvas, Rect square, std::uint64_t count) {
  count = std::min(count, most_dots);
  if (count <= most_as_shapes) return draw_each(canvas, square, count);
  dots_.clear();
  draw_density(canvas, square, count);
}

std::optional<Dot> DotField::dot_near(Rect square, Point pointer) const {
  const auto distance = [&](Dot dot) { return (place_in(square, dot.unit_x(), dot.unit_y()) - pointer).length(); };
  const auto nearest = std::ranges::min_element(dots_, {}, distance);
  if (nearest == dots_.end() || distance(*nearest) > 8) return {};
  return *nearest;
}

void DotField::draw_each(Canvas& canvas, Rect square, std::uint64_t count) {
  const std::size_t known = dots_.size();
  dots_.resize(count);
  if (count > known) source_.fill(known, std::span(dots_).subspan(known), false);

  const Theme& theme = canvas.theme();
  const double radius =
      std::sqrt(square.width * square.height) * std::min(0.02, 0.075 / std::pow(static_cast<double>(count) + 1, 0.34));
  for (const Dot dot : dots_) {
    const Point place = place_in(square, dot.unit_x(), dot.unit_y());
    const std::size_t group = source_.group(dot);
    const Colour colour = theme.*source_.colours[group];
    if (group == 1 && count <= most_large) {
      canvas.cross(place, radius * 0.72, radius * 0.62, colour);
    } else {
      canvas.ring(place, radius, group == 2 && count <= most_large ? radius / 2 : 0, colour);
    }
  }
}

void DotField::draw_density(Canvas& canvas, Rect square, std::uint64_t count) {
  const int width = std::clamp(canvas.to_pixels(square).width, 1, largest_grid);
  const int height = std::clamp(canvas.to_pixels(square).height, 1, largest_grid);
  const double radius = brush_radius(count, static_cast<int>(std::sqrt(width * height)));
  if (width != image_.width || height != image_.height || radius != radius_ || count < stamped_)
    start_grid(width, height, radius);
  if (count > stamped_ || coloured_for_ != &canvas.theme()) {
    stamp(count);
    colour_in(canvas.theme());
  }
  canvas.image(image_, square);
}

void DotField::start_grid(int width, int height, double radius) {
  radius_ = radius;
  reach_ = static_cast<int>(std::lround(radius));
  brush_.clear();
  for (int y = -reach_; y <= reach_; ++y) {
    for (int x = -reach_; x <= reach_; ++x) {
      const double cover = radius == 0 ? 1 : std::clamp(radius + 0.5 - std::hypot(x, y), 0.0, 1.0);
      brush_.push_back(static_cast<std::uint32_t>(std::lround(cover * full)));
    }
  }
  // A margin as wide as the brush saves asking whether it hangs over the edge.
  grid_.assign(static_cast<std::size_t>(width + 2 * reach_) * (height + 2 * reach_), {});
  image_ = Image(width, height);
  stamped_ = 0;
}

void DotField::stamp(std::uint64_t count) {
  const int width = 2 * reach_ + 1;
  const std::size_t stride = image_.width + 2 * reach_;
  const auto cell = [](std::int64_t coordinate, int cells) {
    return static_cast<std::size_t>((coordinate + 0x80000000LL) * cells >> 32);
  };
  std::vector<Dot> batch;
  for (; stamped_ < count; stamped_ += batch.size()) {
    batch.resize(std::min<std::uint64_t>(count - stamped_, 32768));
    source_.fill(stamped_, batch, true);
    for (const Dot dot : batch) {
      const std::size_t group = source_.group(dot);
      Weights* corner = &grid_[cell(-std::int64_t{dot.y}, image_.height) * stride + cell(dot.x, image_.width)];
      for (int y = 0; y < width; ++y) {
        for (int x = 0; x < width; ++x) corner[y * stride + x][group] += brush_[y * width + x];
      }
    }
  }
}

void DotField::colour_in(const Theme& theme) {
  // A pixel takes on the colour as dots pile up on it, ever more slowly, so that millions make an even tone.
  const double area = std::max(1.0, std::numbers::pi * radius_ * radius_);
  const double mean = static_cast<double>(stamped_) * area / (static_cast<double>(image_.width) * image_.height);
  const double rate = 2.2 / (full * (1 + mean));
  constexpr std::uint32_t shades = 1024;
  const double step = std::max(1.0, 6 / rate / shades);
  std::array<std::array<Colour, shades>, groups> palette{};
  for (std::uint32_t shade = 0; shade < shades; ++shade) {
    const double strength = 1 - std::exp(-rate * step * shade);
    for (std::size_t group = 0; group < groups; ++group)
      palette[group][shade] = mixed(theme.ground, theme.*source_.colours[group], strength);
  }

  const auto per_step = static_cast<std::uint64_t>(65536 / step);
  const std::size_t stride = image_.width + 2 * reach_;
  for (int y = 0; y < image_.height; ++y) {
    const Weights* row = &grid_[(y + reach_) * stride + reach_];
    for (int x = 0; x < image_.width; ++x) {
      const auto [first, second, third] = row[x];
      const std::size_t group = third > first && third >= second ? 2 : second > first ? 1 : 0;
      image_.at(x, y) = palette[group][std::min<std::uint64_t>((first + second + third) * per_step >> 16, shades - 1)];
    }
  }
  coloured_for_ = &theme;
}

void draw_turtle(Canvas& canvas, Point place, double angle, double size, double share) {
  const double waddle = 0.12 * std::sin(share * 70);
  canvas.fit(Sprite::built_in("turtle"), Rect::around(place, size, size), {.angle = angle + waddle});
}

}  // namespace monty
