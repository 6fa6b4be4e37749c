#include "activities/staged/dial.h"

#include <fmt/core.h>

#include <cmath>

#include "core/messages.h"
#include "core/numbers.h"
#include "draw/widgets.h"
#include "stage/moves.h"
#include "stage/props/furniture.h"
#include "stage/slider.h"

namespace monty::staged {
namespace {

double share_of(const Dial& dial, const Setup& setup) {
  return (setup.real(dial.parameter) - dial.low) / (dial.high - dial.low);
}

std::string move_of(const Dial& dial) { return with_argument("slide", dial.parameter); }

}  // namespace

void draw_dial(Canvas& canvas, Rect area, const Dial& dial, const Setup& setup, Colour ink) {
  const double value = setup.real(dial.parameter);
  draw_slider(canvas, area.limited(210, fingertip),
              {translated(dial.name), dial.notch < 1 ? precise_percent(value) : fmt::format("{}", value),
               share_of(dial, setup), paint_or(canvas, rgb(0xd68f16), ink), move_of(dial), ink});
}

bool turn_dial(const Move& move, std::span<const Dial> dials, std::string_view experiment, const Setup& setup,
               Settings& settings) {
  for (const Dial& dial : dials) {
    const auto share = slid_to(move, move_of(dial), share_of(dial, setup));
    if (!share) continue;
    const double notches = std::round(std::lerp(dial.low, dial.high, std::max(*share, 0.0)) / dial.notch);
    set_parameter(settings, experiment, dial.parameter, notches * dial.notch);
    return true;
  }
  return false;
}

}  // namespace monty::staged
