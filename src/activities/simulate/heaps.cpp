#include "activities/simulate/heaps.h"

#include <fmt/core.h>

#include "activities/staged/subject.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/props/furniture.h"

namespace monty::unit {

Heaps::Heaps(const Moment& moment, int low, int high, double most_pieces)
    : first(low), total(moment.seen.counted), exact(moment.exact) {
  for (int outcome = low; outcome <= high; ++outcome)
    counts.push_back(moment.count_of(python::Datum::of_whole(outcome)));
  auto tallest = static_cast<double>(std::ranges::max(counts));
  if (exact != nullptr) {
    due.resize(counts.size());
    for (const auto& [value, chance] : exact->outcomes)
      due.at(static_cast<std::size_t>(value.whole - low)) = chance.value() * std::max(static_cast<double>(total), 1.0);
    tallest = std::max(tallest, std::ranges::max(due));
  }
  // With no trials to compare them with, the chances have the whole height.
  trials_a_piece = std::max(total == 0 && tallest > 0 ? 0.0 : 1.0, tallest / std::max(most_pieces, 1.0));
  for (double& each : due) each /= trials_a_piece;
}

std::string worth_of_a_piece(const Heaps& heaps, std::string_view piece, std::string_view trial) {
  if (heaps.trials_a_piece <= 1) return fmt::format("Each {} is one {}", piece, trial);
  if (heaps.trials_a_piece < 1.05) return fmt::format("Each {} is about one {}", piece, trial);
  if (heaps.trials_a_piece < 9.5) return fmt::format("Each {} is about {:.1f} {}s", piece, heaps.trials_a_piece, trial);
  const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(heaps.trials_a_piece)) - 1));
  const auto worth = static_cast<std::uint64_t>(std::round(heaps.trials_a_piece / unit) * unit);
  return fmt::format("Each {} is about {}", piece, counted(worth, trial));
}

void draw_heap_marks(Canvas& canvas, Rect area, const Heaps& heaps, const Piling& piling) {
  const double slot = area.width / heaps.size();
  const TextStyle style{std::min(14.0, std::floor(slot / 2.7)), piling.ink, Weight::bold, Align::centre};
  std::vector<Point> curve;
  for (int heap = 0; heap < heaps.size(); ++heap) {
    const Rect column = area.column(heap, heaps.size());
    const Tally tally{heaps.counts[heap], heaps.total};
    const double layers = std::ceil(std::round(heaps.pieces(heap)) / piling.across);
    double top = area.bottom() - std::max(layers * piling.across, heaps.pieces(heap)) * piling.rise;
    if (!heaps.due.empty()) {
      const double level = area.bottom() - heaps.due[heap] * piling.rise;
      top = std::min(top, level);
      curve.push_back({column.centre().x, level});
    }
    if (style.size >= 10 && tally.wins > 0) {
      const std::string share = heaps.total < 100 ? std::to_string(tally.wins) : percent_label(tally, 0);
      label(canvas, share, {column.x - 1, top - 19, column.width + 2, 16}, style);
    }
    if (!canvas.is_hovered(column) || heaps.total == 0) continue;
    const Theme& theme = canvas.theme();
    canvas.tooltip = {
        *canvas.surface().pointer,
        {{std::to_string(heaps.first + heap), theme.ink},
         {fmt::format("{} of {}: {}", with_separators(tally.wins), with_separators(tally.games), percent(tally, 2)),
          theme.accent}}};
    if (heaps.exact != nullptr) {
      const Fraction chance = heaps.exact->chance_of(python::Datum::of_whole(heaps.first + heap));
      canvas.tooltip->lines.push_back({"exact: " + chance_text(chance), theme.ink});
    }
  }
  // Lines side by side would run together, so over narrow heaps they are one curve.
  if (slot < 14) return canvas.path(curve, 2, piling.exact_ink);
  const Point half{slot * 0.42, 0};
  for (const Point point : curve) canvas.line(point - half, point + half, 3, piling.exact_ink);
}

void number_columns(Canvas& canvas, Rect row, int first, int count, Colour ink, std::optional<int> lit) {
  const double slot = row.width / count;
  const int last = first + count - 1;
  const auto digits = static_cast<double>(std::to_string(last).size());
  const TextStyle style{std::clamp(slot / (digits * 0.68 + 0.3), 11.5, std::max(11.5, row.height * 0.72)), ink,
                        Weight::bold, Align::centre};
  const double width = style.size * (digits * 0.68 + 0.25);
  int stride = 1;
  for (const int wider : {2, 5, 10, 20, 50, 100, 200, 500}) {
    if (slot * stride < width * (stride > 1 || digits > 1 ? 1.2 : 1)) stride = wider;
  }
  for (int number = first; number <= last; ++number) {
    if (number % stride != 0) continue;
    const Rect place = Rect::around(row.column(number - first, count).centre(), width + 2, row.height);
    TextStyle own_style = style;
    if (number == lit) {
      canvas.fill(place.limited(place.width, style.size * 1.35), paint_or(canvas, lamplight, canvas.theme().ink), 4);
      own_style.colour = paint_or(canvas, dark_wood, canvas.theme().ground);
    }
    label(canvas, std::to_string(number), place, own_style);
  }
}

const python::Solution::Outcome& likeliest(const python::Solution& exact) {
  return *std::ranges::max_element(exact.outcomes, {},
                                   [](const python::Solution::Outcome& outcome) { return outcome.chance.value(); });
}

}  // namespace monty::unit
