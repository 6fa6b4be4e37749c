// Simulate: play one trial on the set, then thousands, and reveal the exact answer beside what the class predicted.
#include <fmt/core.h>

#include <cmath>

#include "activities/pool/events.h"
#include "activities/simulate/counting.h"
#include "activities/simulate/run_scene.h"
#include "activities/staged/staged.h"
#include "core/messages.h"
#include "stage/stage.h"

namespace monty::staged {
namespace {

class Simulation : public Staged, public RunScene {
 public:
  Simulation(const Topic& topic, const Recipe& recipe)
      : Staged(topic, recipe.settings),
        RunScene(recipe, plan_run(*topic.experiment, recipe.settings),
                 {.slowest = 1 / topic.stage.trial_seconds, .has_close_up = true},
                 program::counting_in_slices(program(), recipe)) {}

  Change apply(const Move& move) override {
    const auto change = apply_to_stage(move);
    return change ? *change : RunScene::apply(move);
  }

  std::vector<Action> actions(const View& view) const override {
    std::vector<Action> all = RunScene::actions(view);
    all.push_back({"", "step", "return", done() < total()});
    return with_shared_actions(all, view);
  }

  void advance(double seconds, const View& view) override {
    const double before = static_cast<double>(done()) + acted();
    RunScene::advance(seconds, view);
    // Counting and solving would not both fit in a frame.
    work(view.revealed || !is_running() || is_close_up());
    if (is_close_up()) sound_from(before);
  }
  bool animating() const override { return RunScene::animating() || has_work(); }

  std::vector<Shot> film(const View& view) override {
    film_end_ = done();
    return RunScene::film(view);
  }

  Heading heading(const View& view) const override {
    const Moment present = moment(view);
    return present.trial() == nullptr ? stage().question() : stage().heading(present);
  }

  std::string caption() const override {
    return fmt::format("{} · {} · {}", rules(), counted(done(), trial_noun), seed_note());
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    if (!view.is_figure) buttons(canvas, way_on(canvas, view), cut_button_row(canvas, area, view));
    // A phone has room for the ballot only when it matters.
    if (has_votes(view) && (view.revealed || !is_compact(canvas)))
      draw_votes(canvas, cut_votes(canvas, area, topic().ballot), view, topic().ballot, right_answer(view));
    stage().draw(canvas, area, moment(view));
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    stage().draw_set(canvas, area, moment(view));
  }
  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    stage().draw_data(canvas, area, moment(view));
  }
  Table chart_data(const View& view) const override { return stage().chart_data(moment(view)); }
  std::optional<PlayedRow> played_row() const override {
    if (seen().bins.empty()) return played_row_of(topic().pooling, {program(), settings()}, seen().listed);
    // Bins cannot tell one outcome from the next, so the first trials are played again.
    constexpr std::uint64_t most_replayed = 1000;
    std::map<python::Datum, std::uint64_t> outcomes;
    for (const Trial& trial : trials().first(std::min(done(), most_replayed), true)) ++outcomes[trial.outcome];
    return played_row_of(topic().pooling, {program(), settings()}, outcomes);
  }

 private:
  const program::Digest& seen() const {
    if (seen_after_ != done()) seen_ = program::read_digest(now()).value_or(program::Digest{});
    seen_after_ = done();
    return seen_;
  }

  Moment moment(const View& view) const {
    return {.view = view,
            .trials = trials(),
            .history = history(),
            .seen = seen(),
            .exact = answer(view),
            .done = done(),
            .total = is_filmed() ? film_end_ : total(),
            .acted = acted(),
            .is_close_up = is_close_up(),
            .is_running = is_running(),
            .is_filmed = is_filmed()};
  }

  /// Asks for the sounds that have fallen due since the run was at this many trials.
  void sound_from(double before) {
    const double index = std::floor(before);
    const double reached = static_cast<double>(done()) + acted() - index;
    if (reached <= before - index) return;
    for (const auto& [sound, due] : stage().cues(trials().at(static_cast<std::uint64_t>(index)))) {
      if (due >= before - index && due < reached) cue(sound);
    }
  }

  std::vector<Button> way_on(const Canvas& canvas, const View& view) const {
    std::vector<Button> row = next_buttons(view, onward_button(view, tr("Why?  →"), topic().scene("-explain")));
    if (row.front().move == "run") {
      // One trial comes first, and after a few the run.
      const bool is_early = done() < 3;
      row = {{done() == 0 ? tr("Play one") : tr("Play another"), "step", view.theme->accent, is_early},
             {is_narrow(canvas) ? tr("Run") : trn("Run {count} trial", "Run {count} trials", total()), "run",
              view.theme->accent, !is_early}};
    } else if (done() == total() && view.revealed && !view.in_lesson) {
      row.push_back(program::code_button(view));
    }
    return row;
  }

  mutable program::Digest seen_;
  mutable std::uint64_t seen_after_ = 0;
  std::uint64_t film_end_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_run(const Topic& topic, const Recipe& recipe) {
  return std::make_unique<Simulation>(topic, recipe);
}

}  // namespace monty::staged
