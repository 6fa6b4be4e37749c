#include "topics/doors/view/set/small_game.h"

#include "core/messages.h"
#include "draw/widgets.h"
#include "stage/props/door.h"

namespace monty {
namespace {

using doors::Outcome;
using doors::Strategy;

struct SmallDoor {
  bool is_pick = false;
  bool is_open = false;
  bool has_car = false;
};

std::array<SmallDoor, 3> three_doors(int door_count, const doors::Game& game) {
  const auto real = [&](int door) { return SmallDoor{door == game.pick, game.is_opened(door), game.has_car(door)}; };
  if (door_count == 3) return {real(0), real(1), real(2)};
  const bool other_has_car = game.outcome == Outcome::offer
                                 ? game.has_car(game.other)
                                 : game.outcome == Outcome::no_offer && !game.has_car(game.pick);
  return {real(game.pick), SmallDoor{false, !game.opened.empty(), game.outcome == Outcome::car_shown},
          SmallDoor{false, false, other_has_car}};
}

}  // namespace

void draw_small_game(Canvas& canvas, Rect area, int door_count, const doors::Game& game, const Pictures& pictures,
                     SmallLook look) {
  const Theme& theme = canvas.theme();
  const auto dimmed = [&](Colour colour) { return mixed(theme.ground, colour, look.opacity); };
  area = area.fitted(small_game_aspect);
  const Rect underline = area.cut_bottom(area.height * 0.09, area.height * 0.05);
  int column = 0;
  for (const SmallDoor& door : three_doors(door_count, game)) {
    const Rect place = canvas.snapped(area.column(column++, 3, area.width * 0.035));
    const bool is_open = door.is_open && look.host_has_moved;
    canvas.fill(place, dimmed(is_open ? rgb(0xf6dda0) : door.has_car ? rgb(0xb9d3ff) : door_blue), place.width / 10);
    if (is_open || door.has_car) canvas.fit(pictures.prize(door.has_car), place, {.opacity = look.opacity});
    if (is_open && game.opened.size() > 1 && place.width > 22) {
      const Rect strip = Rect(place).cut_bottom(std::min(place.height * 0.34, 13.0));
      canvas.fill(strip, dimmed(rgb(0x4a3a1c)), 2);
      label(canvas, "×" + std::to_string(game.opened.size()), strip, {11, rgb(0xffffff), Weight::bold, Align::centre});
    }
    if (door.is_pick) canvas.fill({place.x, underline.y, place.width, underline.height}, dimmed(theme.ink), 1);
  }
}

GameVerdict verdict_on(const doors::Game& game, const Theme& theme) {
  if (game.outcome == Outcome::car_shown) return {tr("void"), theme.muted};
  if (game.outcome == Outcome::no_offer) return {tr("no offer"), theme.muted};
  const bool switching = game.wins(Strategy::switch_door);
  if (switching == game.wins(Strategy::stay)) return {switching ? tr("both win") : tr("both lose"), theme.muted};
  return switching ? GameVerdict{tr("switch wins"), theme.switching} : GameVerdict{tr("stay wins"), theme.staying};
}

Colour colour_of(Strategy strategy, const Theme& theme) {
  return std::array{theme.switching, theme.staying, theme.third}[static_cast<int>(strategy)];
}

std::string tag_of(Strategy strategy) {
  switch (strategy) {
    case Strategy::switch_door: return trc("strategy", "switch");
    case Strategy::stay: return trc("strategy", "stay");
    case Strategy::random: break;
  }
  return trc("strategy", "random");
}

}  // namespace monty
