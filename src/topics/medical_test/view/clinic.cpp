#include "topics/medical_test/view/clinic.h"

#include <array>

#include "core/messages.h"
#include "draw/widgets.h"
#include "stage/set.h"

namespace monty::staged {
namespace {

constexpr Scenery clinic_by_day{.wall = rgb(0xcdebe2),
                                .stripe = rgb(0x9fd3c5),
                                .floor = rgb(0xe9e2d2),
                                .plank = rgb(0xd3c9b3),
                                .beam = {255, 255, 245, 150}};
constexpr Scenery clinic_by_night{.wall = rgb(0x24454a),
                                  .stripe = rgb(0x1b363b),
                                  .floor = rgb(0x394050),
                                  .plank = rgb(0x2d3341),
                                  .beam = {200, 225, 255, 26}};

void draw_ward(Canvas& canvas, Rect wall, Rect floor, const Scenery& paint) {
  canvas.fill(wall, paint.wall);
  canvas.fill(canvas.snapped(Rect(wall).cut_bottom(wall.height * 0.26)), paint.stripe);
  canvas.fill(floor, paint.floor);
  constexpr int tiles = 12;
  for (int tile = 1; tile < tiles; ++tile) {
    const double share = 1.0 * tile / tiles;
    canvas.line(floor.at(std::lerp(share, 0.5, 0.14), 0.005), floor.at(share, 0.995), 1, paint.plank);
  }
  for (const double depth : {0.0, 0.11, 0.24, 0.39, 0.57, 0.77})
    canvas.fill(canvas.snapped({floor.x, floor.at(0, depth).y, floor.width, depth == 0 ? 3.0 : 1.0}), paint.plank);
  canvas.fill(Rect(floor).cut_bottom(3), mixed(paint.plank, rgb(0x000000), 0.2));

  const double tall = std::min(wall.height * 0.56, wall.width * 0.14);
  for (const double across : {0.29, 0.71}) {
    const Rect window = Rect::around(wall.at(across, 0.38), tall * 4 / 3, tall);
    canvas.fit(Sprite::built_in("window"), window);
    const auto on_floor = [&](double along, double down) {
      return Point{window.at(along, 0).x, floor.y + 3 + down * tall * 0.3};
    };
    canvas.band(std::array{on_floor(-0.3, 1), on_floor(0, 0), on_floor(0.7, 0), on_floor(0.95, 0)},
                std::array{on_floor(-0.3, 1), on_floor(0, 1), on_floor(0.7, 1), on_floor(0.95, 0)}, paint.beam);
  }
  for (const double across : {0.06, 0.94}) {
    const Point foot = wall.at(across, 1.04);
    draw_shadow(canvas, foot, tall * 0.6);
    canvas.fit(Sprite::built_in("plant"), Rect::around(foot - Point{0, tall / 2}, tall, tall));
  }
}

}  // namespace

Clinic draw_clinic(Canvas& canvas, Rect area, double wall_share) {
  Rect floor = canvas.snapped(area);
  const Rect wall = floor.cut_top(canvas.snapped({area.height * wall_share}).x);
  if (const Scenery* scenery = canvas.theme().scenery) {
    draw_ward(canvas, wall, floor, scenery == &evening ? clinic_by_night : clinic_by_day);
  } else {
    canvas.line(floor.at(0, 0), floor.at(1, 0), 1, canvas.theme().line);
  }
  const Sprite tester = Sprite::built_in("tester");
  const Rect arch = Rect::around(wall.at(0.5, 0.57), wall.height * tester.aspect(), wall.height);
  draw_shadow(canvas, arch.at(0.5, 0.98), arch.width * 1.3);
  canvas.sprite(tester, arch, {});
  floor.cut_top(wall.height * 0.1);
  return {wall, arch, floor.inset(6, 5).moved({0, -1})};
}

void draw_result(Canvas& canvas, const Clinic& clinic, bool positive) {
  const Rect screen = Rect::around(clinic.arch.at(0.5, 27.0 / 190), clinic.arch.width * 0.8, clinic.arch.height * 0.17);
  const Colour white = rgb(0xffffff);
  if (positive) canvas.fill(screen, light_theme.switching, screen.height / 6);
  if (screen.width > 56) {
    label(canvas, positive ? trc("result of a test", "positive") : trc("result of a test", "negative"),
          screen.inset(3, 0), {screen.height * 0.7, white, Weight::bold, Align::centre});
    return;
  }
  const double arm = screen.height * 0.3;
  canvas.line(screen.centre() - Point{arm, 0}, screen.centre() + Point{arm, 0}, arm * 0.6, white);
  if (positive) canvas.line(screen.centre() - Point{0, arm}, screen.centre() + Point{0, arm}, arm * 0.6, white);
}

void draw_visit(Canvas& canvas, const Clinic& clinic, Patient patient, std::size_t index, double acted, Point place,
                double height_there) {
  constexpr double arrives = 0.25;
  constexpr double is_told = visit_is_told;
  constexpr double shows = visit_shows_illness;
  constexpr double leaves = visit_leaves;
  const double height = clinic.arch.height * 0.7;
  const Point under_arch = clinic.arch.at(0.5, 0.98);
  const Point entrance{clinic.wall.x + height * 0.3, under_arch.y};
  const double left = eased(acted, leaves, 1);
  const double steps =
      bounced(acted, 0, arrives, 4) + bounced(acted, leaves, 1, 3) + bounced(acted, shows - 0.05, shows + 0.05);
  const Point feet = between(between(entrance, under_arch, eased(acted, 0, arrives)), place, left);

  Person person = look_of(patient, index, acted > is_told);
  if (acted <= shows) {
    person.dress = Person::Dress::unknown;
    person.face = person.holds_positive ? Person::Face::glum : Person::Face::well;
  }
  draw_person(canvas, person, feet - Point{0, steps * height * 0.05}, height,
              {.opacity = eased(acted, 0, 0.06), .scale = std::lerp(1, height_there / height, left)});
  if (acted > is_told) draw_result(canvas, clinic, patient.positive);
  if (acted <= arrives || acted >= is_told) return;
  const Point scan = clinic.arch.at(0.5, 0.36 + 0.58 * bounced(acted, arrives, is_told));
  canvas.fill(Rect::around(scan, clinic.arch.width * 0.62, height * 0.05), faded(dark_theme.third, 0.8), 2);
}

}  // namespace monty::staged
