#include "activities/simulate/heaps.h"

#include <fmt/core.h>

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/props/furniture.h"

namespace monty::staged {

namespace {

/// With no trials yet, the chances are drawn as those of one.
double trials_in(const Histogram& histogram) { return std::max(static_cast<double>(histogram.total), 1.0); }

}  // namespace

Heaps::Heaps(const Moment& moment, int low, int high, double most_pieces) : histogram(whole_numbers(low, high)) {
  histogram.total = moment.seen.counted;
  for (int outcome = low; outcome <= high; ++outcome) {
    Histogram::Column& column = histogram.columns[outcome - low];
    column.count = moment.count_of(python::Datum::of_whole(outcome));
    if (moment.exact != nullptr) column.chance = 0;
  }
  if (moment.exact != nullptr) {
    for (const auto& [value, chance] : moment.exact->outcomes) {
      Histogram::Column& column = histogram.columns.at(static_cast<std::size_t>(value.whole - low));
      column.chance = chance.value();
      column.fraction = chance;
    }
  }
  const double tallest = histogram.tallest() * trials_in(histogram);
  // With no trials to compare them with, the chances have the whole height.
  trials_a_piece = std::max(histogram.total == 0 && tallest > 0 ? 0.0 : 1.0, tallest / std::max(most_pieces, 1.0));
}

std::string worth_of_a_piece(const Heaps& heaps, const PieceWords& words) {
  if (heaps.trials_a_piece <= 1) return translated(words.one);
  if (heaps.trials_a_piece < 1.05) return translated(words.about_one);
  if (heaps.trials_a_piece < 9.5) return translated(words.more, fmt::format("{:.1f}", heaps.trials_a_piece));
  const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(heaps.trials_a_piece)) - 1));
  const auto worth = static_cast<std::uint64_t>(std::round(heaps.trials_a_piece / unit) * unit);
  return translated(words.more, with_separators(worth));
}

void draw_heap_marks(Canvas& canvas, Rect area, const Heaps& heaps, const Piling& piling) {
  const Histogram& histogram = heaps.histogram;
  const double slot = area.width / heaps.size();
  const ColumnScale scale{area, area.x, slot, slot * 0.84, trials_in(histogram) / heaps.trials_a_piece * piling.rise};
  const TextStyle style{std::min(14.0, std::floor(slot / 2.7)), piling.ink, Weight::bold, Align::centre};
  for (int heap = 0; heap < heaps.size() && style.size >= 10; ++heap) {
    const Histogram::Column& column = histogram.columns[heap];
    if (column.count == 0) continue;
    const double layers = std::ceil(std::round(heaps.pieces(heap)) / piling.across);
    const double top = std::min(area.bottom() - std::max(layers * piling.across, heaps.pieces(heap)) * piling.rise,
                                scale.y_of(column.chance.value_or(0)));
    label(canvas, histogram.total < 100 ? std::to_string(column.count) : percent_label(histogram.tally(column), 0),
          {scale.x_of(heap) - 1, top - 19, slot + 2, 16}, style);
  }
  // The levels of narrow heaps would run together.
  draw_overlays(canvas, histogram, scale, {piling.exact_ink, slot < 14});
}

void number_columns(Canvas& canvas, Rect row, int first, int count, Colour ink, std::optional<int> lit) {
  const double slot = row.width / count;
  const int last = first + count - 1;
  const auto digits = static_cast<double>(std::to_string(last).size());
  const TextStyle style{std::clamp(slot / (digits * 0.68 + 0.3), 11.5, std::max(11.5, row.height * 0.72)), ink,
                        Weight::bold, Align::centre};
  const Axis numbers{.low = first - 0.5, .high = last + 0.5, .unit = Axis::Unit::whole};
  for (const Tick& tick : x_ticks(canvas, row, numbers, style, count)) {
    TextStyle own_style = style;
    if (std::lround(tick.value) == lit) {
      canvas.fill(Rect::around(tick.place.centre(), std::max(tick.place.width + 4, std::min(slot, style.size * 1.6)),
                               std::min(row.height, style.size * 1.35)),
                  paint_or(canvas, lamplight, canvas.theme().ink), 4);
      own_style.colour = paint_or(canvas, dark_wood, canvas.theme().ground);
    }
    label(canvas, tick.text, tick.place, own_style);
  }
}

const python::Solution::Outcome& likeliest(const python::Solution& exact) {
  return *std::ranges::max_element(exact.outcomes, {},
                                   [](const python::Solution::Outcome& outcome) { return outcome.chance.value(); });
}

}  // namespace monty::staged
