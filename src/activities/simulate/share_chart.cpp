#include "activities/simulate/share_chart.h"

#include <algorithm>

#include "activities/simulate/convergence_chart.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "stage/readout.h"

namespace monty::staged {
namespace {

Chart closing_in(const Moment& moment, const ShareWords& words, const std::optional<Fraction>& exact) {
  const Theme& theme = *moment.view.theme;
  const auto truths = [&words](const Checkpoint& checkpoint) {
    Measure measure = program::measure_of(checkpoint, python::Datum::of_bool(true));
    measure.label = translated(words.name);
    return measure;
  };
  Track track{.colour = theme.*words.colour, .measure = truths};
  if (exact) track.exact.emplace(exact->value(), chance_text(*exact));
  // A figure of a run stopped early is the figure of that shorter run.
  const bool ends_here = moment.view.is_figure && moment.done > 0 && !moment.is_filmed;
  const Axis trials = axis_of_trials(ends_here ? moment.done : moment.total, translated(words.axis));
  Chart chart = convergence_chart({track}, moment.history, trials, trial_noun, theme);
  chart.y.title = tr("The share so far, with 95% band");
  return chart;
}

}  // namespace

void draw_share(Canvas& canvas, Rect area, const Moment& moment, const ShareWords& words) {
  const Tally tally = moment.truths();
  const auto exact = moment.exact != nullptr ? chance_of_true(*moment.exact) : std::nullopt;
  const bool has_chart = area.height > 150;
  const Rect top = has_chart ? area.cut_top(std::clamp(area.height * 0.2, 46.0, 76.0), 6) : area;
  draw_readout(canvas, top,
               {.name = translated(words.name),
                .detail = out_of(tally, words.noun),
                .colour = canvas.theme().*words.colour,
                .tally = tally,
                .exact = exact,
                .decimals = share_decimals(tally.games)});
  if (has_chart) draw_chart(canvas, area, closing_in(moment, words, exact));
}

}  // namespace monty::staged
