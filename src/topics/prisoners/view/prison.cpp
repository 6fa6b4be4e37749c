#include "topics/prisoners/view/prison.h"

#include "draw/widgets.h"
#include "stage/props/door.h"
#include "stage/props/host_figure.h"
#include "stage/props/speech_bubble.h"
#include "stage/set.h"

namespace monty::staged {
namespace {

struct Masonry {
  Colour stone;
  Colour mortar;
  Colour floor;
  Colour surround;  ///< Of a cell
};

Masonry masonry_for(const Theme& theme) {
  if (theme.scenery == &evening) return {rgb(0x3b4157), rgb(0x2c3143), rgb(0x2b2f3d), rgb(0x6b7390)};
  return {rgb(0xc9cdd8), rgb(0xb0b5c4), rgb(0x8f94a5), rgb(0xeceef3)};
}

/// The wall is a piece of scenery, which is hoisted by `lifted` of its height.
void draw_stones(Canvas& canvas, Rect wall, double lifted, const Masonry& paint) {
  const double course = std::max(wall.width / 22, wall.height / 12);
  wall = canvas.snapped(wall.cut_top(wall.height * (1 - lifted)));
  canvas.fill(wall, paint.stone);
  for (int row = 0; row * course < wall.height; ++row) {
    const double foot = wall.bottom() - row * course;
    const double top = std::max(foot - course, wall.y);
    canvas.fill(canvas.snapped({wall.x, foot - 1.5, wall.width, 1.5}), paint.mortar);
    for (int joint = 0; (2 * joint + 1 + row % 2) * course < wall.width - 2; ++joint)
      canvas.fill(canvas.snapped({wall.x + (2 * joint + 1 + row % 2) * course, top, 1.5, foot - top}), paint.mortar);
  }
}

/// The prison's lamps, where there is room beside the cells, give way to the theatre's valance.
void draw_hangings(Canvas& canvas, Rect area, double beside, double unmasked) {
  const double shown = eased(unmasked, 0.2, 0.6);
  const double lamp = area.height * 0.48;
  for (const double middle : {area.x + beside / 2, area.right() - beside / 2}) {
    if (beside > lamp)
      canvas.sprite(Sprite::built_in("lamp"), {middle - lamp / 2, area.y, lamp, 2 * lamp}, {.opacity = 1 - shown});
  }
  if (shown <= 0) return;
  const int swags = static_cast<int>(area.width / area.height * 4) + 1;
  const Rect valance = Rect(area).cut_top(0.4 * area.width / swags);
  for (int swag = 0; swag < swags; ++swag)
    canvas.sprite(Sprite::built_in("swag"), valance.column(swag, swags, -canvas.pixel()), {.opacity = shown});
}

void draw_cell(Canvas& canvas, Rect frame, int prisoner, const PrisonLook& look, double opacity) {
  const double rim = frame.width * 0.1;
  const Masonry paint = masonry_for(canvas.theme());
  const Rect surround{frame.x - rim, frame.y - rim * 1.2, frame.width + 2 * rim, frame.height + rim * 1.2};
  canvas.fill(surround.inset(-1.5, 0).moved({0, -1.5}), faded(mixed(paint.mortar, rgb(0x000000), 0.2), opacity), 3);
  canvas.fill(surround, faded(paint.surround, opacity), 2);
  canvas.sprite(Sprite::built_in("cell"), frame, {.opacity = opacity});

  const bool is_named = look.named == prisoner && look.naming > 0.6;
  const double freed = look.pardoned == prisoner ? look.freeing : 0;
  const bool is_left_behind = look.pardoned && look.pardoned != prisoner && look.freeing > 0.5;
  const auto face = freed > 0.3                  ? Person::Face::glad
                    : is_named || is_left_behind ? Person::Face::glum
                                                 : Person::Face::well;
  const double height = frame.height * 0.72;
  const Point feet = frame.at(0.5, 0.93 + 0.09 * eased(freed, 0.4, 0.8) - 0.07 * bounced(freed, 0.5, 1, 2));
  const auto draw_gate = [&] {
    canvas.sprite(Sprite::built_in("cell-gate"), frame, {.opacity = opacity, .swing = 0.86 * eased(freed, 0, 0.45)});
  };
  if (freed > 0.4) draw_gate();
  draw_person(canvas, inmate(prisoner, face), feet, height, {.opacity = opacity});
  if (freed <= 0.4) draw_gate();
  if (freed > 0.4) {
    canvas.fit(Sprite::built_in("pardon"), Rect::around(feet - Point{0, height * 0.27}, height * 0.42, height),
               {.opacity = opacity, .scale = eased(freed, 0.4, 0.7), .angle = -0.1});
  }

  if (opacity < 0.5) return;
  const Point plaque = frame.at(0.5, 0) - Point{0, rim * 0.4};
  const double radius = std::max(rim * 1.8, 9.0);
  canvas.disc(plaque, radius + 1.5, rgb(0x7a4410));
  canvas.disc(plaque, radius, brass);
  label(canvas, letter_of(prisoner), Rect::around(plaque, 2 * radius, 2 * radius),
        {radius * 1.4, light_theme.ink, Weight::bold, Align::centre});
}

/// To the host's scale, on which he is 320 high. As the disguise comes off, the cap flies up and the coat falls.
void draw_warden(Canvas& canvas, Point feet, double height, double pointing, double unmasked) {
  const double unit = height / 320;
  const auto at = [&](double across, double up) { return feet + Point{across, -up} * unit; };
  const auto part = [&](std::string_view name, Point centre, double tall, const Pose& pose) {
    const Sprite sprite = Sprite::built_in(name);
    canvas.sprite(sprite, Rect::around(centre, tall * unit * sprite.aspect(), tall * unit), pose);
  };
  if (unmasked > 0) {
    draw_host(canvas,
              {.feet = feet, .height = height, .to = Gesture::offer, .changed = eased(unmasked, 0.4, 1), .side = -1});
  } else {
    draw_shadow(canvas, feet, 140 * unit);
  }
  const double opacity = 1 - eased(unmasked, 0.3, 0.9);
  if (opacity <= 0) return;
  const double off = eased(unmasked, 0, 1);
  part("warden-coat", at(0, 110 - 30 * off), 220, {.opacity = opacity});
  if (unmasked < 0.3) {
    const Point hand = between(at(-47, 110), at(-84, 200), pointing);
    const std::array arm{at(-34, 186), between(at(-49, 150), at(-62, 170), pointing), hand};
    canvas.path(arm, 22 * unit, rgb(0x17213f));
    canvas.path(arm, 17 * unit, rgb(0x2f4278));
    for (const double outline : {4.4, 0.0}) {
      const Colour colour = rgb(outline > 0 ? 0x8f5530 : 0xf4bd89);
      canvas.disc(hand, (9.5 + outline / 2) * unit, colour);
      canvas.line(hand, hand + Point{-19, -6} * (unit * pointing), (6 + outline) * unit, colour);
    }
  }
  if (unmasked <= 0) part("host-head", at(0, 263), 114, {});
  part("warden-cap", at(0, 263 + 40 * off), 114, {.opacity = opacity, .angle = 0.5 * off});
}

/// A speech bubble in `strip`, as nearly over the speaker as fits.
void place_words(Canvas& canvas, std::string_view words, Rect strip, Point speaker) {
  if (words.empty()) return;
  const TextStyle style{std::min(strip.height * 0.56, 19.0), light_theme.ink, Weight::bold, Align::centre};
  Rect bubble = strip.limited(canvas.measure(words, style) + 24, 36);
  bubble.x = std::max(strip.x, std::min(speaker.x - bubble.width / 2, strip.right() - bubble.width));
  draw_speech_bubble(canvas, words, bubble, {speaker.x, std::min(speaker.y, bubble.bottom() + 23)}, 10, style);
}

}  // namespace

Person inmate(int prisoner, Person::Face face) {
  constexpr std::array who{3, 4, 5};
  return {who[prisoner], Person::Dress::prisoner, face};
}

Colour colour_of_prisoner(const Theme& theme, int prisoner, std::optional<int> named) {
  return prisoner == 0 ? theme.staying : !named || prisoner == named ? theme.muted : theme.switching;
}

void draw_prison(Canvas& canvas, Rect area, const PrisonLook& look, const Pictures& pictures) {
  const Theme& theme = canvas.theme();
  area = canvas.snapped(area);
  const Set set = draw_alcove(canvas, area, std::clamp(area.height * 0.16, 24.0, 58.0));
  if (theme.scenery != nullptr) {
    const Masonry paint = masonry_for(theme);
    const double lifted = eased(look.unmasked, 0, 0.45);
    Rect wall = area;
    Rect floor = wall.cut_bottom(set.floor.height);
    draw_stones(canvas, wall, lifted, paint);
    canvas.fill(canvas.snapped(floor.inset(0, -0.5)), faded(paint.floor, 1 - lifted));
    canvas.fill(floor.cut_bottom(4), faded(mixed(paint.floor, rgb(0x000000), 0.3), 1 - lifted));
  }

  // Across the wall, in widths of a cell: three cells with their surrounds, and then the warden.
  constexpr double pitch = 1.34;
  constexpr double whole = 3 * pitch + 1.1;
  Rect wall = Rect(area).cut_top(area.height - set.floor.height).inset(4, 0);
  const Rect speech = wall.cut_top(std::clamp(wall.height * 0.2, 26.0, 60.0)).inset(4, 3);
  const double width = std::min(wall.width / whole, wall.height * door_aspect / 1.14);
  const double left = wall.centre().x - whole * width / 2;
  const auto frame_of = [&](int prisoner) {
    return Rect{left + (prisoner * pitch + 0.17) * width, wall.bottom() - width / door_aspect, width,
                width / door_aspect};
  };

  if (theme.scenery != nullptr) draw_hangings(canvas, area, left - area.x, look.unmasked);
  if (look.named) draw_beam(canvas, set, frame_of(*look.named), look.pardoned ? look.naming * (1 - look.freeing) : 0);
  if (look.pardoned) draw_beam(canvas, set, frame_of(*look.pardoned), look.freeing);
  for (int prisoner = 0; prisoner < 3; ++prisoner) {
    const Rect frame = frame_of(prisoner);
    const double turned = eased(look.unmasked, 0.2 + 0.14 * prisoner, 0.44 + 0.14 * prisoner);
    const Colour colour = colour_of_prisoner(theme, prisoner, look.named);
    if (turned > 0) {
      const double open = look.pardoned ? look.freeing : 0;
      const DoorLook door{.open = look.named == prisoner ? look.naming : open, .car = look.pardoned == prisoner};
      draw_hung_door(canvas, frame, turned > 0.5 ? std::optional(prisoner + 1) : std::nullopt, door, pictures,
                     colour == theme.muted ? brass : colour);
    }
    if (turned < 1) draw_cell(canvas, frame, prisoner, look, 1 - turned);
    const Point middle{frame.centre().x, set.floor.at(0, 0.54).y};
    tag(canvas, look.tags[prisoner], Rect::around(middle, width * (pitch - 0.03), std::clamp(width * 0.26, 18.0, 28.0)),
        colour);
  }

  const Point feet{left + (whole - 0.52) * width, set.floor.at(0, 0.5).y};
  const double height = width * 1.75;
  const double pointing = look.named ? eased(look.naming, 0, 0.6) * (look.pardoned ? 1 - look.freeing : 1) : 0;
  draw_warden(canvas, feet, height, pointing, part_of(look.unmasked, 0.6, 1));
  const auto over = [&](double head) {
    return Rect{speech.x, std::max(speech.y, head - 62), speech.width, speech.height};
  };
  place_words(canvas, look.asks, over(frame_of(0).y - width * 0.2), frame_of(0).at(0.16, 0.1));
  place_words(canvas, look.answers, over(frame_of(0).y - width * 0.2), feet - Point{0, height});
}

}  // namespace monty::staged
