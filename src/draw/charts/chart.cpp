#include "draw/charts/chart.h"

#include "draw/widgets.h"

namespace monty {
namespace {

constexpr double text_size = 13.5;
constexpr double text_height = 16;

using Look = Series::Look;

/// Drops samples too close to be told apart, so a chart costs the same however long the run.
std::vector<Sample> thinned(const Plot& plot, const std::vector<Sample>& samples) {
  constexpr double least_gap = 1.5;
  std::vector<Sample> kept;
  double last_x = -least_gap;
  for (const Sample& sample : samples) {
    const double x = plot.x.share(sample.x) * plot.area.width;
    if (x - last_x < least_gap && &sample != &samples.back()) continue;
    kept.push_back(sample);
    last_x = x;
  }
  return kept;
}

std::vector<Point> trace(const Plot& plot, const std::vector<Sample>& samples, double Sample::*value) {
  std::vector<Point> points;
  points.reserve(samples.size());
  for (const Sample& sample : samples) points.push_back(plot.at(sample.x, sample.*value));
  return points;
}

bool has_band(const Series& series) { return series.look == Look::band || series.look == Look::line_and_band; }

/// One band is a wash of colour. Washes that overlap turn to mud, so of several each is washed only from where it
/// stands clear of the rest for good, and is an outline before that.
void draw_band(Canvas& canvas, const Plot& plot, const Series& series, const std::vector<Series>& all) {
  if (!has_band(series)) return;
  const auto samples = thinned(plot, series.samples);
  const auto meets_another = [&](const Sample& sample) {
    return std::ranges::any_of(all, [&](const Series& other) {
      const auto level = std::ranges::lower_bound(other.samples, sample.x, {}, &Sample::x);
      return &other != &series && has_band(other) && level != other.samples.end() && level->low < sample.high &&
             sample.low < level->high;
    });
  };
  const auto clear =
      static_cast<std::size_t>(samples.rend() - std::find_if(samples.rbegin(), samples.rend(), meets_another));
  const auto upper = trace(plot, samples, &Sample::high);
  const auto lower = trace(plot, samples, &Sample::low);
  canvas.band(std::span(upper).subspan(clear), std::span(lower).subspan(clear), faded(series.colour, 0.18));
  if (clear == 0) return;
  const Colour edge = mixed(canvas.theme().ground, series.colour, 0.38);
  canvas.path(upper, 1, edge);
  canvas.path(lower, 1, edge);
}

void draw_line(Canvas& canvas, const Plot& plot, const Series& series) {
  if (series.look == Look::band || series.samples.empty()) return;
  const auto points = trace(plot, thinned(plot, series.samples), &Sample::y);
  if (series.look == Look::dashed) {
    canvas.dashed_line(points.front(), points.back(), 1.3, series.colour);
    return;
  }
  canvas.path(points, 2.6, series.colour);
  canvas.disc(points.back(), 3.8, series.colour);
}

/// Each name sits level with the end of its line, or as near as the others leave room for.
void draw_names(Canvas& canvas, const Plot& plot, const std::vector<Series>& all, double margin) {
  std::vector<std::pair<double, const Series*>> names;
  for (const Series& series : all) {
    if (series.samples.empty() || series.name.empty()) continue;
    names.emplace_back(plot.at(plot.x.high, series.samples.back().y).y - text_height / 2, &series);
  }
  std::ranges::sort(names);
  const double height = std::min(text_height, (plot.area.height + text_height) / static_cast<double>(names.size()));
  for (std::size_t i = 1; i < names.size(); ++i) {
    const double overlap = std::max(0.0, names[i - 1].first + height - names[i].first);
    for (std::size_t above = 0; above < i; ++above) {
      if (names[above].first + height * static_cast<double>(i - above) > names[i].first)
        names[above].first -= overlap / 2;
    }
  }
  double top = plot.area.y - height / 2;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const double lowest = plot.area.bottom() + height / 2 - height * static_cast<double>(names.size() - i);
    top = std::min(std::max(top, names[i].first), lowest);
    const Series& series = *names[i].second;
    const bool is_data = series.look == Look::line || series.look == Look::line_and_band;
    label(canvas, series.name, {plot.area.right() + 8, top, margin - 8, height},
          {text_size, series.colour, is_data ? Weight::bold : Weight::regular});
    top += height;
  }
}

void draw_hover(Canvas& canvas, const Plot& plot, const Chart& chart) {
  if (!chart.tell_sample || !canvas.is_hovered(plot.area)) return;
  const Point pointer = *canvas.surface().pointer;
  std::vector<Note> notes;
  for (const Series& series : chart.series) {
    if (series.look == Look::dashed || series.samples.empty()) continue;
    const Sample& nearest = *std::ranges::min_element(
        series.samples, {}, [&](const Sample& sample) { return std::abs(plot.at(sample.x, sample.y).x - pointer.x); });
    const Point spot = plot.at(nearest.x, nearest.y);
    if (notes.empty()) {
      notes.push_back({chart.tell_x(nearest.x), canvas.theme().ink});
      canvas.line({spot.x, plot.area.y}, {spot.x, plot.area.bottom()}, 1, canvas.theme().muted);
    }
    if (series.look != Look::band) canvas.disc(spot, 4.5, series.colour);
    notes.push_back({chart.tell_sample(series, nearest), series.colour});
  }
  if (!notes.empty()) canvas.tooltip = Tooltip{pointer, notes};
}

}  // namespace

Series level(std::string name, Colour colour, double value, const Axis& across) {
  return {std::move(name), colour, Look::dashed, {{across.low, value}, {across.high, value}}};
}

Point Plot::at(double x_value, double y_value) const {
  return area.at(std::clamp(x.share(x_value), 0.0, 1.0), 1 - std::clamp(y.share(y_value), 0.0, 1.0));
}

void draw_grid(Canvas& canvas, Rect plot, Rect ticks, const Axis& y, double most) {
  const Theme& theme = canvas.theme();
  const double hairline = std::max(canvas.pixel(), 0.8);
  for (const double value : y.ticks(static_cast<int>(most))) {
    const double height = plot.at(0, 1 - std::clamp(y.share(value), 0.0, 1.0)).y;
    canvas.fill(canvas.snapped({plot.x, height - hairline / 2, plot.width, hairline}), theme.faint);
    label(canvas, y.tick_text(value), {ticks.x, height - text_height / 2, ticks.width, text_height},
          {text_size, theme.muted, Weight::regular, Align::right});
  }
  canvas.fill(canvas.snapped({plot.x, plot.bottom(), plot.width, hairline}), theme.line);
}

Plot draw_axes(Canvas& canvas, Rect area, const Axis& x, const Axis& y, double margin) {
  const Theme& theme = canvas.theme();
  const bool is_short = area.height < 190;
  label(canvas, y.title, area.cut_top(area.height < 110 ? 0 : text_height, 9), {text_size, theme.muted});
  const Rect x_title = area.cut_bottom(is_short ? 0 : text_height);
  const Rect x_ticks = area.cut_bottom(text_height, 7);
  const Rect y_ticks = area.cut_left(39, 6);
  area.cut_right(margin);
  Plot plot{area, x, y};
  const double hairline = std::max(canvas.pixel(), 0.8);

  draw_grid(canvas, area, y_ticks, y, std::min(area.height / 28, 7.0));
  const TextStyle centred{text_size, theme.muted, Weight::regular, Align::centre};
  for (const double value : x.ticks(static_cast<int>(area.width / 50))) {
    const double across = plot.at(value, y.low).x;
    canvas.fill(canvas.snapped({across - hairline / 2, area.bottom(), hairline, 4}), theme.line);
    label(canvas, x.tick_text(value), {across - 20, x_ticks.y, 40, text_height}, centred);
  }
  label(canvas, x.title, {area.x, x_title.y, area.width, x_title.height}, centred);
  return plot;
}

void draw_chart(Canvas& canvas, Rect area, const Chart& chart) {
  double margin = 20;
  for (const Series& series : chart.series) {
    margin = std::max(margin, canvas.measure(series.name, {text_size, {}, Weight::bold}) + 10);
  }
  margin = std::min(margin, area.width * 0.3);
  const Plot plot = draw_axes(canvas, area, chart.x, chart.y, margin);
  for (const Series& series : chart.series) draw_band(canvas, plot, series, chart.series);
  for (const Series& series : chart.series) draw_line(canvas, plot, series);
  draw_names(canvas, plot, chart.series, margin);
  draw_hover(canvas, plot, chart);
}

}  // namespace monty
