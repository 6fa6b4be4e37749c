// A chart's axis: where a value falls on it, and which values get a tick.
#pragma once

#include <string>
#include <vector>

namespace monty {

struct Axis {
  enum class Scale { linear, log };
  enum class Unit { number, whole, percent };

  double low = 0;
  double high = 1;
  Scale scale = Scale::linear;
  Unit unit = Unit::number;
  std::string title;

  /// 0 at `low` and 1 at `high`, and beyond them outside.
  double share(double value) const;
  /// Round values, at most about `most` of them.
  std::vector<double> ticks(int most) const;
  /// Short enough for a tick: "10k", "0.01", "10⁻⁶", "50%".
  std::string tick_text(double value) const;
};

}  // namespace monty
