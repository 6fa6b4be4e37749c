#include "app/gl_window.h"

#include <fmt/core.h>

#include <charconv>
#include <utility>

#include "app/launch.h"
#include "app/system.h"
#include "core/platform.h"
#include "draw/opengl.h"

namespace monty {
namespace {

[[noreturn]] void fail_without_gl(const std::string& cause) {
  throw std::runtime_error(
      fmt::format("cannot start OpenGL 3.3 or OpenGL ES 3 ({}); {}, or render to .svg or .csv, which need neither",
                  cause, advice_without_gl()));
}

/// 1280×720, doubled on a very large screen and shrunk to fit a small one.
SDL_Point first_size() {
  SDL_Rect screen{0, 0, 1280, 720};
  SDL_GetDisplayUsableBounds(0, &screen);
  const int factor = std::max(1, std::min(screen.w / 1800, screen.h / 1000));
  return {std::min(1280 * factor, screen.w), std::min(720 * factor, screen.h)};
}

/// Whether the title bar has been pushed off a small screen.
bool is_too_tall(SDL_Window* window) {
  int top = 0;
  int y = 0;
  SDL_Rect screen{};
  SDL_GetWindowBordersSize(window, &top, nullptr, nullptr, nullptr);
  SDL_GetWindowPosition(window, nullptr, &y);
  return top > 0 && SDL_GetDisplayUsableBounds(0, &screen) == 0 && y - top < screen.y;
}

void set_icon(SDL_Window* window) {
  constexpr int side = 64;
  Image icon = scaled(built_in_picture("icon"), side, side);
  SDL_Surface* surface =
      SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels.data(), side, side, 32, 4 * side, SDL_PIXELFORMAT_RGBA32);
  SDL_SetWindowIcon(window, surface);
  SDL_FreeSurface(surface);
}

}  // namespace

GlWindow::Video::Video(const char* driver) {
  if (driver != nullptr) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, driver, SDL_HINT_OVERRIDE);
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
    throw NoDisplay(fmt::format("cannot reach the display ({})", SDL_GetError()));
}

GlWindow::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

bool is_video_unseen() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

bool is_new_enough(std::string_view gl_version) {
  constexpr std::string_view embedded = "OpenGL ES ";
  const bool is_embedded = gl_version.starts_with(embedded);
  if (is_embedded) gl_version.remove_prefix(embedded.size());
  const char* end = gl_version.data() + gl_version.size();
  std::pair version{0, 0};
  const char* stop = std::from_chars(gl_version.data(), end, version.first).ptr;
  if (stop != end) std::from_chars(stop + 1, end, version.second);
  return version >= std::pair{3, is_embedded ? 0 : 3};
}

GlWindow GlWindow::on_desktop() {
  if (!platform::has_display()) throw NoDisplay("there is no display");
  platform::survive_display_errors();
  auto video = std::make_unique<Video>(nullptr);
  if (is_video_unseen()) throw NoDisplay("the display does not answer");

  const SDL_Point size = first_size();
  GlWindow window(std::move(video), size.x, size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  SDL_SetWindowMinimumSize(window.handle(), 360, 360);
  if (is_too_tall(window.handle())) SDL_MaximizeWindow(window.handle());
  set_icon(window.handle());
  SDL_GL_SetSwapInterval(1);
  return window;
}

GlWindow GlWindow::offscreen(int width, int height) {
  return {std::make_unique<Video>(offscreen_driver()), width, height, SDL_WINDOW_HIDDEN};
}

GlWindow::GlWindow(std::unique_ptr<Video> video, int width, int height, Uint32 flags) : video_(std::move(video)) {
  if (open(width, height, flags, false)) return;
  const std::string cause = SDL_GetError();
  if (!open(width, height, flags, true)) fail_without_gl(cause);
}

bool GlWindow::open(int width, int height, Uint32 flags, bool is_embedded_gl) {
  context_.reset();
  window_.reset();
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_embedded_gl ? 0 : 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                      is_embedded_gl ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  window_.reset(SDL_CreateWindow("Monty", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                 flags | SDL_WINDOW_OPENGL));
  if (window_) context_.reset(SDL_GL_CreateContext(handle()));
  if (!context_) return false;
  // With no driver, SDL on Windows hands back the system's OpenGL 1.1, which lacks most of the functions that we call.
  const auto* version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
  if (version != nullptr && is_new_enough(version)) return true;
  SDL_SetError("this computer offers only OpenGL %s", version != nullptr ? version : "of an unknown version");
  return false;
}

Viewport GlWindow::viewport() const {
  Viewport viewport;
  int units = 1;
  SDL_GL_GetDrawableSize(handle(), &viewport.width, &viewport.height);
  SDL_GetWindowSize(handle(), &units, nullptr);
  viewport.pixel_ratio = static_cast<double>(viewport.width) / std::max(units, 1);
  return viewport;
}

}  // namespace monty
