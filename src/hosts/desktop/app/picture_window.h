// A plain window that shows a picture beside a game in the terminal. Except on Wayland, it needs no OpenGL and leaves
// the keyboard alone.
#pragma once

#include <functional>
#include <memory>

#include "picture/image.h"

struct SDL_Window;

namespace monty {

class PictureWindow {
 public:
  /// Gives a picture no larger than this, which is then shown pixel for pixel.
  using Draw = std::function<Image(int width, int height)>;

  /// Opens at this size, or smaller if the screen is. Throws `std::runtime_error` when there is no desktop to reach.
  PictureWindow(int width, int height, Draw draw);

  /// Asks for the picture again.
  void redraw();
  /// Answers the desktop, and says whether the window is still wanted. Call it several times a second.
  bool attend();

 private:
  struct Video {
    Video();
    ~Video();
  };

  void present();

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  Draw draw_;
  Image image_;
};

}  // namespace monty
