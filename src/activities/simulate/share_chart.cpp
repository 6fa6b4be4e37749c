#include "activities/simulate/share_chart.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/numbers.h"
#include "core/text.h"
#include "draw/charts/chart.h"
#include "stage/readout.h"

namespace monty::unit {
namespace {

Chart closing_in(const Moment& moment, const ShareWords& words, const std::optional<Fraction>& exact) {
  const Theme& theme = *moment.view.theme;
  Series line{"", theme.*words.colour, Series::Look::line_and_band};
  for (const Checkpoint& checkpoint : moment.history) {
    const Measure measure = own::measure_of(checkpoint, python::Datum::of_bool(true));
    if (measure.estimate && measure.interval) {
      line.samples.push_back(
          {static_cast<double>(checkpoint.trials), *measure.estimate, measure.interval->low, measure.interval->high});
    }
  }
  // A figure of a run stopped early is the figure of that shorter run.
  const bool ends_here = moment.view.is_figure && moment.done > 0 && !moment.is_filmed;
  const auto end = static_cast<double>(ends_here ? moment.done : moment.total);
  Chart chart{.x = {1, std::max(end, 10.0), Axis::Scale::log, Axis::Unit::number, words.axis},
              .y = {0, 1, Axis::Scale::linear, Axis::Unit::percent, "The share so far, with 95% band"},
              .series = {line}};
  if (exact) chart.series.push_back(level(chance_text(*exact), theme.ink, exact->value(), chart.x));
  chart.tell_x = [](double x) { return "After " + counted(static_cast<std::uint64_t>(x), "trial"); };
  chart.tell_sample = [name = words.name](const Series& /*series*/, const Sample& sample) {
    return fmt::format("{}: {}", name, percent(sample.y));
  };
  return chart;
}

}  // namespace

void draw_share(Canvas& canvas, Rect area, const Moment& moment, const ShareWords& words) {
  const Tally tally = moment.truths();
  const auto exact = moment.exact != nullptr ? chance_of_true(*moment.exact) : std::nullopt;
  const bool has_chart = area.height > 150;
  const Rect top = has_chart ? area.cut_top(std::clamp(area.height * 0.2, 46.0, 76.0), 6) : area;
  draw_readout(canvas, top,
               {.name = words.name,
                .detail = tally.games == 0 ? "none yet"
                                           : fmt::format("{} of {}", with_separators(tally.wins),
                                                         counted(tally.games, words.noun, words.plural)),
                .colour = canvas.theme().*words.colour,
                .tally = tally,
                .exact = exact,
                .decimals = tally.games >= 100 ? 1 : 0});
  if (has_chart) draw_chart(canvas, area, closing_in(moment, words, exact));
}

}  // namespace monty::unit
