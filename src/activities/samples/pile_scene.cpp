#include "activities/samples/pile_scene.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "stage/cue.h"
#include "stage/readout.h"

namespace monty::sampling {
namespace {

constexpr double slowest = 0.6;  ///< Samples a second, when they are acted out
constexpr double fall_seconds = 0.7;
/// While a sample is acted out, its trials come in this part of the time. In the rest the funnel carries it off.
constexpr double dealing = 0.55;

std::span<const Found> first_of(const std::vector<Found>& samples, std::size_t most) {
  return std::span(samples).first(std::min(samples.size(), most));
}

std::size_t samples_done(const Recipe& recipe) {
  const History history = recipe.history.value_or(History{});
  Run{.trials = recipe.settings.count(sample_count)}.check(history);
  return static_cast<std::size_t>(latest(history).trials);
}

}  // namespace

PileScene::PileScene(const Recipe& recipe, std::shared_ptr<Source> source, std::uint64_t size, std::uint64_t ghost)
    : Scene(recipe),
      source_(std::move(source)),
      size_(size),
      ghost_(ghost),
      total_(static_cast<std::size_t>(recipe.settings.count(sample_count))),
      done_(samples_done(recipe)),
      opened_with_(done_ > 0 ? done_ : std::min<std::size_t>(total_, 100)),
      goal_(done_) {
  work(total_, false, in_milliseconds(3));
}

void PileScene::apply(std::string_view move) {
  if (move == "run") {
    aim_at(total_, Pace::growing);
  } else if (move == "finish") {
    aim_at(total_, Pace::at_once);
  } else if (move == "pause") {
    aim_at(done_, Pace::growing);
    acted_ = 0;
  } else if (move == "step") {
    // Pressed again before the last sample has dropped, it drops that one at once.
    if (is_running() && pace_ == Pace::one) acted_ = 1;
    aim_at((pace_ == Pace::one ? goal_ : done_) + 1, Pace::one);
  } else if (const auto count = argument(move, "show")) {
    is_filmed_ = true;
    goal_ = done_ = static_cast<std::size_t>(std::min<std::uint64_t>(parse_count(*count).value_or(0), in_figure()));
    falls_.assign(done_ < in_figure() ? done_ / 5 : 0, 0);
    for (std::size_t i = 0; i < falls_.size(); ++i)
      falls_[i] = 1 - static_cast<double>(i + 1) / static_cast<double>(falls_.size() + 1);
  } else {
    Scene::apply(move);
  }
}

std::vector<Action> PileScene::actions(const View& /*view*/) const {
  const bool has_more = done_ < total_;
  std::vector<Action> all;
  if (has_more) {
    all.push_back(is_running() && pace_ != Pace::one ? Action{"Pause", "pause", "space", true, true}
                                                     : Action{"Run", "run", "space", true, true});
  }
  all.insert(all.end(), {{"One sample", "step", "s", has_more, true}, {"Finish", "finish", "end", has_more, true}});
  return all;
}

std::optional<std::string> PileScene::unfinished_move() const {
  return is_running() && pace_ != Pace::at_once ? std::optional("finish") : std::nullopt;
}

void PileScene::aim_at(std::size_t samples, Pace pace) {
  goal_ = std::min(samples, total_);
  pace_ = pace;
}

void PileScene::start_again(std::uint64_t size, std::uint64_t ghost, Pace pace) {
  size_ = size;
  ghost_ = ghost;
  done_ = 0;
  acted_ = 0;
  falls_.clear();
  next_tray_.reset();
  tray_.reset();
  layout_.reset();
  law_.reset();
  aim_at(total_, pace);
}

double PileScene::samples_a_second(const View& view) const {
  constexpr double flat_out = 1e9;
  const auto total = static_cast<double>(total_);
  if (pace_ == Pace::at_once) return flat_out;
  if (pace_ == Pace::one) return slowest * 1.25;
  if (view.speed) return *view.speed >= 1 ? flat_out : slowest * std::pow(10, *view.speed * 3.5);
  if (pace_ == Pace::shower) return total / 2;
  // Three are acted out, and then the pace grows with the pile.
  return done_ < 3 ? slowest : std::clamp(static_cast<double>(done_), 2.0, std::max(total / 3.5, 2.0));
}

bool PileScene::is_acted(const View& view) const { return is_running() && !view.calm && samples_a_second(view) < 2.5; }

void PileScene::advance(double seconds, const View& view) {
  Scene::advance(seconds, view);
  work(total_, true, in_milliseconds(7));
  for (double& fallen : falls_) fallen += view.calm ? 1 : seconds / fall_seconds;
  while (!falls_.empty() && falls_.front() >= 1) falls_.pop_front();

  if (samples().failure()) goal_ = done_;
  const std::size_t ready = std::min(goal_, samples().found().size());
  const double rate = samples_a_second(view);
  if (done_ < ready) acted_ += rate * seconds;
  for (; acted_ >= 1 && done_ < ready; ++done_) {
    acted_ -= 1;
    if (rate < 10) cue(Cue::tap);
    // Samples that drop in one frame did not all drop at its end.
    if (!view.calm && rate < 1e6) {
      falls_.push_back(std::min(acted_ / rate / fall_seconds, falls_.empty() ? 1 : falls_.back()));
    } else {
      falls_.clear();
    }
  }
  if (done_ >= ready) acted_ = 0;
  if (is_acted(view) || done_ > 0) fill_tray(is_acted(view) ? done_ : done_ - 1, in_milliseconds(2));
}

bool PileScene::animating() const {
  if (is_filmed_ || samples().failure()) return false;
  const bool is_working =
      !samples().has(total_) || (ghost_ > 0 && !source_->samples_of(ghost_).has(total_)) || !source_->is_solved();
  const bool is_tray_behind = done_ > 0 && (!tray_ || tray_->first != done_ - 1);
  return Scene::animating() || is_running() || !falls_.empty() || is_working || is_tray_behind;
}

void PileScene::work(std::size_t wanted, bool solves, Deadline deadline) const {
  if (!samples().take(*source_, wanted, deadline) || samples().failure()) return;
  if (ghost_ > 0) source_->samples_of(ghost_).take(*source_, total_, deadline);
  while (solves && !source_->is_solved() && std::chrono::steady_clock::now() < deadline) source_->solve();
}

void PileScene::fill_tray(std::size_t sample, Deadline deadline) const {
  if (tray_ && tray_->first == sample) return next_tray_.reset();
  if (sample >= samples().found().size()) return;
  if (!next_tray_ || deadline == no_deadline) next_tray_.emplace(sample, Stretches(1, sample * size_));
  const std::uint64_t trials = std::min(size_, source_->is_share ? Tray::most_tokens : Tray::most_numbers);
  if (next_tray_->second.take(*source_, static_cast<std::size_t>(trials), deadline))
    tray_ = std::exchange(next_tray_, std::nullopt);
}

Recipe PileScene::recipe() const {
  Recipe recipe = Scene::recipe();
  History& history = recipe.history.emplace();
  for (std::uint64_t count = 0; count < done_; history.push_back({count}))
    count = std::min<std::uint64_t>(next_checkpoint(count), done_);
  return recipe;
}

std::vector<Shot> PileScene::film(const View& /*view*/) {
  constexpr std::size_t frames = 24;
  std::vector<Shot> shots;
  for (std::size_t frame = 0; frame <= frames; ++frame)
    shots.push_back({fmt::format("show {}", done_ * frame * frame / (frames * frames)), frame == 0 ? 0.5 : 0.16});
  shots.back().pause = 3;
  return shots;
}

std::span<const Found> PileScene::shown(const View& view) const {
  if (view.is_figure) work(in_figure(), view.revealed, no_deadline);
  return first_of(samples().found(), done_);
}

std::span<const Found> PileScene::ghost_samples() const {
  return ghost_ > 0 ? first_of(source_->samples_of(ghost_).found(), total_) : std::span<const Found>();
}

const Law* PileScene::law(const View& view) const {
  shown(view);
  if (!view.revealed || !source_->truth) return nullptr;
  if (!law_) law_ = law_of(*source_->truth);
  return &*law_;
}

void PileScene::rethrow_failure() const {
  if (samples().failure()) std::rethrow_exception(samples().failure());
}

std::string PileScene::failure() const {
  try {
    rethrow_failure();
  } catch (const InputError& error) {
    return capitalised(error.by_label());
  }
  return "";
}

Button PileScene::next_button(const View& view, std::string reveal, Button onward) const {
  const Colour colour = view.theme->accent;
  if (is_running() && pace_ != Pace::one) return {"Pause", "pause", colour, false};
  if (done_ < total_) return {"Run", "run", colour};
  return view.revealed ? std::move(onward) : Button{std::move(reveal), lab_move::reveal, colour};
}

const PileScene::Layout& PileScene::layout(const View& view) const {
  const auto ahead = first_of(samples().found(), view.is_figure ? in_figure() : total_);
  const auto behind = ghost_samples();
  if (!layout_ || layout_->samples != ahead.size() + behind.size()) {
    const Axis axis = axis_for(Summary(ahead), Summary(behind));
    const double range = axis.high - axis.low;
    layout_ = {ahead.size() + behind.size(), axis, Pile(ahead, range), Pile(behind, range)};
  }
  return *layout_;
}

void PileScene::draw(Canvas& canvas, Rect area, const View& view) const {
  const auto dropped = shown(view);
  if (samples().failure()) return draw_data(canvas, area, view);
  draw_foot(canvas, area, view);
  if (view.is_figure && !dropped.empty()) fill_tray(dropped.size() - 1, no_deadline);
  const bool is_dealing = is_acted(view) && (!tray_ || tray_->first == done_);
  const bool has_sample = tray_ && (done_ > 0 || is_dealing);
  const std::size_t index = has_sample ? tray_->first : 0;
  Tray tray = tray_for(index + 1, has_sample ? &samples().found()[index] : nullptr, canvas.theme());
  if (has_sample) tray.trials = tray_->second.found();
  tray.size = size_;
  tray.has_numbers = !source_->is_share;
  if (is_dealing) tray.dealt = acted_ / dealing;
  draw_tray(canvas, area.cut_top(is_low(canvas) ? 27 : 46, is_low(canvas) ? 1 : 5), tray);
  draw_data(canvas, area, view);
}

void PileScene::draw_data(Canvas& canvas, Rect area, const View& view) const {
  const Theme& theme = canvas.theme();
  const auto dropped = shown(view);
  if (const std::string problem = failure(); !problem.empty())
    return paragraph(canvas, problem, area.limited(640, 160), {19, theme.outside, Weight::bold, Align::centre});
  const Layout& plan = layout(view);
  // The first balls are large, and shrink to make room as the rest come.
  const double crowding = view.is_figure || view.calm || ghost_ > 0 || total_ < 200
                              ? 1
                              : eased(static_cast<double>(done_) + acted_, 12, 150);
  const Cabinet cabinet(canvas, area, plan.axis, plan.pile, plan.ghost, view.is_figure ? in_figure() : total_,
                        crowding);
  cabinet.draw_ghost();
  const Summary summary(dropped);
  for (std::size_t i = 0; i < dropped.size(); ++i) {
    const std::size_t later = done_ - 1 - i;
    cabinet.draw_ball(plan.pile.places[i], colour_of(dropped[i], summary, theme),
                      later < falls_.size() ? falls_[falls_.size() - 1 - later] : 1);
  }
  const auto x_of = [&](std::size_t sample) {
    const int column = sample < plan.pile.places.size() ? plan.pile.places[sample].column : -1;
    return column < 0 ? cabinet.room().centre().x : cabinet.x_of(plan.pile.centre(column));
  };
  if (!view.is_figure && done_ < total_ && (is_acted(view) || !is_running())) {
    const bool has_ball = done_ < plan.pile.places.size() && plan.pile.places[done_].column >= 0;
    cabinet.draw_funnel(
        std::lerp(x_of(done_ > 0 ? done_ - 1 : total_), x_of(done_), eased(acted_, dealing + 0.1, 0.95)),
        has_ball ? colour_of(samples().found()[done_], summary, theme) : theme.ink,
        has_ball ? eased(acted_, dealing, dealing + 0.12) : 0);
  }
  const Law* expected = law(view);
  if (expected != nullptr) cabinet.draw_law(*expected, summary.count);
  draw_marks(canvas, cabinet, expected, view);
  if (canvas.is_hovered(cabinet.room())) tell_column(canvas, cabinet, view);
}

void PileScene::tell_column(Canvas& canvas, const Cabinet& cabinet, const View& view) const {
  const Pile& pile = layout(view).pile;
  const Point pointer = canvas.surface().pointer.value_or(Point{});
  const int column = pile.column_of(cabinet.value_at(pointer.x));
  std::vector<Found> inside;
  for (const Found& sample : shown(view)) {
    if (sample.counted > 0 && pile.column_of(sample.value) == column) inside.push_back(sample);
  }
  if (inside.empty()) return;
  const auto [low, high] = Summary(inside).all;
  const std::string values = low == high ? value_text(low) : fmt::format("{} to {}", value_text(low), value_text(high));
  canvas.tooltip = {pointer, {{values, canvas.theme().ink}, {counted(inside.size(), "sample"), canvas.theme().muted}}};
}

Table PileScene::chart_data(const View& view) const {
  const auto dropped = shown(view);
  const Pile& pile = layout(view).pile;
  std::vector<std::vector<Found>> columns(pile.heights.size());
  for (std::size_t i = 0; i < dropped.size(); ++i) {
    if (pile.places[i].column >= 0) columns[static_cast<std::size_t>(pile.places[i].column)].push_back(dropped[i]);
  }
  Table table{{"lowest", "highest", "samples"}};
  for (const std::vector<Found>& column : columns) {
    const Summary summary(column);
    if (summary.count > 0)
      table.push_back({cell(summary.all.low), cell(summary.all.high), std::to_string(summary.count)});
  }
  return table;
}

}  // namespace monty::sampling
