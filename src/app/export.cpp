#include "app/export.h"

#include <fmt/core.h>

#include <future>
#include <utility>

#include "app/gl_window.h"
#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "draw/gl_canvas.h"
#include "draw/svg_canvas.h"
#include "picture/gif.h"
#include "picture/png.h"
#include "scenes/catalogue.h"
#include "scenes/stage.h"

namespace monty {
namespace {

using namespace std::chrono_literals;

/// In the hundredths of a second that GIF counts in.
constexpr int gif_frame_time = 7;

Recipe as_stored(Recipe recipe, const Pictures& pictures, Format format) {
  recipe.own_pictures = pictures.any_own();
  recipe.settings.erase(setting::threads);
  if (format == Format::gif && !recipe.settings.has(setting::size)) recipe.settings.set(setting::size, "960x540");
  return recipe;
}

}  // namespace

Format format_of(const std::filesystem::path& path) {
  constexpr std::array endings{".png", ".svg", ".gif", ".csv"};
  const auto* const found = std::ranges::find(endings, lower(path.extension().string()));
  if (found == endings.end()) {
    throw InputError(
        fmt::format("{} does not say which format to write; end it in .png, .svg, .gif or .csv", quote(path.string())));
  }
  return static_cast<Format>(found - endings.begin());
}

struct Export::Work {
  Work(Recipe wanted, Pictures pictures, const std::filesystem::path& path, std::function<Renderer&()> get_renderer)
      : format(format_of(path)),
        recipe(as_stored(std::move(wanted), pictures, format)),
        scene(make_scene(recipe)),
        view(read_view(recipe.settings, std::move(pictures))),
        surface(stage_surface(read_size(recipe.settings).width, read_size(recipe.settings).height, view)),
        renderer(std::move(get_renderer)),
        file(path) {
    if (format != Format::gif) return;
    surface.moving = true;
    shots = scene->film(view);
    gif.emplace(surface.width, surface.height);
  }

  /// The file's bytes, once they are all there.
  std::optional<std::string> step() {
    switch (format) {
      case Format::png: return step_png();
      case Format::gif: return step_gif();
      case Format::csv: return csv_text(scene->chart_data(view));
      case Format::svg: break;
    }
    SvgCanvas canvas(surface);
    draw_stage(canvas, *scene, view);
    return canvas.document(view.title.value_or(scene->heading(view).headline), svg_recipe_element(recipe));
  }

  /// Draws one more tile of `image`, and says whether that was the last.
  bool draw_tile() {
    const auto all = tiles(surface);
    if (image.pixels.empty()) image = Image(surface.width, surface.height);
    render_tile(
        renderer(), surface, all[next_tile], [this](Canvas& canvas) { draw_stage(canvas, *scene, view); }, image);
    next_tile = (next_tile + 1) % all.size();
    return next_tile == 0;
  }

  std::optional<std::string> step_png() {
    if (!encoded.valid()) {
      if (draw_tile())
        encoded = std::async(std::launch::async, [this] { return encode_png(image, recipe_key, recipe_text(recipe)); });
      progress += (0.8 - progress) / 3;
    }
    if (!encoded.valid() || encoded.wait_for(8ms) != std::future_status::ready) return {};
    return encoded.get();
  }

  std::optional<std::string> step_gif() {
    if (next_shot == shots.size()) return gif->finish();
    const Shot& shot = shots[next_shot];
    if (!std::exchange(is_mid_shot, true) && !shot.move.empty()) scene->apply(shot.move);
    if (!draw_tile()) return {};
    if (scene->animating()) {
      gif->add(image, gif_frame_time);
      scene->advance(gif_frame_time / 100.0, view);
      return {};
    }
    gif->add(image, static_cast<int>(std::lround(shot.pause * 100)));
    is_mid_shot = false;
    progress = static_cast<double>(++next_shot) / static_cast<double>(shots.size());
    return {};
  }

  Format format;
  Recipe recipe;
  std::unique_ptr<Scene> scene;
  View view;
  Surface surface;
  std::function<Renderer&()> renderer;
  AtomicFile file;
  double progress = 0;

  Image image;
  std::size_t next_tile = 0;
  std::vector<Shot> shots;
  std::size_t next_shot = 0;
  bool is_mid_shot = false;
  std::optional<GifWriter> gif;
  std::future<std::string> encoded;  ///< Last, so that it is waited for before the image goes
};

Export::Export(Recipe recipe, Pictures pictures, const std::filesystem::path& path, std::function<Renderer&()> renderer)
    : work_(std::make_unique<Work>(std::move(recipe), std::move(pictures), path, std::move(renderer))) {}

Export::~Export() = default;

bool Export::step() {
  const auto bytes = work_->step();
  if (!bytes) return false;
  work_->file.write(*bytes);
  work_->file.commit();
  return true;
}

double Export::progress() const { return work_->progress; }

bool render_figure(const Recipe& recipe, const Pictures& pictures, const std::filesystem::path& path,
                   const std::function<bool(double progress)>& carry_on) {
  std::optional<GlWindow> window;
  std::optional<Renderer> renderer;
  Export job(recipe, pictures, path, [&]() -> Renderer& {
    if (!window) window = GlWindow::offscreen();
    return renderer ? *renderer : renderer.emplace();
  });
  while (!job.step()) {
    if (!carry_on(job.progress())) return false;
  }
  return true;
}

}  // namespace monty
