// Outlining doors by hand: drag a box over each, then move or resize it. Found doors are adjusted the same way.
#pragma once

#include "app/session/own_pictures.h"
#include "app/ui/widgets/gui.h"
#include "draw/gl/gl_texture.h"

namespace monty::ui {

struct DoorDrag {
  int selected = -1;
  Doorway before;      ///< The selected door as it was when the drag began
  Point grabbed;       ///< In the picture's pixels
  unsigned edges = 0;  ///< A bit for each side that the drag moves: left, top, right, bottom
};

class DoorDialog {
 public:
  DoorDialog(Gui& gui, OwnPictures& pictures) : gui_(gui), pictures_(pictures) {}

  void draw();
  void drop_textures() { preview_.reset(); }

 private:
  void draw_canvas(DoorOutlines& outlines);

  Gui& gui_;
  OwnPictures& pictures_;
  std::unique_ptr<Texture> preview_;
  DoorDrag drag_;
};

}  // namespace monty::ui
