#include "topics/doors/view/prediction.h"

#include <fmt/core.h>

#include "core/messages.h"
#include "core/numbers.h"
#include "draw/widgets.h"
#include "stage/slider.h"

namespace monty {

void draw_prediction(Canvas& canvas, Rect area, std::optional<int> predicted) {
  constexpr int step = 5;
  const Theme& theme = canvas.theme();
  const std::string name = tr("Your prediction");
  const int shown = predicted.value_or(50);
  const auto predicting = [](int wanted) { return fmt::format("predict {}", std::clamp(wanted, 0, 100)); };
  area = area.limited(720, area.height);
  if (!is_compact(canvas))
    label(canvas, name, area.cut_left(130, 8), {17, theme.switching, Weight::bold, Align::right});
  const Rect slider = stepper(canvas, area, name, predicting(shown - step), predicting(shown + step), theme.switching);
  const Rect track = slider.inset(32, 0).limited(slider.width, 10);
  const Point knob = track.at(shown / 100.0, 0.5);
  offer_knob(canvas, slider, track, knob, "slide", name);
  bar(canvas, track, predicted ? shown / 100.0 : 0, theme.switching);
  // Translators: on the knob of a slider, asking to be dragged.
  tag(canvas, predicted ? percent(shown / 100.0, 0) : tr("drag"), Rect::around(knob, 66, 28), theme.switching);
}

std::string judge_prediction(int predicted, const Fraction& answer) {
  const bool is_near = std::abs(predicted - 100 * answer.value()) < 4;
  const std::string said = percent(predicted / 100.0, 0);
  return is_near ? tr("You predicted {prediction}, and it is {answer}. Well done!", said, percent(answer))
                 : tr("You predicted {prediction}, but it is {answer}.", said, percent(answer));
}

}  // namespace monty
