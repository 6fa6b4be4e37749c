#include "activities/simulate/run_scene.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "activities/simulate/convergence_chart.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/runner.h"
#include "core/text.h"

namespace monty {
namespace {

using namespace std::chrono_literals;

// Left to itself, a run acts its first trials out, and then grows by a fixed factor each second to its end.
constexpr double slow_seconds = 4.4;
constexpr double growing_seconds = 9;
constexpr double flat_out = 1e18;
/// With no threads, this much of each frame goes to counting.
constexpr auto counting_slice = 12ms;

class RunnerCounting : public Counting {
 public:
  RunnerCounting(const Recipe& recipe, const Run& run)
      : runner_(run.job, read_threads(recipe.settings), recipe.history.value_or(History{}),
                Runner::Priority::background) {}

  void count_to(std::uint64_t trials, double trials_a_second) override {
    runner_.allow(trials);
    runner_.wait(!runner_.has_threads() ? counting_slice : trials_a_second < 1e6 ? 3ms : 0ms);
  }
  void halt() override { runner_.halt(); }
  std::uint64_t reached() const override { return runner_.reached().trials; }
  void update(History& copy) const override { runner_.update(copy); }

 private:
  Runner runner_;
};

History checked_history(const Recipe& recipe, const Run& run) {
  History history = recipe.history.value_or(History{});
  run.check(history);
  return history;
}

}  // namespace

Run plan_run(const Experiment& experiment, const Settings& settings) {
  const std::shared_ptr<const Model> model = experiment.model(settings);
  return {.job = model->job(read_seed(settings)),
          .trials = settings.count(*experiment.trials),
          .could_count = [model](const Checkpoint& checkpoint) { return model->could_count(checkpoint); },
          .model = model};
}

SceneKind simulating(const Experiment& experiment, SceneKind kind) {
  kind.experiment = &experiment;
  if (kind.secret.empty()) kind.secret = experiment.name;
  kind.settings = SettingList{experiment.trials} + experiment.settings + kind.settings;
  std::erase_if(kind.settings, [&](const Setting* setting) { return kind.is_rule(*setting); });
  kind.run = [&experiment](const Settings& settings) { return plan_run(experiment, settings); };
  return kind;
}

void SlicedCounting::publish(Checkpoint checkpoint) {
  const bool last_is_fixed = history_.empty() || next_checkpoint(reached() - 1) == reached();
  if (!last_is_fixed) history_.pop_back();
  history_.push_back(std::move(checkpoint));
}

RunScene::RunScene(const Recipe& recipe, const Run& run, Pace pace, std::unique_ptr<Counting> counting)
    : Scene(recipe),
      model_(run.model),
      counting_(counting ? std::move(counting) : std::make_unique<RunnerCounting>(recipe, run)),
      total_(run.trials),
      pace_(pace),
      shown_(checked_history(recipe, run)),
      goal_(done()),
      position_(static_cast<double>(done())),
      prelude_(done() > 0 || pace.prelude == 0 ? 1 : 0),
      close_up_(done() <= 1 || recipe.settings.has(setting::close_up)) {}

RunScene::~RunScene() = default;

Change RunScene::apply(const Move& move) {
  if (move == "run") {
    aim_at(total_, false);
  } else if (move == "finish") {
    aim_at(total_, false);
    rushing_ = true;
  } else if (move == "pause") {
    // A trial that is being acted out is seen to its end.
    const bool is_mid_trial = close_up_ && acted() > 0;
    stop_at_once();
    if (is_mid_trial) aim_at(done() + 1, true);
  } else if (move == "step") {
    if (!stepping_) stop_at_once();
    // Pressed again before the last trial is over, it skips to that one's end.
    position_ = std::max(position_, static_cast<double>(goal_));
    aim_at(goal_ + 1, true);
  } else if (move == "prelude") {
    show(0);
    filmed_ = true;
    prelude_ = pace_.prelude > 0 ? 0 : 1;
  } else if (const auto trials = move.argument("show")) {
    show(parse_count(*trials).value_or(0));
  } else {
    return Scene::apply(move);
  }
  return {};
}

std::vector<Action> RunScene::actions(const View& /*view*/) const {
  const bool has_more = done() < total_;
  const bool pausable = is_running() && !stepping_;
  std::vector<Action> all{{translated(pace_.step_label), "step", "s", has_more, true},
                          {tr("Finish"), "finish", "end", has_more, true}};
  if (has_more)
    all.insert(all.begin(), {pausable ? tr("Pause") : tr("Run"), pausable ? "pause" : "run", "space", true, true});
  return all;
}

std::optional<std::string> RunScene::unfinished_move() const {
  return is_running() && !rushing_ ? std::optional("finish") : std::nullopt;
}

void RunScene::advance(double seconds, const View& view) {
  Scene::advance(seconds, view);
  if (!is_running() && !filmed_) return;
  const double rate = trials_a_second(view);
  if (prelude_ < 1) {
    prelude_ = view.calm || rate > 100 ? 1 : std::min(1.0, prelude_ + seconds / pace_.prelude);
    return;
  }
  if (!is_running()) return;

  if (std::exchange(speed_, view.speed) != view.speed && !close_up_) {
    counting_->halt();
    position_ = static_cast<double>(counting_->reached());
  }
  seconds_run_ += seconds;
  close_up_ = rate < 4 * pace_.slowest;
  // When the machine cannot keep up, the pace waits for it.
  const double leash = static_cast<double>(counting_->reached()) + 2 + rate / 2;
  position_ = std::min({position_ + rate * seconds, leash, static_cast<double>(goal_)});
  try {
    counting_->count_to(static_cast<std::uint64_t>(position_), rate);
    counting_->update(shown_);
  } catch (...) {
    stop_at_once();
    throw;
  }
}

bool RunScene::animating() const { return Scene::animating() || is_running() || (filmed_ && prelude_ < 1); }

Recipe RunScene::recipe() const {
  Recipe recipe = Scene::recipe();
  recipe.history = shown_;
  recipe.settings.erase(setting::close_up);
  if (pace_.has_close_up && close_up_ && done() > 1) recipe.settings.set(setting::close_up, "");
  return recipe;
}

std::vector<Shot> RunScene::film(const View& /*view*/) {
  constexpr int frames = 44;
  const std::uint64_t last = done();
  std::vector<Shot> shots{{"prelude", 0.4}};
  std::uint64_t trials = 0;
  for (int frame = 1; trials < last; ++frame) {
    const double wanted = std::pow(static_cast<double>(last), static_cast<double>(frame) / frames);
    do trials = std::min(next_checkpoint(trials), last);
    while (static_cast<double>(trials) < wanted && trials < last);
    shots.push_back({fmt::format("show {}", trials), trials < 5 ? 0.4 : 0.14});
  }
  shots.back().pause = 3;
  close_up_ = close_up_ && last <= 1;
  return shots;
}

Axis RunScene::trials_axis(const View& view, std::string title) const {
  // A figure of a run stopped early is the figure of that shorter run.
  const std::uint64_t end = view.is_figure && counting_->reached() > 0 ? counting_->reached() : total_;
  return axis_of_trials(end, std::move(title));
}

std::vector<Button> RunScene::next_buttons(const View& view, std::optional<Button> onward, std::string reveal) const {
  const Colour colour = view.theme->accent;
  if (is_running() && !stepping_) return {{tr("Pause"), "pause", colour, false}};
  if (done() < total_) return {{tr("Run"), "run", colour}};
  if (!view.revealed) return {{std::move(reveal), lab_move::reveal, colour}};
  return {onward ? std::move(*onward) : Button{tr("Run again"), lab_move::another, colour, false}};
}

void RunScene::aim_at(std::uint64_t trials, bool stepping) {
  goal_ = std::min(trials, total_);
  stepping_ = stepping;
  rushing_ = false;
  steady_rate_.reset();
}

void RunScene::run_again(std::unique_ptr<Counting> counting, double seconds) {
  counting_ = std::move(counting);
  shown_.clear();
  position_ = seconds_run_ = 0;
  aim_at(total_, false);
  rushing_ = seconds == 0;
  if (!rushing_) steady_rate_ = static_cast<double>(total_) / seconds;
}

void RunScene::stop_at_once() {
  counting_->halt();
  counting_->update(shown_);
  aim_at(done(), false);
  if (static_cast<std::uint64_t>(position_) != done() || !close_up_) position_ = static_cast<double>(done());
}

double RunScene::trials_a_second(const View& view) const {
  if (rushing_) return flat_out;
  if (stepping_) return pace_.slowest * 1.5;
  if (view.speed) return *view.speed >= 1 ? flat_out : pace_.slowest * std::pow(10, *view.speed * pace_.speed_decades);
  if (steady_rate_) return *steady_rate_;
  const double slow_trials = slow_seconds * pace_.slowest;
  if (seconds_run_ < slow_seconds && position_ < slow_trials) return pace_.slowest;
  const double growth = std::max(0.5, std::log(static_cast<double>(total_) / slow_trials) / growing_seconds);
  return std::max(pace_.slowest, growth * position_);
}

void RunScene::show(std::uint64_t trials) {
  counting_->update(shown_);
  std::erase_if(shown_, [trials](const Checkpoint& checkpoint) { return checkpoint.trials > trials; });
  goal_ = done();
}

}  // namespace monty
