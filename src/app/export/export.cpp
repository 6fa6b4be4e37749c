#include "app/export/export.h"

#include <array>
#include <utility>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "draw/gl/gl_canvas.h"
#include "draw/pdf/pdf_canvas.h"
#include "draw/svg/svg_canvas.h"
#include "lab/catalogue.h"
#include "paper/printing.h"
#include "picture/gif.h"
#include "picture/png.h"
#include "stage/stage.h"

namespace monty {
namespace {

/// In the hundredths of a second that GIF counts in.
constexpr int gif_frame_time = 7;
/// Encoding this many pixels takes a few milliseconds.
constexpr int pixels_a_step = 200'000;

Recipe as_stored(Recipe recipe, const SharedArt& own_art, Format format) {
  recipe.own_pictures = own_art != nullptr;
  recipe.settings.erase(setting::threads);
  if (format == Format::gif && !recipe.settings.has(setting::size)) recipe.settings.set(setting::size, "960x540");
  return recipe;
}

}  // namespace

Format format_of(const std::filesystem::path& path) {
  constexpr std::array endings{".png", ".svg", ".gif", ".csv", ".pdf"};
  const auto found = std::ranges::find(endings, lower(path.extension().string()));
  if (found == endings.end()) {
    throw InputError(tr("{file} does not say which format to write; end it in .png, .svg, .pdf, .gif or .csv",
                        quote(path.string())));
  }
  return static_cast<Format>(found - endings.begin());
}

struct Export::Work {
  Work(Recipe wanted, SharedArt own_art, Format wanted_format, std::function<Renderer&()> get_renderer)
      : format(wanted_format),
        recipe(as_stored(std::move(wanted), own_art, format)),
        scene(make_scene(recipe)),
        view(read_view(recipe.settings, std::move(own_art))),
        surface(stage_surface(read_size(recipe.settings).width, read_size(recipe.settings).height, view)),
        renderer(std::move(get_renderer)) {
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
      case Format::pdf: return pdf();
      case Format::svg: break;
    }
    SvgCanvas canvas(surface);
    draw_stage(canvas, *scene, view);
    return canvas.document(title(), svg_recipe_element(recipe));
  }

  std::string title() const { return view.title.value_or(scene->heading(view).headline); }

  std::string pdf() const {
    PdfDocument document;
    document.add_page(surface, [this](Canvas& canvas) { draw_stage(canvas, *scene, view); });
    return document.finish(title(), recipe_text(recipe));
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
    if (!png) {
      if (draw_tile()) png.emplace(image, recipe_key, recipe_text(recipe));
      return {};
    }
    const int rows_left = png->add_rows(pixels_a_step / image.width + 1);
    progress = 1 - static_cast<double>(rows_left) / image.height;
    return rows_left == 0 ? std::optional(png->finish()) : std::nullopt;
  }

  std::optional<std::string> step_gif() {
    if (next_shot == shots.size()) return gif->finish();
    const Shot& shot = shots[next_shot];
    if (!std::exchange(is_mid_shot, true) && !shot.move.empty()) scene->apply(shot.move);
    // Drawing a frame and encoding it are each enough for one step.
    if (!std::exchange(is_drawn, false)) {
      is_drawn = draw_tile();
      return {};
    }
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
  double progress = 0;

  Image image;
  std::size_t next_tile = 0;
  std::vector<Shot> shots;
  std::size_t next_shot = 0;
  bool is_mid_shot = false;
  bool is_drawn = false;
  std::optional<GifWriter> gif;
  std::optional<PngWriter> png;
};

Export::Export(Recipe recipe, SharedArt own_art, Format format, std::function<Renderer&()> renderer)
    : work_(std::make_unique<Work>(std::move(recipe), std::move(own_art), format, std::move(renderer))) {}

Export::Export(paper::Order order) : printing_(std::make_unique<paper::Printing>(std::move(order))) {}

Export::~Export() = default;

std::optional<std::string> Export::step() { return work_ ? work_->step() : printing_->step(); }

void Export::restart() {
  if (work_) work_ = std::make_unique<Work>(work_->recipe, work_->view.own_art, work_->format, work_->renderer);
}

Format Export::format() const { return work_ ? work_->format : Format::pdf; }

double Export::progress() const { return work_ ? work_->progress : printing_->progress(); }

Image preview_figure(const Recipe& recipe, const SharedArt& own_art, int most_width, int most_height,
                     Renderer& renderer) {
  const auto scene = make_scene(recipe);
  const View view = read_view(recipe.settings, own_art);
  const auto [width, height] = read_size(recipe.settings);
  const double factor = std::min(1.0 * most_width / width, 1.0 * most_height / height);
  Surface surface = stage_surface(width, height, view);
  surface.width = std::max(1, static_cast<int>(width * factor));
  surface.height = std::max(1, static_cast<int>(height * factor));
  surface.scale *= factor;
  Image image(surface.width, surface.height);
  render_tile(
      renderer, surface, {0, 0, image.width, image.height}, [&](Canvas& canvas) { draw_stage(canvas, *scene, view); },
      image);
  return image;
}

}  // namespace monty
