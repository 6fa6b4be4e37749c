#include "activities/simulate/convergence.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "activities/simulate/run_scene.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/readout.h"
#include "stage/stage.h"

namespace monty {
namespace {

/// More lines than there are colours could not be told apart.
constexpr std::array colours{&Theme::accent, &Theme::staying, &Theme::third};

std::vector<Measure> shown_measures(const Model& model, const Checkpoint& checkpoint) {
  std::vector<Measure> measures = model.measures(checkpoint);
  measures.resize(std::min(measures.size(), colours.size()));
  return measures;
}

/// The first trials throw an estimate far out, so the axis is fitted to the later part of the run.
Axis fitted_axis(const std::vector<Series>& lines) {
  constexpr double trials_to_steady = 10;
  std::vector<double> values;
  for (const Series& series : lines) {
    for (const Sample& sample : series.samples) {
      if (sample.x >= std::min(trials_to_steady, series.samples.back().x)) values.push_back(sample.y);
    }
  }
  if (values.empty()) return {};
  const auto [low, high] = std::ranges::minmax(values);
  const double margin = high > low ? (high - low) / 2 : 1;
  return {low - margin, high + margin};
}

class Convergence : public RunScene {
 public:
  Convergence(const Recipe& recipe, const Experiment& experiment) : RunScene(recipe, experiment, {.slowest = 2}) {}

  Heading heading(const View& /*view*/) const override {
    if (done() == 0) return {fmt::format("What will {} show?", counted(total(), model().noun())), model().rules()};
    return {fmt::format("The estimate after {}", counted(done(), model().noun())), model().rules()};
  }

  std::string caption() const override {
    return fmt::format("{} · {} · {}", model().rules(), counted(done(), model().noun()), seed_note());
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    if (!view.is_figure) buttons(canvas, next_buttons(view), cut_button_row(canvas, area, view));
    draw_picture(canvas, area.cut_top(std::min(area.height / 4, 96.0), 10), view);
    draw_data(canvas, area, view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    const std::vector<Measure> measures = shown_measures(model(), now());
    const int count = static_cast<int>(measures.size());
    for (int i = 0; i < count; ++i) {
      const Measure& measure = measures[i];
      Rect column = area.limited(area.width, 140).column(i, count, 16);
      std::string name = measure.label;
      if (view.revealed && measure.exact) name += " · exact " + figure_text(measure, measure.exact->value, done());
      label(canvas, name, column.cut_bottom(column.height * 0.3), {18, theme.ink, Weight::regular, Align::centre});
      label(canvas, measure.estimate ? estimate_text(measure, done()) : "?", column,
            {52, theme.*colours[i], Weight::bold, Align::centre});
    }
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    draw_chart(canvas, area, convergence_chart(model(), history(), trials_axis(view, model().unit()), view));
  }

  Table chart_data(const View& view) const override { return convergence_data(model(), history(), view); }
};

}  // namespace

SceneKind convergence_scene(const Experiment& experiment) {
  const auto make = [&experiment](const Recipe& recipe) { return std::make_unique<Convergence>(recipe, experiment); };
  return simulating(experiment, {.name = experiment.name, .label = "Simulate", .make = make});
}

Chart convergence_chart(const Model& model, const History& history, const Axis& trials, const View& view) {
  const std::vector<Measure> last = shown_measures(model, latest(history));
  const bool has_shares = std::ranges::all_of(last, [](const Measure& measure) { return measure.tally.has_value(); });
  Chart chart{.x = trials};
  for (std::size_t i = 0; i < last.size(); ++i) {
    chart.series.push_back(
        {last[i].label, view.theme->*colours[i], last[i].interval ? Series::Look::line_and_band : Series::Look::line});
  }
  for (const Checkpoint& checkpoint : history) {
    for (const Measure& measure : model.measures(checkpoint)) {
      const auto shown = std::ranges::find(last, measure.key, &Measure::key);
      if (shown == last.end() || !measure.estimate) continue;
      const auto [low, high] = measure.interval.value_or(Interval{*measure.estimate, *measure.estimate});
      chart.series[shown - last.begin()].samples.push_back(
          {static_cast<double>(checkpoint.trials), *measure.estimate, low, high});
    }
  }
  for (const Measure& measure : last) {
    if (view.revealed && measure.exact) {
      const Exact& exact = *measure.exact;
      chart.series.push_back(level(!exact.fraction ? exact.text
                                   : has_shares    ? chance_text(*exact.fraction)
                                                   : brief(*exact.fraction),
                                   view.theme->ink, exact.value, trials));
    }
  }

  chart.y = has_shares ? Axis{.unit = Axis::Unit::percent} : fitted_axis(chart.series);
  const bool has_band = std::ranges::any_of(last, [](const Measure& measure) { return measure.interval.has_value(); });
  chart.y.title = has_band ? "The estimate, with 95% band" : "The estimate";
  chart.tell_x = [noun = model.noun()](double x) { return "After " + counted(static_cast<std::uint64_t>(x), noun); };
  chart.tell_sample = [has_shares](const Series& series, const Sample& sample) {
    return fmt::format("{}: {}", series.name, has_shares ? percent(sample.y) : fmt::format("{:.6g}", sample.y));
  };
  return chart;
}

Table convergence_data(const Model& model, const History& history, const View& view) {
  Table table{{"trials", "measure", "estimate", "low", "high", "exact"}};
  for (const Checkpoint& checkpoint : history) {
    for (const auto& [key, label, estimate, interval, exact, tally, sd] : model.measures(checkpoint)) {
      table.push_back({std::to_string(checkpoint.trials), text_cell(key), cell(estimate),
                       interval ? cell(interval->low) : "", interval ? cell(interval->high) : "",
                       view.revealed && exact ? cell(exact->value) : ""});
    }
  }
  return table;
}

}  // namespace monty
