#include "topics/doors/view/prediction.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "stage/slider.h"

namespace monty {

void draw_prediction(Canvas& canvas, Rect area, std::optional<int> percent) {
  constexpr int step = 5;
  const Theme& theme = canvas.theme();
  const int shown = percent.value_or(50);
  const auto predicting = [](int wanted) { return fmt::format("predict {}", std::clamp(wanted, 0, 100)); };
  area = area.limited(720, area.height);
  if (!is_compact(canvas))
    label(canvas, "Your prediction", area.cut_left(130, 8), {17, theme.switching, Weight::bold, Align::right});
  const Rect slider =
      stepper(canvas, area, "Your prediction", predicting(shown - step), predicting(shown + step), theme.switching);
  const Rect track = slider.inset(32, 0).limited(slider.width, 10);
  const Point knob = track.at(shown / 100.0, 0.5);
  offer_knob(canvas, slider, track, knob, "slide", "Your prediction");
  bar(canvas, track, percent ? shown / 100.0 : 0, theme.switching);
  tag(canvas, percent ? fmt::format("{}%", shown) : "drag", Rect::around(knob, 66, 28), theme.switching);
}

std::string judge_prediction(int predicted, const Fraction& answer) {
  const bool is_near = std::abs(predicted - 100 * answer.value()) < 4;
  return is_near ? fmt::format("You predicted {}%, and it is {}. Well done!", predicted, percent(answer))
                 : fmt::format("You predicted {}%, but it is {}.", predicted, percent(answer));
}

}  // namespace monty
