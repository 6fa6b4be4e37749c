// The area under any curve, estimated by dots in a box.
#pragma once

#include <string>

#include "experiment/experiment.h"
#include "topics/area/model/dots.h"

namespace monty::area {

namespace setting {

extern const Setting curve, from, to;

}  // namespace setting

/// What the settings ask for. Reading it throws `SettingError` for a slip in the typing, but does not look at the
/// curve.
struct Question {
  explicit Question(const Settings& settings);

  Interval range() const { return from < to ? Interval{from, to} : Interval{to, from}; }
  /// Going from right to left changes the sign of an integral.
  double sign() const { return from < to ? 1 : -1; }

  Formula formula;
  double from = 0;
  double to = 0;
  std::string text;  ///< "y = sin(x)^2 from 0 to 3"
};

/// An estimate, or an end of its interval, with the decimals that the width of that interval can bear.
std::string area_text(std::optional<double> value, const Measure& area);

const Experiment& experiment();

}  // namespace monty::area
