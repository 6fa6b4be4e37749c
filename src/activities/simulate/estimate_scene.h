// A run whose picture stands beside the one number that it estimates, as the needles stand beside π.
#pragma once

#include <string>

#include "activities/simulate/run_scene.h"
#include "draw/charts/chart.h"

namespace monty {

class EstimateScene : public RunScene {
 public:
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

  Measure measure() const { return model().measures(now()).front(); }
  /// A question mark while there is none.
  std::string estimate() const { return measure().estimate ? figure(*measure().estimate) : "?"; }

  /// The estimate or an end of its interval, with the decimals that it can bear.
  virtual std::string figure(double value) const = 0;
  virtual Summary summary() const = 0;
  /// Sets the range of the estimate's axis.
  virtual void fit(Axis& axis) const = 0;

 private:
  double picture_share_;
};

}  // namespace monty
