// Times whole frames of the real window, controls and buffer swap included. Prints a line for each case:
// the median and the 95th percentile in milliseconds, and its name.
#include <epoxy/gl.h>
#include <fmt/core.h>

#include <chrono>

#include "app/app.h"
#include "app/desktop.h"
#include "app/gl_window.h"
#include "core/runner.h"
#include "experiment/program/ready_made.h"
#include "support/scratch.h"

namespace {

using namespace monty;
using namespace std::chrono_literals;

struct Case {
  std::string name;
  Recipe recipe;
  std::string move;  ///< Made just before timing starts
  int frames = 60;
};

Recipe finished(Recipe recipe) {
  recipe.settings.set(setting::seed, "1");
  Run run = find_scene(recipe.scene).run(recipe.settings);
  Runner runner(std::move(run.job), read_threads({}));
  runner.allow(run.trials);
  while (!runner.wait(1s)) continue;
  recipe.history = runner.history();
  return recipe;
}

std::vector<Case> cases() {
  const std::vector<ClassRow> pairs(30, {"A pair", {{13, 20}, {7, 20}}});
  std::vector<Case> all{
      {"doors-play, a door swinging", {"doors-play"}, "1", 40},
      {"doors-play, 100 doors opening", {"doors-play", {{"doors", "100"}}}, "1"},
      {"doors-play, 1,000 doors opening", {"doors-play", {{"doors", "1000"}}}, "1"},
      {"doors-simulate, after 10,000 games", finished({"doors-simulate"})},
      {"doors-simulate, after a billion", finished({"doors-simulate", {{"trials", "1e9"}}})},
      {"doors-simulate, flat out", {"doors-simulate", {{"trials", "1e15"}}}, "finish"},
      {"doors-explain, 300 games sorting", {"doors-explain", {{"beat", "1"}}}, "page 2"},
      {"doors-explain, 1,000 games sorting", {"doors-explain", {{"beat", "1"}, {"doors", "1000"}}}, "page 2"},
      {"doors-explain, the tree", {"doors-explain", {{"step", "2"}}}},
      {"doors-play, a car and its confetti", {"doors-play", {{"play", "1"}, {"car", "2"}}}, "switch", 120},
      {"doors-cases", {"doors-cases"}},
      {"doors-host", {"doors-host"}},
      {"doors-mystery", {"doors-mystery"}, "watch"},
      {"doors-vote", {"doors-vote"}},
      {"doors-class, 30 pairs", {"doors-class", {}, {}, pairs}},
      {"pi, 5,000 dots", finished({"pi"})},
      {"pi, after 10,000 dots", finished({"pi", {{"trials", "1e4"}}})},
      {"pi, after a billion", finished({"pi", {{"trials", "1e9"}}})},
      {"pi, flat out, adding 100,000 dots a frame", {"pi", {{"trials", "1e15"}}}, "finish", 38},
      {"pi-compare, after a million", finished({"pi-compare", {{"trials", "1e6"}}})},
      {"pi-compare, a hundred intervals", {"pi-compare", {{"step", "2"}}}},
      {"rps-play, a showdown", {"rps-play"}, "r", 45},
      {"rps-simulate", finished({"rps-simulate"})},
      {"circle", {"circle"}},
      {"buffon, needles falling", {"buffon"}, "run"},
      {"buffon, flat out", {"buffon", {{"trials", "1e15"}}}, "finish"},
      {"own-simulate, flat out", {"own-simulate", {{"trials", "1e15"}}}, "finish"},
      {"own-explain", {"own-explain"}},
      {"home", {"home"}},
      {"doors-samples, raining", {"doors-samples"}, "size 50"},
      {"doors-sceptic, raining", {"doors-sceptic"}, "run"},
      {"area, flat out", {"area", {{"trials", "1e15"}}}, "finish"},
      {"builder", {"builder"}, "run"},
      {"medical-test-explain, 1,000 people sorting", {"medical-test-explain", {{"step", "2"}}}, "page 3"},
      {"prisoners-explain, unmasking", {"prisoners-explain", {{"step", "3"}}}, "page 4", 150},
      {"birthday-explain, 80 people's pairs", {"birthday-explain", {{"step", "2"}, {"set:PEOPLE", "80"}}}},
      {"boxes, a box coming forward", {"boxes"}, "step", 170},
      {"boxes-explain, 300 coins", {"boxes-explain", {{"coins", "100"}, {"step", "1"}}}, "page 2", 90},
  };
  for (const Example& example : examples()) {
    if (!example.has_stage) continue;
    const std::string name(example.name);
    all.push_back({name + ", flat out", {name, {{"trials", "1e15"}}}, "finish", 40});
  }
  return all;
}

}  // namespace

int main() try {
  const GlWindow window = GlWindow::on_desktop();
  SDL_GL_SetSwapInterval(0);
  for (const Case& each : cases()) {
    const testing::Scratch home;
    Desktop desktop(window.handle(), home.path());
    App app(window.handle(), desktop, {.recipe = each.recipe, .is_figure = true});
    app.draw(window.viewport());
    if (!each.move.empty()) app.session().stage.apply(each.move);
    std::vector<double> times;
    for (int frame = 0; frame < each.frames; ++frame) {
      const auto start = std::chrono::steady_clock::now();
      SDL_PumpEvents();
      app.advance(1.0 / 60);
      app.draw(window.viewport());
      SDL_GL_SwapWindow(window.handle());
      glFinish();
      times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    fmt::print("{:.2f} {:.2f} {}\n", times[times.size() / 2], times[times.size() * 95 / 100], each.name);
  }
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
