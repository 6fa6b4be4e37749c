#include "topics/ruin/view/walls.h"

#include <fmt/core.h>

#include <array>

#include "activities/staged/subject.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "draw/charts/axis.h"
#include "stage/props/furniture.h"
#include "stage/set.h"
#include "stage/slider.h"
#include "stage/stage.h"

namespace monty::staged::ruin {
namespace {

constexpr std::size_t fan_size = 40;
/// A fortune is drawn with about this many corners at most.
constexpr int most_corners = 90;
constexpr int highest_dragged_goal = 50;
/// An arrow key drags a twentieth of a track, so on a track of this many coins it moves by one.
constexpr int track_coins = 20;

/// Where fortunes are drawn.
struct Room {
  Rect area;
  int goal = 0;
  double bets = 0;  ///< Across its width

  double step() const { return area.height / goal; }
  Point at(double bet, double coins) const { return area.at(bet / bets, 1 - coins / goal); }
};

/// Room for most games to end in. It follows from the rules, so that it holds still while they are played.
double usual_bets(Game game) {
  const double drift = 2 * game.win - 1;
  const double mean = std::abs(drift) < 1e-6 ? game.start * (game.goal - game.start)
                                             : (game.goal * chance_from(game, game.start) - game.start) / drift;
  return std::clamp(10 * std::ceil(0.27 * mean), 10.0, 1.0 * python::Replay::most_draws);
}

/// Her fortune up to this bet, which may be half made.
std::vector<Point> trace(const Room& room, int start, const Trial& trial, double bets) {
  const int stride = 1 + static_cast<int>(room.bets) / most_corners;
  std::vector<Point> points{room.at(0, start)};
  double coins = start;
  for (int bet = 0; bet < bets; ++bet) {
    const double made = std::min(1.0, bets - bet);
    coins += trial.number(bet) == 1 ? made : -made;
    if ((bet + 1) % stride == 0 || bet + 1 >= bets) points.push_back(room.at(bet + made, coins));
  }
  return points;
}

bool has_ended(const Trial& trial, double bets) { return bets >= static_cast<double>(trial.draws_made); }

void draw_fan(Canvas& canvas, const Room& room, int start, std::span<const Trial> fan, bool is_behind_one) {
  // The ruined go first, so that the others show even where they are few.
  for (const bool reached : {false, true}) {
    const Colour colour = program::colour_of(python::Datum::of_bool(reached), canvas.theme());
    for (const Trial& trial : fan) {
      if ((trial.outcome.whole == 1) != reached) continue;
      const double bets = std::min<double>(trial.size(), room.bets);
      std::vector<Point> points = trace(room, start, trial, bets);
      // Fortunes move on the same lattice, so each is set a little aside to be seen.
      const double aside = untidiness(trial.index) * std::min(room.area.width / room.bets * 0.45, 6.0);
      for (std::size_t point = 1; point < points.size(); ++point) points[point].x += aside;
      canvas.path(points, 1.3, mixed(room_colour(canvas), colour, is_behind_one ? 0.42 : 0.7));
      if (has_ended(trial, bets)) canvas.disc(points.back(), 3.5, colour);
    }
  }
}

/// Coins one on another from `foot`, each taking `step` of the height. The top one may be on its way.
void draw_coins(Canvas& canvas, Point foot, double coins, double step) {
  const Colour edge = rgb(0x8a5a0c);
  const double width = std::clamp(step * 1.7, 18.0, 34.0);
  // A coin is as thick as its step allows, so that the stack is as high as her fortune.
  if (step < 3) {
    const Rect stack{foot.x - width / 2, foot.y - coins * step, width, coins * step};
    canvas.fill(stack, edge, 2);
    return canvas.fill(stack.inset(1.2), brass, 1);
  }
  for (int coin = 0; coin < coins - 1e-6; ++coin) {
    const double share = std::min(1.0, coins - coin);
    const Point middle = foot - Point{0, (coin + share / 2) * step};
    if (step >= 13) {
      const double radius = std::min(step, 46.0) * share / 2;
      canvas.disc(middle, radius, edge);
      canvas.disc(middle, radius * 0.88, rgb(0xffc733));
      canvas.ring(middle, radius * 0.6, radius * 0.13, rgb(0xd68f16));
      continue;
    }
    const Rect side = Rect::around(middle + Point{untidiness(coin), 0}, width, step * share);
    canvas.fill(side, edge, 2.5);
    canvas.fill(side.inset(1, 0.6), rgb(0xffc733), 2);
  }
}

void draw_gambler(Canvas& canvas, const Room& room, int start, const Trial& trial, double progress) {
  const double bets = trial.size() * std::min(1.0, progress / last_bet);
  const std::vector<Point> points = trace(room, start, trial, bets);
  const Point head = points.back();
  const bool is_over = has_ended(trial, bets);
  const Colour colour = is_over ? program::colour_of(trial.outcome, canvas.theme()) : canvas.theme().ink;
  canvas.path(points, 6, room_colour(canvas));
  canvas.path(points, 3.2, colour);
  draw_coins(canvas, {head.x, room.area.bottom()}, (room.area.bottom() - head.y) / room.step(), room.step());
  canvas.disc(head, 5, colour);

  // She walks ahead of her stack, where there is no line yet for her to hide.
  const double height = std::clamp(room.area.height * 0.3, 28.0, 76.0);
  const Point feet{std::min(head.x + 14 + height * 0.4, room.area.right() + 4), room.area.bottom()};
  const bool is_ruined = is_over && trial.outcome.whole == 0;
  const double hop = is_ruined ? 0 : 2 * bounced(progress, 0, last_bet, 14) + 14 * bounced(progress, last_bet, 0.98, 2);
  const Person::Face face = is_ruined ? Person::Face::glum : is_over ? Person::Face::glad : Person::Face::well;
  draw_person(canvas, gambler(face), feet - Point{0, hop}, height);
  if (!is_ruined) return;
  const double size = height * 0.55;
  const double grown = eased(progress, last_bet, 0.88);
  canvas.sprite(Sprite::built_in("empty-purse"), Rect::around(head - Point{0, size * grown / 2}, size, size),
                {.scale = grown});
}

void draw_sign(Canvas& canvas, Rect wall, const char* art, const std::string& words) {
  const Rect strip = wall.inset(8, 0).limited(wall.width, std::min(wall.height - 4, 34.0));
  const Rect plate = strip.limited(strip.width - 2 * strip.height - 70, std::min(strip.height, 26.0));
  const double width = std::min(plate.width, canvas.measure(words, {plate.height * 0.64, {}, Weight::bold}) + 26);
  monty::plate(canvas, words, plate);
  canvas.fit(Sprite::built_in(art), Rect::around(strip.centre() - Point{width / 2 + 22, 0}, 34, strip.height));
}

/// It is dragged up and down along a track of whole coins, whose ends its move names.
void offer_coin_handle(Canvas& canvas, Point at, double step, int value, int lowest, int span, std::string_view move,
                       const std::string& name) {
  const Rect track{at.x - 10, at.y - (lowest + span - value) * step, 20, span * step};
  const bool is_hovered = canvas.offer_drag(Rect::around(at, fingertip, fingertip), track,
                                            fmt::format("{} {} {}", move, lowest, span), name);
  draw_drag_handle(canvas, at, {0, 1}, is_hovered);
}

void draw_ticks(Canvas& canvas, Rect row, const Room& room) {
  const TextStyle style{13.5, canvas.theme().muted, Weight::regular, Align::centre};
  label(canvas, tr("bets"), {row.x, row.y, room.area.x - row.x - 8, row.height}, style);
  for (const double bet : Axis{0, room.bets}.ticks(static_cast<int>(std::min(room.area.width / 56, room.bets)))) {
    if (bet != std::floor(bet)) continue;
    label(canvas, fmt::format("{}", bet), Rect::around({room.at(bet, 0).x, row.centre().y}, 40, row.height), style);
  }
}

}  // namespace

double chance_from(Game game, int coins) {
  if (coins <= 0 || coins >= game.goal) return coins <= 0 ? 0 : 1;
  if (game.win <= 0 || game.win >= 1) return game.win;
  if (game.win == 0.5) return 1.0 * coins / game.goal;
  // Written with powers of whichever odds are below 1, which cannot overflow.
  const double odds = -std::abs(std::log((1 - game.win) / game.win));
  const double favoured = std::expm1(odds * coins) / std::expm1(odds * game.goal);
  return game.win > 0.5 ? favoured : favoured * std::exp(odds * (game.goal - coins));
}

Person gambler(Person::Face face) { return {.who = 1, .face = face}; }

Colour room_colour(const Canvas& canvas) {
  const Theme& theme = canvas.theme();
  return has_scenery(canvas) ? mixed(theme.ground, theme.scenery->wall, theme.scenery == &evening ? 0.7 : 0.22)
                             : theme.ground;
}

void draw_wall(Canvas& canvas, Rect wall, bool is_gold) {
  const Colour brick = paint_or(canvas, is_gold ? rgb(0xf6c13d) : rgb(0xb5573a), canvas.theme().ground);
  const Colour mortar = paint_or(canvas, is_gold ? rgb(0xa86f14) : rgb(0x6e3320), canvas.theme().line);
  fill_flat(canvas, wall, mortar);
  const int courses = std::max(1, static_cast<int>(std::lround(wall.height / 17)));
  const int bricks = std::max(1, static_cast<int>(std::lround(wall.width / 44)));
  for (int course = 0; course < courses; ++course) {
    const Rect line = wall.inset(0.7).row(course, courses);
    for (int each = 0; each < bricks + course % 2; ++each) {
      const double from = line.at(std::max(0.0, (each - course % 2 * 0.5) / bricks), 0).x;
      const double to = line.at(std::min(1.0, (each + 1 - course % 2 * 0.5) / bricks), 0).x;
      Rect face = Rect{from, line.y, to - from, line.height}.inset(0.8);
      const Colour paint = mixed(brick, mortar, has_scenery(canvas) ? 0.12 + 0.12 * untidiness(course * 99 + each) : 0);
      fill_flat(canvas, face, paint);
      fill_flat(canvas, face.cut_top(2), mixed(paint, ivory, is_gold ? 0.55 : 0.2));
    }
  }
}

void draw_fortunes(Canvas& canvas, Rect area, Game game, const Moment& moment) {
  const Rect ticks = area.cut_bottom(area.height > 150 ? 16 : 0, 2);
  const double thickness = std::clamp(area.height * 0.11, 24.0, 40.0);
  const Rect floor = area.cut_bottom(thickness);
  // A higher goal lifts its wall a little, and the coins shrink to make up the rest.
  const double lift = std::min(1.0, std::log(game.goal) / std::log(highest_dragged_goal));
  const Rect roof = area.cut_top(thickness + (1 - lift) * area.height * 0.16);
  fill_flat(canvas, area, room_colour(canvas));

  const Trial* trial = moment.is_close_up ? moment.trial() : nullptr;
  Room room{area, game.goal, std::max(usual_bets(game), trial == nullptr ? 0.0 : trial->size())};
  room.area.cut_left(is_compact(canvas) ? 44 : 58);
  room.area.cut_right(26);
  const Colour rule = mixed(room_colour(canvas), canvas.theme().ink, 0.09);
  for (int coins = 1; coins < game.goal; ++coins) {
    if (room.step() > 7 || coins % 10 == 0) fill_flat(canvas, {area.x, room.at(0, coins).y, area.width, 1}, rule);
  }
  if (has_scenery(canvas)) fill_flat(canvas, Rect(area).cut_top(7), {60, 25, 0, 36});
  draw_wall(canvas, roof, true);
  draw_wall(canvas, floor, false);
  if (ticks.height > 0) draw_ticks(canvas, ticks, room);

  const Tally tally = moment.truths();
  const bool has_games = tally.games > 0;
  draw_sign(canvas, roof, "money-bag",
            has_games ? trn("Reached {goal}: {count} game", "Reached {goal}: {count} games", tally.wins, game.goal)
                      : trn("Goal: {count} coin", "Goal: {count} coins", game.goal));
  draw_sign(canvas, floor, "empty-purse",
            has_games ? trn("Ruined: {count} game", "Ruined: {count} games", tally.games - tally.wins) : tr("Ruin"));

  const Point start = room.at(0, game.start);
  const Point foot{(area.x + start.x) / 2, area.bottom()};
  draw_coins(canvas, foot, game.start, room.step());
  canvas.line({foot.x, start.y}, start, 2, canvas.theme().ink);
  draw_fan(canvas, room, game.start, moment.first(fan_size), trial != nullptr);
  if (trial != nullptr) draw_gambler(canvas, room, game.start, *trial, moment.progress());
  canvas.disc(start, 4.5, canvas.theme().ink);
  if (trial == nullptr && !has_games) {
    const Point feet = area.at(0.84, 1);
    draw_shadow(canvas, feet, area.height * 0.3);
    draw_person(canvas, gambler(), feet, std::min(area.height * 0.6, area.width * 0.25));
    const double reach = std::min(room.step(), 30.0);
    if (game.start > 0 && game.start < game.goal) {
      for (const double way : {-1.0, 1.0})
        canvas.arrow(start, start + Point{34, way * std::max(reach, 8.0)}, 2, canvas.theme().ink);
    }
    const double level = std::clamp(start.y, area.y + 12, std::max(area.y + 12, area.bottom() - 12));
    label(canvas, trn("Start: {count} coin", "Start: {count} coins", game.start), {start.x + 46, level - 11, 170, 22},
          {18, canvas.theme().ink, Weight::bold});
  }
  if (moment.view.is_figure) return;
  offer_coin_handle(canvas, {area.right() - 24, area.y - 4}, 12, game.goal, game.goal - track_coins / 2, track_coins,
                    "goal", tr("Goal"));
  offer_coin_handle(canvas, {foot.x, start.y - 14}, room.step(), game.start, 0, std::max(game.goal, track_coins),
                    "start", trc("her coins at the start", "Start"));
}

bool drag(const Move& move, Game game, Settings& settings) {
  if (move.word(2).empty() || (move.verb() != "start" && move.verb() != "goal")) return false;
  if (move.word(3).empty()) return true;
  const auto lowest = Fraction::parse(move.word(1));
  const auto span = Fraction::parse(move.word(2));
  const auto place = move.place();
  if (!lowest || !span || !place)
    throw InputError(tr("a drag names its track and its place, as in 'start 0 20 0.5,0.75'"));
  const double coins = std::round(lowest->value() + span->value() * (1 - place->y));
  if (move.verb() == "goal") {
    // She keeps something to play for, so the wall pushes her start down before it.
    const double goal = std::clamp<double>(coins, 2, 200);
    set_parameter(settings, "ruin", "START", std::min<double>(game.start, goal - 1));
    set_parameter(settings, "ruin", "GOAL", goal);
  } else {
    set_parameter(settings, "ruin", "START", std::clamp<double>(coins, 1, std::max(1, game.goal - 1)));
  }
  return true;
}

}  // namespace monty::staged::ruin
