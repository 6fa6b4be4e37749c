// Simulate: a histogram of a program's outcomes grows, beside a chart of one figure closing in.
#include <fmt/core.h>

#include "activities/simulate/convergence_chart.h"
#include "activities/simulate/findings.h"
#include "activities/simulate/outcomes.h"
#include "activities/simulate/program_run.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "draw/charts/bars.h"
#include "experiment/program/model.h"
#include "experiment/program/reports.h"
#include "stage/readout.h"
#include "stage/stage.h"

namespace monty::program {
namespace {

using python::Datum;

class OwnSimulate : public ProgramRun {
 public:
  explicit OwnSimulate(const Recipe& recipe)
      : ProgramRun(recipe, experiment(), read_program(recipe.settings), {.slowest = 2}) {}

  void advance(double seconds, const View& view) override {
    try {
      ProgramRun::advance(seconds, view);
    } catch (const python::ProgramError& error) {
      failure_ = error;
      if (error.trial) failed_trial_.emplace(program(), read_seed(settings()), *error.trial);
    }
    if (failed_trial_ && failed_trial_->advance(4 * python::millisecond_of_work)) {
      failure_->problem = told_with_draws(failure_->problem, *failure_->trial, failed_trial_->replay());
      failed_trial_.reset();
    }
  }
  bool animating() const override { return ProgramRun::animating() || failed_trial_; }

  std::optional<python::Problem> problem() const override { return failure_ ? failure_->problem : Subject::problem(); }

  Heading heading(const View& view) const override {
    if (failure_) return problem_heading(failure_->problem, title());
    if (done() == 0) return {title(), tr("What will {trials} show?", counted(total(), trial_noun))};
    return {finding_text(now(), answer(view), [](const Datum& outcome) { return short_text(outcome, 16); }), title()};
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    if (failure_) return draw_problem(canvas, area, failure_->problem, canvas.theme().outside);
    if (!view.is_figure) buttons(canvas, way_on(view), cut_button_row(canvas, area, view));
    if (const std::string note = view.revealed ? excuse(view) : ""; !note.empty())
      label(canvas, note, area.cut_bottom(18, 3), {15, canvas.theme().muted, Weight::regular, Align::centre});
    draw_figures(canvas,
                 area.cut_top(is_low(canvas)      ? 36
                              : is_narrow(canvas) ? 44
                                                  : 60,
                              is_compact(canvas) ? 2 : 10),
                 view);
    const bool is_stacked = area.width < 1.9 * area.height;
    draw_picture(canvas, is_stacked ? area.cut_top(area.height * 0.6, 8) : area.cut_left(area.width * 0.56, 18), view);
    draw_data(canvas, area, view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    const python::Solution* exact = answer(view);
    if (!histogram_ || drawn_for_ != std::pair(done(), exact)) histogram_ = histogram_of(digest(), exact);
    drawn_for_ = {done(), exact};
    draw_bars(canvas, area, *histogram_);
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override { draw_chart(canvas, area, chart(view)); }

 private:
  std::string rules() const override { return describe(program()); }

  /// The true value of what the chart follows.
  std::optional<Fraction> truth(const std::optional<Datum>& followed, const View& view) const {
    const python::Solution* exact = answer(view);
    if (exact == nullptr || exact->outcomes.empty()) return {};
    return followed ? exact->chance_of(*followed) : exact->mean;
  }

  std::vector<Button> way_on(View view) const {
    const python::Solution* found = solution(view);
    if (found == nullptr || !found->problem)
      return next_buttons(view, onward_button(view, tr("Why?  →"), "own-explain"));
    // There is nothing to reveal.
    view.revealed = true;
    return next_buttons(view);
  }

  void draw_figures(Canvas& canvas, Rect area, const View& view) const {
    struct Figure {
      std::string name, value;
      Colour colour;
    };
    const Theme& theme = canvas.theme();
    const Digest seen = digest();
    const auto followed = followed_in(seen);
    // Translators: Each of these labels stands under a large number.
    std::vector<Figure> figures{{trn("trial", "trials", done()), with_separators(done()), theme.ink}};
    if (seen.counted < done())
      figures.push_back(
          {trn("trial that counts", "trials that count", seen.counted), with_separators(seen.counted), theme.ink});
    if (seen.counted > 0) {
      const Measure measure = measure_of(now(), followed);
      figures.push_back(measure.tally
                            ? Figure{tr("share of {outcome}", measure.label), share_text(*measure.tally), theme.accent}
                            : Figure{tr("mean"), rounded_mean(measure), theme.third});
    }
    if (seen.sd && !followed) {
      figures.push_back({tr("spread (sd)"),
                         rounded_text(*seen.sd, *seen.sd / std::sqrt(static_cast<double>(seen.counted))), theme.third});
    }
    if (const auto exact = truth(followed, view); exact && followed)
      figures.push_back(
          {tr("exact"), unresolved_text(*answer(view), *followed).value_or(precise_percent(*exact)), theme.ink});
    const int count = static_cast<int>(figures.size());
    area = area.limited(count * 170, area.height);
    for (int at = 0; at < count; ++at) {
      Rect column = area.column(at, count, 10);
      label(canvas, figures[at].name, column.cut_bottom(std::max(14.0, column.height * 0.32)),
            {15, theme.muted, Weight::regular, Align::centre});
      label(canvas, figures[at].value, column, {34, figures[at].colour, Weight::bold, Align::centre});
    }
  }

  Chart chart(const View& view) const {
    const auto followed = followed_in(digest());
    const Measure last = measure_of(now(), followed);
    Track track{last.label, followed ? view.theme->accent : view.theme->third,
                [&followed](const Checkpoint& checkpoint) { return measure_of(checkpoint, followed); }};
    if (const auto exact = truth(followed, view); exact && last.estimate) {
      track.exact.emplace(exact->value(), followed
                                              ? unresolved_text(*answer(view), *followed).value_or(chance_text(*exact))
                                              : brief(*exact));
    }
    Chart chart =
        convergence_chart({track}, history(), trials_axis(view, translated(trial_noun.many)), trial_noun, *view.theme);
    chart.y = value_axis(last);
    if (last.estimate)
      chart.y.title =
          followed ? tr("Share that are {outcome}, with 95% band", last.label) : tr("The mean so far, with 95% band");
    return chart;
  }

  /// It reaches about one standard deviation to either side, rounded so that it seldom moves.
  Axis value_axis(const Measure& last) const {
    if (last.tally || !last.estimate) {
      const double high = last.interval && last.tally ? last.interval->high : 1;
      return {0,
              high < 0.004  ? 0.01
              : high < 0.02 ? 0.05
              : high < 0.12 ? 0.25
              : high < 0.3  ? 0.5
                            : 1,
              Axis::Scale::linear, Axis::Unit::percent};
    }
    const double mean = std::clamp(*last.estimate, -1e300, 1e300);
    const double sd = std::min(digest().sd.value_or(0), 1e300);
    const double step =
        std::exp2(std::round(std::log2(std::max({sd > 0 ? sd : 1, std::abs(mean) * 1e-5, 1e-300})))) / 2;
    const double middle = std::round(mean / step) * step;
    return {middle - 2 * step, middle + 2 * step};
  }

  std::optional<python::ProgramError> failure_;
  std::optional<python::Replayer> failed_trial_;  ///< Played again, to tell what it drew
  mutable std::optional<Histogram> histogram_;
  mutable std::pair<std::uint64_t, const python::Solution*> drawn_for_;
};

}  // namespace
}  // namespace monty::program

namespace monty {

SceneKind own_simulate_scene() {
  return simulating(program::experiment(), program::program_scene({.name = "own-simulate",
                                                                   .label = translatable("Simulate"),
                                                                   .make = construct<program::OwnSimulate>}));
}

}  // namespace monty
