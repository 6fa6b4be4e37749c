#include "topics/buffon/view/needle_view.h"

namespace monty::buffon {
namespace {

// Past these many, first shadows and highlights and then beads would only be mud, and would slow a frame. A long needle
// counts as several.
constexpr double most_in_detail = 160;
constexpr double most_with_beads = 600;

struct Pin {
  Point head;
  Point tip;
  double width;
};

void draw_pin(Canvas& canvas, Pin pin, bool is_lit, bool in_detail) {
  const Paint paint = paint_for(canvas.theme());
  const Colour colour = is_lit ? paint.lit : paint.unlit;
  const double width = pin.width * (is_lit ? 1.25 : 0.8);
  if (!in_detail) return canvas.line(pin.head, pin.tip, width, colour);
  const bool has_light = canvas.theme().scenery != nullptr;
  // The eye and the point keep their size on a long needle.
  const double ends = std::min(0.12, 7 / std::max((pin.tip - pin.head).length(), 1.0));
  const auto along = [&](double share) { return between(pin.head, pin.tip, share); };
  const Point shoulder = along(1 - ends);
  if (is_lit && has_light) {
    canvas.line(pin.head, pin.tip, width * 3, faded(colour, 0.2));
    canvas.line(pin.head, shoulder, width + 1.5, faded(soot, 0.6));
  }
  // In print a pale needle would be lost on a density.
  if (!is_lit && !has_light) canvas.line(pin.head, shoulder, width + 1, canvas.theme().muted);
  canvas.line(shoulder, pin.tip, width * 0.55, colour);
  canvas.line(pin.head, shoulder, width, colour);
  canvas.line(pin.head, along(ends), width * 1.35, colour);
  canvas.line(along(0.15 * ends), along(0.85 * ends), width * 0.5, paint.wood);
  if (has_light) canvas.line(along(0.22), along(0.6), width * 0.35, mixed(colour, rgb(0xffffff), 0.55));
}

/// Marks a crossing, which is then told by its shape as well as by the needle's thickness and colour.
void draw_bead(Canvas& canvas, Point place, double radius) {
  canvas.disc(place, radius * 1.35, paint_for(canvas.theme()).seam);
  canvas.disc(place, radius, rgb(0xffffff));
}

/// From 1 to 0. It gathers speed, strikes the floor and hops twice.
double height_at(double fall) {
  constexpr double strikes = 0.6;
  if (fall < strikes) return 1 - fall * fall / (strikes * strikes);
  return 0.13 * bounced(fall, strikes, 0.86) + 0.035 * bounced(fall, 0.86, 1);
}

}  // namespace

Dropped::Dropped(Seed seed, std::uint64_t index, Needle fallen) : needle(fallen) {
  constexpr Purpose places = purpose_named("buffon places");
  const std::uint64_t word = philox(seed, places, index)[0];
  place = {in_boards(word % board), in_boards(word / board)};
}

double Dropped::middle() const { return in_boards((board - needle.gap + needle.span / 2) % board); }

void draw_needle(Canvas& canvas, const Floor& floor, const Dropped& dropped, std::size_t crowd) {
  const Needle& needle = dropped.needle;
  const double length = floor.needle_length;
  const Point middle{floor.area.inset(length / 2 + 4, 0).at(dropped.place.x, 0).x,
                     floor.y_of(std::floor(dropped.place.y * floor.rows) + dropped.middle())};
  const double drop = std::min(in_boards(needle.span) * floor.board_width, length);
  const double run = std::sqrt(length * length - drop * drop) * (needle.leans_left ? -1 : 1);
  // Either end may be the eye.
  const Point half = Point{run, drop} * (needle.gap % 2 == 0 ? 0.5 : -0.5);

  const double width = std::clamp(9 / std::pow(static_cast<double>(crowd) + 1, 0.3), 1.0, 3.2) *
                       std::clamp(floor.area.height / 330, 0.7, 1.0);
  const bool is_falling = dropped.fall < 1;
  const double clutter = static_cast<double>(crowd) * std::clamp(length / floor.board_width, 1.0, 3.0);
  const bool in_detail = clutter <= most_in_detail;
  const double height = is_falling ? height_at(dropped.fall) : 0;
  const double turning = is_falling ? (1 - dropped.fall) * (1 - dropped.fall) * (needle.leans_left ? 7 : -7) : 0;
  // It turns end over end as well, and so seems to shorten.
  const Point arm =
      direction(std::atan2(half.y, half.x) + turning) * (length / 2 * (0.8 + 0.2 * std::cos(2 * turning)));
  if (canvas.theme().scenery != nullptr && (in_detail || (is_falling && clutter <= most_with_beads))) {
    const Point shadow = middle + Point{0.3, 0.6} * width;
    canvas.line(shadow - arm, shadow + arm, width * (1.1 + 2 * height), faded(soot, 0.36 - 0.28 * height));
  }
  const Point centre{middle.x, std::lerp(middle.y, std::min(middle.y, floor.wall.y + length * 0.7), height)};
  const double nearness = 1 + 0.4 * height;
  const bool is_lit = !is_falling && needle.lines() > 0;
  draw_pin(canvas, {centre - arm * nearness, centre + arm * nearness, width * nearness}, is_lit, in_detail);
  if (!is_lit || clutter > most_with_beads || floor.board_width < 4 * width) return;

  const Point top = middle - Point{run, drop} * 0.5;
  for (std::uint64_t line = 0; line < needle.lines(); ++line) {
    const Point crossing = top + Point{run, drop} * (in_boards(needle.gap + line * board) / in_boards(needle.span));
    draw_bead(canvas, crossing, width * 0.95);
    if (dropped.fall < 2 && in_detail)
      canvas.ring(crossing, 4 + 16 * eased(dropped.fall, 0.8, 2), 2,
                  faded(paint_for(canvas.theme()).lit, 2 - dropped.fall));
  }
}

void draw_swatch(Canvas& canvas, Rect area, bool crosses) {
  const Paint paint = paint_for(canvas.theme());
  const Point seam = area.at(0.5, crosses ? 0.5 : 0.8);
  canvas.fill(area, paint.wood, 3);
  canvas.fill(Rect::around(seam, area.width, 1.4), paint.seam);
  draw_pin(canvas, {area.at(0.16, crosses ? 0.82 : 0.52), area.at(0.84, crosses ? 0.18 : 0.24), 2.2}, crosses, false);
  if (crosses) draw_bead(canvas, seam, 2.3);
}

}  // namespace monty::buffon
