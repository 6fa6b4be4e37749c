#include "draw/charts/dot_plot.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.h"
#include "core/unicode.h"
#include "draw/widgets.h"

namespace monty {
namespace {

/// Smaller dots would only be a texture.
constexpr double least_dot = 3.5;
constexpr double least_marked_dot = 13.5;
/// Of the way to the next stack, for one that is several dots abreast.
constexpr double crowd_fill = 0.84;

void write_on_dot(Canvas& canvas, Point centre, double diameter, std::string mark, Colour colour) {
  const double least = is_compact(canvas) ? 10 : 8;
  TextStyle style{std::max(diameter * 0.54, least), colour, Weight::bold, Align::centre};
  const auto fitting_size = [&] { return std::floor(style.size * diameter * 0.92 / canvas.measure(mark, style)); };
  if (mark.empty()) return;
  // One initial still helps, where one digit would be another's number.
  if (fitting_size() < least && !is_digits(mark)) mark = std::string(unicode::graphemes(mark).front());
  style.size = std::min(std::floor(style.size), fitting_size());
  if (style.size >= least) canvas.text(mark, centre + Point{0, style.size * cap_height / 2}, style);
}

/// A dot that is picked out has a pale gap round it, and then a line of ink.
void draw_halo(Canvas& canvas, Point centre, double radius) {
  canvas.disc(centre, radius + 3.4, canvas.theme().ink);
  canvas.disc(centre, radius + 1.3, canvas.theme().ground);
}

}  // namespace

DotValues::DotValues(std::vector<Item> all, double its_step) : items(std::move(all)), step(its_step) {
  std::ranges::stable_sort(items, {}, &Item::value);
}

DotPlot::DotPlot(const DotValues& values, const Axis& axis, Rect room, double widest, double largest)
    : values_(&values), room_(room) {
  if (values.items.empty() || room.width < 1 || room.height < 1) return;
  const double per_unit = (axis.high - axis.low) / room.width;
  const double step = values.step > 0 ? values.step : per_unit;
  // Rounding the values further must buy dots that are clearly larger, and far larger if it is the first rounding.
  double to_beat = 0;
  for (const double wanted : {0.0, 8.0, 14.0, 20.0, 26.0, 32.0, 40.0}) {
    const double steps = std::max(std::ceil(wanted * per_unit / step), 1.0);
    if (step * steps < per_unit / 2) continue;
    std::vector<Stack> stacks = stacks_at(step * steps, axis);
    const double diameter = std::min(fitting_diameter(stacks, widest), largest);
    if (diameter <= to_beat) continue;
    stacks_ = std::move(stacks);
    diameter_ = diameter;
    to_beat = diameter * (steps > 1 ? 1.12 : 1.5);
    if (steps == 1 && step / per_unit >= least_marked_dot) break;
  }
  const auto tallest = static_cast<double>(std::ranges::max(stacks_, {}, &Stack::count).count);
  abreast_ = static_cast<std::size_t>(std::ceil(tallest / std::floor(room.height / diameter_ + 1e-6)));
}

std::vector<DotPlot::Stack> DotPlot::stacks_at(double pitch, const Axis& axis) const {
  const auto& items = values_->items;
  const auto rounded = [pitch](const DotValues::Item& item) { return std::floor(item.value / pitch + 0.500001); };
  std::vector<Stack> stacks;
  for (auto first = items.begin(); first != items.end();) {
    const auto last = std::ranges::upper_bound(first, items.end(), rounded(*first), {}, rounded);
    stacks.push_back({room_.at(std::clamp(axis.share(rounded(*first) * pitch), 0.0, 1.0), 0).x,
                      static_cast<std::size_t>(first - items.begin()), static_cast<std::size_t>(last - first)});
    first = last;
  }
  return stacks;
}

double DotPlot::fitting_diameter(const std::vector<Stack>& stacks, double widest) const {
  double width = widest;
  for (std::size_t at = 1; at < stacks.size(); ++at) width = std::min(width, stacks[at].x - stacks[at - 1].x);
  const auto tallest = static_cast<double>(std::ranges::max(stacks, {}, &Stack::count).count);
  const auto with = [&](double abreast) {
    return std::min(abreast > 1 ? width * crowd_fill / abreast : width, room_.height / std::ceil(tallest / abreast));
  };
  // At this many abreast, square cells would just fill the stack's room.
  const double square = std::max(std::floor(std::sqrt(tallest * width * crowd_fill / room_.height)), 1.0);
  const double largest = std::max(with(square), with(square + 1));
  // Single file is the easiest to count, and is worth somewhat smaller dots.
  return with(1) * 1.3 >= largest ? with(1) : largest;
}

double DotPlot::height_of(const Stack& stack) const {
  return std::ceil(static_cast<double>(stack.count) / static_cast<double>(abreast_)) * diameter_;
}

Point DotPlot::place_in(const Stack& stack, std::size_t rank) const {
  const std::size_t row = rank / abreast_;
  const std::size_t in_row = std::min(abreast_, stack.count - row * abreast_);
  return {stack.x + (static_cast<double>(rank % abreast_) - static_cast<double>(in_row - 1) / 2) * diameter_,
          room_.bottom() - (static_cast<double>(row) + 0.5) * diameter_};
}

std::optional<Point> DotPlot::place_of(std::size_t id) const {
  const auto& items = values_->items;
  const auto at = static_cast<std::size_t>(std::ranges::find(items, id, &DotValues::Item::id) - items.begin());
  for (const Stack& stack : stacks_) {
    if (at < stack.first + stack.count) return place_in(stack, at - stack.first);
  }
  return {};
}

std::optional<std::size_t> DotPlot::id_at(Point point) const {
  std::optional<std::size_t> id;
  double nearest = std::max(fingertip / 2, diameter_ * 0.75);
  for (const Stack& stack : stacks_) {
    const double height = std::clamp(room_.bottom() - point.y, 0.0, height_of(stack) - diameter_ / 2);
    const std::size_t first = static_cast<std::size_t>(height / diameter_) * abreast_;
    for (std::size_t rank = first; rank < std::min(first + abreast_, stack.count); ++rank) {
      const double distance = (place_in(stack, rank) - point).length();
      if (distance >= nearest) continue;
      nearest = distance;
      id = values_->items[stack.first + rank].id;
    }
  }
  return id;
}

void DotPlot::draw(Canvas& canvas, const DotStyle& style) const {
  const Theme& theme = canvas.theme();
  const Colour colour = style.lit.empty() ? style.colour : mixed(style.colour, theme.ground, 0.52);
  const Colour ink = style.lit.empty() ? theme.on_accent : theme.ink;
  const auto falling = [&](Point rest, std::size_t id) {
    const double fallen = style.fallen ? style.fallen(id) : 1;
    return Point{rest.x, std::lerp(std::min(room_.y + diameter_ / 2, rest.y), rest.y, fallen * fallen)};
  };
  const double lit_diameter = std::max(diameter_ * 1.1, is_compact(canvas) ? 22.0 : 28.0);
  std::vector<std::pair<std::size_t, Point>> lit;
  for (const std::size_t id : style.lit) {
    if (const auto place = place_of(id)) lit.emplace_back(id, falling(*place, id));
  }
  const auto draw_dot = [&](std::size_t id, Point place, double diameter) {
    canvas.disc(place, diameter * 0.48, colour);
    const auto covers = [&](const auto& each) { return (each.second - place).length() < lit_diameter * 0.9; };
    if (diameter >= least_marked_dot && style.mark_of && std::ranges::none_of(lit, covers))
      write_on_dot(canvas, place, diameter, style.mark_of(id), ink);
  };

  for (const Stack& stack : stacks_) {
    if (diameter_ < least_dot) {
      // A lone value far from the rest must still show.
      const double height = std::max(height_of(stack), 1.5);
      const double width = std::max(diameter_ * static_cast<double>(abreast_), 1.0);
      canvas.fill({stack.x - width / 2, room_.bottom() - height, width, height}, colour);
      continue;
    }
    for (std::size_t rank = 0; rank < stack.count; ++rank) {
      const std::size_t id = values_->items[stack.first + rank].id;
      if (id != style.ringed) draw_dot(id, falling(place_in(stack, rank), id), diameter_);
    }
  }
  if (const auto rest = style.ringed ? place_of(*style.ringed) : std::nullopt) {
    const Point place = falling(*rest, *style.ringed);
    const double diameter = std::max(diameter_, 7.0);
    draw_halo(canvas, place, diameter * 0.48 - 0.4);
    draw_dot(*style.ringed, place, diameter);
  }
  for (const auto& [id, place] : lit) {
    draw_halo(canvas, place, lit_diameter / 2);
    canvas.disc(place, lit_diameter / 2, style.colour);
    if (style.mark_of) write_on_dot(canvas, place, lit_diameter, style.mark_of(id), theme.on_accent);
  }
}

}  // namespace monty
