// What every simulation on the stage shares: run, pause and step, at a pace that a class can follow.
// The pace only decides how far the runner may go, so it cannot change a count.
#pragma once

#include <cmath>
#include <memory>

#include "core/messages.h"
#include "draw/charts/axis.h"
#include "draw/widgets.h"
#include "experiment/experiment.h"
#include "stage/scene.h"

namespace monty {

namespace setting {

inline constexpr Setting close_up{"close-up", translatable("Close-up"), Setting::Kind::flag, "",
                                  translatable("Show the last trial large")};

}  // namespace setting

/// The run that these settings ask of an experiment.
Run plan_run(const Experiment& experiment, const Settings& settings);
/// Completes the description of a scene that shows such a run, with the experiment's settings and run.
SceneKind simulating(const Experiment& experiment, SceneKind kind);

/// What counts the trials of a `RunScene`. That is a `Runner`, unless the scene brings a `SlicedCounting`.
class Counting {
 public:
  virtual ~Counting() = default;

  /// Lets the run go as far as `trials`, and returns within a part of a frame. Throws what a trial throws.
  virtual void count_to(std::uint64_t trials, double trials_a_second) = 0;
  /// After this the run goes no further unasked.
  virtual void halt() {}
  virtual std::uint64_t reached() const = 0;
  /// Brings up to date a copy of the run's history, or of its start.
  virtual void update(History& copy) const = 0;
};

/// Counts on the window's own thread, for a part of each frame. A runner cannot pause within a trial, which for a
/// program or a whole sample may take very long.
class SlicedCounting : public Counting {
 public:
  explicit SlicedCounting(History history) : history_(std::move(history)) {}

  std::uint64_t reached() const override { return history_.empty() ? 0 : history_.back().trials; }
  void update(History& copy) const override { catch_up_with(history_, copy); }

 protected:
  /// It must lie past `reached`, and no further than the next fixed checkpoint.
  void publish(Checkpoint checkpoint);

 private:
  History history_;
};

class RunScene : public Scene {
 public:
  ~RunScene() override;

  /// `run`, `pause`, `step`, `finish`, and for a film `prelude` and `show TRIALS`.
  Change apply(const Move& move) override;
  std::vector<Action> actions(const View& view) const override;
  std::optional<std::string> unfinished_move() const override;
  RunState run_state() const override { return done() < total_ ? RunState::unfinished : RunState::finished; }
  bool is_waiting() const override { return done() < total_ && (!is_running() || stepping_); }
  void catch_up() override { RunScene::apply("finish"); }
  void advance(double seconds, const View& view) override;
  bool animating() const override;
  Recipe recipe() const override;
  std::vector<Shot> film(const View& view) override;

 protected:
  struct Pace {
    double slowest = 1;          ///< Trials a second, when they are acted out
    double prelude = 0;          ///< Seconds of animation before the first trial
    bool has_close_up = false;   ///< The scene looks different when slow, so its recipe says which
    double speed_decades = 5.5;  ///< The speed control spans this many powers of ten before its last stop, flat out
    std::string_view step_label = translatable("Step");
  };

  /// A `counting` of its own must start from the recipe's history.
  RunScene(const Recipe& recipe, const Run& run, Pace pace, std::unique_ptr<Counting> counting = {});
  RunScene(const Recipe& recipe, const Experiment& experiment, Pace pace)
      : RunScene(recipe, plan_run(experiment, recipe.settings), pace) {}

  /// Only for the run of an experiment.
  const Model& model() const { return *model_; }

  /// The run as far as it is shown.
  const History& history() const { return shown_; }
  Checkpoint now() const { return latest(shown_); }
  std::uint64_t done() const { return now().trials; }
  std::uint64_t total() const { return total_; }
  bool is_running() const { return done() < goal_; }
  bool is_close_up() const { return close_up_ || done() == 0; }

  /// How far the next trial has been acted out, from 0 to 1. It is counted when that reaches 1.
  double acted() const { return is_running() ? position_ - std::floor(position_) : 0; }
  /// From 0 to 1.
  double prelude() const { return prelude_; }

  bool is_filmed() const { return filmed_; }

  /// A logarithmic axis that ends with the run.
  Axis trials_axis(const View& view, std::string title) const;
  /// The one button that a newcomer should press next. `onward` is for after Reveal.
  std::vector<Button> next_buttons(const View& view, std::optional<Button> onward = {},
                                   std::string reveal = tr("Reveal the exact answer")) const;

  double trials_a_second(const View& view) const;
  void stop_at_once();
  /// Drops the run so far, and runs what this counts from the start, in so many seconds. With none it goes flat out.
  void run_again(std::unique_ptr<Counting> counting, double seconds);

 private:
  void aim_at(std::uint64_t trials, bool stepping);
  void show(std::uint64_t trials);

  std::shared_ptr<const Model> model_;
  std::unique_ptr<Counting> counting_;
  const std::uint64_t total_;
  const Pace pace_;
  History shown_;
  std::uint64_t goal_;
  double position_;
  double prelude_;
  double seconds_run_ = 0;
  std::optional<double> speed_;
  std::optional<double> steady_rate_;  ///< Trials a second, in place of a pace that grows
  bool stepping_ = false;
  bool rushing_ = false;
  bool close_up_;
  bool filmed_ = false;
};

}  // namespace monty
