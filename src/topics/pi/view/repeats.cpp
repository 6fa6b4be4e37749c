#include "topics/pi/view/repeats.h"

#include "core/messages.h"
#include "draw/charts/chart.h"
#include "draw/widgets.h"
#include "stage/readout.h"
#include "topics/pi/model/estimate.h"

namespace monty {

Repeats::Repeats(Seed seed, std::uint64_t dots, int batch) : dots_(std::min(dots, most_dots)) {
  for (int index = 0; index < count; ++index) {
    const Job job = pi::counting_job(pi::Method::random, seed.independent(batch * count + index));
    const pi::Estimate estimate = pi::estimate(pi::Method::random, {dots_, job.count(0, dots_)});
    repeats_.push_back({*estimate.value, *estimate.interval, !estimate.interval->contains(std::numbers::pi)});
  }
}

int Repeats::misses(int shown) const {
  return static_cast<int>(
      std::count_if(repeats_.begin(), repeats_.begin() + shown, [](const Repeat& repeat) { return repeat.misses; }));
}

void Repeats::draw(Canvas& canvas, Rect area, int shown, bool revealed) const {
  const Theme& theme = canvas.theme();
  Axis y{.low = 4, .high = 0, .title = tr("Each estimate, with its 95% interval")};
  for (const Repeat& repeat : repeats_) {
    y.low = std::min(y.low, repeat.interval.low);
    y.high = std::max(y.high, repeat.interval.high);
  }
  const double margin = (y.high - y.low) * 0.06;
  y.low -= margin;
  y.high += margin;
  const Plot plot = draw_axes(canvas, area, {.low = 0, .high = count + 1, .title = trc("noun", "repeat")}, y, 26);
  const double width = std::clamp(plot.area.width / count * 0.32, 1.0, 3.0);

  std::optional<Note> hovered;
  for (int index = 0; index < shown; ++index) {
    const auto& [value, interval, misses] = repeats_[index];
    const bool is_marked = revealed && misses;
    const Colour colour = is_marked ? theme.outside : theme.accent;
    const Point middle = plot.at(index + 1, value);
    canvas.line(plot.at(index + 1, interval.low), plot.at(index + 1, interval.high), is_marked ? width * 1.4 : width,
                is_marked ? colour : mixed(theme.ground, colour, 0.55));
    is_marked ? canvas.cross(middle, 4, 2.6, colour) : canvas.disc(middle, width * 1.15, colour);
    if (canvas.is_hovered(
            Rect::around({middle.x, plot.area.centre().y}, plot.area.width / (count + 1), plot.area.height))) {
      hovered = {tr("Repeat {number}: {estimate:.4f} ({low:.4f} to {high:.4f})", index + 1, value, interval.low,
                    interval.high),
                 colour};
    }
  }
  if (revealed) {
    const Point end = plot.at(count + 1, std::numbers::pi);
    canvas.line(plot.at(0, std::numbers::pi), end, 1.6, theme.ink);
    label(canvas, "π", {end.x + 6, end.y - 12, 20, 22}, {20, theme.ink, Weight::bold});
  }
  if (hovered) canvas.tooltip = Tooltip{*canvas.surface().pointer, {*hovered}};
}

Table Repeats::data(bool revealed) const {
  Table table{{"repeat", "estimate", "low", "high", "catches pi"}};
  for (const auto& [value, interval, misses] : repeats_) {
    table.push_back({std::to_string(table.size()), cell(value), cell(interval.low), cell(interval.high),
                     !revealed ? ""
                     : misses  ? "no"
                               : "yes"});
  }
  return table;
}

}  // namespace monty
