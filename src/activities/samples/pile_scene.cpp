#include "activities/samples/pile_scene.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/unicode.h"
#include "stage/cue.h"
#include "stage/readout.h"

namespace monty::sampling {
namespace {

constexpr double fall_seconds = 0.7;
/// While a sample is acted out, its trials come in this part of the time. In the rest the funnel carries it off.
constexpr double dealing = 0.55;

std::span<const Statistic> first_of(const std::vector<Statistic>& samples, std::uint64_t most) {
  return std::span(samples).first(static_cast<std::size_t>(std::min<std::uint64_t>(samples.size(), most)));
}

/// Lets the run reach the samples that the scene has taken. They stay with their source, so a checkpoint has no counts.
class SampleCounting : public SlicedCounting {
 public:
  SampleCounting(const SampleReader& samples, History history)
      : SlicedCounting(std::move(history)), samples_(samples) {}

  void count_to(std::uint64_t trials, double /*trials_a_second*/) override {
    const auto ready = std::min<std::uint64_t>(trials, samples_.found().size());
    while (reached() < ready) publish({std::min(next_checkpoint(reached()), ready)});
  }

 private:
  const SampleReader& samples_;
};

}  // namespace

PileScene::PileScene(const Recipe& recipe, std::shared_ptr<Source> source, std::uint64_t size, std::uint64_t ghost)
    : RunScene(recipe, Run{.trials = recipe.settings.count(sample_count)},
               {.slowest = 0.6, .speed_decades = 3.5, .step_label = translatable("One sample")},
               std::make_unique<SampleCounting>(source->samples_of(size), recipe.history.value_or(History{}))),
      source_(std::move(source)),
      size_(size),
      ghost_(ghost),
      opened_with_(done() > 0 ? done() : std::min<std::uint64_t>(total(), 100)) {
  work(total(), false, in_milliseconds(3));
}

Change PileScene::apply(const Move& move) {
  RunScene::apply(move);
  if (!is_filmed()) return {};
  // In each frame of a film but the last, the latest fifth of the samples are still in the air.
  falls_.assign(static_cast<std::size_t>(done() < in_figure() ? done() / 5 : 0), 0);
  for (std::size_t i = 0; i < falls_.size(); ++i)
    falls_[i] = 1 - static_cast<double>(i + 1) / static_cast<double>(falls_.size() + 1);
  return {};
}

void PileScene::start_again(std::uint64_t size, std::uint64_t ghost, double seconds) {
  size_ = size;
  ghost_ = ghost;
  falls_.clear();
  next_tray_.reset();
  tray_.reset();
  layout_.reset();
  distribution_.reset();
  run_again(std::make_unique<SampleCounting>(samples(), History{}), seconds);
}

void PileScene::advance(double seconds, const View& view) {
  work(total(), true, in_milliseconds(7));
  for (double& fallen : falls_) fallen += view.calm ? 1 : seconds / fall_seconds;
  while (!falls_.empty() && falls_.front() >= 1) falls_.pop_front();

  if (samples().failure()) stop_at_once();
  const std::uint64_t before = done();
  const double rate = trials_a_second(view);
  RunScene::advance(seconds, view);
  if (done() > before && rate < 10) cue(Cue::tap);
  for (std::uint64_t later = done() - before; later-- > 0;) {
    // Samples that drop in one frame did not all drop at its end.
    const double fallen = (static_cast<double>(later) + acted()) / rate / fall_seconds;
    falls_.push_back(std::min(fallen, falls_.empty() ? 1 : falls_.back()));
  }
  if (view.calm || rate >= 1e6) falls_.clear();
  if (is_acted(view) || done() > 0) fill_tray(is_acted(view) ? done() : done() - 1, in_milliseconds(2));
}

bool PileScene::animating() const {
  if (is_filmed() || samples().failure()) return false;
  const bool is_working =
      !samples().has(total()) || (ghost_ > 0 && !source_->samples_of(ghost_).has(total())) || !source_->is_solved();
  const bool is_tray_behind = done() > 0 && (!tray_ || tray_->first != done() - 1);
  return RunScene::animating() || !falls_.empty() || is_working || is_tray_behind;
}

void PileScene::work(std::uint64_t wanted, bool solves, Deadline deadline) const {
  if (!samples().take(*source_, wanted, deadline) || samples().failure()) return;
  if (ghost_ > 0) source_->samples_of(ghost_).take(*source_, total(), deadline);
  while (solves && !source_->is_solved() && std::chrono::steady_clock::now() < deadline) source_->solve();
}

void PileScene::fill_tray(std::uint64_t sample, Deadline deadline) const {
  if (tray_ && tray_->first == sample) return next_tray_.reset();
  if (sample >= samples().found().size()) return;
  if (!next_tray_ || deadline == no_deadline) next_tray_.emplace(sample, SampleReader(1, sample * size_));
  const std::uint64_t trials = std::min(size_, source_->is_share ? Tray::most_tokens : Tray::most_numbers);
  if (next_tray_->second.take(*source_, static_cast<std::size_t>(trials), deadline))
    tray_ = std::exchange(next_tray_, std::nullopt);
}

std::span<const Statistic> PileScene::shown(const View& view) const {
  if (view.is_figure) work(in_figure(), view.revealed, no_deadline);
  return first_of(samples().found(), done());
}

std::span<const Statistic> PileScene::ghost_samples() const {
  return ghost_ > 0 ? first_of(source_->samples_of(ghost_).found(), total()) : std::span<const Statistic>();
}

const Distribution* PileScene::distribution(const View& view) const {
  shown(view);
  if (!view.revealed || !source_->population) return nullptr;
  if (!distribution_) distribution_ = distribution_of(*source_->population);
  return &*distribution_;
}

void PileScene::rethrow_failure() const {
  if (samples().failure()) std::rethrow_exception(samples().failure());
}

std::string PileScene::failure() const {
  try {
    rethrow_failure();
  } catch (const InputError& error) {
    return unicode::with_capital(error.by_label());
  }
  return "";
}

const PileScene::Layout& PileScene::layout(const View& view) const {
  const auto ahead = first_of(samples().found(), view.is_figure ? in_figure() : total());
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
  const bool is_dealing = is_acted(view) && (!tray_ || tray_->first == done());
  const bool has_sample = tray_ && (done() > 0 || is_dealing);
  const std::size_t index = has_sample ? tray_->first : 0;
  Tray tray = tray_for(index + 1, has_sample ? &samples().found()[index] : nullptr, canvas.theme());
  if (has_sample) tray.trials = tray_->second.found();
  tray.size = size_;
  tray.has_numbers = !source_->is_share;
  if (is_dealing) tray.dealt = acted() / dealing;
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
  const double crowding = view.is_figure || view.calm || ghost_ > 0 || total() < 200
                              ? 1
                              : eased(static_cast<double>(done()) + acted(), 12, 150);
  const Cabinet cabinet(canvas, area, plan.axis, plan.pile, plan.ghost, view.is_figure ? in_figure() : total(),
                        crowding);
  cabinet.draw_ghost();
  const Summary summary(dropped);
  for (std::size_t i = 0; i < dropped.size(); ++i) {
    const std::size_t later = done() - 1 - i;
    cabinet.draw_ball(plan.pile.places[i], colour_of(dropped[i], summary, theme),
                      later < falls_.size() ? falls_[falls_.size() - 1 - later] : 1);
  }
  const auto x_of = [&](std::size_t sample) {
    const int column = sample < plan.pile.places.size() ? plan.pile.places[sample].column : -1;
    return column < 0 ? cabinet.room().centre().x : cabinet.x_of(plan.pile.centre(column));
  };
  if (!view.is_figure && done() < total() && (is_acted(view) || !is_running())) {
    const bool has_ball = done() < plan.pile.places.size() && plan.pile.places[done()].column >= 0;
    cabinet.draw_funnel(
        std::lerp(x_of(done() > 0 ? done() - 1 : total()), x_of(done()), eased(acted(), dealing + 0.1, 0.95)),
        has_ball ? colour_of(samples().found()[done()], summary, theme) : theme.ink,
        has_ball ? eased(acted(), dealing, dealing + 0.12) : 0);
  }
  const Distribution* expected = distribution(view);
  Histogram histogram = plan.pile.histogram(dropped, {plan.axis.low, plan.axis.high}, expected, [this](Interval held) {
    return held.low == held.high ? value_text(held.low) : range_text(value_text(held.low), value_text(held.high));
  });
  histogram.tail = tail();
  cabinet.draw_overlays(histogram);
  draw_marks(canvas, cabinet, expected, view);
}

Table PileScene::chart_data(const View& view) const {
  const auto dropped = shown(view);
  const Pile& pile = layout(view).pile;
  std::vector<std::vector<Statistic>> columns(pile.heights.size());
  for (std::size_t i = 0; i < dropped.size(); ++i) {
    if (pile.places[i].column >= 0) columns[static_cast<std::size_t>(pile.places[i].column)].push_back(dropped[i]);
  }
  Table table{{"lowest", "highest", "samples"}};
  for (const std::vector<Statistic>& column : columns) {
    const Summary summary(column);
    if (summary.count > 0)
      table.push_back({cell(summary.all.low), cell(summary.all.high), std::to_string(summary.count)});
  }
  return table;
}

}  // namespace monty::sampling
