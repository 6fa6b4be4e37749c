#include "activities/simulate/outcomes.h"

#include <fmt/core.h>

#include <algorithm>

#include "activities/staged/subject.h"
#include "core/messages.h"
#include "stage/readout.h"

namespace monty::program {
namespace {

using python::Datum;
using Column = Histogram::Column;

/// Whole numbers that lie close together get their gaps filled, and so make a line.
std::optional<Interval> fill_gaps(std::map<Datum, std::uint64_t>& counts) {
  const auto is_whole = [](const auto& entry) {
    const Datum& value = entry.first;
    return value.is_number() && value.real == std::floor(value.real) && std::abs(value.real) < 1e15;
  };
  const auto is_truth = [](const auto& entry) { return entry.first.type == Datum::Type::boolean; };
  if (counts.empty() || !std::ranges::all_of(counts, is_whole)) return {};
  if (std::ranges::all_of(counts, is_truth)) {
    counts.insert({{Datum::of_bool(false), 0}, {Datum::of_bool(true), 0}});
    return {};
  }
  const double low = counts.begin()->first.real;
  const double high = counts.rbegin()->first.real;
  if (high - low >= 2 * Digest::widest_row) return {};
  for (auto number = std::llround(low); number <= std::llround(high); ++number)
    counts.emplace(Datum::of_whole(number), 0);
  return Interval{low - 0.5, high + 0.5};
}

void add_bins(Histogram& histogram, const Digest& digest, const python::Solution* solution) {
  histogram.ends = {digest.bins.front().from, digest.bins.back().to};
  histogram.bin_width = digest.bins.front().to - digest.bins.front().from;
  for (const auto& [from, to, count] : digest.bins) {
    Column& column =
        histogram.columns.emplace_back(Column{tr("{low:.10g} to below {high:.10g}", from, to),
                                              text_cell(fmt::format("{:.10g} to below {:.10g}", from, to)), count});
    if (solution == nullptr) continue;
    const auto& all = solution->outcomes;
    double chance = 0;
    for (auto each = std::ranges::lower_bound(all, Datum::of_real(from), {}, &python::Solution::Outcome::value);
         each != all.end() && each->value.is_number() && each->value.real < to; ++each) {
      chance += each->chance.value();
    }
    column.chance = chance;
  }
}

void add_listed(Histogram& histogram, const Digest& digest, const python::Solution* solution) {
  constexpr double likely = 2e-4;
  std::map<Datum, std::uint64_t> counts = digest.listed;
  if (solution != nullptr && solution->outcomes.size() <= 1000 && digest.others() == 0) {
    for (const auto& [outcome, chance] : solution->outcomes) {
      const bool is_wanted = solution->outcomes.size() <= 24 || chance.value() > likely;
      if (is_wanted && counts.size() < Digest::most_listed) counts.emplace(outcome, 0);
    }
  }
  if (digest.others() == 0) histogram.ends = fill_gaps(counts);
  std::vector<Datum> outcomes;
  outcomes.reserve(counts.size());
  for (const auto& [outcome, count] : counts) outcomes.push_back(outcome);
  const std::vector<std::string> labels = outcome_labels(outcomes);
  double rest = 1;
  for (const auto& [outcome, count] : counts) {
    Column& column =
        histogram.columns.emplace_back(Column{.label = labels[histogram.columns.size()],
                                              .cell = outcome.is_number() ? outcome.text() : text_cell(outcome.text()),
                                              .count = count,
                                              .colour = colour_for(outcome)});
    if (solution == nullptr) continue;
    const auto found = std::ranges::lower_bound(solution->outcomes, outcome, {}, &python::Solution::Outcome::value);
    const Fraction chance = found != solution->outcomes.end() && found->value == outcome ? found->chance : 0;
    column.chance = chance.value();
    column.fraction = chance;
    rest -= chance.value();
  }
  if (digest.others() > 0) {
    histogram.rest = {tr("the rest"), "the rest", digest.others()};
    if (solution != nullptr) histogram.rest->chance = std::max(rest, 0.0);
  }
}

}  // namespace

Histogram histogram_of(const Digest& digest, const python::Solution* solution) {
  Histogram histogram{.total = digest.counted, .mean = digest.mean, .sd = digest.sd};
  digest.bins.empty() ? add_listed(histogram, digest, solution) : add_bins(histogram, digest, solution);
  return histogram;
}

Table histogram_data(Histogram histogram) {
  Table table{{"outcome", "count", "estimate", "low", "high", "exact"}};
  if (histogram.rest) histogram.columns.push_back(*histogram.rest);
  for (const Column& column : histogram.columns) {
    if (column.count == 0) continue;
    const Tally tally = histogram.tally(column);
    const Interval interval = wilson_interval(tally);
    table.push_back({column.cell, std::to_string(column.count), cell(tally.rate()), cell(interval.low),
                     cell(interval.high), cell(column.chance)});
  }
  return table;
}

}  // namespace monty::program
