#include "stage/slider.h"

#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "stage/moves.h"
#include "stage/stage.h"

namespace monty {

void draw_slider(Canvas& canvas, Rect area, const Slider& slider) {
  Rect face = area.limited(area.width, 40);
  Rect words = face.cut_top(face.height - 21);
  const double size = is_compact(canvas) ? 13 : 15;
  const TextStyle bold{size + 1, slider.ink.value_or(slider.colour), Weight::bold};
  const Rect for_name = Rect(words).cut_left(std::max(words.width - canvas.measure(slider.value, bold) - 5, 0.0));
  words.cut_left(label(canvas, slider.name, for_name, {size, slider.ink.value_or(canvas.theme().ink)}), 5);
  label(canvas, slider.value, words, bold);

  const Rect track = face.inset(12, 7.5);
  canvas.fill(track, faded(slider.ink.value_or(canvas.theme().muted), 0.25), 3);
  canvas.fill(Rect(track).cut_left(track.width * std::clamp(slider.share, 0.0, 1.0)), slider.colour, 3);
  draw_knob(canvas, area, track, slider);
}

bool offer_knob(Canvas& canvas, Rect reach, Rect track, Point knob, const std::string& move, const std::string& name) {
  // An arrow key drags from the middle of what is offered, so without a pointer that must be the knob.
  const double height = std::min(reach.height, fingertip);
  const double left = std::max(0.0, std::min(knob.x - fingertip / 2, canvas.bounds().width - fingertip));
  const Rect grip{left, std::min(knob.y - height / 2, reach.bottom() - height), fingertip, height};
  return canvas.offer_drag(canvas.is_hovered(reach) ? reach : grip, track, move, name);
}

void draw_knob(Canvas& canvas, Rect reach, Rect track, const Slider& slider) {
  const Point centre = track.at(std::clamp(slider.share, 0.0, 1.0), 0.5);
  if (offer_knob(canvas, reach, track, centre, slider.move, slider.name))
    canvas.disc(centre, 15, faded(slider.colour, 0.25));
  canvas.disc(centre, 10, slider.colour);
  canvas.disc(centre, 6, canvas.theme().panel);
}

void draw_drag_handle(Canvas& canvas, Point centre, Point along, bool is_hovered) {
  const Theme& theme = canvas.theme();
  canvas.disc(centre + Point{0, 2}, 14, {0, 0, 0, 60});
  canvas.disc(centre, is_hovered ? 15 : 13.5, theme.panel);
  canvas.disc(centre, is_hovered ? 13.5 : 12, theme.accent);
  const Point side = Point{along.y, -along.x} * 4;
  for (const double way : {-1.0, 1.0}) {
    const Point base = centre + along * (3 * way);
    canvas.path(std::array{base - side, centre + along * (7 * way), base + side}, 2, theme.on_accent);
  }
}

std::optional<double> slid_to(const Move& move, std::string_view slider, double share, double stride) {
  if (move == slider) return share >= 1 ? 0 : std::min(share + stride, 1.0);
  if (!move.argument(slider)) return {};
  const auto place = move.place();
  if (!place) throw InputError(tr("{move} is not a drag; end it with a place such as 0.5,0.5", quote(move.text())));
  return place->x;
}

}  // namespace monty
