// The whole app in an offscreen window, driven by the events that SDL would send.
#pragma once

#include <epoxy/gl.h>
#include <gtest/gtest.h>

#include <csignal>

#include "app/app.h"
#include "app/desktop.h"
#include "app/gl_window.h"
#include "support/scratch.h"

namespace monty::testing {

class Driven : public ::testing::Test {
 protected:
  /// As `main` does: with no display, the clipboard's program goes away before it has read the picture.
  explicit Driven(int width = 1280, int height = 720) : window(GlWindow::offscreen(width, height)) {
    std::signal(SIGPIPE, SIG_IGN);
  }

  /// The window before, if there is one, is cut off as by a crash.
  void start(const Recipe& recipe = {"doors-play", {{"seed", "7"}}}, bool may_resume = false) {
    app.reset();
    app.emplace(window.handle(), desktop, Opening{.recipe = recipe, .may_resume = may_resume});
    frame();
    frame();
  }

  void frame(double seconds = 1.0 / 60) {
    app->advance(seconds);
    app->draw(viewport);
    glFinish();  // In place of a swap. Without it the driver queues frames up, and their memory
  }

  /// As the frame loop would.
  void send(const SDL_Event& event) {
    if (app->take(event)) frame();
    while (app->is_settling()) frame();
  }

  /// Until nothing more would be drawn.
  void rest() {
    while (app->wants_frame()) frame(0.2);
  }

  void key(SDL_Keycode code, Uint16 modifiers = KMOD_NONE, const std::string& text = "") {
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_GetScancodeFromKey(code), code, modifiers}}};
    send(event);
    if (!text.empty()) {
      SDL_Event typed{.text = {.type = SDL_TEXTINPUT}};
      text.copy(typed.text.text, sizeof typed.text.text - 1);
      send(typed);
    }
    event.type = SDL_KEYUP;
    event.key.keysym.mod = KMOD_NONE;
    send(event);
    frame();
  }

  /// A tab is Tab and a newline is Enter.
  void type(std::string_view text) {
    for (const char letter : text)
      key(letter == '\n' ? '\r' : letter, KMOD_NONE, letter < ' ' ? "" : std::string(1, letter));
  }

  void mouse(Uint32 type, Point place) {
    const auto x = static_cast<int>(place.x);
    const auto y = static_cast<int>(place.y);
    send(type == SDL_MOUSEMOTION
             ? SDL_Event{.motion = {.type = type, .x = x, .y = y}}
             : SDL_Event{
                   .button = {.type = type, .timestamp = milliseconds, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
  }

  /// A second after the last press, unless told otherwise.
  void drag(Point from, Point to, Uint32 pause = 1000) {
    milliseconds += pause;
    mouse(SDL_MOUSEBUTTONDOWN, from);
    mouse(SDL_MOUSEMOTION, to);
    if ((to - from).length() > 0) frame();
    mouse(SDL_MOUSEBUTTONUP, to);
  }

  void click(Point place, Uint32 pause = 1000) { drag(place, place, pause); }

  /// In the last frame's outline.
  std::optional<Control> find(std::string_view name) const {
    for (const Section& section : app->outline().sections) {
      const auto found = std::ranges::find_if(section.controls, [&](const Control& control) {
        return control.name == name && control.role != Control::Role::heading && control.role != Control::Role::text;
      });
      if (found != section.controls.end()) return *found;
    }
    return {};
  }

  /// Clicks the control of this name with the mouse.
  void press(std::string_view name) {
    for (int frames = 0; frames < 3; ++frames) frame();
    const auto control = find(name);
    ASSERT_TRUE(control) << name;
    click(control->area.centre() * (1 / viewport.pixel_ratio));
    for (int frames = 0; frames < 3; ++frames) frame();
  }

  void drop(const std::filesystem::path& path) {
    send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}});
  }

  /// The last frame, upside down.
  Image framebuffer() const {
    Image image(viewport.width, viewport.height);
    glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    return image;
  }

  Session& session() { return app->session(); }
  Lab& lab() { return app->session().lab; }
  std::string notice() { return session().notices.current() ? session().notices.current()->text : ""; }

  Scratch home;
  Scratch folder;
  GlWindow window;
  Desktop desktop{window.handle(), home.path()};
  Viewport viewport{1280, 720};
  Uint32 milliseconds = 0;  ///< The time that the mouse's events carry
  std::optional<App> app;
};

}  // namespace monty::testing
