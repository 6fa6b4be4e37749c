#include "activities/samples/pile.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace monty::sampling {
namespace {

std::vector<double> sorted_values(std::span<const Statistic> samples) {
  std::vector<double> values;
  for (const Statistic& sample : samples) {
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

/// The chance that exactly so many of a sample's trials count, given that any does. Those too rare to matter are left
/// out.
std::map<std::uint64_t, double> chances_of_counting(std::uint64_t size, double counts) {
  if (counts > 1 - 1e-9) return {{size, 1}};
  // The binomial terms are taken outward from the likeliest, in proportion to it, so that none underflows.
  const auto n = static_cast<double>(size);
  const auto ratio_after = [&](std::uint64_t count) {
    return (n - static_cast<double>(count)) / static_cast<double>(count + 1) * counts / (1 - counts);
  };
  const auto likeliest = std::clamp<std::uint64_t>(static_cast<std::uint64_t>(n * counts), 1, size);
  std::map<std::uint64_t, double> terms{{likeliest, 1}};
  constexpr double least_term = 1e-12;
  for (auto count = likeliest; count < size && terms[count] > least_term; ++count)
    terms[count + 1] = terms[count] * ratio_after(count);
  for (auto count = likeliest; count > 1 && terms[count] > least_term; --count)
    terms[count - 1] = terms[count] / ratio_after(count - 1);
  double sum = 0;
  for (const auto& [count, term] : terms) sum += term;
  for (auto& [count, term] : terms) term /= sum;
  return terms;
}

/// The share of samples that a column of this width would get at each value.
std::vector<Point> normal_curve(const Distribution& distribution, double width, Interval axis) {
  std::vector<Point> points;
  for (int tenths = -40; tenths <= 40 && distribution.sd > 0; ++tenths) {
    const double z = tenths / 10.0;
    const double value = distribution.mean + z * distribution.sd;
    if (axis.contains(value))
      points.push_back({value, width / distribution.sd * std::exp(-z * z / 2) / std::sqrt(full_turn)});
  }
  return points;
}

}  // namespace

Summary::Summary(std::span<const Statistic> samples) {
  const std::vector<double> values = sorted_values(samples);
  count = values.size();
  if (count == 0) return;
  for (const Statistic& sample : samples) counted += static_cast<double>(sample.counted) / static_cast<double>(count);
  all = {values.front(), values.back()};
  middle = {values[count / 40], values[count - 1 - count / 40]};
  // Taken from the least, values that are all alike have just that mean, and no spread.
  for (const double value : values) mean += value - all.low;
  mean = all.low + mean / static_cast<double>(count);
  for (const double value : values) sd += (value - mean) * (value - mean);
  sd = count > 1 ? std::sqrt(sd / static_cast<double>(count - 1)) : 0;
}

Pile::Pile(std::span<const Statistic> samples, double range) : places(samples.size()) {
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

Histogram Pile::histogram(std::span<const Statistic> dropped, Interval axis, const Distribution* distribution,
                          const std::function<std::string(Interval)>& name) const {
  if (heights.empty()) return {.columns = {{}}, .ends = axis};
  const int first = std::min(column_of(axis.low), 0);
  const int last = std::max(column_of(axis.high), static_cast<int>(heights.size()) - 1);
  Histogram made{.columns = std::vector<Histogram::Column>(last - first + 1, {.colour = &Theme::muted}),
                 .ends = Interval{start + first * width, start + (last + 1) * width}};
  std::map<int, Interval> held;
  for (const Statistic& sample : dropped) {
    if (sample.counted == 0) continue;
    const int at = column_of(sample.value) - first;
    ++made.columns.at(at).count;
    ++made.total;
    Interval& values = held.try_emplace(at, Interval{sample.value, sample.value}).first->second;
    values = {std::min(values.low, sample.value), std::max(values.high, sample.value)};
  }
  for (const auto& [at, values] : held) made.columns[at].label = name(values);
  if (distribution == nullptr) return made;

  if (!distribution->is_exact()) made.curve = normal_curve(*distribution, width, axis);
  std::map<int, double> chances;
  for (const auto [value, chance] : distribution->chances) chances[column_of(value)] += chance;
  for (const auto& [column, chance] : chances) {
    if (column >= first && column <= last && chance > 1e-5) made.columns[column - first].chance = std::min(chance, 1.0);
  }
  return made;
}

Distribution::Distribution(const Population& population, std::uint64_t size) : mean(population.mean) {
  const std::map<std::uint64_t, double> counting = chances_of_counting(size, population.counts);
  // The variance is σ²/m where m trials count, and so over all samples it is the mean of that.
  double scale = 0;
  for (const auto& [count, chance] : counting) scale += chance / static_cast<double>(count);
  sd = population.sd * std::sqrt(scale);

  // The work goes with the square of this, and must fit in a frame.
  constexpr std::uint64_t most_sums = 1500;
  const std::uint64_t most = counting.rbegin()->first;
  if (population.chances.empty() || most > most_sums || most * (population.chances.size() - 1) > most_sums) return;
  // Where the number that count varies, the values lie unevenly, and an exact curve would be all spikes.
  if (counting.size() > 1 && static_cast<double>(size) * population.counts >= few_counting) return;
  std::vector<double> sums{1};
  for (std::uint64_t count = 1; count <= most; ++count) {
    sums = chances_of_sum(sums, population.chances);
    const auto found = counting.find(count);
    for (std::size_t sum = 0; sum < sums.size() && found != counting.end(); ++sum)
      chances.push_back(
          {population.least + static_cast<double>(sum) / static_cast<double>(count), found->second * sums[sum]});
  }
}

Distribution Distribution::times(double factor) const {
  Distribution scaled = *this;
  scaled.mean *= factor;
  scaled.sd *= factor;
  for (Point& value : scaled.chances) value.x *= factor;
  return scaled;
}

}  // namespace monty::sampling
