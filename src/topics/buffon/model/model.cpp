#include "topics/buffon/model/model.h"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "core/messages.h"
#include "experiment/mean_interval.h"
#include "topics/buffon/model/kernels.h"
#include "topics/buffon/model/needles.h"

namespace monty::buffon {
namespace {

constexpr Setting trials = setting::trials(translatable("Needles"), "500");
constexpr Setting needle_length{.name = "length",
                                .label = translatable("Length"),
                                .kind = Setting::Kind::quantity,
                                .fallback = "1",
                                .help = translatable("A needle's length in board widths, from 0.001 to 100"),
                                .widget = Setting::Widget::slider,
                                .track = {0.1, 4},
                                .in_sight = true};

/// Of crossing at least one line.
Exact crossing_chance(double length) {
  if (length <= 1) return {2 * length / std::numbers::pi, fmt::format("{:g}/π", 2 * length)};
  return {2 * (length - std::sqrt(length * length - 1) + std::acos(1 / length)) / std::numbers::pi,
          fmt::format("2({0:g} − √({0:g}² − 1) + arccos(1/{0:g}))/π", length)};
}

class Buffon : public Model {
 public:
  explicit Buffon(const Settings& settings)
      : length_(read_length(settings)), boards_(settings.quantity(needle_length).value()) {}

  Noun noun() const override {
    return {translatable_plural("{count} needle", "{count} needles"), translatable("needles")};
  }
  std::string rules() const override {
    return length_ == board ? tr("Needles as long as a board is wide")
                            : tr("Needles {length:g} board widths long", boards_);
  }

  Job job(Seed seed) const override {
    return job_in_batches(needles_per_stream, [seed, length = length_](StreamBatch batch) {
      const auto [crossings, lines, squares] = count_crossed(seed, length, batch);
      return Counts{{"crossings", crossings}, {"lines", lines}, {"squares", squares}};
    });
  }

  TrialLog log(Seed seed) const override {
    return {
        {"needle", "gap", "span", "crosses", "lines"}, [replay = Replay(seed, length_)](std::uint64_t) mutable {
          const Needle needle = replay.next();
          return std::vector<Value>{in_boards(needle.gap), in_boards(needle.span), needle.lines() > 0, needle.lines()};
        }};
  }

  bool could_count(const Checkpoint& now) const override {
    const std::uint64_t most = most_lines(length_);
    const std::uint64_t crossings = now.counts["crossings"];
    const std::uint64_t lines = now.counts["lines"];
    const std::uint64_t squares = now.counts["squares"];
    return crossings <= now.trials && crossings <= lines && lines <= most * crossings && lines <= squares &&
           squares <= most * lines;
  }

  Record totals(const Checkpoint& now) const override {
    return {{"crossings", now.counts["crossings"]}, {"lines", now.counts["lines"]}};
  }

  /// At any length a needle crosses 2L/π lines on average. The chance of crossing at all would not do for a long
  /// needle: its formula has an angle in radians, which takes π for granted.
  std::vector<Measure> measures(const Checkpoint& now) const override {
    Measure pi{.key = "pi", .label = tr("Pi"), .exact = Exact(std::numbers::pi, "π")};
    if (now.counts["lines"] == 0) return {pi};
    const auto needles = static_cast<double>(now.trials);
    const auto lines = static_cast<double>(now.counts["lines"]);
    const auto [fewest, most] = mean_interval(needles, lines, static_cast<double>(now.counts["squares"]),
                                              {0, static_cast<double>(most_lines(length_))});
    pi.estimate = 2 * boards_ * needles / lines;
    pi.interval = Interval{2 * boards_ / most, 2 * boards_ / fewest};
    return {pi};
  }

  std::vector<Answer> answers() const override {
    return {{"chance", tr("The chance of crossing a line"), crossing_chance(boards_)},
            {"mean_lines", tr("Lines crossed, on average"),
             Exact(2 * boards_ / std::numbers::pi, fmt::format("{:g}/π", 2 * boards_))}};
  }

 private:
  std::uint64_t length_;
  double boards_;
};

}  // namespace

std::uint64_t read_length(const Settings& settings) {
  const Fraction length = settings.quantity(needle_length);
  if (length < Fraction(1, 1000) || length > Fraction(longest))
    settings.refuse(needle_length, tr("out of range; use 0.001 to 100 board widths"));
  return *(length * Fraction(board) + Fraction(1, 2)).floor();
}

const Experiment& experiment() {
  static const Experiment buffon{
      .name = "buffon",
      .trials = &trials,
      .settings = {&needle_length},
      .model = construct_model<Buffon>,
      .simulate = {"Estimate pi by dropping needles on floorboards", "monty simulate buffon --trials 1M --length 0.8"},
      .exact = {"Give the chance that a needle crosses a line", "monty exact buffon --length 2"}};
  return buffon;
}

}  // namespace monty::buffon
