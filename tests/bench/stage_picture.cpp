// Draws the stage as the window has it, buttons and all, at any size: a phone's, say.
//   stage_picture FILE.png WIDTH HEIGHT DENSITY SCENE [SETTING=VALUE | MOVE | +SECONDS]...
// Moves are made in order, each acted to its end unless the seconds to let pass follow it.
#include <fmt/core.h>

#include <span>

#include "app/gl_window.h"
#include "core/files.h"
#include "draw/gl/gl_canvas.h"
#include "lab/lab.h"
#include "picture/png.h"
#include "stage/stage.h"

using namespace monty;

int main(int count, char** words) try {
  if (count < 6) throw std::runtime_error("usage: stage_picture FILE.png WIDTH HEIGHT DENSITY SCENE [STEP]...");
  Recipe recipe{words[5], {{"seed", "7"}}};
  std::vector<std::string> moves;
  for (const std::string word : std::span(words, count).subspan(6)) {
    const auto equals = word.find('=');
    equals == std::string::npos ? moves.push_back(word)
                                : recipe.settings.set(word.substr(0, equals), word.substr(equals + 1));
  }

  Lab lab;
  lab.open(recipe, false);
  for (std::size_t next = 0; next < moves.size();) {
    lab.apply(moves[next++]);
    double seconds = next < moves.size() && moves[next].starts_with('+') ? std::stod(moves[next++]) : 1e9;
    for (; seconds > 0 && lab.scene().animating(); seconds -= 0.02) lab.advance(0.02);
  }

  const GlWindow window = GlWindow::offscreen();
  Renderer renderer;
  const double density = std::stod(words[4]);
  Image image(static_cast<int>(std::stod(words[2]) * density), static_cast<int>(std::stod(words[3]) * density));
  const Surface surface = stage_surface(image.width, image.height, lab.view(), density);
  for (const Box tile : tiles(surface))
    render_tile(
        renderer, surface, tile, [&](Canvas& canvas) { draw_stage(canvas, lab.scene(), lab.view()); }, image);
  write_file(words[1], encode_png(image));
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
