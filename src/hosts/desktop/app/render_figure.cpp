#include "app/render_figure.h"

#include "app/gl_window.h"
#include "draw/gl/gl_renderer.h"

namespace monty {

std::optional<std::string> render_figure(const Recipe& recipe, const SharedArt& own_art, Format format,
                                         const std::function<bool(double progress)>& carry_on) {
  std::optional<GlWindow> window;
  std::optional<Renderer> renderer;
  Export job(recipe, own_art, format, [&]() -> Renderer& {
    if (!window) window = GlWindow::offscreen();
    return renderer ? *renderer : renderer.emplace();
  });
  do {
    if (auto bytes = job.step()) return bytes;
  } while (carry_on(job.progress()));
  return {};
}

}  // namespace monty
