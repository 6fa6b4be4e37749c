#include "topics/pi/view/target.h"

namespace monty {

DotField circle_dots(pi::Method method, Seed seed) {
  return DotField({[=](std::uint64_t first, std::span<Dot> dots, bool is_sketch) {
                     (is_sketch ? pi::sketch_dots : pi::fill_dots)(method, seed, first, dots);
                   },
                   [](Dot dot) { return std::size_t{!pi::is_inside(dot)}; }});
}

void draw_target(Canvas& canvas, Rect square, double share) {
  const Theme& theme = canvas.theme();
  const std::array corners{square.at(0, 0), square.at(1, 0), square.at(1, 1), square.at(0, 1), square.at(0, 0)};
  canvas.path(corners, 1.2, theme.muted);

  constexpr int pieces = 180;
  const auto angle_at = [](double part) { return full_turn * (0.25 - part); };
  std::vector<Point> arc;
  for (int i = 0; i <= pieces; ++i)
    arc.push_back(square.centre() + direction(angle_at(share * i / pieces)) * (square.width / 2));
  if (share > 0) canvas.path(arc, 2, theme.ink);
  if (share < 1) draw_turtle(canvas, arc.back(), angle_at(share) - full_turn / 4, square.width * 0.17, share);
}

}  // namespace monty
