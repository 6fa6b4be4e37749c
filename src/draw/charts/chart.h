// Line charts with bands, guides, direct labels and values on hover.
#pragma once

#include <functional>

#include "draw/canvas.h"
#include "draw/charts/axis.h"

namespace monty {

struct Sample {
  double x = 0;
  double y = 0;
  double low = 0;
  double high = 0;
};

struct Series {
  enum class Look { line, line_and_band, band, dashed };

  std::string name;  ///< Written at the right-hand end
  Colour colour;
  Look look = Look::line;
  std::vector<Sample> samples;  ///< By rising x
};

/// A dashed line across the whole axis, such as an exact answer.
Series level(std::string name, Colour colour, double value, const Axis& across);

struct Chart {
  Axis x;
  Axis y;
  std::vector<Series> series;
  /// The tooltip's heading for a place on the x axis, and its line for each series that is not dashed.
  std::function<std::string(double x)> tell_x;
  std::function<std::string(const Series&, const Sample&)> tell_sample;
};

/// The room inside a chart's axes.
struct Plot {
  Rect area;
  Axis x;
  Axis y;

  /// Values off an axis are held at its end.
  Point at(double x_value, double y_value) const;
};

/// A line across `plot` at about `most` round values of the axis, each numbered in the column `ticks`.
void draw_grid(Canvas& canvas, Rect plot, Rect ticks, const Axis& y, double most);

/// Draws grid lines, ticks and titles within `area`, leaving `margin` free on the right for labels.
Plot draw_axes(Canvas& canvas, Rect area, const Axis& x, const Axis& y, double margin);

void draw_chart(Canvas& canvas, Rect area, const Chart& chart);

}  // namespace monty
