// A run and the number that it estimates. A topic may put a picture beside it, as the needles stand beside π.
#pragma once

#include <string>

#include "activities/simulate/run_scene.h"
#include "draw/charts/chart.h"

namespace monty {

class EstimateScene : public RunScene {
 public:
  /// With no picture.
  EstimateScene(const Recipe& recipe, const Experiment& experiment)
      : EstimateScene(recipe, experiment, {.slowest = 2}, 0) {}

  Heading heading(const View& view) const override;
  std::string caption() const override;
  void draw(Canvas& canvas, Rect area, const View& view) const override;
  /// The summary, over the chart of the estimate closing in.
  void draw_data(Canvas& canvas, Rect area, const View& view) const override;
  Table chart_data(const View& view) const override;

 protected:
  struct Summary {
    std::string estimate;  ///< "π ≈ 3.1"
    std::string working;
    std::string answer;  ///< Shown once it is revealed
  };

  /// The picture takes `picture_share` of the stage's width.
  EstimateScene(const Recipe& recipe, const Experiment& experiment, Pace pace, double picture_share)
      : RunScene(recipe, experiment, pace), picture_share_(picture_share) {}

  /// The first, where the model has several. The chart has a line for each.
  Measure measure() const { return model().measures(now()).front(); }
  /// A question mark while there is none.
  std::string estimate() const { return measure().estimate ? figure(*measure().estimate) : "?"; }

  /// The estimate or an end of its interval, with the decimals that it can bear.
  virtual std::string figure(double value) const { return figure_text(measure(), value, done()); }
  virtual Summary summary() const;
  /// For a topic that knows better than the chart, such as where its axis should end.
  virtual void adjust(Chart& /*chart*/) const {}

  /// Empty while the estimate has none.
  std::string interval_line() const;
  Chart chart(const View& view) const;

 private:
  double picture_share_;
};

/// One with no picture, under the experiment's name, for a topic that has no stage of its own.
SceneKind estimate_scene(const Experiment& experiment);

}  // namespace monty
