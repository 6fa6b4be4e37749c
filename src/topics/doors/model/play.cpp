#include "topics/doors/model/play.h"

#include <algorithm>
#include <numeric>

namespace monty::doors {
namespace {

/// Every door but the pick and those in `but`.
std::vector<int> unpicked(const Rules& rules, int pick, const std::vector<int>& but = {}) {
  std::vector<int> doors(rules.doors);
  std::iota(doors.begin(), doors.end(), 0);
  doors[pick] = -1;
  for (const int door : but) doors[door] = -1;
  std::erase(doors, -1);
  return doors;
}

std::vector<int> spare_cars(const Game& game) {
  std::vector<int> cars = game.cars;
  std::erase(cars, game.pick);
  return cars;
}

std::vector<int> closed_goats(const Rules& rules, const Game& game) {
  std::vector<int> others = game.cars;
  others.insert(others.end(), game.opened.begin(), game.opened.end());
  return unpicked(rules, game.pick, others);
}

void insert_in_order(std::vector<int>& doors, int door) { doors.insert(std::ranges::lower_bound(doors, door), door); }

std::vector<int> goats_to_open(const Rules& rules, const Game& game, Luck& luck) {
  std::vector<int> goats = spare_goats(rules, game);
  if (rules.host == Host::crawl) goats.resize(rules.opened);
  if (std::ssize(goats) == rules.opened) return goats;
  if (rules.host == Host::biased) return {goats[luck.weighted({1 - rules.bias, rules.bias})]};
  if (rules.opened == 1) return {luck.one_of(goats)};
  if (rules.opened < std::ssize(goats) - 1) return luck.some_of(std::move(goats), rules.opened);
  goats.erase(goats.begin() + luck.below(rules.opened + 1));
  return goats;
}

std::vector<int> cars_of(const Rules& rules, const Outline& outline, Luck& luck) {
  if (outline.car) return {*outline.car};
  if (rules.priors.empty() || outline.pick_is_car) {
    std::vector<int> cars = luck.some_of(unpicked(rules, outline.pick), rules.cars - (outline.pick_is_car ? 1 : 0));
    if (outline.pick_is_car) insert_in_order(cars, outline.pick);
    return cars;
  }
  std::vector<Fraction> weights = rules.priors;
  weights[outline.pick] = 0;
  return {luck.weighted(weights)};
}

/// What the ignorant host opens, given that a car shows. Each try starts from one of the cars, and is kept with a
/// chance of one in the number of cars it shows, since any of them could have been the start.
std::vector<int> doors_that_show_a_car(const Rules& rules, const Game& game, Luck& luck) {
  const std::vector<int> cars = spare_cars(game);
  std::vector<int> others = unpicked(rules, game.pick);
  const auto is_car = [&](int door) { return game.has_car(door); };

  // Where cars are plenty, that would seldom keep a try, and nearly every plain try shows one.
  while (std::ssize(cars) * rules.opened >= rules.doors) {
    std::vector<int> opened = luck.some_of(others, rules.opened);
    if (std::ranges::any_of(opened, is_car)) return opened;
  }
  while (true) {
    const int start = luck.one_of(cars);
    std::erase(others, start);
    std::vector<int> opened = luck.some_of(others, rules.opened - 1);
    insert_in_order(opened, start);
    if (luck.below(static_cast<int>(std::ranges::count_if(opened, is_car))) == 0) return opened;
    insert_in_order(others, start);
  }
}

Outcome outcome_of(const Game& game) {
  if (game.opened.empty()) return Outcome::no_offer;
  const bool shown = std::ranges::any_of(game.cars, [&](int door) { return game.is_opened(door); });
  return shown ? Outcome::car_shown : Outcome::offer;
}

}  // namespace

std::vector<int> spare_goats(const Rules& rules, const Game& game) { return unpicked(rules, game.pick, game.cars); }

bool host_opens_doors(Host host, bool pick_is_car) { return host != (pick_is_car ? Host::angel : Host::devil); }

std::vector<int> place_cars(const Rules& rules, Luck& luck) {
  if (!rules.priors.empty()) return {luck.weighted(rules.priors)};
  return luck.some_of(doors_where(rules, [](int) { return true; }), rules.cars);
}

std::vector<int> host_choice(const Rules& rules, const Game& game, Luck& luck) {
  if (!host_opens_doors(rules.host, game.has_car(game.pick))) return {};
  if (rules.host == Host::ignorant) return luck.some_of(unpicked(rules, game.pick), rules.opened);
  return goats_to_open(rules, game, luck);
}

void open_doors(const Rules& rules, Game& game, std::vector<int> opened, Luck& luck) {
  game.opened = std::move(opened);
  game.outcome = outcome_of(game);
  game.other = game.outcome == Outcome::offer ? luck.one_of(unpicked(rules, game.pick, game.opened)) : -1;
}

Game fill_in(const Rules& rules, const Outline& outline, Luck& luck, Luck& host_luck) {
  Game game{.cars = cars_of(rules, outline, luck), .pick = outline.pick};
  if (outline.offer) {
    game.opened = goats_to_open(rules, game, host_luck);
    game.other = luck.one_of(outline.switch_wins ? spare_cars(game) : closed_goats(rules, game));
  } else if (rules.host == Host::ignorant) {
    game.opened = doors_that_show_a_car(rules, game, luck);
    game.outcome = Outcome::car_shown;
  } else {
    game.outcome = Outcome::no_offer;
  }
  return game;
}

}  // namespace monty::doors
