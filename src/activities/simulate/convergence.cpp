#include "activities/simulate/convergence.h"

#include <fmt/core.h>

#include <algorithm>

#include "activities/simulate/convergence_chart.h"
#include "activities/simulate/run_scene.h"
#include "core/messages.h"
#include "core/text.h"
#include "stage/stage.h"

namespace monty {
namespace {

class Convergence : public RunScene {
 public:
  Convergence(const Recipe& recipe, const Experiment& experiment) : RunScene(recipe, experiment, {.slowest = 2}) {}

  Heading heading(const View& /*view*/) const override {
    if (done() == 0) return {tr("What will {trials} show?", counted(total(), model().noun())), model().rules()};
    return {tr("The estimate after {trials}", counted(done(), model().noun())), model().rules()};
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
    const std::vector<Track> tracks = tracks_of(model(), history(), view);
    const int count = static_cast<int>(tracks.size());
    for (int i = 0; i < count; ++i) {
      const Measure measure = tracks[i].measure(now());
      Rect column = area.limited(area.width, 140).column(i, count, 16);
      std::string name = measure.label;
      if (view.revealed && measure.exact)
        name = fmt::format("{} · {}", name, tr("exact {value}", figure_text(measure, measure.exact->value, done())));
      label(canvas, name, column.cut_bottom(column.height * 0.3), {18, theme.ink, Weight::regular, Align::centre});
      label(canvas, measure.estimate ? estimate_text(measure, done()) : "?", column,
            {52, tracks[i].colour, Weight::bold, Align::centre});
    }
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    draw_chart(canvas, area,
               convergence_chart(tracks_of(model(), history(), view), history(),
                                 trials_axis(view, translated(model().noun().many)), model().noun(), canvas.theme()));
  }

  Table chart_data(const View& view) const override { return convergence_data(model(), history(), view); }
};

}  // namespace

SceneKind convergence_scene(const Experiment& experiment) {
  const auto make = [&experiment](const Recipe& recipe) { return std::make_unique<Convergence>(recipe, experiment); };
  return simulating(experiment, {.name = experiment.name, .label = translatable("Simulate"), .make = make});
}

}  // namespace monty
