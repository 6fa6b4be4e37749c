// Dear ImGui, set up in Monty's type and colours. All that differs between its versions is in gui.cpp.
// It works in the framebuffer's pixels, so that its text is sharp at any display scale.
#pragma once

#include <SDL.h>

#include <optional>
#include <string>
#include <utility>

#include "app/ui/widgets/layout.h"
#include "app/ui/widgets/letters.h"
#include "app/ui/widgets/outliner.h"
#include "draw/geometry.h"
#include "draw/theme.h"

struct ImGuiListClipper;

namespace monty {

class Gui {
 public:
  /// Under a page, the page's own elements take the keyboard in place of ImGui's.
  Gui(SDL_Window* window, bool is_under_page);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  /// Keys, text and the wheel. The mouse's place and button come with each frame.
  void take(const SDL_Event& event);
  void begin_frame(const Viewport& viewport, const Layout& layout, const Theme& theme, std::optional<Point> mouse,
                   bool is_pressed);
  void end_frame();
  /// After the OpenGL context has been lost and given back.
  void renew_graphics();

  ui::Outliner& outliner() { return outliner_; }
  const ui::Outliner& outliner() const { return outliner_; }

  /// The text in the order in which it is drawn. Any letters that the fonts lack are there from the next frame on.
  std::string shown(std::string_view text);
  bool has_work() const { return letters_.are_lacking(); }

  /// The key that was pressed for this frame, where fields and dialogs act on it themselves: "return", "up", "down".
  std::string_view key() const { return key_; }
  void set_key(std::string key) { key_ = std::move(key); }
  /// After a press no tooltip shows until the pointer has moved on, since it would cover what the press brought.
  void hush_hints(std::optional<Point> mouse) { hushed_at_ = mouse; }
  bool may_hint() const { return !hushed_at_ && !has_large_targets(); }
  /// Says whether no other dialog has asked for the screen in this frame. Others wait their turn.
  bool claim_dialog() { return !std::exchange(has_dialog_, true); }
  /// Gives the keyboard to the field that is drawn next.
  void focus_next_field();

  /// ImGui holds a field's text only while the field is active, and it is wanted in the frame after.
  void keep_draft(unsigned field, std::string text) { draft_ = {field, std::move(text)}; }
  std::optional<std::string> draft(unsigned field) const {
    return last_draft_.first == field ? std::optional(last_draft_.second) : std::nullopt;
  }

  /// A length in pixels, from one at a scale of 1.
  float px(double length) const { return static_cast<float>(std::round(length * layout_.scale)); }
  bool is_under_page() const { return is_under_page_; }
  bool is_compact() const { return layout_.is_compact; }
  bool has_large_targets() const { return layout_.has_large_targets; }
  const Theme& theme() const { return *theme_; }
  ImFont* bold() const { return letters_.bold(); }
  ImFont* code() const { return letters_.code(); }
  ImFont* large() const { return letters_.large(); }

 private:
  bool is_under_page_;
  Layout layout_{.scale = 0};
  const Theme* theme_ = nullptr;
  ui::Letters letters_;
  ui::Outliner outliner_;
  std::string key_;
  std::optional<Point> hushed_at_;
  bool has_dialog_ = false;
  std::pair<unsigned, std::string> draft_;
  std::pair<unsigned, std::string> last_draft_;
};

/// Has the clipper go over these rows even if they are out of view.
void include_rows(ImGuiListClipper& clipper, int first, int end);

}  // namespace monty
