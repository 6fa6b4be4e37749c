#include "paper/slides.h"

#include <fmt/core.h>

#include <utility>

#include "core/messages.h"
#include "core/runner.h"
#include "core/text.h"
#include "lab/catalogue.h"
#include "lesson/lesson_steps.h"
#include "paper/emblem.h"
#include "stage/set.h"
#include "stage/stage.h"

namespace monty::paper {
namespace {

/// At 96 to the inch, the size of a slide in the usual presentation programs.
Surface slide_surface(const View& view) { return stage_surface(1280, 720, view); }

}  // namespace

void draw_title_slide(Canvas& canvas, const LessonFile& lesson) {
  const Theme& theme = canvas.theme();
  const Set set = draw_theatre(canvas, canvas.bounds(), false);
  Rect wall = canvas.bounds().limited(660, canvas.bounds().height);
  wall.cut_top(66);
  const Rect sign = wall.cut_top(170, 30);
  canvas.fill(sign, theme.scenery == nullptr ? theme.ink : brass, 16);
  canvas.fill(sign.inset(theme.scenery == nullptr ? 2 : 7), theme.ground, theme.scenery == nullptr ? 14 : 10);
  Rect words = sign.inset(30, 20);
  if (!lesson.about.empty())
    paragraph(canvas, lesson.about, words.cut_bottom(54, 2), {21, theme.accent, Weight::bold, Align::centre});
  paragraph(canvas, lesson.title, words, {50, theme.ink, Weight::bold, Align::centre});
  wall.height = set.floor.at(0, theme.scenery == nullptr ? 0 : 0.3).y - wall.y;
  draw_emblem(canvas, emblem_of(lesson), wall);
}

void add_title_slide(PdfDocument& document, const Order& order) {
  const auto draw = [&](Canvas& canvas) { draw_title_slide(canvas, order.lesson); };
  document.add_page(slide_surface(read_view(order.settings)), draw, order.lesson.title);
}

std::vector<Slide> Slide::all_of(const Order& order, std::size_t step) {
  LessonFile lesson = order.lesson;
  Settings& own = lesson.steps[step].settings;
  for (const Setting* shared : {&monty::setting::seed, &monty::setting::theme}) {
    if (order.settings.has(*shared) && !own.has(*shared)) own.set(*shared, order.settings.text(*shared));
  }
  std::vector<Slide> slides;
  for (Recipe& figure : step_figures(lesson, step)) slides.push_back({order, step, std::move(figure)});
  slides.front().bookmark_ = fmt::format("{}. {}", step + 1, lesson.steps[step].title);
  return slides;
}

bool Slide::count() try {
  const SceneKind& kind = find_scene(figure_.scene);
  if (!kind.run || figure_.history) return true;
  if (!runner_) {
    Run run = kind.run(figure_.settings);
    if (!run.is_shown) return true;
    runner_ = std::make_shared<Runner>(std::move(run.job), read_threads(figure_.settings));
    runner_->allow(run.trials);
  }
  if (runner_->wait(std::chrono::milliseconds(4))) figure_.history = std::exchange(runner_, nullptr)->history();
  return false;
} catch (const InputError& error) {
  throw InputError(tr("in the step {title}, {cause}", quote(order_->lesson.steps[step_].title), error.by_label()));
}

void Slide::add_to(PdfDocument& document) const {
  const auto scene = make_scene(figure_);
  const View view = read_view(figure_.settings, order_->own_art);
  document.add_page(
      slide_surface(view), [&](Canvas& canvas) { draw_stage(canvas, *scene, view); }, bookmark_);
}

}  // namespace monty::paper
