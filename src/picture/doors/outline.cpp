#include "picture/doors/outline.h"

#include <array>
#include <utility>

#include "picture/doors/tone.h"

namespace monty {
namespace {

/// A line of pixels that leaves a shape. Step 0 is the last pixel inside.
struct Ray {
  const Image* image = nullptr;
  int x = 0;
  int y = 0;
  int dx = 0;
  int dy = 0;

  Colour at(int step) const { return colour_near(*image, x + step * dx, y + step * dy); }
  /// How many steps stay in the picture.
  int room() const {
    if (dx != 0) return dx < 0 ? x : image->width - 1 - x;
    return dy < 0 ? y : image->height - 1 - y;
  }
};

/// A rough shape may be this many pixels too large.
constexpr int overshoot = 2;
/// And this many too small, or more in a large picture, which may have soft edges.
int reach_for(Box box) { return 4 + std::min(box.width, box.height) / 100; }

struct Side {
  int Span::*end;
  int outwards;
};
constexpr std::array<Side, 2> sides = {{{&Span::first, -1}, {&Span::last, 1}}};

/// The ray that leaves one end of a row, unless it would only graze the edge. A `turned` shape has been transposed.
std::optional<Ray> ray_from(const Image& image, const Shape& shape, bool turned, Side side, int row) {
  const int before = std::max(row - 2, 0);
  const int after = std::min(row + 2, static_cast<int>(shape.rows.size()) - 1);
  if (std::abs(shape.rows[before].*side.end - shape.rows[after].*side.end) > after - before + 1) return std::nullopt;
  const int along = shape.rows[row].*side.end;
  return turned ? Ray{&image, shape.top + row, along, 0, side.outwards}
                : Ray{&image, along, shape.top + row, side.outwards, 0};
}

/// An even spread.
std::vector<Ray> sample_rays(const Image& image, const Shape& shape) {
  std::vector<Ray> rays;
  const Box box = box_of(shape);
  const int spacing = 1 + (box.width + box.height) / 100;
  for (const bool turned : {false, true}) {
    const Shape lines = turned ? transposed(shape) : shape;
    for (int row = spacing / 2; row < std::ssize(lines.rows); row += spacing) {
      for (const Side side : sides) {
        if (const auto ray = ray_from(image, lines, turned, side, row)) rays.push_back(*ray);
      }
    }
  }
  return rays;
}

template <typename Measure>
auto measured(const std::vector<Ray>& rays, Measure measure) {
  std::vector<decltype(measure(rays.front()))> values(rays.size());
  std::ranges::transform(rays, values.begin(), measure);
  return values;
}

/// Whether something holds for three rays in four, and for a good part of every side.
template <typename Test>
bool all_round(const std::vector<Ray>& rays, Test holds) {
  std::array<int, 5> balance{};
  int passes = 0;
  for (const Ray& ray : rays) {
    const bool passed = holds(ray);
    passes += passed ? 1 : 0;
    balance[2 + ray.dx + 2 * ray.dy] += passed ? 2 : -1;
  }
  return 4 * passes > 3 * std::ssize(rays) && std::ranges::min(balance) >= 0;
}

Colour inside(const Ray& ray) { return ray.at(-overshoot); }

/// The step at which `unlikeness` to the ink is least. Once that has fallen well and levelled off, the search ends,
/// since anything beyond is a floor or a shadow. So it does at a line of the opposite kind.
template <typename Unlikeness>
int core_of_line(const Ray& ray, int reach, Unlikeness unlikeness) {
  const int start = unlikeness(inside(ray));
  int core = -overshoot;
  for (int step = core + 1; step <= std::min(reach, ray.room()); ++step) {
    const int least = unlikeness(ray.at(core));
    if (unlikeness(ray.at(step)) < least) {
      core = step;
      continue;
    }
    const bool levelled_off = core > 0 && 5 * least < 3 * start && least < 90;
    if (levelled_off || (step > 0 && unlikeness(ray.at(step)) > start + 60)) break;
  }
  return core;
}

Colour darkest(const Ray& ray, int reach) { return ray.at(core_of_line(ray, reach, lightness)); }

/// Whether the ray grows darker than the door's own gradient would explain.
bool darkens(const Ray& ray, int reach) {
  const int within = lightness(inside(ray));
  const int fade = std::clamp(lightness(ray.at(-overshoot - reach)) - within, 0, within / 5);
  return lightness(darkest(ray, reach)) < within - fade - 3 - within / 12;
}

bool is_blend(Colour colour, Colour one, Colour other) {
  const int whole = difference(one, other);
  if (difference(colour, other) <= 4) return false;
  const double share = whole == 0 ? 0 : std::min(1.0, 1.0 * difference(colour, one) / whole);
  const auto mix = [&](int from, int to) { return static_cast<std::uint8_t>(from + share * (to - from)); };
  return difference(colour, {mix(one.r, other.r), mix(one.g, other.g), mix(one.b, other.b)}) <= 24;
}

/// The first colour beyond the edge that is not just on the way to the next.
Colour first_met(const Ray& ray, int reach) {
  for (int step = 1; step < reach; ++step) {
    const Colour colour = ray.at(step);
    if (difference(colour, inside(ray)) > 24 && !is_blend(colour, inside(ray), ray.at(step + 1))) return colour;
  }
  return ray.at(reach);
}

/// The step at which the ray is most surely in the outline.
int core_of(const Outline& outline, const Ray& ray, int reach) {
  return core_of_line(
      ray, reach, [&](Colour colour) { return outline.dark ? lightness(colour) : difference(colour, outline.ink); });
}

int thickness_along(const Ray& ray, const Outline& outline, Box box) {
  const int core = core_of(outline, ray, reach_for(box));
  const int limit = std::min(core + box.width, ray.room());
  int step = core;
  while (step < limit && difference(ray.at(step + 1), ray.at(core)) <= (outline.noisy ? 36 : 20)) ++step;
  return step - core + 1;
}

/// Whether the colour wavers slightly along the ray. A gradient only climbs, and a bevel or a line is a bold step.
bool ripples(const Ray& ray) {
  const auto rise = [&](int step) { return luma(ray.at(step + 1)) - luma(ray.at(step)); };
  int turns = 0;
  for (int step = -8; step < 8; ++step) {
    if (rise(step) * rise(step + 1) < 0 && std::abs(rise(step) - rise(step + 1)) < 40) ++turns;
  }
  return turns >= 2;
}

/// The last step that is door, or nothing if the ray shows no edge, as where a knob touches the outline.
std::optional<int> last_of_door(const Ray& ray, const Outline& outline, int reach) {
  int step = core_of(outline, ray, reach);
  const Colour core = ray.at(step);
  const int contrast = std::abs(luma(inside(ray)) - luma(core));
  const int luma_slack = outline.noisy ? std::clamp(contrast / 3, 5, 20) : 5;
  const int colour_slack = outline.noisy ? std::clamp(2 * difference(inside(ray), core) / 5, 6, 60) : 6;
  const auto is_line = [&](Colour colour) {
    return std::abs(luma(colour) - luma(core)) <= luma_slack && difference(colour, core) <= colour_slack;
  };
  if (is_line(inside(ray))) return std::nullopt;
  while (is_line(ray.at(step))) --step;
  return step;
}

/// A running median, which removes strays and leaves a steady curve as it is.
std::vector<int> steadied(const std::vector<int>& ends, int radius) {
  std::vector<int> steady(ends.size());
  const int count = static_cast<int>(ends.size());
  for (int row = 0; row < count; ++row) {
    const int half = std::min({radius, row, count - 1 - row});
    steady[row] = quantile({ends.begin() + row - half, ends.begin() + row + half + 1}, 0.5);
  }
  return steady;
}

/// Where each row of the door ends on one side. A row that shows no edge moves as far as the nearest that does.
std::vector<int> ends_of_rows(const Image& image, const Shape& rough, bool turned, Side side, const Outline& outline) {
  const int reach = reach_for(box_of(rough));
  std::vector<int> ends;
  std::vector<int> unsure;
  int step = 0;
  const auto move_unsure = [&] {
    for (const int row : std::exchange(unsure, {})) ends[row] += side.outwards * step;
  };
  for (int row = 0; row < std::ssize(rough.rows); ++row) {
    ends.push_back(rough.rows[row].*side.end);
    const auto ray = ray_from(image, rough, turned, side, row);
    if (!ray || ray->room() == 0) continue;
    unsure.push_back(row);
    if (const auto last = last_of_door(*ray, outline, reach)) {
      step = *last;
      move_unsure();
    }
  }
  move_unsure();
  return ends;
}

Shape traced_rows(const Image& image, const Shape& rough, bool turned, const Outline& outline) {
  const int count = static_cast<int>(rough.rows.size());
  const int last = (turned ? image.height : image.width) - 1;
  Shape exact = rough;
  for (const Side side : sides) {
    const auto ends = steadied(ends_of_rows(image, rough, turned, side, outline),
                               outline.noisy ? std::min(turned ? 4 : 12, count / 6) : 1);
    // The rows at a corner have no neighbours on one side to steady them, but cannot stick out beyond the rest.
    const int limit = quantile(ends, side.outwards < 0 ? 0.12 : 0.88);
    for (int row = 0; row < count; ++row) {
      const int beyond = side.outwards * (ends[row] - limit);
      const bool stray = outline.noisy && beyond > 0 && beyond <= 3 && std::min(row, count - 1 - row) < count / 4;
      exact.rows[row].*side.end = std::clamp(stray ? limit : ends[row], 0, last);
    }
  }
  return hull(exact);
}

/// How many short strokes cross the line that runs just outside a frame. `ray` leaves one corner of the inside.
int ticks_beside(Ray ray, int length) {
  int& along = ray.dx != 0 ? ray.y : ray.x;
  const auto is_ink = [&](int step) { return step <= ray.room() && lightness(ray.at(step)) < 128; };
  const int longest = 12 + length / 25;
  std::vector<int> depths;
  std::vector<int> paper;
  for (const int end = along + length; along < end; ++along) {
    int depth = is_ink(1) ? 1 : 2;
    while (depth <= longest && is_ink(depth)) ++depth;
    depths.push_back(depth);
    paper.push_back(lightness(ray.at(depth + 2)));
  }
  if (quantile(paper, 0.5) < 200) return 0;
  const int frame = quantile(depths, 0.5);
  int ticks = 0;
  int breadth = 0;
  for (const int depth : depths) {
    const bool sticks_out = depth >= frame + 2 && depth <= longest;
    if (!sticks_out && breadth > 0 && breadth <= frame + 1) ++ticks;
    breadth = sticks_out ? breadth + 1 : 0;
  }
  return ticks;
}

}  // namespace

std::optional<Outline> outline_round(const Image& opaque, const Shape& rough) {
  const Box box = box_of(rough);
  const int reach = reach_for(box);
  std::vector<Ray> rays = sample_rays(opaque, rough);
  std::erase_if(rays, [](const Ray& ray) { return ray.room() == 0; });

  Outline outline{.rim = median(measured(rays, inside))};
  outline.dark = all_round(rays, [&](const Ray& ray) { return darkens(ray, reach); });
  outline.ink = median(
      measured(rays, [&](const Ray& ray) { return outline.dark ? darkest(ray, reach) : first_met(ray, reach); }));
  const auto meets_ink = [&](const Ray& ray) {
    const Colour met = first_met(ray, reach);
    return difference(met, inside(ray)) > 24 && difference(met, outline.ink) < difference(inside(ray), outline.ink);
  };
  if (!outline.dark && !all_round(rays, meets_ink)) return std::nullopt;
  outline.noisy = 5 * std::ranges::count_if(rays, ripples) > std::ssize(rays);
  outline.thickness = quantile(measured(rays, [&](const Ray& ray) { return thickness_along(ray, outline, box); }), 0.8);
  return outline;
}

Shape traced(const Image& opaque, const Shape& rough, const Outline& outline) {
  const Shape columns = transposed(traced_rows(opaque, rough, false, outline));
  return transposed(traced_rows(opaque, columns, true, outline));
}

double share_of_rim(const Image& opaque, const Shape& shape, int depth, const std::function<bool(Colour)>& is_kind) {
  const std::vector<Ray> rays = sample_rays(opaque, shape);
  const auto has_kind = [&](const Ray& ray) { return is_kind(ray.at(-depth)); };
  return static_cast<double>(std::ranges::count_if(rays, has_kind)) / static_cast<double>(rays.size() + 1);
}

bool has_tick_below(const Image& opaque, Box inside) {
  return ticks_beside({&opaque, inside.x + inside.width / 3, bottom_of(inside) - 1, 0, 1}, inside.width / 3) == 1;
}

bool has_ticks(const Image& opaque, Box inside) {
  return ticks_beside({&opaque, inside.x, inside.y, -1, 0}, inside.height) >= 3 &&
         ticks_beside({&opaque, inside.x, bottom_of(inside) - 1, 0, 1}, inside.width) >= 1 &&
         ticks_beside({&opaque, right_of(inside) - 1, inside.y, 1, 0}, inside.height) == 0;
}

}  // namespace monty
