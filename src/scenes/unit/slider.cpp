#include "scenes/unit/slider.h"

#include "core/error.h"
#include "core/text.h"
#include "scenes/stage.h"

namespace monty::unit {

void draw_slider(Canvas& canvas, Rect area, const Slider& slider) {
  const Theme& theme = canvas.theme();
  Rect face = area.limited(area.width, 40);
  Rect words = face.cut_top(face.height - 21);
  const Rect track = face.inset(10, 7.5);
  const bool is_hovered = canvas.offer_drag(area, track, slider.move, slider.name + ", " + slider.value);
  const double size = is_compact(canvas) ? 13 : 15;
  const TextStyle bold{size + 1, slider.colour, Weight::bold};
  const Rect for_name = Rect(words).cut_left(std::max(words.width - canvas.measure(slider.value, bold) - 5, 0.0));
  words.cut_left(label(canvas, slider.name, for_name, {size, theme.ink}), 5);
  label(canvas, slider.value, words, bold);
  const double share = std::clamp(slider.share, 0.0, 1.0);
  bar(canvas, track, share, slider.colour);
  draw_knob(canvas, track.at(share, 0.5), slider.colour, is_hovered);
}

void draw_knob(Canvas& canvas, Point centre, Colour colour, bool is_hovered) {
  if (is_hovered) canvas.disc(centre, 14, faded(colour, 0.2));
  canvas.disc(centre, 9.5, colour);
  canvas.disc(centre, 6, canvas.theme().panel);
}

std::optional<double> slid_to(std::string_view move, std::string_view slider, double share, double stride) {
  if (move == slider) return share >= 1 ? 0 : std::min(share + stride, 1.0);
  if (move.substr(0, move.find(' ')) != slider) return {};
  const auto place = dragged_to(move.substr(slider.size() + 1));
  if (!place) throw InputError(quote(move) + " is not a drag; end it with a place such as 0.5,0.5");
  return place->x;
}

}  // namespace monty::unit
