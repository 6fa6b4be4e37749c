// The chart of estimates closing in on their true values as the trials mount.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/messages.h"
#include "draw/charts/chart.h"
#include "experiment/experiment.h"
#include "formats/sheets/csv.h"
#include "stage/view.h"

namespace monty {

/// One estimate, followed through a run.
struct Track {
  std::string name;  ///< Written at the end of its line. A lone line needs none
  Colour colour;
  std::function<Measure(const Checkpoint&)> measure;
  std::optional<Exact> exact;  ///< A dashed level, named by its text. Give it only once it is revealed
};

/// The first three of a model's measures, since more lines could not be told apart. They refer to the model.
std::vector<Track> tracks_of(const Model& model, const History& history, const View& view);

/// A logarithmic axis from the first trial to `last`.
Axis axis_of_trials(std::uint64_t last, std::string title);

/// Shares are drawn from 0 to 100%, and other estimates on an axis that is fitted to them. A caller that knows better
/// changes `y`. `noun` is what one trial is called.
Chart convergence_chart(const std::vector<Track>& tracks, const History& history, const Axis& trials, const Noun& noun,
                        const Theme& theme);

/// A row for each measure at each checkpoint.
Table convergence_data(const Model& model, const History& history, const View& view);

}  // namespace monty
