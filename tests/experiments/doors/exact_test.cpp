#include "topics/doors/model/exact.h"

#include <gtest/gtest.h>

#include "experiments/doors/every_game.h"
#include "topics/doors/model/explanation.h"

namespace monty::doors::testing {
namespace {

ExactRates switching(const std::string& words) {
  return exact_rates(rules_of("pick 1 " + words), Strategy::switch_door);
}

Fraction switching_after(int door_number, const std::string& words) {
  for (const auto& each : by_opened(rules_of("pick 1 " + words))) {
    if (each.opened == std::vector{door_number - 1}) return each.switch_wins;
  }
  return -1;
}

TEST(Exact, MatchesKnownValues) {
  EXPECT_EQ(switching("").overall, Fraction(2, 3));
  EXPECT_EQ(exact_rates(rules_of("switch-chance 1/5"), Strategy::random).overall, Fraction(2, 5));
  EXPECT_EQ(switching("host ignorant").given_offer, Fraction(1, 2));
  EXPECT_EQ(switching("host ignorant").overall, Fraction(1, 3));
  EXPECT_EQ(switching_after(2, "host crawl"), Fraction(1, 2));
  EXPECT_EQ(switching_after(3, "host crawl"), 1);
  EXPECT_EQ(switching_after(3, "host biased bias 1/4"), Fraction(4, 5));
  EXPECT_EQ(switching_after(2, "host biased bias 1/4"), Fraction(4, 7));
  EXPECT_EQ(switching("host biased bias 1/4").overall, Fraction(2, 3));
  EXPECT_EQ(switching("host devil").given_offer, 0);
  EXPECT_EQ(switching("host devil").overall, 0);
  EXPECT_EQ(switching("host angel").given_offer, 1);
  EXPECT_EQ(switching("host angel").overall, 1);
  EXPECT_EQ(switching("doors 4 opened 1").overall, Fraction(3, 8));
  EXPECT_EQ(switching("doors 10").overall, Fraction(9, 10));
  EXPECT_EQ(switching("doors 8 cars 3 opened 2").overall, Fraction(21, 40));
  EXPECT_EQ(switching_after(3, "priors 1/2,3/10,1/5"), Fraction(6, 11));
  EXPECT_EQ(switching_after(2, "priors 1/2,3/10,1/5"), Fraction(4, 9));
  EXPECT_EQ(switching("priors 1/2,3/10,1/5").overall, Fraction(1, 2));
}

TEST(Exact, HoldsAtAThousandDoors) {
  EXPECT_EQ(switching("doors 1000").overall, Fraction(999, 1000));
  // An ignorant host favours no closed door, so the 500 cars are spread evenly over the 750.
  EXPECT_EQ(switching("doors 1000 cars 500 opened 250 host ignorant").given_offer, Fraction(2, 3));
  EXPECT_TRUE(by_opened(rules_of("doors 9 pick 1")).empty());
  EXPECT_TRUE(by_opened(Rules{}).empty());
}

bool is_offer(const Game& game) { return game.outcome == Outcome::offer; }

void expect_rates_of(const GameChances& games, const Rules& rules) {
  const Fraction offer = chance_that(games, is_offer);
  EXPECT_EQ(chance_of_offer(rules), offer);
  for (const Strategy strategy : {Strategy::switch_door, Strategy::stay}) {
    const auto wins = [&](const Game& game) { return game.wins(strategy); };
    const Fraction offered_wins = chance_that(games, [&](const Game& game) { return is_offer(game) && wins(game); });
    const ExactRates exact = exact_rates(rules, strategy);
    EXPECT_EQ(exact.overall, chance_that(games, wins));
    EXPECT_EQ(exact.given_offer, offer == 0 ? std::nullopt : std::optional(offered_wins / offer));
  }
}

void expect_openings_of(const GameChances& games, const Rules& rules) {
  Fraction listed;
  for (const OpenedCase& each : by_opened(rules)) {
    const auto seen = [&](const Game& game) { return is_offer(game) && game.opened == each.opened; };
    const auto wins = [&](Strategy strategy) {
      return chance_that(games, [&](const Game& game) { return seen(game) && game.wins(strategy); }) / each.chance;
    };
    EXPECT_EQ(each.chance, chance_that(games, seen));
    EXPECT_EQ(each.switch_wins, wins(Strategy::switch_door));
    EXPECT_EQ(each.stay_wins, wins(Strategy::stay));
    listed += each.chance;
  }
  EXPECT_EQ(listed, chance_of_offer(rules));

  const Game& last = games.rbegin()->first;
  const auto same_cars = [&](const Game& game) { return game.cars == last.cars; };
  const auto same_opening = [&](const Game& game) { return same_cars(game) && game.opened == last.opened; };
  EXPECT_EQ(chance_of_opening(rules, last), chance_that(games, same_opening) / chance_that(games, same_cars));
}

void expect_explanation_of(const GameChances& games, const Rules& rules) {
  const Explanation told = explain(rules);
  int imagined = 0;
  Fraction total;
  for (const Case& each : told.cases) {
    imagined += each.games;
    for (const Branch& branch : each.branches) {
      total += branch.chance;
      EXPECT_TRUE(games.contains(branch.example)) << each.label.shown() << ", " << branch.label.shown();
      EXPECT_TRUE(told.rounded || branch.chance * told.games == branch.games);
    }
  }
  EXPECT_EQ(total, 1);
  EXPECT_EQ(imagined, told.games);

  const auto in_story = [&](const Game& game) { return !told.shown || game.pick == told.pick; };
  const auto seen = [&](const Game& game) {
    return in_story(game) && is_offer(game) && (!told.shown || game.is_opened(*told.shown));
  };
  const Fraction sight = chance_that(games, seen);
  const Fraction wins = chance_that(games, [&](const Game& game) { return seen(game) && game.has_car(game.other); });
  EXPECT_EQ(told.seen, sight / chance_that(games, in_story));
  EXPECT_EQ(told.switch_wins, sight == 0 ? std::nullopt : std::optional(wins / sight));
}

TEST(Exact, MatchesBruteForceForAllSmallRules) {
  for (const Rules& rules : small_rule_sets(6)) {
    SCOPED_TRACE(describe(rules));
    const GameChances games = every_game(rules);
    expect_rates_of(games, rules);
    if (rules.pick) expect_openings_of(games, rules);
    expect_explanation_of(games, rules);
  }
}

std::vector<std::string> outline_of(const Explanation& explanation) {
  std::vector<std::string> lines;
  for (const Case& each : explanation.cases) {
    for (const Branch& branch : each.branches) {
      lines.push_back(each.label.shown() + ": " + branch.label.shown() + ", " + std::to_string(branch.games) +
                      (branch.seen ? "!" : ""));
    }
  }
  return lines;
}

using Lines = std::vector<std::string>;

TEST(Explanation, ImaginesThreeHundredClassicGames) {
  const Explanation classic = explain({});
  EXPECT_EQ(classic.start.shown(), "You pick Door 1");
  EXPECT_EQ(classic.shown, 2);
  EXPECT_EQ(outline_of(classic), (Lines{"Car behind 1: Host opens 2, 50", "Car behind 1: Host opens 3, 50!",
                                        "Car behind 2: Host opens 3, 100!", "Car behind 3: Host opens 2, 100"}));
}

TEST(Explanation, FoldsManyDoorsAndWordsSeveralCars) {
  EXPECT_EQ(outline_of(explain(rules_of("doors 100"))),
            (Lines{"Your pick is the car: The other door has a goat, 3!",
                   "Your pick is a goat: The other door has the car, 297!"}));
  const Explanation several = explain(rules_of("doors 5 cars 2 opened 2 host devil"));
  EXPECT_EQ(several.shown, std::nullopt);
  EXPECT_EQ(several.opened, 2);
  EXPECT_EQ(outline_of(several),
            (Lines{"Your pick is a car: Switching finds a car, 60!", "Your pick is a car: Switching finds a goat, 60!",
                   "Your pick is a goat: No offer, 180"}));
  EXPECT_EQ(explain(rules_of("priors 1/2,1/4,1/4")).start.shown(), "You pick a door at random");
  EXPECT_TRUE(explain(rules_of("doors 1000 cars 500 opened 250 host ignorant")).rounded);
}

TEST(Explanation, SetsTheHostsApartOnOneSight) {
  std::vector<std::string> answers;
  for (const HostCase& each : compare_hosts({})) {
    EXPECT_EQ(each.explanation.shown, 2);
    answers.push_back(name(each.rules.host) + " " + each.explanation.switch_wins->text());
  }
  EXPECT_EQ(answers, (Lines{"knowing 2/3", "ignorant 1/2", "crawl 1", "biased 4/5", "devil 0", "angel 1"}));
  EXPECT_EQ(compare_hosts(rules_of("doors 4")).size(), 5);
}

}  // namespace
}  // namespace monty::doors::testing
