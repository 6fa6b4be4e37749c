// The window's contents: it takes events and draws one frame at a time. It never asks which scene it has.
#pragma once

#include "app/ui/screen.h"
#include "draw/gl_renderer.h"

namespace monty {

class App {
 public:
  /// The window's OpenGL context must be current.
  App(SDL_Window* window, Opening opening, const std::filesystem::path& state_folder);

  /// Says whether a frame must be drawn before the next event, as it must after each press and release: the controls
  /// see only the state at each frame, and a click is aimed at the last one drawn.
  bool take(const SDL_Event& received);

  void advance(double seconds);
  void draw(const Viewport& viewport);
  /// For a window that cannot be seen.
  void skip_frame() { frames_due_ = 0; }

  /// Whether the next frame could differ from the last, with no more events.
  bool wants_frame() const { return frames_due_ > 0 || desk_.is_busy() || gui_.has_work(); }
  /// Whether the controls are between two states, as when the focus is on its way to a field. Keys must wait for that.
  bool is_settling() const;
  bool wants_to_quit() const { return screen_.wants_to_quit; }

  Desk& desk() { return desk_; }
  ui::Dialog dialog() const { return screen_.dialog; }
  /// Where a click makes this move, in the mouse's units.
  std::optional<Rect> place_of(std::string_view move) const;

 private:
  struct Layout {
    double scale = 1;
    Rect top, tabs, panel, stage;  ///< In pixels
  };

  Layout lay_out(const Viewport& viewport) const;
  /// Says whether the key was used up, or is left for the controls.
  bool press_key(const std::string& key, bool is_repeat);
  void click();
  bool is_stage_covered() const;
  void draw_controls();
  void draw_scene(const Viewport& viewport);

  Renderer renderer_;
  Desk desk_;
  Gui gui_;
  ui::Screen screen_;

  Layout layout_;
  double pixel_ratio_ = 1;
  double stage_scale_ = 1;
  std::vector<HitRegion> hit_regions_;
  Rect notice_area_;
  std::optional<Point> mouse_;  ///< In pixels
  bool is_pressed_ = false;
  bool key_was_used_ = false;
  /// It is made after the controls have been drawn, so that a field that was being typed in takes effect first.
  std::optional<std::string> waiting_move_;
  int frames_due_ = 0;
};

}  // namespace monty
