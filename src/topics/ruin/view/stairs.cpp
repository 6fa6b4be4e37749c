#include "topics/ruin/view/stairs.h"

#include "activities/simulate/heaps.h"
#include "activities/staged/subject.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "stage/props/furniture.h"

namespace monty::staged::ruin {
namespace {

/// An arrow that hops from one stair to another, with its words over it.
void draw_hop(Canvas& canvas, Point from, Point to, const std::string& words, Colour colour, Rect room) {
  std::vector<Point> arc;
  for (int point = 0; point <= 10; ++point)
    arc.push_back(between(from, to, point / 10.0) - Point{0, 16 * bounced(point, 0, 10)});
  canvas.path(arc, 2.5, colour);
  canvas.arrow(arc[9], arc[10], 2.5, colour);
  const bool is_right = to.x > from.x;
  const double top = std::max(room.y, std::min(from.y, to.y) - 42);
  const Rect place =
      is_right ? Rect{from.x + 6, top, room.right() - from.x - 6, 20} : Rect{room.x, top, from.x - 6 - room.x, 20};
  paragraph(canvas, words, place, {16, colour, Weight::bold, is_right ? Align::left : Align::right});
}

std::string height_text(Game game, int coins) {
  const double chance = chance_from(game, coins);
  const bool is_sure = coins == 0 || coins == game.goal || game.win == 0 || game.win == 1;
  return percent_label(is_sure ? Probability(chance) : Probability::uncertain(chance), 0);
}

}  // namespace

void draw_stairs(Canvas& canvas, Rect area, Game game, const Step& step) {
  const Theme& theme = canvas.theme();
  label(canvas, tr("coins in hand"), area.cut_bottom(is_low(canvas) ? 0 : 17),
        {14, theme.muted, Weight::regular, Align::centre});
  Rect numbers = area.cut_bottom(20, 2);
  fill_flat(canvas, area, room_colour(canvas));
  const double thickness = is_compact(canvas) ? 18 : 44;
  draw_wall(canvas, area.cut_left(thickness), false);
  draw_wall(canvas, area.cut_right(thickness), true);
  numbers = numbers.inset(thickness, 0);
  const Rect room = area;
  const double art = std::clamp(area.height * 0.17, 24.0, 60.0);
  area.cut_top(art + 8);
  const int stairs = game.goal + 1;
  const double slot = area.width / stairs;
  number_columns(canvas, numbers, 0, stairs, theme.ink, game.start);

  const auto stair = [&](int coins) {
    const double wave = 0.5 * coins / game.goal;
    const bool is_end = coins == 0 || coins == game.goal;
    const double built = is_end || step.number > 2 ? 1 : step.number == 2 ? eased(step.progress, wave, wave + 0.5) : 0;
    return area.column(coins, stairs).cut_bottom(3 + (area.height - 3) * chance_from(game, coins) * built);
  };
  const TextStyle style{std::min(16.0, std::floor(slot / 2.6)), theme.ink, Weight::bold, Align::centre};
  for (int coins = 0; coins < stairs; ++coins) {
    const Rect block = stair(coins);
    const bool is_hers = step.number == 3 && coins == game.start;
    const Colour stone = mixed(room_colour(canvas), theme.accent, is_hers ? 1 : coins % 2 == 0 ? 0.42 : 0.34);
    fill_flat(canvas, block, stone);
    for (double joint = coins % 2 == 0 ? 22 : 11; joint < block.height - 26 && slot > 12; joint += 22)
      fill_flat(canvas, {block.x, block.bottom() - joint, block.width, 1}, mixed(stone, room_colour(canvas), 0.4));
    fill_flat(canvas, Rect(block).cut_top(3), theme.accent);
    const bool is_known =
        coins == 0 || coins == game.goal || step.number > 2 || (step.number == 2 && step.progress == 1);
    if (style.size < 10 || (coins == game.start && block.height < 24)) continue;
    // Written on the stair if it is tall enough, and else over it.
    TextStyle ink = style;
    if (is_hers) ink.colour = theme.on_accent;
    const std::string words = is_known ? height_text(game, coins) : "?";
    // The top stair's 100% is wider than the rest, and may reach over the wall.
    const double width = block.width + (coins == game.goal ? 4 : 0);
    if (canvas.measure(words, {10, {}, Weight::bold}) > width) continue;
    label(canvas, words, {block.x, block.y + (block.height < 24 ? -20 : 4), width, 19}, ink);
  }
  canvas.fit(Sprite::built_in("money-bag"),
             {std::min(stair(game.goal).centre().x - art / 2, room.right() - art), area.y - art, art, art});
  canvas.fit(Sprite::built_in("empty-purse"),
             {std::max(stair(0).centre().x - art / 2, room.x), area.bottom() - art - 24, art, art});

  const Point foot = stair(game.start).at(0.5, 0);
  const double tall = art * 1.1;
  draw_person(canvas, gambler(), foot, tall);
  if (step.number == 1 && game.start > 0 && game.start < game.goal) {
    const Point top = foot - Point{0, tall + 4};
    const Point down{std::max(slot, 10.0), tall - 26};
    draw_hop(canvas, top, top + Point{-down.x, down.y},
             foot.x - room.x > 80 ? trc("her next bet", "lose {chance}", precise_percent(1 - game.win))
                                  : trc("her next bet", "lose"),
             theme.staying, room.inset(-thickness, 0));
    draw_hop(canvas, top, top + down,
             room.right() - foot.x > 80 ? trc("her next bet", "win {chance}", precise_percent(game.win))
                                        : trc("her next bet", "win"),
             theme.accent, room.inset(-thickness, 0));
  }
  if (step.number != 3) return;
  const double drawn = eased(step.progress, 0, 0.6);
  canvas.dashed_line(foot, between(foot, {room.x, foot.y}, drawn), 1.5, theme.ink);
  // High on the stairs there is no room over her head, so it goes beside her.
  Point over = foot - Point{0, tall + 20};
  if (over.y < room.y + 16) over = foot + Point{foot.x > room.centre().x ? -46 - art / 2 : 46 + art / 2, -tall / 2};
  over.x = std::clamp(over.x, room.x + 46, room.right() - 46);
  if (drawn == 1) tag(canvas, chance_text(*chance_of_true(step.exact)), Rect::around(over, 92, 28), theme.accent);
}

}  // namespace monty::staged::ruin
