#include "stage/readout.h"

#include <fmt/core.h>

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "draw/widgets.h"

namespace monty {
namespace {

void draw_track(Canvas& canvas, Rect track, const Readout& readout) {
  bar(canvas, track, readout.tally.rate().value_or(0), readout.colour);
  if (readout.exact)
    canvas.fill(Rect::around(track.at(readout.exact->value(), 0.5), 2, track.height + 5), canvas.theme().ink, 1);
}

/// With no room for a large figure at the side, it shares a line with the name.
void draw_slim(Canvas& canvas, Rect area, const Readout& readout, const std::string& figure) {
  const Theme& theme = canvas.theme();
  Rect title = area.cut_top(area.height * 0.46);
  // A long figure, such as 62.5%, shrinks before the name becomes too small to read.
  const double spare = title.width - 5 - canvas.measure(readout.name, {10.5, {}, Weight::bold});
  const double room = std::min(std::max(spare, canvas.measure(figure, {12, {}, Weight::bold})), title.width / 2);
  title.cut_right(label(canvas, figure, Rect(title).cut_right(room), {20, readout.colour, Weight::bold, Align::right}),
                  5);
  label(canvas, readout.name, title, {15, readout.colour, Weight::bold});
  draw_track(canvas, area.cut_top(area.height * 0.3, 2), readout);
  if (readout.exact)
    area.cut_right(
        label(canvas, chance_text(*readout.exact), area.column(1, 2), {14, theme.ink, Weight::bold, Align::right}), 5);
  label(canvas, readout.detail, area, {13, theme.muted});
}

}  // namespace

void draw_readout(Canvas& canvas, Rect area, const Readout& readout) {
  const Theme& theme = canvas.theme();
  area = area.limited(area.width, std::max(area.width / 4.6, 46.0));
  const double height = area.height;
  const double size = std::clamp(height * 0.32, 13.5, 24.0);
  const TextStyle large{std::min(height * 0.68, area.width / 7), readout.colour, Weight::bold, Align::right};
  const TextStyle small{size * 0.92, theme.muted};
  const std::string figure = readout.tally.games > 0 ? percent(readout.tally, readout.decimals) : "";
  if (area.width < 250) return draw_slim(canvas, area, readout, figure);
  // The room is that of 100%, whatever the figure, so that the bar keeps still.
  const double widest = canvas.measure(percent(1.0, readout.decimals), large);
  const double figure_width = figure.empty() ? 0 : std::min(widest + 2, area.width * 0.4);
  const double gap = figure.empty() ? 0 : std::min(12.0, area.width / 30);

  // Counts in the billions need the whole width, so they run under the large figure too.
  Rect detail = Rect(area).cut_bottom(height * 0.34);
  if (canvas.measure(readout.detail, small) < area.width - figure_width - gap) {
    detail.cut_left(figure_width, gap);
  } else {
    area.cut_bottom(detail.height);
  }
  label(canvas, figure, area.cut_left(figure_width, gap), large);
  label(canvas, readout.detail, detail, small);

  Rect title = area.cut_top(height * 0.4, height * 0.03);
  const Rect track = area.cut_top(height * 0.19);
  if (readout.exact) {
    const TextStyle style{size, theme.ink, Weight::bold, Align::right};
    const std::string chance = chance_text(*readout.exact);
    const std::string in_full = tr("exact {value}", chance);
    const bool has_room = canvas.measure(fmt::format("{}  {}", readout.name, in_full), style) < title.width;
    title.cut_right(label(canvas, has_room ? in_full : chance, title.column(1, 2), style), 6);
  }
  label(canvas, readout.name, title, {size, readout.colour, Weight::bold});
  draw_track(canvas, track, readout);
}

std::string out_of(Tally tally) {
  if (tally.games == 0) return tr("no games yet");
  return trn("{wins} of {count} game", "{wins} of {count} games", tally.games, with_separators(tally.wins));
}

std::string out_of(Tally tally, Plural trials) {
  if (tally.games == 0) return tr("none yet");
  return tr("{part} of {whole}", with_separators(tally.wins), translated(trials, tally.games));
}

std::string brief(const Fraction& fraction) {
  constexpr std::size_t longest = 9;
  const std::string text = fraction.text();
  return text.size() <= longest ? text : fmt::format("≈{:.3g}", fraction.value());
}

std::string exact_mean_text(const Fraction& mean) {
  std::string decimal = fmt::format("{:.5g}", mean.value());
  if (mean.text().size() > longest_in_a_sentence) return decimal;
  return mean.denominator() == 1 ? mean.text() : fmt::format("{} ({})", mean.text(), decimal);
}

std::string cell(std::optional<double> number) { return number ? fmt::format("{}", *number) : ""; }

}  // namespace monty
