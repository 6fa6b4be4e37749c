// Where the bars, the stage and the panel go, on a screen of any shape.
#pragma once

#include "app/input/viewport.h"
#include "draw/geometry.h"

namespace monty {

/// The smallest thing that a finger is asked to hit, in units of the controls.
inline constexpr double least_target = 44;

/// All in pixels. A part that is not shown has no width.
struct Layout {
  double scale = 1;         ///< Pixels to a unit of the controls
  bool is_compact = false;  ///< A phone: menus stand in for tabs, and the panel is a sheet over the stage
  bool has_large_targets = false;
  Rect top, tabs, bottom, panel, stage;
};

enum class PanelHolds { settings, table, code };

struct LayoutWishes {
  double zoom = 1;
  bool has_panel = false;
  PanelHolds holds = PanelHolds::settings;
  bool has_bars = true;  ///< Without room of their own they lie over the stage, as in full screen
};

bool is_compact(const Viewport& viewport);
Layout lay_out(const Viewport& viewport, const LayoutWishes& wishes);

}  // namespace monty
