#include "activities/simulate/convergence_chart.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/readout.h"

namespace monty {
namespace {

/// The first trials throw an estimate far out, so the axis is fitted to the later part of the run.
Axis fitted_axis(const std::vector<Series>& lines) {
  constexpr double trials_to_steady = 10;
  std::vector<double> values;
  for (const Series& series : lines) {
    for (const Sample& sample : series.samples) {
      if (sample.x >= std::min(trials_to_steady, series.samples.back().x)) values.push_back(sample.y);
    }
  }
  if (values.empty()) return {};
  const auto [low, high] = std::ranges::minmax(values);
  const double margin = high > low ? (high - low) / 2 : 1;
  return {low - margin, high + margin};
}

Series line_of(const Track& track, const History& history) {
  // Past this, the arithmetic of an axis would overflow.
  constexpr double largest = 1e300;
  Series line{track.name, track.colour};
  for (const Checkpoint& checkpoint : history) {
    const Measure measure = track.measure(checkpoint);
    if (!measure.estimate || std::abs(*measure.estimate) > largest) continue;
    if (measure.interval) line.look = Series::Look::line_and_band;
    const auto [low, high] = measure.interval.value_or(Interval{*measure.estimate, *measure.estimate});
    line.samples.push_back({static_cast<double>(checkpoint.trials), *measure.estimate, low, high});
  }
  return line;
}

std::string sample_text(const std::string& name, const Sample& sample, bool is_share) {
  const auto figure = [&](double value) {
    return is_share ? percent(value, share_decimals(static_cast<std::uint64_t>(sample.x)))
                    : fmt::format("{:.6g}", value);
  };
  if (!(sample.low < sample.high)) return fmt::format("{}: {}", name, figure(sample.y));
  return fmt::format("{}: {} ({})", name, figure(sample.y), range_text(figure(sample.low), figure(sample.high)));
}

}  // namespace

std::vector<Track> tracks_of(const Model& model, const History& history, const View& view) {
  constexpr std::array colours{&Theme::accent, &Theme::staying, &Theme::third};
  std::vector<Track> tracks;
  for (const Measure& last : model.measures(latest(history))) {
    if (tracks.size() == colours.size()) break;
    const auto measure = [&model, key = last.key](const Checkpoint& checkpoint) {
      const std::vector<Measure> all = model.measures(checkpoint);
      const auto found = std::ranges::find(all, key, &Measure::key);
      return found != all.end() ? *found : Measure{};
    };
    std::optional<Exact> exact = view.revealed ? last.exact : std::nullopt;
    if (exact && exact->fraction) exact->text = last.tally ? chance_text(*exact->fraction) : brief(*exact->fraction);
    tracks.push_back({last.label, view.theme->*colours[tracks.size()], measure, exact});
  }
  return tracks;
}

Axis axis_of_trials(std::uint64_t last, std::string title) {
  return {1, std::max(static_cast<double>(last), 10.0), Axis::Scale::log, Axis::Unit::number, std::move(title)};
}

Chart convergence_chart(const std::vector<Track>& tracks, const History& history, const Axis& trials, const Noun& noun,
                        const Theme& theme) {
  Chart chart{.x = trials};
  bool has_shares = true;
  bool has_band = false;
  std::string unnamed;
  for (const Track& track : tracks) {
    const Measure last = track.measure(latest(history));
    has_shares = has_shares && last.tally;
    has_band = has_band || last.interval;
    if (track.name.empty()) unnamed = last.label;
    chart.series.push_back(line_of(track, history));
    const auto has_its_level = [&](const Series& series) {
      return series.look == Series::Look::dashed && series.samples.front().y == track.exact->value;
    };
    if (track.exact && std::ranges::none_of(chart.series, has_its_level))
      chart.series.push_back(level(track.exact->text, theme.ink, track.exact->value, trials));
  }
  chart.y = has_shares ? Axis{.unit = Axis::Unit::percent} : fitted_axis(chart.series);
  chart.y.title = has_band ? tr("The estimate, with 95% band") : tr("The estimate");
  chart.tell_x = [noun](double x) { return tr("After {trials}", counted(static_cast<std::uint64_t>(x), noun)); };
  chart.tell_sample = [has_shares, unnamed](const Series& series, const Sample& sample) {
    return sample_text(series.name.empty() ? unnamed : series.name, sample, has_shares);
  };
  return chart;
}

Table convergence_data(const Model& model, const History& history, const View& view) {
  Table table{{"trials", "measure", "estimate", "low", "high", "exact"}};
  for (const Checkpoint& checkpoint : history) {
    for (const auto& [key, label, estimate, interval, exact, tally, sd] : model.measures(checkpoint)) {
      table.push_back({std::to_string(checkpoint.trials), text_cell(key), cell(estimate),
                       interval ? cell(interval->low) : "", interval ? cell(interval->high) : "",
                       view.revealed && exact ? cell(exact->value) : ""});
    }
  }
  return table;
}

}  // namespace monty
