// Sparring partners that follow a rule of their own, strictly or loosely.
#include <string_view>

#include "rps_parts.h"

namespace monty::sparring {
namespace {

Strategy cycle(Hands hands) {
  return [hands = std::move(hands)](const Seat& seat) { return hands[seat.throws() % hands.size()]; };
}

Strategy reading(std::string_view text) { return cycle({text.begin(), text.end()}); }

/// Every run of `order` hands once, by always taking the highest hand that makes a new run.
Strategy de_bruijn(int order) {
  int runs = 1;
  for (int i = 0; i < order; ++i) runs *= 3;
  std::vector<bool> seen(runs);
  Hands hands;
  for (int run = 0; std::ssize(hands) < runs; seen[run] = true) {
    run = run * 3 % runs + 2;
    while (seen[run]) --run;
    hands.push_back(run % 3);
  }
  return cycle(hands);
}

Strategy decimals_of_one_over(int divisor) {
  return [divisor, rest = 1](const Seat&) mutable {
    rest = rest % divisor * 10;
    return rest / divisor;
  };
}

Strategy counting_digits() {
  std::string digits;
  for (int i = 1; i < 1000; ++i) digits += std::to_string(i);
  return reading(digits);
}

Strategy biased(Weights weights) {
  return [weights](const Seat& seat) { return draw(weights, seat); };
}

Strategy lagged(int own_lag, int other_lag, int shift) {
  return [=](const Seat& seat) {
    return (own_lag > 0 ? ago(seat.own, own_lag) : 0) + (other_lag > 0 ? ago(seat.other, other_lag) : 0) + shift;
  };
}

/// Steps from its last hand, with odds that depend on whether that lost, tied or won.
Strategy by_result(std::array<Weights, 3> steps) {
  return [steps](const Seat& seat) { return ago(seat.own, 1) + draw(steps[seat.last_payoff() + 1], seat); };
}

Strategy stepping(Weights steps) { return by_result({steps, steps, steps}); }

/// Leans its own way after each run of `order` of its own hands, or pairs of hands.
Strategy random_table(int order, bool pairs, double lean) {
  return [=, favourites = Hands()](const Seat& seat) mutable {
    int context = 0;
    for (int i = 1; i <= order; ++i) context = context * 9 + ago(seat.own, i) + (pairs ? 3 * ago(seat.other, i) : 0);
    while (std::ssize(favourites) <= context) favourites.push_back(seat.any());
    return seat.chance(lean) ? favourites[context] : seat.any();
  };
}

Strategy drifting(double pace, Strategy base) {
  return [pace, base = std::move(base), odds = Weights{1, 1, 1}](const Seat& seat) mutable {
    for (double& odd : odds) odd = std::clamp(odd + pace * (seat.luck.unit() - 0.5), 0.0, 2.0);
    return base(seat) + draw(odds, seat);
  };
}

/// Like a person who thinks that a hand not seen for a while is due.
Strategy evening_out(double fade) {
  return [fade, debts = Weights{}](const Seat& seat) mutable {
    for (double& debt : debts) debt *= fade;
    --debts[ago(seat.own, 1)];
    return largest(debts, seat);
  };
}

Strategy running_sum() {
  return [sum = 0](const Seat& seat) mutable { return sum = wrapped(sum + ago(seat.other, 1) + seat.throws()); };
}

Hand every_third_throw(const Seat& seat) { return seat.throws() % 3 == 2 ? ago(seat.own, 2) + 1 : seat.any(); }
Hand every_other_throw(const Seat& seat) { return seat.throws() % 2 == 1 ? ago(seat.other, 1) : seat.any(); }
Hand lengthening_runs(const Seat& seat) {
  int run = 0;
  while (run * (run + 1) / 2 <= seat.throws()) ++run;
  return run;
}

constexpr std::string_view prose =
    "The class had agreed that the two doors must be equally likely, and so the teacher asked them to play. They "
    "played in pairs for the rest of the morning, one as the host and one as the guest, and wrote each result on the "
    "board. By the time the bell rang the column for switching was twice as long as the column for staying, and "
    "nobody could say why. The next day she brought in a hundred paper cups and a single coin. Pick a cup, she said, "
    "and then she turned over all of the others but one. Would you like to keep the cup that you have, or take the "
    "one that I was so careful to leave alone? There was a long silence, and then the whole of the back row began to "
    "laugh, because it was suddenly the plainest thing in the world. Chance has no memory and no manners, she told "
    "them, but a host who knows where the prize is has both, and he cannot help telling you something with every "
    "door that he opens and every door that he does not. Then they all went out to lunch. ";

}  // namespace

std::vector<Partner> creatures_of_habit() {
  const Strategy rock = cycle({0});
  return {
      {"random", biased({1, 1, 1})},
      {"cycle of 7", cycle({0, 0, 1, 2, 1, 1, 0})},
      {"cycle of 11, half random", noisy(0.5, cycle({0, 2, 2, 1, 0, 1, 1, 2, 0, 0, 1}))},
      {"cycle of 20, a third random", noisy(0.33, reading("a noisy round of 20.")), held_out},
      {"lengthening runs", lengthening_runs, held_out},
      {"bias 40:33:27", biased({40, 33, 27})},
      {"bias 25:50:25", biased({25, 50, 25}), held_out},
      {"beats last", lagged(0, 1, 1)},
      {"copies at lag 4", lagged(0, 4, 0), held_out},
      {"sum of last pair, 70% random", noisy(0.7, lagged(1, 1, 0))},
      {"sum at lags 2 and 3, 40% random", noisy(0.4, lagged(2, 3, 1)), held_out},
      {"running sum", running_sum(), held_out},
      {"seldom repeats", stepping({2, 4, 4})},
      {"never repeats", stepping({0, 1, 1}), held_out},
      {"stays on a win, loosely", by_result({{{2, 5, 3}, {3, 4, 3}, {5, 2, 3}}})},
      {"table of 2 own hands", random_table(2, false, 0.3)},
      {"table of 1 pair", random_table(1, true, 0.25)},
      {"table of 2 pairs", random_table(2, true, 0.6), held_out},
      {"drifting bias", drifting(0.3, rock)},
      {"drifting reply", drifting(0.5, lagged(0, 1, 0))},
      {"drifting sum", drifting(0.2, lagged(1, 1, 0)), held_out},
      {"evens out, 40% random", noisy(0.4, evening_out(1))},
      {"evens out lately, half random", noisy(0.5, evening_out(0.8)), held_out},
      {"rule on every third throw", every_third_throw},
      {"rule on every other throw", every_other_throw, held_out},
      {"de Bruijn 5", de_bruijn(5)},
      {"de Bruijn 7", de_bruijn(7), held_out},
      {"decimals of 1/1,019", decimals_of_one_over(1019), held_out},
      {"counting digits", counting_digits()},
      {"prose", reading(prose)},
      {"switches rules",
       switching(25, {rock, cycle({0, 1, 2}), lagged(0, 1, 1), lagged(0, 2, 0), stepping({1, 1, 1})})},
      {"switches noisy rules", noisy(0.4, switching(80, {cycle({1}), cycle({2, 2, 0}), lagged(0, 1, 2)})), held_out},
  };
}

}  // namespace monty::sparring
