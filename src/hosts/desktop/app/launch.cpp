// The frame loop. It sleeps until something happens, and draws only when the picture could have changed.
#include "app/launch.h"

#include <chrono>
#include <thread>
#include <utility>

#include "app/app.h"
#include "app/desktop.h"
#include "app/gl_window.h"
#include "app/system.h"
#include "core/messages.h"
#include "core/platform.h"

namespace monty {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// Without vsync, this is all that keeps an animation from using a whole core.
constexpr auto frame_time = 16ms;
/// How often an idle window looks up, for notices that have run out and for Ctrl-C.
constexpr int idle_milliseconds = 500;
/// The same while a lesson or its notes are open, since each may have word from the other's window.
constexpr int listening_milliseconds = 100;

/// Takes the waiting events up to the first that needs a frame of its own.
void take_events(App& app) {
  for (SDL_Event event; !app.is_settling() && SDL_PollEvent(&event) != 0;) {
    if (app.take(event)) return;
  }
}

bool has_presses_waiting() {
  SDL_PumpEvents();
  return SDL_HasEvents(SDL_KEYDOWN, SDL_TEXTINPUT) == SDL_TRUE ||
         SDL_HasEvents(SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP) == SDL_TRUE;
}

}  // namespace

void run_window(Opening opening) {
  Lab lab(opening.recipe, opening.is_figure);
  const GlWindow window = GlWindow::on_desktop();
  Desktop desktop(window.handle(), platform::state_folder(), start_notes_program);
  App app(window.handle(), desktop, std::move(lab), std::move(opening));
  if (app.session().notes.is_open()) SDL_SetWindowTitle(window.handle(), tr("Monty: your notes").c_str());
  platform::catch_interrupts();

  auto last = Clock::now();
  const auto advance = [&] {
    const auto now = Clock::now();
    app.advance(std::chrono::duration<double>(now - std::exchange(last, now)).count());
  };
  while (!app.wants_to_quit() && !platform::interrupted()) {
    if (!app.wants_frame())
      SDL_WaitEventTimeout(nullptr, app.session().is_listening() ? listening_milliseconds : idle_milliseconds);
    // Time moves first, so that a sleep before a click does not count toward the animation that the click starts.
    advance();
    take_events(app);
    if (!app.wants_frame()) continue;
    const bool is_seen = (SDL_GetWindowFlags(window.handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
    if (is_seen) {
      app.draw(window.viewport());
      SDL_GL_SwapWindow(window.handle());
    } else {
      app.skip_frame();
    }
    if (!has_presses_waiting()) std::this_thread::sleep_until(last + (is_seen ? frame_time : 100ms));
  }
  app.session().recovery.end();
}

}  // namespace monty
