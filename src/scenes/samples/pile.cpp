#include "scenes/samples/pile.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace monty::sampling {
namespace {

std::vector<double> sorted_values(std::span<const Found> samples) {
  std::vector<double> values;
  for (const Found& sample : samples) {
    if (sample.counted > 0) values.push_back(sample.value);
  }
  std::ranges::sort(values);
  return values;
}

/// The step, where all the values lie a whole number of steps apart.
std::optional<double> even_spacing(const std::vector<double>& values, double range) {
  double step = range * 2;
  for (std::size_t i = 1; i < values.size(); ++i) {
    const double gap = values[i] - values[i - 1];
    if (gap > range * 1e-7) step = std::min(step, gap);
  }
  const auto is_on_step = [&](double value) { return std::abs(std::remainder(value - values[0], step)) < step / 100; };
  return step <= range && std::ranges::all_of(values, is_on_step) ? std::optional(step) : std::nullopt;
}

std::vector<double> chances_of_sum(const std::vector<double>& first, const std::vector<double>& second) {
  std::vector<double> sum(first.size() + second.size() - 1);
  for (std::size_t i = 0; i < first.size(); ++i) {
    // Numbers near underflow are slow to multiply, and far too small to see.
    if (first[i] < 1e-30) continue;
    for (std::size_t j = 0; j < second.size(); ++j) sum[i + j] += first[i] * second[j];
  }
  return sum;
}

}  // namespace

Summary::Summary(std::span<const Found> samples) {
  const std::vector<double> values = sorted_values(samples);
  count = values.size();
  if (count == 0) return;
  for (const Found& sample : samples) counted += static_cast<double>(sample.counted) / static_cast<double>(count);
  all = {values.front(), values.back()};
  middle = {values[count / 40], values[count - 1 - count / 40]};
  // Taken from the least, values that are all alike have just that mean, and no spread.
  for (const double value : values) mean += value - all.low;
  mean = all.low + mean / static_cast<double>(count);
  for (const double value : values) sd += (value - mean) * (value - mean);
  sd = count > 1 ? std::sqrt(sd / static_cast<double>(count - 1)) : 0;
}

Pile::Pile(std::span<const Found> samples, double range) : places(samples.size()) {
  const std::vector<double> values = sorted_values(samples);
  if (values.empty()) return;
  const double sd = Summary(samples).sd;
  const double wanted = sd > 0 ? std::clamp(sd / 3.5, range / 120, range / 16) : range / 16;
  const double step = even_spacing(values, range).value_or(wanted);
  width = step > range / 64 ? step : step * std::max(1.0, std::round(wanted / step));
  start = values.front() - step / 2;
  heights.resize(static_cast<std::size_t>(column_of(values.back())) + 1);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (samples[i].counted == 0) continue;
    const int column = column_of(samples[i].value);
    places[i] = {column, heights[static_cast<std::size_t>(column)]++};
  }
}

int Pile::column_of(double value) const {
  return static_cast<int>(std::clamp(std::floor((value - start) / width), -1e6, 1e6));
}

int Pile::tallest() const { return heights.empty() ? 0 : std::ranges::max(heights); }

Law::Law(const Truth& truth, std::uint64_t size)
    : mean(truth.mean),
      sd(truth.sd / std::sqrt(static_cast<double>(size) * truth.counts)),
      least(truth.least),
      step(1 / static_cast<double>(size)) {
  // The work goes with the square of this, and must fit in a frame.
  constexpr std::uint64_t most_sums = 1500;
  if (truth.chances.empty() || size > most_sums || size * (truth.chances.size() - 1) > most_sums) return;
  chances = {1};
  for (std::uint64_t trial = 0; trial < size; ++trial) chances = chances_of_sum(chances, truth.chances);
}

Law Law::times(double factor) const {
  Law scaled = *this;
  for (double* number : {&scaled.mean, &scaled.sd, &scaled.least, &scaled.step}) *number *= factor;
  return scaled;
}

std::vector<Point> Law::over(const Pile& pile) const {
  std::vector<Point> points;
  if (!is_exact()) {
    for (int tenths = -40; tenths <= 40 && sd > 0; ++tenths) {
      const double z = tenths / 10.0;
      points.push_back({mean + z * sd, pile.width / sd * std::exp(-z * z / 2) / std::sqrt(full_turn)});
    }
    return points;
  }
  std::map<int, double> columns;
  for (std::size_t i = 0; i < chances.size(); ++i)
    columns[pile.column_of(least + static_cast<double>(i) * step)] += chances[i];
  for (const auto& [column, chance] : columns) {
    if (chance > 1e-5) points.push_back({pile.centre(column), chance});
  }
  return points;
}

}  // namespace monty::sampling
