#include "stage/props/person.h"

#include <fmt/core.h>

#include <array>
#include <map>
#include <mutex>
#include <tuple>

#include "picture/art.h"
#include "picture/surface.h"

namespace monty::staged {
namespace {

constexpr int kinds_of_people = 12;
/// Of the drawings, which are 60 by 110.
constexpr double sole_depth = 105.0 / 110;
constexpr double head_depth = 37.0 / 110;
constexpr double head_radius = 19.0 / 110;

void repaint(std::string& art, std::string_view drawn, Colour colour) {
  const std::string wanted = fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b);
  for (auto at = art.find(drawn); at != std::string::npos; at = art.find(drawn, at + 1))
    art.replace(at, wanted.size(), wanted);
}

std::string layered(const Person& person, bool with_body) {
  constexpr std::array hairs{"person-short-hair", "person-long-hair", "person-curly-hair"};
  constexpr std::array faces{"person-well", "person-ill", "person-glum", "person-glad"};
  constexpr std::array skins{0xf4bd89, 0xb97c50, 0xfad3b0, 0xd9a06a};
  constexpr std::array hair_colours{0x7a4a2b, 0x2e2624, 0xe0b04f, 0x3d2c22, 0xa8502a, 0x2e2624};
  std::string art = R"(<svg xmlns="http://www.w3.org/2000/svg" width="60" height="110" viewBox="0 0 60 110">)";
  const auto lay = [&](std::string_view layer) { art += as_group(built_in_picture(layer).svg); };
  if (with_body) lay(person.is_far ? "person-far" : "person");
  if (!person.is_far) {
    lay("person-head");
    lay(hairs[person.who % hairs.size()]);
    lay(faces[static_cast<int>(person.face)]);
  }
  if (person.dress == Person::Dress::prisoner && with_body) lay("person-stripes");
  if (person.dress == Person::Dress::prisoner) lay("person-cap");
  if (person.dress == Person::Dress::guest) lay("person-party-hat");
  if (person.holds_positive) lay("person-positive");
  repaint(art, "#f4bd89", rgb(skins[person.who % skins.size()]));
  repaint(art, "#7a4a2b", rgb(hair_colours[person.who % hair_colours.size()]));
  repaint(art, "#3f86e0", shirt_of(person));
  return art + "</svg>";
}

/// One sprite for the whole person, so that a crowd of a thousand costs a thousand shapes.
const Sprite& portrait(Person person, bool with_body) {
  static std::mutex mutex;
  static std::map<std::tuple<int, Person::Dress, Person::Face, bool, bool, bool>, Sprite> made;
  person.who %= kinds_of_people;
  const std::scoped_lock lock(mutex);
  Sprite& sprite = made[{person.who, person.dress, person.face, person.holds_positive, person.is_far, with_body}];
  if (!sprite.picture) {
    const std::string art = layered(person, with_body);
    sprite = Sprite::from(
        {.image = draw_with_sdl(art), .svg = art, .file = with_body ? "person" : "person-head", .is_built_in = true});
    sprite.is_ours = true;
  }
  return sprite;
}

/// With the point that is `depth` of the way down the drawing at `anchor`.
void place(Canvas& canvas, const Sprite& sprite, Point anchor, double depth, double height, const Pose& pose) {
  const Point centre = anchor + Point{0, (0.5 - depth) * height * pose.scale};
  canvas.sprite(sprite, Rect::around(centre, height * person_aspect, height), pose);
}

}  // namespace

Colour shirt_of(const Person& person) {
  constexpr std::array party_shirts{0xe5533d, 0x3f86e0, 0x2fa56b, 0xf2b229, 0x9562dc, 0x22a7b3};
  switch (person.dress) {
    case Person::Dress::unknown: return rgb(0xaeb2bd);
    case Person::Dress::healthy: return rgb(0x8dbcf2);
    case Person::Dress::ill: return rgb(0xe86a10);
    case Person::Dress::prisoner: return rgb(0xfffcf5);
    case Person::Dress::guest: break;
  }
  return rgb(party_shirts[(person.who + person.who % kinds_of_people / 6) % party_shirts.size()]);
}

void draw_person(Canvas& canvas, const Person& person, Point feet, double height, const Pose& pose) {
  place(canvas, portrait(person, true), feet, sole_depth, height, pose);
}

void draw_head(Canvas& canvas, const Person& person, Point centre, double radius, const Pose& pose) {
  place(canvas, portrait(person, false), centre, head_depth, radius / head_radius, pose);
}

}  // namespace monty::staged
