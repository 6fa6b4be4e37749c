#include "topics/doors/model/session.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "topics/doors/model/play.h"

namespace monty::doors {
namespace {

std::string name_cars_shown(const Game& game) {
  const auto shown = std::ranges::count_if(game.cars, [&](int door) { return game.is_opened(door); });
  return shown == 1 ? the_car(static_cast<int>(game.cars.size())) : counted(shown, "car");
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
    throw InputError(fmt::format("there is no Door {}; pick one from 1 to {}", std::int64_t{door} + 1, rules_.doors));
  }
  if (phase_ == Phase::choosing) {
    throw InputError(fmt::format("cannot pick Door {} while the host waits; switch or stay first", door + 1));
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
    throw InputError(fmt::format("cannot {} with no offer from the host; pick a door", switches ? "switch" : "stay"));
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
  if (doors.size() > most_listed) return counted(doors.size(), "door");
  std::vector<std::string> numbers(doors.size());
  std::ranges::transform(doors, numbers.begin(), [](int door) { return std::to_string(door + 1); });
  return (doors.size() == 1 ? "Door " : "Doors ") + listed(numbers, "and");
}

std::string invitation() { return "Pick a Door, any Door!"; }

std::string tell_opening(const Game& game) {
  const std::string start = fmt::format("You selected Door {}. Monty Hall opens", game.pick + 1);
  if (game.outcome == Outcome::no_offer) return start + " nothing and makes no offer.";
  const std::string sight = game.outcome == Outcome::car_shown
                                ? name_cars_shown(game)
                                : a_or_count(static_cast<int>(game.opened.size()), "goat");
  return fmt::format("{} {} and reveals {}.", start, name_doors(game.opened), sight);
}

std::string tell_offer(const Game& game) { return fmt::format("Do you want to switch to Door {}?", game.other + 1); }

std::string tell_result(const Game& game, Strategy strategy) {
  if (game.outcome == Outcome::car_shown) return "This game is void, and nobody wins.";
  return fmt::format("Congratulations! You won a {}!", game.wins(strategy) ? "car" : "goat");
}

}  // namespace monty::doors
