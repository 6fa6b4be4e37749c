#include "topics/doors/model/exact.h"

#include <algorithm>
#include <bit>

#include "topics/doors/model/play.h"

namespace monty::doors {
namespace {

constexpr int most_doors_listed = 8;

Fraction ways_to_choose(int count, int from) {
  Fraction ways = 1;
  for (int i = 0; i < std::min(count, from - count); ++i) ways *= Fraction(from - i, i + 1);
  return ways;
}

/// That two sets of these sizes, drawn at random from `all` doors, share none.
Fraction chance_of_missing(int one, int other, int all) {
  Fraction chance = 1;
  for (int i = 0; i < std::min(one, other); ++i) chance *= Fraction(all - std::max(one, other) - i, all - i);
  return chance;
}

/// Chances out of all games.
struct Shares {
  Fraction offer;
  Fraction switch_wins;
  Fraction stay_wins;
  Fraction wins_without_offer;
};

Shares shares(const Rules& rules) {
  const Fraction car = chance_pick_is_car(rules);
  const Prospects with_car = prospects(rules, true);
  const Prospects with_goat = prospects(rules, false);
  const Fraction car_and_offer = car * with_car.offer;
  const Fraction goat_and_offer = (1 - car) * with_goat.offer;
  return {.offer = car_and_offer + goat_and_offer,
          .switch_wins = car_and_offer * with_car.switch_wins + goat_and_offer * with_goat.switch_wins,
          .stay_wins = car_and_offer,
          .wins_without_offer = rules.host == Host::ignorant ? 0 : car - car_and_offer};
}

/// In dictionary order. For a few doors only.
std::vector<std::vector<int>> sets_of_doors(const Rules& rules, int size) {
  std::vector<std::vector<int>> sets;
  for (unsigned members = 0; members < 1U << rules.doors; ++members) {
    if (std::popcount(members) != size) continue;
    sets.push_back(doors_where(rules, [&](int door) { return (members >> door & 1) != 0; }));
  }
  std::ranges::sort(sets);
  return sets;
}

}  // namespace

Prospects prospects(const Rules& rules, bool pick_is_car) {
  const int others = rules.doors - 1;
  const int cars = rules.cars - (pick_is_car ? 1 : 0);
  const Fraction offer = rules.host == Host::ignorant ? chance_of_missing(cars, rules.opened, others)
                                                      : Fraction(host_opens_doors(rules.host, pick_is_car) ? 1 : 0);
  return {offer, Fraction(cars, others - rules.opened)};
}

Fraction chance_of_car(const Rules& rules, int door) {
  return rules.priors.empty() ? Fraction(rules.cars, rules.doors) : rules.priors[door];
}

Fraction chance_pick_is_car(const Rules& rules) {
  return rules.pick ? chance_of_car(rules, *rules.pick) : Fraction(rules.cars, rules.doors);
}

ExactRates exact_rates(const Rules& rules, Strategy strategy) {
  const Shares share = shares(rules);
  const Fraction switches = strategy == Strategy::random ? rules.switch_chance : strategy == Strategy::stay ? 0 : 1;
  const Fraction wins = switches * share.switch_wins + (1 - switches) * share.stay_wins;
  ExactRates rates{.overall = wins + share.wins_without_offer};
  if (share.offer > 0) rates.given_offer = wins / share.offer;
  return rates;
}

Fraction chance_of_offer(const Rules& rules) { return shares(rules).offer; }

std::vector<OpenedCase> by_opened(const Rules& rules) {
  if (!rules.pick || rules.doors > most_doors_listed) return {};
  const auto placings = sets_of_doors(rules, rules.cars);
  std::vector<OpenedCase> cases;
  for (const auto& opened : sets_of_doors(rules, rules.opened)) {
    Shares share;
    for (const auto& cars : placings) {
      const Game game{.cars = cars, .pick = *rules.pick, .opened = opened};
      if (std::ranges::any_of(cars, [&](int door) { return game.is_opened(door); })) continue;
      const Fraction placed = rules.priors.empty() ? Fraction(1, std::ssize(placings)) : rules.priors[cars.front()];
      const Fraction chance = placed * chance_of_opening(rules, game);
      share.offer += chance;
      share.switch_wins += chance * prospects(rules, game.has_car(game.pick)).switch_wins;
      if (game.has_car(game.pick)) share.stay_wins += chance;
    }
    if (share.offer == 0) continue;
    cases.push_back({opened, share.offer, share.switch_wins / share.offer, share.stay_wins / share.offer});
  }
  return cases;
}

Fraction chance_of_opening(const Rules& rules, const Game& game) {
  if (!host_opens_doors(rules.host, game.has_car(game.pick))) return game.opened.empty() ? 1 : 0;
  if (std::ssize(game.opened) != rules.opened || game.is_opened(game.pick)) return 0;
  if (rules.host == Host::ignorant) return 1 / ways_to_choose(rules.opened, rules.doors - 1);

  const std::vector<int> goats = spare_goats(rules, game);
  if (!std::ranges::includes(goats, game.opened)) return 0;
  if (rules.host == Host::crawl) return game.opened.back() == goats[rules.opened - 1] ? 1 : 0;
  if (rules.host == Host::biased && goats.size() == 2) return game.is_opened(goats[1]) ? rules.bias : 1 - rules.bias;
  return 1 / ways_to_choose(rules.opened, static_cast<int>(goats.size()));
}

}  // namespace monty::doors
