#include "scenes/stage.h"

#include "draw/widgets.h"

namespace monty {
namespace {

// Scenes are laid out for at least this many units at no zoom, and zoom never leaves them fewer than the smallest.
constexpr Point usual_room{720, 540};
constexpr Point smallest_room{600, 400};
/// On a small surface, legible text matters more than the usual room.
constexpr double least_scale = 0.9;
constexpr double widest_aspect = 2.3;
constexpr double tallest_aspect = 0.9;

}  // namespace

Surface stage_surface(int width, int height, const View& view) {
  const auto scale_for = [&](Point room) { return std::min(width / room.x, height / room.y); };
  return {.width = width,
          .height = height,
          .scale = std::min(std::max(scale_for(usual_room), least_scale) * view.zoom, scale_for(smallest_room)),
          .theme = view.theme,
          .moving = !view.is_figure};
}

void draw_stage(Canvas& canvas, const Scene& scene, const View& view) {
  const Theme& theme = canvas.theme();
  const Rect bounds = canvas.bounds();
  Rect area = bounds.limited(bounds.height * widest_aspect, bounds.width / tallest_aspect).inset(22, 10);

  if (!view.bare) {
    const Heading heading = scene.heading(view);
    // Under zoom the headline grows only within its box, so that the scene keeps its room.
    paragraph(canvas, view.title.value_or(heading.headline), area.cut_top(54 / view.zoom, 3),
              {27, theme.ink, Weight::bold, Align::centre});
    label(canvas, heading.subline, area.cut_top(20, 12 / view.zoom), {15, theme.muted, Weight::regular, Align::centre});
    if (view.is_figure) {
      label(canvas, scene.caption(), area.cut_bottom(16, 8), {12, theme.muted, Weight::regular, Align::centre});
    }
  }
  switch (view.part) {
    case Part::whole: scene.draw(canvas, area, view); break;
    case Part::picture: scene.draw_picture(canvas, area, view); break;
    case Part::chart: scene.draw_data(canvas, area, view); break;
  }
  draw_tooltip(canvas);
}

}  // namespace monty
