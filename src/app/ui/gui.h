// Dear ImGui, set up in Monty's type and colours. All that differs between its versions is in gui.cpp.
// It works in the framebuffer's pixels, so that its text is sharp at any display scale.
#pragma once

#include <SDL.h>

#include <optional>
#include <set>
#include <string>
#include <utility>

#include "app/gl_window.h"
#include "draw/geometry.h"
#include "draw/theme.h"

struct ImFont;

namespace monty {

class Gui {
 public:
  explicit Gui(SDL_Window* window);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  /// Keys, text and the wheel. The mouse's place and button come with each frame.
  void take(const SDL_Event& event);
  void begin_frame(const Viewport& viewport, double scale, const Theme& theme, std::optional<Point> mouse,
                   bool is_pressed);
  void end_frame();

  /// Adds any letters of `text` that are missing to the font, from the next frame on.
  void need_letters(std::string_view text);
  bool has_work() const { return lacks_letters_; }

  /// ImGui holds a field's text only while the field is active, and it is wanted in the frame after.
  void keep_draft(unsigned field, std::string text) { draft_ = {field, std::move(text)}; }
  std::optional<std::string> draft(unsigned field) const {
    return last_draft_.first == field ? std::optional(last_draft_.second) : std::nullopt;
  }

  /// A length in pixels, from one at a scale of 1.
  float px(double length) const { return static_cast<float>(std::round(length * scale_)); }
  const Theme& theme() const { return *theme_; }
  ImFont* bold() const { return bold_; }
  ImFont* large() const { return large_; }

 private:
  void build_fonts();

  double scale_ = 0;
  const Theme* theme_ = nullptr;
  ImFont* bold_ = nullptr;
  ImFont* large_ = nullptr;
  std::set<char32_t> extra_letters_;
  bool lacks_letters_ = false;
  std::pair<unsigned, std::string> draft_;
  std::pair<unsigned, std::string> last_draft_;
};

/// Gives the keyboard to the field that is drawn next.
void focus_next_field();

}  // namespace monty
