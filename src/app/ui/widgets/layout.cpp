#include "app/ui/widgets/layout.h"

namespace monty {
namespace {

/// Below either of these, in the pointer's units, two bars and a panel would leave the stage too little.
constexpr Point roomy{760, 470};

Layout compact_layout(Rect room, double scale, const LayoutWishes& wishes) {
  const auto px = [scale](double length) { return std::round(length * scale); };
  const bool is_upright = room.width < px(560);
  Layout layout{.scale = scale, .is_compact = true, .has_large_targets = true, .top = room.cut_top(px(52), 1)};
  if (is_upright) layout.bottom = room.cut_bottom(px(52), 1);
  layout.stage = room;
  if (wishes.has_panel) {
    layout.panel = is_upright
                       ? room.cut_bottom(std::round(room.height * (wishes.holds == PanelHolds::code ? 0.97 : 0.72)))
                       : room.cut_right(px(360));
  }
  return layout;
}

}  // namespace

bool is_compact(const Viewport& viewport) {
  return viewport.width < roomy.x * viewport.pixel_ratio || viewport.height < roomy.y * viewport.pixel_ratio;
}

Layout lay_out(const Viewport& viewport, const LayoutWishes& wishes) {
  Rect room{0, 0, 1.0 * viewport.width, 1.0 * viewport.height};
  const double ratio = viewport.pixel_ratio;
  if (is_compact(viewport)) return compact_layout(room, ratio, wishes);

  // The controls grow with the window and the zoom, as far as the top bar has room for. In full screen the zoom is for
  // the class, and all of it goes to the stage.
  const double least = ratio * (room.width < 1000 * ratio && !viewport.is_touched ? 0.9 : 1);
  const double grown =
      std::max(least, std::min(room.width / 1440, room.height / 810)) * (wishes.has_bars ? wishes.zoom : 1);
  const double stepped = std::floor(std::min(grown, room.width / roomy.x) * 20) / 20;
  const double scale = viewport.is_touched ? std::max(stepped, ratio) : stepped;
  const auto px = [scale](double length) { return std::round(length * scale); };

  const Rect whole = room;
  Layout layout{.scale = scale, .has_large_targets = viewport.is_touched};
  layout.top = room.cut_top(px(viewport.is_touched ? 54 : 46), 1);
  layout.tabs = room.cut_top(px(viewport.is_touched ? 52 : 40));
  const double usual = viewport.is_touched                 ? 330
                       : wishes.holds == PanelHolds::table ? 324
                       : room.width < px(1000)             ? 250
                                                           : 272;
  const double panel_width = wishes.holds == PanelHolds::code ? std::round(room.width * 0.43) : px(usual);
  if (wishes.has_panel) layout.panel = room.cut_right(panel_width, 1);
  layout.stage = wishes.has_bars ? room : Rect{0, 0, room.width, whole.height};
  return layout;
}

}  // namespace monty
