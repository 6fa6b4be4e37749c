#include "scenes/readout.h"

#include <fmt/core.h>

#include "core/text.h"
#include "draw/widgets.h"

namespace monty {

void draw_readout(Canvas& canvas, Rect area, const Readout& readout) {
  const Theme& theme = canvas.theme();
  area = area.limited(area.width, area.width / 6.5);
  const TextStyle large{area.height * 0.68, readout.colour, Weight::bold, Align::right};
  const double widest = canvas.measure(percent(0.88, readout.decimals), large) + 2;
  label(canvas, percent(readout.share, readout.decimals), area.cut_left(std::min(widest, area.width * 0.4), 12), large);

  const double size = std::max(area.height * 0.3, 12.5);
  Rect title = area.cut_top(area.height * 0.4, area.height * 0.03);
  const Rect track = area.cut_top(area.height * 0.34, area.height * 0.06);
  if (readout.exact) {
    const TextStyle exact_style{size, theme.ink, Weight::bold, Align::right};
    title.cut_right(label(canvas, "exact " + brief(*readout.exact), title.column(1, 2), exact_style), 8);
  }
  label(canvas, readout.name, title, {size, readout.colour, Weight::bold});
  label(canvas, readout.detail, area, {size * 0.92, theme.muted});
  bar(canvas, track, readout.share.value_or(0), readout.colour);
  if (readout.exact) {
    const Point mark = track.at(readout.exact->value(), 0.5);
    canvas.fill(Rect::around(mark, 2, track.height + 5), theme.ink, 1);
  }
}

std::string brief(const Fraction& fraction) {
  constexpr std::size_t longest = 13;
  const std::string text = fraction.text();
  return text.size() <= longest ? text : fmt::format("≈{:.4g}", fraction.value());
}

int worthwhile_decimals(std::uint64_t trials) { return std::max(3, static_cast<int>(std::to_string(trials).size() + 2) / 2); }

std::string cell(std::optional<double> number) { return number ? fmt::format("{}", *number) : ""; }

}  // namespace monty
