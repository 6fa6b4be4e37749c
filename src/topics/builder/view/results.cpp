#include "topics/builder/view/results.h"

#include <fmt/core.h>

#include <utility>

#include "activities/simulate/findings.h"
#include "activities/simulate/outcomes.h"
#include "core/messages.h"
#include "core/unicode.h"
#include "draw/charts/bars.h"
#include "topics/builder/model/program.h"
#include "topics/builder/model/wording.h"

namespace monty::builder {

Results::Results(const Recipe& recipe, Plan plan, const std::string& source)
    : ProgramRun(recipe, experiment(), python::Experiment(source), {.slowest = 0.45}), plan_(std::move(plan)) {}

void Results::advance(double seconds, const View& view) {
  ProgramRun::advance(seconds, view);
  since_replay_ += seconds;
  if (since_replay_ < 0.15 || view.calm) return;
  since_replay_ = 0;
  is_replay_due_ = true;
}

Heading Results::heading(const View& view) const {
  if (never_counts(view)) return {tr("No trial can count"), tr("Change what is given, or what is drawn")};
  const std::string found = program::finding_text(
      now(), answer(view), [](const python::Datum& outcome) { return face_name(outcome.text()); });
  return {question_text(plan_),
          found.empty() && !view.is_figure ? tr("Press a blue phrase of the sentence to change it, then run") : found};
}

std::string Results::rules() const { return apparatus_text(plan_); }

void Results::draw(Canvas& canvas, Rect area, const View& view) const {
  if (never_counts(view))
    return draw_hitch(
        canvas, area,
        tr("this never happens: {condition}; choose something that can", statement_text(plan_, *plan_.given)));
  if (const std::string note = view.revealed ? excuse(view) : ""; !note.empty())
    paragraph(canvas, note, area.cut_bottom(30), {13, canvas.theme().muted, Weight::regular, Align::centre});
  Histogram histogram = program::histogram_of(digest(), answer(view));
  if (plan_.is_in_words(plan_.measure) && !plan_.measure.relation) {
    for (Histogram::Column& column : histogram.columns) column.label = face_name(column.label);
  }
  draw_bars(canvas, area, histogram);
}

const Played& Results::played(const View& view) const {
  const bool is_acting = is_close_up() && acted() > 0 && !view.calm && !view.is_figure;
  if (done() == 0 && !is_acting) return played_ = {};
  const std::uint64_t number = is_acting ? done() : done() - 1;
  // At speed a few trials a second are as many as the eye can follow.
  const bool may_wait = is_running() && !is_close_up() && !view.is_figure && !std::exchange(is_replay_due_, false);
  if (played_.faces.empty() || (replayed_ != number && !may_wait)) {
    const python::Replay trial = python::replay(program(), read_seed(settings()), number);
    played_ = {faces_drawn(plan_, trial), trial.outcome};
    replayed_ = number;
  }
  // The last part of a trial's time is for reading its outcome.
  played_.progress = is_acting ? std::min(acted() / 0.8, 1.0) : 1;
  return played_;
}

std::vector<Button> Results::way_on(const View& view) const {
  return never_counts(view) ? std::vector<Button>{} : next_buttons(view);
}

bool Results::never_counts(const View& view) const {
  const python::Solution* found = solution(view);
  return plan_.given && found != nullptr && !found->problem && found->outcomes.empty();
}

void draw_hitch(Canvas& canvas, Rect area, const std::string& reason) {
  area = area.limited(420, 150);
  card(canvas, area, canvas.theme().outside, true);
  paragraph(canvas, tr("{reason}.", unicode::with_capital(reason)), area.inset(14, 6),
            {18, canvas.theme().ink, Weight::regular, Align::centre});
}

}  // namespace monty::builder
