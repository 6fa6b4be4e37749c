#include "app/picture_window.h"

#include <SDL.h>

#include <algorithm>
#include <stdexcept>
#include <string_view>

#include "app/gl_window.h"
#include "app/system.h"

namespace monty {
namespace {

/// Hidden, at the right of the screen, where a terminal is least likely to be.
SDL_Window* create_window(int width, int height) {
  SDL_Rect screen{};
  if (is_video_unseen() || SDL_GetDisplayUsableBounds(0, &screen) != 0) {
    throw std::runtime_error("the display cannot be reached");
  }
  const double scale = std::min({1.0, 0.5 * screen.w / width, 0.9 * screen.h / height});
  width = std::max(1, static_cast<int>(width * scale));
  height = std::max(1, static_cast<int>(height * scale));
  SDL_Window* window =
      SDL_CreateWindow("Monty: the doors", screen.x + screen.w - width, screen.y + (screen.h - height) / 2, width,
                       height, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE);
  if (window == nullptr) throw std::runtime_error(SDL_GetError());
  return window;
}

}  // namespace

PictureWindow::Video::Video() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_WINDOW_NO_ACTIVATION_WHEN_SHOWN, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) throw std::runtime_error(SDL_GetError());
  // OpenGL is slow to start and may be missing, but on Wayland SDL has no other way to show pixels.
  const bool is_wayland = std::string_view(SDL_GetCurrentVideoDriver()) == "wayland";
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, is_wayland ? "1" : "0");
}

PictureWindow::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

PictureWindow::PictureWindow(int width, int height, Draw draw)
    : window_(create_window(width, height), SDL_DestroyWindow), draw_(std::move(draw)) {
  if (SDL_GetWindowSurface(window_.get()) == nullptr) throw std::runtime_error(SDL_GetError());
  show_without_focus(window_.get());
}

void PictureWindow::redraw() {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window_.get(), &width, &height);
  image_ = draw_(width, height);
  present();
}

bool PictureWindow::attend() {
  bool is_resized = false;
  bool is_exposed = false;
  for (SDL_Event event; SDL_PollEvent(&event) == 1;) {
    if (event.type != SDL_WINDOWEVENT) continue;
    if (event.window.event == SDL_WINDOWEVENT_CLOSE) return false;
    is_resized = is_resized || event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
    is_exposed = is_exposed || event.window.event == SDL_WINDOWEVENT_EXPOSED;
  }
  if (is_resized) {
    redraw();
  } else if (is_exposed) {
    present();
  }
  return true;
}

void PictureWindow::present() {
  SDL_Surface* screen = SDL_GetWindowSurface(window_.get());
  if (screen == nullptr) return;
  SDL_Surface* picture = SDL_CreateRGBSurfaceWithFormatFrom(image_.pixels.data(), image_.width, image_.height, 32,
                                                            4 * image_.width, SDL_PIXELFORMAT_RGBA32);
  SDL_Rect place{(screen->w - image_.width) / 2, (screen->h - image_.height) / 2, image_.width, image_.height};
  SDL_FillRect(screen, nullptr, SDL_MapRGB(screen->format, 255, 255, 255));
  SDL_BlitSurface(picture, nullptr, screen, &place);
  SDL_FreeSurface(picture);
  SDL_UpdateWindowSurface(window_.get());
}

}  // namespace monty
