// An SDL window with an OpenGL context: on the desktop, or with no display at all.
#pragma once

#include <SDL.h>

#include <memory>
#include <string_view>

#include "app/input/viewport.h"

namespace monty {

/// When the display does not answer, SDL quietly falls back to a window that nobody can see.
bool is_video_unseen();

/// Whether a driver's `GL_VERSION`, such as "1.1.0" or "OpenGL ES 3.2 Mesa", is OpenGL 3.3 or OpenGL ES 3, or later.
bool is_new_enough(std::string_view gl_version);

class GlWindow {
 public:
  /// Throws `NoDisplay`, or `std::runtime_error` with what to do when there is no OpenGL.
  static GlWindow on_desktop();
  static GlWindow offscreen(int width = 16, int height = 16);

  SDL_Window* handle() const { return window_.get(); }
  Viewport viewport() const;

 private:
  struct Video {
    explicit Video(const char* driver);
    ~Video();
  };

  GlWindow(std::unique_ptr<Video> video, int width, int height, Uint32 flags);

  bool open(int width, int height, Uint32 flags, bool is_embedded_gl);

  std::unique_ptr<Video> video_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
};

}  // namespace monty
