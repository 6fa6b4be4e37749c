#include "topics/boxes/view/reason.h"

#include <cmath>

#include "core/messages.h"
#include "experiment/report.h"
#include "stage/slider.h"
#include "topics/boxes/view/cabinet.h"

namespace monty::staged::boxes {
namespace {

enum Page { two_boxes = 1, many_coins, three_coins, partners };

constexpr const char* coins_move = "coins";
constexpr int gold_coins = 3;

/// The slider is bent to give room to the first few coins, which change the most. An arrow key still adds one to two.
constexpr double bend = 1.5;
constexpr double coins_range = coins_setting.most - coins_setting.least;

double share_for(double coins) { return std::pow((coins - coins_setting.least) / coins_range, 1 / bend); }
long coins_at(double share) { return std::lround(coins_setting.least + coins_range * std::pow(share, bend)); }

Colour partner_colour(bool gold, const Theme& theme) { return gold ? theme.accent : theme.staying; }

void draw_under(Canvas& canvas, const Room& room, int box, std::string_view text) {
  plate(canvas, text, room.under(box).limited(room.cloth.width, 28));
}

void draw_two_boxes(Canvas& canvas, const Room& room, Rect strip) {
  for (int box = 0; box < box_count; ++box) {
    const double open = is_gold(box, 0) ? 1 : 0;
    draw_cabinet(canvas, room.places[box], {.box = box, .open = {open, open}});
    draw_under(canvas, room, box, is_gold(box, 0) ? trc("a box", "this one?") : trc("a box", "not this one"));
  }
  paragraph(canvas,
            tr("One of the two has a second gold coin, so most people say 1/2. But are the two equally likely?"), strip,
            {is_compact(canvas) ? 15.0 : 20.0, canvas.theme().ink, Weight::regular, Align::centre});
}

void draw_many_coins(Canvas& canvas, const Room& room, Rect strip, const Step& step, int coins) {
  for (int box = 0; box < box_count; ++box) {
    const Rect place = room.places[box];
    const int gold = box == 0 ? coins : box == 1 ? 1 : 0;
    draw_cabinet(canvas, place, {.box = box, .coin = {0, 0}});
    for (int coin = 0; coin < coins; ++coin) {
      const Rect half = half_of(place, coin % 2).inset(place.width * 0.03, place.width * 0.05);
      const Rect cell = Grid::packing((coins + 1) / 2, 1, half).cell(coin / 2);
      const double start = 0.7 * coin / coins;
      if (const double grown = eased(step.progress, start, start + 0.3); grown > 0)
        draw_coin(canvas, cell.fitted(1), coin < gold, {.scale = grown});
    }
    // Translators: the number of gold coins in a box.
    draw_under(canvas, room, box, trn("{count} gold", "{count} gold", gold));
  }
  if (step.view.is_figure) return;
  draw_slider(canvas, strip.limited(420, 48),
              {tr("Coins in each box"), std::to_string(coins), share_for(coins), canvas.theme().accent, coins_move});
}

/// A card for one gold coin that may be yours, with its chance or its partner. Returns the place for that coin.
Rect draw_case(Canvas& canvas, Rect place, int number, const Step& step) {
  const Theme& theme = canvas.theme();
  const bool is_partner_gold = is_gold(number / 2, 1 - number % 2);
  const bool has_partner = step.number == partners && step.progress > 0.25 * (number + 1);
  const Colour colour = has_partner ? partner_colour(is_partner_gold, theme) : theme.muted;
  card(canvas, place, colour, has_partner && is_partner_gold);
  Rect inside = place.inset(6, 4);
  const TextStyle style{is_compact(canvas) ? 14.0 : 19.0, has_partner ? colour : theme.ink, Weight::bold,
                        Align::centre};
  label(canvas,
        !has_partner      ? tr("chance 1/3")
        : is_partner_gold ? tr("✓ other is gold")
                          : tr("other is silver"),
        inside.cut_bottom(style.size * 1.25, 2), style);
  const double size = std::min(inside.height, inside.width / 3);
  const double apart = step.number == partners ? size * eased(step.progress, 0, 0.25) : 0;
  if (has_partner) {
    canvas.arrow(inside.centre() - Point{size * 0.3, 0}, inside.centre() + Point{size * 0.3, 0}, 2, colour);
    draw_coin(canvas, Rect::around(inside.centre() + Point{size, 0}, size, size), is_partner_gold,
              {.scale = eased(step.progress, 0.25 * (number + 1), 0.25 * (number + 1) + 0.2)});
  }
  return Rect::around(inside.centre() - Point{apart, 0}, size, size);
}

void draw_gold_coins(Canvas& canvas, const Room& room, Rect strip, const Step& step) {
  const Theme& theme = canvas.theme();
  const double silver = step.number == three_coins ? 1 - 0.7 * eased(step.progress, 0, 0.3) : 0.3 + 0.7 * step.progress;
  for (int box = 0; box < box_count; ++box) {
    const auto seen = [&](int coin) {
      return is_gold(box, coin) ? 1 : box == 1 ? silver : step.number == partners ? 0.3 : silver;
    };
    draw_cabinet(canvas, room.places[box], {.box = box, .coin = {seen(0), seen(1)}});
  }
  strip = strip.limited(room.cloth.width, strip.height);
  // Where there is room the cards keep under the two boxes with gold, and the answer goes under the third.
  const Rect corner = is_narrow(canvas) ? Rect{} : strip.cut_right(strip.width * 0.3, 8);
  if (!is_narrow(canvas) && step.number == partners && step.progress == 1)
    label(canvas, wins_text({2, gold_coins}), corner, {corner.height * 0.6, theme.accent, Weight::bold, Align::centre});
  for (int number = 0; number < gold_coins; ++number) {
    const Rect from = coin_in(room.places[number / 2], number % 2);
    const Rect place = strip.column(number, gold_coins, 8);
    const Rect to = draw_case(canvas, place, number, step);
    const double start = 0.2 + 0.2 * number;
    const double flown = step.number == three_coins ? eased(step.progress, start, start + 0.4) : 1;
    if (flown <= 0) continue;
    // A thread keeps each card tied to its coin.
    const Point knot = from.at(0.5, 1);
    const Colour thread = theme.scenery != nullptr ? rgb(0xffe58a) : theme.muted;
    canvas.line(knot, between(knot, place.at(0.5, 0), flown), 2.5, thread);
    canvas.disc(knot, 3.5, thread);
    const Rect flying = between(from, to, flown);
    draw_coin(canvas, Rect::around(flying.centre(), to.width, to.height), true,
              {.scale = flying.width / std::max(to.width, 1.0)});
  }
}

}  // namespace

Heading tell_reason(const Step& step, int coins) {
  switch (step.number) {
    case two_boxes:
      return {tr("Your coin is gold, so it came from one of two boxes"), tr("The box with two silver coins is out")};
    case many_coins:
      return {trn("With {count} coin in each box, where would a gold coin be from?",
                  "With {count} coins in each box, where would a gold coin be from?", coins),
              trn("{count} of the {all} gold coins is in the first box. Gold is evidence for it",
                  "{count} of the {all} gold coins are in the first box. Gold is evidence for it", coins, coins + 1)};
    case three_coins:
      return {tr("So count the coins, and not the boxes"),
              tr("All six were equally likely, and yours is one of the three gold ones")};
    default: break;
  }
  return {tr("Two of the three gold coins have a gold partner. The chance is {chance}",
             chance_of_true(step.exact).value_or(0).text()),
          tr("The box with two gold coins had two ways to give you one")};
}

void draw_reason(Canvas& canvas, Rect area, const Step& step, int coins) {
  area = area.limited(900, area.width * 0.9);
  const Rect strip = area.cut_bottom(is_low(canvas) ? 48 : std::clamp(area.height * 0.24, 48.0, 92.0), 6);
  const Room room = draw_room(canvas, area, is_low(canvas) ? 34 : 44);
  if (step.number == two_boxes) return draw_two_boxes(canvas, room, strip);
  if (step.number == many_coins) return draw_many_coins(canvas, room, strip, step, coins);
  draw_gold_coins(canvas, room, strip, step);
}

bool slide_coins(const Move& move, Settings& settings) {
  const auto share = slid_to(move, coins_move, share_for(settings.number(coins_setting)), 0.2);
  if (share) settings.set(coins_setting, std::to_string(coins_at(*share)));
  return share.has_value();
}

}  // namespace monty::staged::boxes
