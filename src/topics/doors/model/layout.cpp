#include "topics/doors/model/layout.h"

#include "topics/doors/model/exact.h"

namespace monty::doors {

Odds Odds::of(const Fraction& chance) {
  return {static_cast<std::uint32_t>(*(chance * std::int64_t{certain} + Fraction(1, 2)).floor())};
}

bool ClassicLayout::suits(const Rules& rules) {
  return rules.doors == 3 && rules.host == Host::knowing && rules.priors.empty() && !rules.pick;
}

GeneralLayout GeneralLayout::of(const Rules& rules, Seed seed) {
  const Prospects goat = prospects(rules, false);
  const Prospects car = prospects(rules, true);
  GeneralLayout layout{.seed = seed,
                       .doors = static_cast<std::uint32_t>(rules.doors),
                       .cars = static_cast<std::uint32_t>(rules.cars),
                       .first_pick = static_cast<std::uint32_t>(rules.pick.value_or(0)),
                       .picks = static_cast<std::uint32_t>(rules.pick ? 1 : rules.doors),
                       .offer = {Odds::of(goat.offer), Odds::of(car.offer)},
                       .switch_wins = {Odds::of(goat.switch_wins), Odds::of(car.switch_wins)},
                       .pick_stands = rules.host != Host::ignorant,
                       .coin = Odds::of(rules.switch_chance)};
  if (!rules.priors.empty()) layout.car_levels.push_back(0);
  Fraction below;
  for (const Fraction& prior : rules.priors) layout.car_levels.push_back(Odds::of(below += prior).level);
  return layout;
}

}  // namespace monty::doors
