// The window's contents: it takes events and draws one frame at a time. It never asks which scene it has.
#pragma once

#include "app/input/tap_guard.h"
#include "app/ui/lesson/notes_view.h"
#include "app/ui/sound.h"
#include "app/ui/stage_view.h"
#include "app/ui/window_ui.h"

namespace monty {

class App {
 public:
  /// The window's OpenGL context must be current, and the host must outlive the app.
  App(SDL_Window* window, Host& host, const Opening& opening)
      : App(window, host, Lab(opening.recipe, opening.is_figure), opening) {}
  /// With a lab that is open on that recipe already, so that a bad one was refused before any window flashed up.
  App(SDL_Window* window, Host& host, Lab lab, Opening opening);

  /// Says whether a frame must be drawn before the next event, as it must after each press and release: the controls
  /// see only the state at each frame, and a click is aimed at the last one drawn.
  bool take(const SDL_Event& received);
  /// Whether a press, in the mouse's units, may act. `take` asks this itself, and a page asks for its own elements.
  bool admit_tap(int x, int y, std::uint32_t milliseconds);
  /// These three each need a frame too.
  void take(ControlEvent event);
  void take(std::vector<File> files, FilePurpose purpose = FilePurpose::open);
  /// In a cell, only what would not fit in one is taken. Says whether this was.
  bool paste(std::string_view text, bool is_in_cell);
  /// A key that no field has, by its name. Says whether it meant something.
  bool use_key(const std::string& key, bool is_repeat);
  /// Something has changed outside: the window's size, or what another window keeps.
  void wake();
  /// After the OpenGL context has been lost and given back.
  void renew_graphics();

  void advance(double seconds);
  void draw(const Viewport& viewport);
  /// For a window that cannot be seen.
  void skip_frame() { frames_due_ = 0; }

  bool is_busy() const { return session_.is_busy() || exporter_.running() != nullptr; }
  /// Whether the next frame could differ from the last, with no more events.
  bool wants_frame() const { return frames_due_ > 0 || is_busy() || gui_.has_work(); }
  /// Whether time alone will change something, so that `advance` is due now and then.
  bool has_timer() const { return session_.notices.current() || bars_seconds_left_ > 0 || session_.notes.is_open(); }
  /// Whether the controls are between two states, as when the focus is on its way to a field. Keys must wait for that.
  bool is_settling() const;
  bool wants_to_quit() const { return ui_.wants_to_quit(); }

  Session& session() { return session_; }
  Exporter& exporter() { return exporter_; }
  bool has_dialog() const { return ui_.has_dialog(); }
  ui::Dialog dialog() const { return ui_.dialogs().current(); }
  /// Of the last frame.
  const Outline& outline() const { return gui_.outliner().outline(); }
  Story story() const;
  /// Where a click makes this move, in the mouse's units.
  std::optional<Rect> place_of(std::string_view move) const;

 private:
  // app_input.cpp
  /// Says whether the key was used up, or is left for the controls.
  bool press_key(const std::string& key, bool is_repeat);
  void move_pointer(int x, int y);
  void click();
  bool is_stage_covered() const;

  void expect_frames();
  void draw_notes(const Viewport& viewport);
  void draw_grounds(const Viewport& viewport) const;
  void play_sounds();

  std::optional<Renderer> renderer_{std::in_place};
  Host& host_;
  Session session_;
  Exporter exporter_;
  FileIntake intake_;
  Gui gui_;
  ui::WindowUi ui_;
  ui::NotesView notes_{gui_, session_.notes};
  StageView stage_;
  TapGuard taps_;
  Sound sound_;

  Layout layout_;
  double pixel_ratio_ = 1;
  Rect notice_area_;
  std::optional<Point> mouse_;  ///< In pixels
  bool is_pressed_ = false;
  bool key_was_used_ = false;
  std::optional<std::vector<File>> dropped_;  ///< While a batch of files is arriving
  int frames_due_ = 0;
  bool were_bars_fading_ = false;
  double bars_seconds_left_ = 0;  ///< Until they have faded, in full screen
};

}  // namespace monty
