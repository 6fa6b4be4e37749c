// The stage within the window: it draws the scene, and turns presses and drags into the scene's moves.
#pragma once

#include "app/input/outline.h"
#include "app/input/viewport.h"
#include "draw/gl/gl_renderer.h"
#include "lab/lab.h"

namespace monty {

/// Places are in the framebuffer's pixels.
class StageView {
 public:
  void draw(Renderer& renderer, const Lab& lab, const Viewport& viewport, Rect area, std::optional<Point> pointer);
  const Surface& surface() const { return surface_; }

  /// These aim at the last frame that was drawn.
  std::optional<std::string> press(Point place);
  std::optional<std::string> drag(Point place) const;
  void release() { held_.reset(); }
  bool offers(Point place) const { return move_at(regions_, in_units(place)).has_value(); }
  std::optional<Rect> place_of(std::string_view move) const;

  /// Without what lies under `cover`.
  Section outline(Rect cover) const;
  /// The move that an event means, if it was done to one of the stage's controls.
  std::optional<std::string> move_of(const ControlEvent& event) const;

 private:
  Point in_units(Point place) const { return (place - area_.at(0, 0)) * (1 / surface_.scale); }
  Rect in_pixels(Rect units) const;
  /// Each keeps the id, and so the keyboard, of its like in the frame before.
  void take_regions(std::vector<HitRegion> regions);

  Rect area_;
  Surface surface_;
  std::vector<HitRegion> regions_;
  std::vector<unsigned> ids_;
  unsigned last_id_ = 0;
  std::optional<HitRegion> held_;
};

/// A rectangle of the window as OpenGL has it, with y running upward.
Box upward(Rect area, const Viewport& viewport);

}  // namespace monty
