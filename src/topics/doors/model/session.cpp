#include "topics/doors/model/session.h"

#include <algorithm>

#include "core/error.h"
#include "core/messages.h"
#include "topics/doors/model/play.h"

namespace monty::doors {
namespace {

std::string tell_what_he_shows(const Game& game) {
  if (game.outcome == Outcome::no_offer) return tr("Monty Hall opens nothing and makes no offer.");
  const std::string doors = name_doors(game.opened);
  if (game.outcome == Outcome::offer) {
    return trn("Monty Hall opens {doors} and reveals a goat.", "Monty Hall opens {doors} and reveals {count} goats.",
               game.opened.size(), doors);
  }
  if (game.cars.size() == 1) return tr("Monty Hall opens {doors} and reveals the car.", doors);
  const auto cars = std::ranges::count_if(game.cars, [&](int door) { return game.is_opened(door); });
  return trn("Monty Hall opens {doors} and reveals a car.", "Monty Hall opens {doors} and reveals {count} cars.", cars,
             doors);
}

}  // namespace

Session::Session(Rules rules, Seed seed, Staging staging)
    : rules_(std::move(rules)), seed_(seed), staging_(std::move(staging)), luck_({seed, Purpose::played_game}) {
  std::ranges::sort(staging_.opened);
  const bool staged = staging_.car || !staging_.opened.empty();
  game_.cars = staged ? staged_cars(rules_, staging_, std::nullopt, luck_) : place_cars(rules_, luck_);
}

void Session::pick(int door) {
  if (door < 0 || door >= rules_.doors) {
    throw InputError(tr("there is no Door {door}; pick one from 1 to {last}", std::int64_t{door} + 1, rules_.doors));
  }
  if (phase_ == Phase::choosing) {
    throw InputError(tr("cannot pick Door {door} while the host waits; switch or stay first", door + 1));
  }
  play_again();
  const bool staged = number_ == 0 && !staging_.opened.empty();
  // Where a staged car can be may depend on the pick: the lazy host passes over a door only if it hides one.
  if (staged) game_.cars = staged_cars(rules_, staging_, door, luck_);
  game_.pick = door;
  open_doors(rules_, game_, staged ? staging_.opened : host_choice(rules_, game_, luck_), luck_);
  phase_ = Phase::choosing;
  if (game_.outcome != Outcome::offer) finish(Strategy::stay);
}

void Session::choose(bool switches) {
  if (phase_ != Phase::choosing) {
    throw InputError(switches ? tr("cannot switch with no offer from the host; pick a door")
                              : tr("cannot stay with no offer from the host; pick a door"));
  }
  finish(switches ? Strategy::switch_door : Strategy::stay);
}

void Session::play_again() {
  if (phase_ != Phase::finished) return;
  luck_ = StreamLuck({seed_, Purpose::played_game, ++number_});
  game_ = {.cars = place_cars(rules_, luck_)};
  phase_ = Phase::picking;
}

void Session::finish(Strategy strategy) {
  phase_ = Phase::finished;
  strategy_ = strategy;
  const bool won = game_.wins(strategy);
  switch (game_.outcome) {
    case Outcome::offer: (strategy == Strategy::stay ? score_.stayed : score_.switched).add(won); break;
    case Outcome::no_offer: score_.no_offer.add(won); break;
    case Outcome::car_shown: ++score_.spoiled;
  }
}

std::string name_doors(const std::vector<int>& doors) {
  constexpr std::size_t most_listed = 3;
  if (doors.size() > most_listed) return counted_doors(doors.size());
  std::vector<std::string> numbers(doors.size());
  std::ranges::transform(doors, numbers.begin(), [](int door) { return std::to_string(door + 1); });
  return trn("Door {numbers}", "Doors {numbers}", doors.size(), and_list(numbers));
}

std::string invitation() { return tr("Pick a Door, any Door!"); }

std::string tell_opening(const Game& game) {
  return sentences({tr("You selected Door {door}.", game.pick + 1), tell_what_he_shows(game)});
}

std::string tell_offer(const Game& game) { return tr("Do you want to switch to Door {door}?", game.other + 1); }

std::string tell_result(const Game& game, Strategy strategy) {
  if (game.outcome == Outcome::car_shown) return tr("This game is void, and nobody wins.");
  return game.wins(strategy) ? tr("Congratulations! You won a car!") : tr("Congratulations! You won a goat!");
}

}  // namespace monty::doors
