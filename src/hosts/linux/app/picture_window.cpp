#include "app/picture_window.h"

#include <SDL.h>
#include <SDL_syswm.h>

#include <algorithm>
#include <stdexcept>
#include <string_view>

#ifdef SDL_VIDEO_DRIVER_X11
#include <X11/Xutil.h>
#endif

namespace monty {
namespace {

#ifdef SDL_VIDEO_DRIVER_X11
/// SDL's hint against taking the keyboard works only on Windows. Xlib is borrowed from SDL, which has loaded it.
#define MONTY_XLIB(function) reinterpret_cast<decltype(&(function))>(SDL_LoadFunction(xlib.get(), #function))

void show_without_focus(SDL_Window* window) {
  SDL_SysWMinfo info{};
  SDL_VERSION(&info.version);
  const bool is_x11 = SDL_GetWindowWMInfo(window, &info) == SDL_TRUE && info.subsystem == SDL_SYSWM_X11;
  const std::unique_ptr<void, void (*)(void*)> xlib(is_x11 ? SDL_LoadObject("libX11.so.6") : nullptr, SDL_UnloadObject);
  if (!xlib) return SDL_ShowWindow(window);
  Display* display = info.info.x11.display;
  const Window ours = info.info.x11.window;

  // A window manager never gives the keyboard to a window that takes no input and does not ask to be offered it.
  XWMHints hints{.flags = InputHint, .input = False};
  MONTY_XLIB(XSetWMHints)(display, ours, &hints);
  Atom closing = MONTY_XLIB(XInternAtom)(display, "WM_DELETE_WINDOW", False);
  MONTY_XLIB(XSetWMProtocols)(display, ours, &closing, 1);

  // Where there is no window manager SDL takes the keyboard itself, so it is handed back.
  Window before = None;
  Window after = None;
  int revert = 0;
  int ignored = 0;
  MONTY_XLIB(XGetInputFocus)(display, &before, &revert);
  SDL_ShowWindow(window);
  MONTY_XLIB(XGetInputFocus)(display, &after, &ignored);
  if (after == ours) MONTY_XLIB(XSetInputFocus)(display, before, revert, CurrentTime);
}
#else
void show_without_focus(SDL_Window* window) { SDL_ShowWindow(window); }
#endif

/// Hidden, at the right of the screen, where a terminal is least likely to be.
SDL_Window* create_window(int width, int height) {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  SDL_Rect screen{};
  if (driver == "offscreen" || driver == "dummy" || SDL_GetDisplayUsableBounds(0, &screen) != 0) {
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
