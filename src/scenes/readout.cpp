#include "scenes/readout.h"

#include <fmt/core.h>

#include "core/text.h"
#include "draw/widgets.h"

namespace monty {

void draw_readout(Canvas& canvas, Rect area, const Readout& readout) {
  const Theme& theme = canvas.theme();
  area = area.limited(area.width, area.width / 4.6);
  const double height = area.height;
  const double size = std::max(height * 0.3, 12.5);
  const TextStyle large{height * 0.68, readout.share ? readout.colour : theme.line, Weight::bold, Align::right};
  const TextStyle small{size * 0.92, theme.muted};
  const double figure_width = std::min(canvas.measure(percent(0.88, readout.decimals), large) + 2, area.width * 0.4);

  // Counts in the billions need the whole width, so they run under the large figure too.
  Rect detail = Rect(area).cut_bottom(height * 0.34);
  if (canvas.measure(readout.detail, small) < area.width - figure_width - 12) {
    detail.cut_left(figure_width, 12);
  } else {
    area.cut_bottom(detail.height);
  }
  label(canvas, percent(readout.share, readout.decimals), area.cut_left(figure_width, 12), large);
  label(canvas, readout.detail, detail, small);

  Rect title = area.cut_top(height * 0.4, height * 0.03);
  const Rect track = area.cut_top(height * 0.19);
  if (readout.exact) {
    const TextStyle exact_style{size, theme.ink, Weight::bold, Align::right};
    const bool has_room = canvas.measure(readout.name + "  exact " + brief(*readout.exact), exact_style) < title.width;
    title.cut_right(label(canvas, (has_room ? "exact " : "") + brief(*readout.exact), title.column(1, 2), exact_style),
                    8);
  }
  label(canvas, readout.name, title, {size, readout.colour, Weight::bold});

  bar(canvas, track, readout.share.value_or(0), readout.colour);
  if (readout.exact) {
    const Point mark = track.at(readout.exact->value(), 0.5);
    canvas.fill(Rect::around(mark, 2, track.height + 5), theme.ink, 1);
  }
}

std::string out_of(Tally tally) {
  return tally.games == 0 ? "no games yet" : with_separators(tally.wins) + " of " + counted(tally.games, "game");
}

std::string brief(const Fraction& fraction) {
  constexpr std::size_t longest = 9;
  const std::string text = fraction.text();
  return text.size() <= longest ? text : fmt::format("≈{:.3g}", fraction.value());
}

int worthwhile_decimals(std::uint64_t trials) {
  return std::max(3, static_cast<int>(std::to_string(trials).size() + 2) / 2);
}

std::string cell(std::optional<double> number) { return number ? fmt::format("{}", *number) : ""; }

}  // namespace monty
