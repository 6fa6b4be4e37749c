// What makes one ready-made experiment its own: its question, its set and its explanation. The scenes do the rest: they
// run the Python, replay its trials, solve it, and add the buttons, the vote and the film.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "activities/staged/trials.h"
#include "experiment/program/digest.h"
#include "stage/scene.h"

namespace monty::staged {

/// What a stage is built from. It is built afresh whenever any of this changes.
struct Setup {
  python::Experiment program;
  Settings settings;

  /// A parameter's value, by its name in the Python.
  int whole(std::string_view name) const;
  double real(std::string_view name) const;
  /// The same as the solver reads it: 0.01 is 1/100.
  Fraction fraction(std::string_view name) const;
};

/// For a drag: gives a parameter the nearest value that it may have. The others give way if they must.
void set_parameter(Settings& settings, std::string_view experiment, std::string_view name, double value);

/// How far the run has come. A vote shows the moment before the first trial.
struct Moment {
  const View& view;
  const Trials& trials;    ///< Any trial of this seed, draw by draw
  const History& history;  ///< The run so far
  /// Its outcomes so far. Whole numbers are `listed` while they span fewer than 128, and are in `bins` after that.
  const program::Digest& seen;
  const python::Solution* exact = nullptr;  ///< Only once revealed. It has no outcomes if no trial can count
  std::uint64_t done = 0;                   ///< Trials 0 to `done` − 1 are counted
  std::uint64_t total = 0;                  ///< How many the run will have
  double acted = 0;                         ///< How far trial `done` has been acted out, from 0 to 1, at any speed
  bool is_close_up = true;                  ///< Trials come slowly enough to be watched one by one
  bool is_running = false;
  bool is_filmed = false;  ///< The run is being shown again for a GIF, and `total` is where it will end
  bool is_vote = false;    ///< There are no trials and no seed to speak of, and the ballot is under the set

  /// The trial to show: the one being acted out in close-up, or else the last one counted. Null before the first.
  const Trial* trial() const;
  /// How far that one has come, from 0 to 1. It is 1 unless it is being acted out, and always with `view.calm`.
  double progress() const;
  /// Whether a headline may give the exact answer: it is revealed, and no trial is still being told.
  bool is_answered() const { return exact != nullptr && done > 0 && progress() == 1; }
  /// The first trials that are counted, for a crowd, a pile or a fan. In the window they may take a few frames to come.
  std::span<const Trial> first(std::size_t most) const;
  std::uint64_t count_of(const python::Datum& outcome) const;
  /// True, out of the trials that count.
  Tally truths() const { return {count_of(python::Datum::of_bool(true)), seen.counted}; }
};

/// A step of the explanation, which is shown only once the answer is revealed.
struct Step {
  const View& view;
  const python::Solution& exact;
  int number = 1;       ///< From 1 to the kind's `steps`
  double progress = 1;  ///< From 0 to 1 on coming from the step before. It is 1 on going back, and in a still figure
};

class Stage {
 public:
  explicit Stage(Setup setup) : setup_(std::move(setup)) {}
  virtual ~Stage() = default;

  // ---- Predicting ----

  /// What the ballot answers, and under it the rules. It heads the vote, and the run before its first trial.
  virtual Heading question() const = 0;
  /// Its place on the ballot. Nothing where the question has no answer.
  virtual std::optional<int> right_answer(const python::Solution& exact) const = 0;

  // ---- Playing and simulating ----

  /// Once there is a `moment.trial()`.
  virtual Heading heading(const Moment& moment) const = 0;
  /// The set beside the chart, or above it on a phone. Override this where the set is its own chart.
  virtual void draw(Canvas& canvas, Rect area, const Moment& moment) const;
  /// The set alone, which is also the vote's picture.
  virtual void draw_set(Canvas& canvas, Rect area, const Moment& moment) const = 0;
  /// The chart alone. In general a histogram; share_chart.h has one for True and False.
  virtual void draw_data(Canvas& canvas, Rect area, const Moment& moment) const;
  /// Reveal may only fill cells that were empty. In general: a row for each outcome.
  virtual Table chart_data(const Moment& moment) const;
  /// The sounds of a trial in close-up, each with the progress at which it falls due.
  virtual std::vector<std::pair<Cue, double>> cues(const Trial& /*trial*/) const { return {}; }

  // ---- Explaining ----

  virtual Heading step_heading(const Step& step) const = 0;
  virtual void draw_step(Canvas& canvas, Rect area, const Step& step) const = 0;
  /// In general: each outcome and its exact chance.
  virtual Table step_data(const Step& step) const;

  // ---- Touching, in any of the scenes ----

  /// Carries out a move of the stage's own by changing parameters or the kind's `settings`, and says whether it was
  /// one. Throws `InputError` for a bad move.
  virtual bool apply(const Move& /*move*/, Settings& /*settings*/) const { return false; }
  /// Keys for those moves. Space, S, O, End, Home, Backspace, Return, the arrows and the digits are taken.
  virtual std::vector<Action> actions(const View& /*view*/) const { return {}; }

 protected:
  const Setup& setup() const { return setup_; }

 private:
  Setup setup_;
};

struct StageKind {
  SettingList settings;  ///< Its own, such as a typed row. A move that changes only these leaves the run as it is
  SettingList rules;     ///< Besides the parameters, such as what is asked. All the topic's scenes share them
  /// For rules that must be the same in all the scenes, but whose default differs between them. These give the values
  /// that a scene takes if its recipe has none, and those that the window and a new step of a lesson start with.
  Settings (*unstated_rules)(const SceneKind& kind, const Setup& setup) = nullptr;
  Settings starting_rules;
  int steps = 1;  ///< Of the explanation
  double step_seconds = 1.6;
  double trial_seconds = 2;  ///< In close-up
  std::unique_ptr<Stage> (*make)(Setup setup) = nullptr;

  /// The setting for the step of the explanation. A figure shows the last step unless it is told otherwise.
  const Setting& step() const;
};

template <typename Kind>
std::unique_ptr<Stage> construct_stage(Setup setup) {
  return std::make_unique<Kind>(std::move(setup));
}

/// The exact chance of True, or nothing if no trial can count.
std::optional<Fraction> chance_of_true(const python::Solution& exact);
/// The place of that chance on a ballot of 1 in 3, 1 in 2 and 2 in 3.
std::optional<int> place_among_thirds(const python::Solution& exact);

}  // namespace monty::staged
