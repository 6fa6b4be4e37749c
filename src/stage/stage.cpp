#include "stage/stage.h"

#include "core/text.h"

namespace monty {
namespace {

/// Scenes are laid out for at least the usual units at no zoom, and zoom never leaves them fewer than the smallest.
struct Room {
  Point usual;
  Point smallest;
};

constexpr Room wide_room{{720, 540}, {600, 400}};
constexpr Room upright_room{{440, 600}, {360, 520}};
/// The least that a phone leaves, upright and on its side. A smaller window gets a small copy of that.
constexpr Point upright_phone{340, 480};
constexpr Point turned_phone{580, 280};
/// On a small surface, legible text matters more than the usual room.
constexpr double least_scale = 0.9;
constexpr double widest_aspect = 2.6;
constexpr double tallest_aspect = 0.5;

Rect whole_area(const Canvas& canvas) {
  const Rect bounds = canvas.bounds();
  return bounds.limited(bounds.height * widest_aspect, bounds.width / tallest_aspect)
      .inset(is_compact(canvas) ? 10 : 22, is_compact(canvas) ? 6 : 12);
}

void draw_heading(Canvas& canvas, const Heading& heading) {
  const Theme& theme = canvas.theme();
  Rect area = heading_area(canvas).inset(is_compact(canvas) ? 8 : 18, is_compact(canvas) ? 3 : 9);
  const Rect rule = area.cut_bottom(is_narrow(canvas) ? 34 : is_low(canvas) ? 17 : 22, 1);
  paragraph(canvas, heading.headline, area, {is_compact(canvas) ? 22.0 : 29.0, theme.ink, Weight::bold, Align::centre});
  paragraph(canvas, heading.subline, rule,
            {is_compact(canvas) ? 14.0 : 17.5, theme.accent, Weight::bold, Align::centre});
}

}  // namespace

Surface stage_surface(int width, int height, const View& view, double density) {
  const auto scale_for = [&](Point units) { return std::min(width / units.x, height / units.y); };
  const Room& room = width < height ? upright_room : wide_room;
  const double scale = std::min(std::max(scale_for(room.usual), least_scale) * view.zoom, scale_for(room.smallest));
  const double touchable = std::min(density, std::max(scale_for(upright_phone), scale_for(turned_phone)));
  return {.width = width,
          .height = height,
          .scale = view.is_figure ? scale : std::max(scale, touchable),
          .theme = view.theme,
          .moving = !view.is_figure};
}

Rect heading_area(const Canvas& canvas) {
  Rect area = whole_area(canvas);
  const double height = is_narrow(canvas) ? 102 : is_low(canvas) ? 62 : std::clamp(area.height * 0.18, 82.0, 96.0);
  return area.cut_top(height).limited(840, height);
}

void draw_stage(Canvas& canvas, const Scene& scene, const View& view) {
  Rect area = whole_area(canvas);
  if (!view.bare) area.cut_top(heading_area(canvas).height, is_low(canvas) ? 3 : 6);
  if (!view.bare && view.is_figure) {
    paragraph(canvas, scene.caption(), area.cut_bottom(is_narrow(canvas) ? 30 : 16, 6),
              {12, canvas.theme().muted, Weight::regular, Align::centre});
  }
  switch (view.part) {
    case Part::whole: scene.draw(canvas, area, view); break;
    case Part::picture: scene.draw_picture(canvas, area, view); break;
    case Part::chart: scene.draw_data(canvas, area, view); break;
  }
  if (!view.bare) {
    const Heading heading = scene.heading(view);
    draw_heading(canvas, {view.title.value_or(heading.headline), heading.subline});
  }
  draw_tooltip(canvas);
}

Rect cut_button_row(const Canvas& canvas, Rect& area, const View& view) {
  if (view.is_figure) return {};
  return area.cut_bottom(is_compact(canvas) ? fingertip : std::clamp(canvas.bounds().height * 0.074, 32.0, 40.0), 7);
}

Rect cut_first_part(const Canvas& canvas, Rect& area, double beside, double above) {
  return is_narrow(canvas) ? area.cut_top(area.height * above, 8)
                           : area.cut_left(area.width * beside, is_low(canvas) ? 14 : 24);
}

}  // namespace monty
