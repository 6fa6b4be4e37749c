// The editor for an experiment's source. Dear ImGui's field does the typing and the selecting, in clear letters, and we
// draw the code in its colours beneath. Under a page a real text area does all of that, from the same colours.
#pragma once

#include "app/session/editor/own_program.h"
#include "app/storage/host.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/shortcuts.h"

struct ImVec2;

namespace monty::ui {

class Editor {
 public:
  Editor(Gui& gui, Host& host, OwnProgram& program, const SendMove& send)
      : gui_(gui), host_(host), program_(program), send_(send) {}

  /// With Undo above it and any problem below, in this height all told.
  void draw(float height);
  /// For a frame in which it is not drawn.
  void skip_frame() { is_typing_ = false; }
  bool is_typing() const { return is_typing_; }

 private:
  void draw_cursor(std::string_view before, ImVec2 origin, float gutter);
  std::optional<std::string> draw_field(float height, int marked);
  void draw_heading();

  Gui& gui_;
  Host& host_;
  OwnProgram& program_;
  const SendMove& send_;
  std::string text_;  ///< As the field had it in the last frame
  std::size_t cursor_ = 0;
  bool is_typing_ = false;
};

}  // namespace monty::ui
