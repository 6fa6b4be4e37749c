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
  // On a phone the headline has the estimate, and there is no room to say it twice.
  const bool is_roomy = area.height >= 260;
  // The summary's height is fixed, so that the chart stays still as lines come.
  Rect head = area.cut_top(is_roomy ? 120 : 37, is_roomy ? 6 : 2);
  const auto line = [&](const std::string& text, double size, Colour colour, Weight weight) {
    if (!text.empty()) label(canvas, text, head.cut_top(size + 4.5), {size, colour, weight, Align::centre});
  };
  if (is_roomy) line(words.estimate, 52, theme.ink, Weight::bold);
  line(words.working, is_roomy ? 18 : 14, theme.ink, Weight::regular);
  if (is_roomy || !view.revealed) line(interval_line(), is_roomy ? 15 : 14, theme.muted, Weight::regular);
  if (view.revealed) line(words.answer, is_roomy ? 16 : 14, theme.ink, Weight::bold);
  draw_chart(canvas, area, chart(view));
}

std::string EstimateScene::interval_line() const {
  const auto interval = measure().interval;
  return interval ? tr("95% interval {low} to {high}", figure(interval->low), figure(interval->high)) : "";
}

Chart EstimateScene::chart(const View& view) const {
  std::vector<Track> tracks = tracks_of(model(), history(), view);
  // The summary names the estimate.
  if (tracks.size() == 1) tracks.front().name.clear();
  const Noun noun = model().noun();
  Chart chart = convergence_chart(tracks, history(), trials_axis(view, translated(noun.many)), noun, *view.theme);
  adjust(chart);
  return chart;
}

Table EstimateScene::chart_data(const View& view) const { return convergence_data(model(), history(), view); }

SceneKind estimate_scene(const Experiment& experiment) {
  const auto make = [&experiment](const Recipe& recipe) { return std::make_unique<EstimateScene>(recipe, experiment); };
  return simulating(experiment, {.name = experiment.name, .label = translatable("Simulate"), .make = make});
}

}  // namespace monty
