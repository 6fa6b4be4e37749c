#include "draw/canvas.h"

#include <array>

namespace monty {

Sprite Sprite::built_in(std::string_view name) {
  // Built-in pictures last as long as the program, so the pointer owns nothing.
  return {std::shared_ptr<const Picture>(std::shared_ptr<void>(), &built_in_picture(name)), true};
}

void Canvas::ring(Point centre, double radius, double stroke, Colour colour) {
  box(Rect::around(centre, 2 * radius, 2 * radius), radius, stroke, colour);
}

void Canvas::line(Point from, Point to, double width, Colour colour) { path(std::array{from, to}, width, colour); }

void Canvas::dashed_line(Point from, Point to, double width, Colour colour) {
  const int dashes = std::max(1, static_cast<int>((to - from).length() / 10));
  const double steps = dashes - 0.5;
  for (int dash = 0; dash < dashes; ++dash) {
    line(between(from, to, dash / steps), between(from, to, (dash + 0.5) / steps), width, colour);
  }
}

void Canvas::arrow(Point from, Point to, double width, Colour colour) {
  const double backward = std::atan2(from.y - to.y, from.x - to.x);
  const double head = 3 + 2.2 * width;
  line(from, to, width, colour);
  path(std::array{to + direction(backward - 0.5) * head, to, to + direction(backward + 0.5) * head}, width, colour);
}

void Canvas::cross(Point centre, double radius, double width, Colour colour) {
  for (const Point arm : {Point{radius, radius}, Point{radius, -radius}})
    line(centre - arm, centre + arm, width, colour);
}

void Canvas::fit(const Sprite& picture, Rect area, const Pose& pose) {
  sprite(picture, area.fitted(picture.aspect()), pose);
}

double Canvas::measure(std::string_view words, const TextStyle& style) const {
  return lay_out(words, style.weight, surface_.moving).width * style.size;
}

Box Canvas::to_pixels(Rect area) const {
  const auto whole = [this](double units) { return static_cast<int>(std::lround(units * surface_.scale)); };
  return {whole(area.x), whole(area.y), whole(area.width), whole(area.height)};
}

Rect Canvas::snapped(Rect area) const {
  const Box pixels = to_pixels(area);
  return {pixels.x * pixel(), pixels.y * pixel(), pixels.width * pixel(), pixels.height * pixel()};
}

bool Canvas::offer(Rect area, std::string move, std::string name) {
  hit_regions_.push_back({area, std::move(move), std::move(name)});
  return is_hovered(area);
}

bool Canvas::offer_drag(Rect area, Rect track, std::string move, std::string name) {
  hit_regions_.push_back({area, std::move(move), std::move(name), track});
  return is_hovered(area);
}

double Canvas::left_edge(std::string_view words, double x, const TextStyle& style) const {
  return x - measure(words, style) * static_cast<int>(style.align) / 2;
}

std::optional<std::string> move_at(const std::vector<HitRegion>& regions, Point point) {
  const auto hit = std::find_if(regions.rbegin(), regions.rend(),
                                [point](const HitRegion& region) { return region.area.contains(point); });
  return hit == regions.rend() ? std::nullopt : std::optional(hit->move);
}

}  // namespace monty
