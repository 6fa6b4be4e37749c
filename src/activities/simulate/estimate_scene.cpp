#include "activities/simulate/estimate_scene.h"

#include <fmt/core.h>

#include "activities/simulate/convergence_chart.h"
#include "core/messages.h"
#include "stage/stage.h"

namespace monty {

Heading EstimateScene::heading(const View& /*view*/) const {
  if (done() == 0) return {tr("What will {trials} show?", counted(total(), model().noun())), model().rules()};
  return {tr("The estimate after {trials}: {estimate}", counted(done(), model().noun()), estimate()), model().rules()};
}

EstimateScene::Summary EstimateScene::summary() const {
  const Measure first = measure();
  return {estimate(), first.label,
          first.exact ? tr("exact {value}", figure(first.exact->value)) : tr("No exact answer")};
}

std::string EstimateScene::caption() const {
  return fmt::format("{} · {} · {}", model().rules(), counted(done(), model().noun()), seed_note());
}

void EstimateScene::draw(Canvas& canvas, Rect area, const View& view) const {
  Rect row = is_narrow(canvas) ? cut_button_row(canvas, area, view) : Rect{};
  if (picture_share_ > 0) draw_picture(canvas, cut_first_part(canvas, area, picture_share_, 0.6), view);
  if (!is_narrow(canvas)) row = cut_button_row(canvas, area, view);
  if (!view.is_figure) buttons(canvas, next_buttons(view), row);
  draw_data(canvas, area, view);
}

void EstimateScene::draw_data(Canvas& canvas, Rect area, const View& view) const {
  const Theme& theme = canvas.theme();
  const Summary words = summary();
  const auto line = [&](const std::string& text, double size, Colour colour, Weight weight) {
    label(canvas, text, area.cut_top(size * 1.3), {size, colour, weight, Align::centre});
  };
  // On a phone the headline has the estimate, and there is no room to say it twice.
  const bool is_roomy = area.height >= 260;
  const double size = is_roomy ? 16 : 14;
  if (is_roomy) line(words.estimate, 42, theme.ink, Weight::bold);
  line(words.working, size, theme.ink, Weight::regular);
  if (const auto interval = measure().interval; is_roomy) {
    line(interval ? tr("95% interval {low} to {high}", figure(interval->low), figure(interval->high)) : "", 15,
         theme.muted, Weight::regular);
  }
  if (is_roomy || view.revealed) line(view.revealed ? words.answer : "", size, theme.ink, Weight::bold);
  area.cut_top(is_roomy ? 10 : 4);

  std::vector<Track> tracks = tracks_of(model(), history(), view);
  // The summary names the estimate.
  if (tracks.size() == 1) tracks.front().name.clear();
  const Noun noun = model().noun();
  Chart chart = convergence_chart(tracks, history(), trials_axis(view, translated(noun.many)), noun, theme);
  adjust(chart);
  draw_chart(canvas, area, chart);
}

Table EstimateScene::chart_data(const View& view) const { return convergence_data(model(), history(), view); }

SceneKind estimate_scene(const Experiment& experiment) {
  const auto make = [&experiment](const Recipe& recipe) { return std::make_unique<EstimateScene>(recipe, experiment); };
  return simulating(experiment, {.name = experiment.name, .label = translatable("Simulate"), .make = make});
}

}  // namespace monty
