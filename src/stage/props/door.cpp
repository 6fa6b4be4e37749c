#include "stage/props/door.h"

#include <array>

#include "draw/widgets.h"
#include "stage/set.h"

namespace monty {
namespace {

constexpr Colour black = rgb(0x000000);
constexpr Colour white = rgb(0xffffff);
/// Narrower than this, a door is a plain blue box.
constexpr double narrowest_drawn = 36;
/// Where a hung door comes to rest, in quarter turns.
constexpr double widest_swing = 1.1;

/// The prize, as large as fits, standing on a floor, and on whole pixels so that it cannot touch the outline.
void draw_prize(Canvas& canvas, Rect inside, const Sprite& prize, double hop) {
  Rect place = canvas.snapped(inside.fitted(prize.aspect()));
  const double spare = std::max(0.0, inside.height - place.height);
  const double foot = inside.bottom() - std::min(spare * 0.45, inside.height * 0.13);
  canvas.fill(inside, prize_backdrop);
  if (inside.width >= narrowest_drawn) {
    const double depth = inside.bottom() - foot + inside.height * 0.09;
    canvas.fill(Rect(inside).cut_bottom(canvas.snapped({depth}).x), rgb(0xeed5a4));
  }
  place.x = std::clamp(place.x, inside.x, std::max(inside.x, inside.right() - place.width));
  place.y = std::max(inside.y, std::floor((foot - place.height - hop * spare * 0.3) / canvas.pixel()) * canvas.pixel());
  canvas.sprite(prize, place, {});
}

void draw_numeral(Canvas& canvas, Rect inside, int number, double opacity) {
  // A small door gives its whole width to the numeral.
  const bool is_small = inside.width < narrowest_drawn;
  const Rect place = is_small ? inside : Rect::around(inside.at(0.5, 0.275), inside.width * 0.72, inside.width);
  const double size = is_small ? std::max(inside.width * 0.56, 10.0) : inside.width * 0.5;
  label(canvas, std::to_string(number), place, {size, faded(white, opacity), Weight::bold, Align::centre});
}

/// Past edge-on we see the bare wood of its back, so none of its blue stays in sight.
void draw_back(Canvas& canvas, Rect frame, double swing) {
  const Point swung = direction(swing * full_turn / 4);
  const double nearer = frame.height * 0.055 * swung.y;
  const auto draw_part = [&](double from, double to, double top, double foot, Colour colour) {
    const auto corner = [&](double out, double down) {
      return frame.at(out * swung.x, down) + Point{0, (2 * down - 1) * nearer * out};
    };
    canvas.band(std::array{corner(to, top), corner(from, top)}, std::array{corner(to, foot), corner(from, foot)},
                colour);
  };
  draw_part(0, 1, 0, 1, rgb(0xd9a566));
  draw_part(0.22, 0.7, 0.08, 0.46, rgb(0xc48c4c));
  draw_part(0.22, 0.7, 0.56, 0.92, rgb(0xc48c4c));
  draw_part(0.88, 1, 0, 1, rgb(0x7d4a1e));
}

}  // namespace

void draw_door(Canvas& canvas, Rect frame, std::optional<int> number, const DoorLook& look, const Pictures& pictures) {
  frame = canvas.snapped(frame);
  const double outline = std::max(1.0, std::round(frame.width * 0.022 / canvas.pixel())) * canvas.pixel();
  const Rect inside = frame.inset(outline);
  if (inside.width < narrowest_drawn) {
    canvas.fill(frame, black);
  } else {
    for (const double side : {0.0, 1.0}) {
      canvas.fill({frame.x + side * (frame.width - outline), frame.y, outline, frame.height}, black);
      canvas.fill({frame.x, frame.y + side * (frame.height - outline), frame.width, outline}, black);
    }
  }
  if (look.open > 0) draw_prize(canvas, inside, pictures.prize(look.car), look.hop);
  if (look.open >= 1) return;
  if (inside.width < narrowest_drawn && look.open == 0) {
    canvas.fill(inside, door_blue);
  } else {
    canvas.sprite(Sprite::built_in("door"), inside, {.swing = look.open});
  }
  const bool has_pane = look.see_through && look.open == 0;
  const bool is_small = inside.width < narrowest_drawn;
  if (look.open < 0.2 && number) {
    draw_numeral(canvas, has_pane && is_small ? Rect(inside).cut_top(inside.height / 2) : inside, *number,
                 1 - look.open * 5);
  }
  if (!has_pane) return;
  const Rect pane = Rect::around(inside.at(0.5, 0.735), inside.width * 0.92, inside.height * 0.48);
  canvas.fill(pane, prize_backdrop, pane.width / 12);
  canvas.fit(pictures.prize(look.car), pane.inset(pane.width / 24));
}

void draw_hung_door(Canvas& canvas, Rect frame, std::optional<int> number, const DoorLook& look,
                    const Pictures& pictures, Colour casing) {
  frame = canvas.snapped(frame);
  const double width = std::max(2.0, frame.width * 0.085);
  const Rect outer{frame.x - width, frame.y - width, frame.width + 2 * width, frame.height + width};
  const Colour shade = mixed(casing, black, 0.28);
  for (const Rect post : {Rect(outer).cut_left(width + 1), Rect(outer).cut_right(width + 1)}) {
    canvas.fill(post, casing);
    canvas.fill(Rect(post).cut_bottom(width * 1.3).inset(-width * 0.15, 0), shade);
  }
  const Rect lintel{outer.x - width * 0.45, outer.y - width * 0.35, outer.width + width * 0.9, width * 1.35};
  canvas.fill(lintel.moved({0, width * 0.22}), shade, width * 0.4);
  canvas.fill(lintel, casing, width * 0.4);
  if (width > 5) {
    const Rect track = outer.inset(width / 2, width * 0.33);
    draw_bulbs(canvas, track.at(0, 0), track.at(1, 0), width * 0.27);
    for (const double side : {0.0, 1.0}) draw_bulbs(canvas, track.at(side, 0.09), track.at(side, 0.9), width * 0.27);
  }
  DoorLook swung = look;
  swung.open *= widest_swing;
  draw_door(canvas, frame, number, swung, pictures);
  if (swung.open > 1) draw_back(canvas, frame, swung.open);
}

}  // namespace monty
