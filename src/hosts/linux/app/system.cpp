#include "app/system.h"

#include <SDL.h>
#include <SDL_syswm.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <string>
#include <thread>

#include "core/messages.h"

#ifdef SDL_VIDEO_DRIVER_X11
#include <X11/Xutil.h>
#endif

namespace monty {

const char* offscreen_driver() { return "offscreen"; }

/// Installing Mesa helps only where its libraries are missing. With them, the driver or the card is too old.
const char* advice_without_gl() {
  const std::unique_ptr<void, decltype(&SDL_UnloadObject)> mesa(SDL_LoadObject("libEGL_mesa.so.0"), SDL_UnloadObject);
  const bool is_software = SDL_getenv("LIBGL_ALWAYS_SOFTWARE") != nullptr;
  return mesa && !is_software
             ? "start with LIBGL_ALWAYS_SOFTWARE=1, which needs libgl1-mesa-dri on Debian but no graphics card"
             : "on Debian install libegl1, libegl-mesa0, libgl1 and libgl1-mesa-dri";
}

/// These programs hold a picture for as long as it is wanted, even after we have
/// gone.
void copy_png(SDL_Window* /*window*/, std::string_view bytes) {
  const bool is_wayland = std::string_view(SDL_GetCurrentVideoDriver()) == "wayland";
  const char* command = is_wayland ? "wl-copy --type image/png >/dev/null 2>&1"
                                   : "xclip -selection clipboard -target image/png -in >/dev/null 2>&1";
  std::FILE* pipe = popen(command, "w");
  const bool is_written = pipe != nullptr && std::fwrite(bytes.data(), 1, bytes.size(), pipe) == bytes.size();
  if (pipe != nullptr && pclose(pipe) == 0 && is_written) return;
  throw std::runtime_error(tr("cannot copy the picture without {package}; install it, or save the picture",
                              is_wayland ? "wl-clipboard" : "xclip"));
}

void start_notes_program() {
  std::string name = "monty";
  std::string command = "notes";
  const std::array<char*, 3> words{name.data(), command.data(), nullptr};
  pid_t child = 0;
  if (posix_spawn(&child, "/proc/self/exe", nullptr, nullptr, words.data(), environ) != 0)
    throw std::runtime_error(tr("cannot open a second window; start `monty notes` yourself"));
  std::thread([child] { waitpid(child, nullptr, 0); }).detach();
}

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

}  // namespace monty
