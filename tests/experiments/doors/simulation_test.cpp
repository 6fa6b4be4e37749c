#include "topics/doors/model/simulation.h"

#include <cmath>
#include <utility>

#include "experiments/doors/every_game.h"
#include "experiments/instruction_sets.h"
#include "topics/doors/model/exact.h"

namespace monty::doors::testing {
namespace {

constexpr Seed seed{7};

Checkpoint run(const Rules& rules, std::uint64_t games, Seed from = seed) {
  return {games, counting_job(rules, from, true).count(0, games)};
}

Counts count_one_by_one(const Rules& rules, std::uint64_t first, std::uint64_t last) {
  Replay replay(rules, seed);
  Counts counts{};
  for (std::uint64_t index = first; index < last; ++index) {
    const Game game = replay.game(index);
    if (game.outcome != Outcome::offer) {
      counts["wins without offer"] += game.wins(Strategy::switch_door) ? 1 : 0;
      continue;
    }
    ++counts["offers"];
    for (const Strategy strategy : all_strategies) {
      counts[name(strategy) + " wins"] += game.wins(strategy) ? 1 : 0;
    }
  }
  return counts;
}

void expect_kernels_equal_replay(const std::string& words, std::uint64_t first, std::uint64_t last) {
  SCOPED_TRACE(words + " from " + std::to_string(first));
  const Rules rules = rules_of(words);
  const Counts plain = count_one_by_one(rules, first, last);
  Counts without_coin = plain;
  without_coin["random wins"] = 0;
  monty::testing::on_every_instruction_set([&] {
    EXPECT_EQ(counting_job(rules, seed, true).count(first, last), plain);
    EXPECT_EQ(counting_job(rules, seed, false).count(first, last), without_coin);
  });
}

TEST(DoorKernels, ClassicEqualsThePlainGame) {
  for (const std::uint64_t last : {0, 1, 2, 63, 64, 65, 32'767, 32'768, 32'769, 19 * 32'768 + 77}) {
    expect_kernels_equal_replay("", 0, last);
  }
  for (const std::string chance : {"0", "1", "1/3", "3/4", "1e-9"}) {
    expect_kernels_equal_replay("switch-chance " + chance, 30'001, 70'000);
  }
  expect_kernels_equal_replay("", most_trials - 40'001, most_trials);
}

TEST(DoorKernels, GeneralEqualsThePlainGame) {
  for (const Rules& rules : small_rule_sets(5)) {
    SCOPED_TRACE(describe(rules));
    EXPECT_EQ(counting_job(rules, seed, true).count(3, 300), count_one_by_one(rules, 3, 300));
  }
  for (const std::string words :
       {"pick 3", "host biased bias 1/3 switch-chance 1", "host ignorant switch-chance 0", "host angel", "priors 0,1,0",
        "priors 0,1,0 pick 3", "host crawl priors 1/2,3/10,1/5 pick 1 switch-chance 1/3",
        "doors 5 priors .1,0,.2,.3,.4 host devil", "doors 8 cars 3 opened 2 host ignorant"}) {
    expect_kernels_equal_replay(words, 4'001, 4'007);
    expect_kernels_equal_replay(words, most_trials - 5'001, most_trials);
  }
  expect_kernels_equal_replay("doors 6 cars 2 opened 1 host ignorant", 1, 19 * 4'096 + 1);
  for (const std::string words : {"", "host ignorant", "cars 500 opened 250", "cars 500 opened 499 host ignorant"}) {
    expect_kernels_equal_replay("doors 1000 " + words, 3'900, 4'500);
  }
}

// The expected counts come from a separate reading of docs/streams.md, in Python.
TEST(DoorKernels, SeedsKeepTheirResults) {
  EXPECT_EQ(run({}, 100'000).counts,
            (Counts{{"offers", 100'000}, {"switch wins", 66'739}, {"stay wins", 33'261}, {"random wins", 49'947}}));
  EXPECT_EQ(run(rules_of("doors 8 cars 3 opened 2 host ignorant"), 100'000).counts,
            (Counts{{"offers", 35'941}, {"switch wins", 17'914}, {"stay wins", 17'992}, {"random wins", 17'964}}));
}

double z_score(Tally tally, const Fraction& chance) {
  const double p = chance.value();
  const auto games = static_cast<double>(tally.games);
  const double excess = static_cast<double>(tally.wins) - p * games;
  return excess == 0 ? 0 : excess / std::sqrt(games * p * (1 - p));
}

TEST(DoorKernels, CountPastThirtyTwoBits) {
  const Checkpoint end{10'000'000'000, counting_job({}, seed, false).count(0, 10'000'000'000)};
  const Tally switching = rates(end, Strategy::switch_door).given_offer;
  EXPECT_EQ(switching.games, end.trials);
  EXPECT_LT(std::abs(z_score(switching, {2, 3})), 4);
}

Rules random_rules(Stream& stream) {
  const auto up_to = [&](int most) { return 1 + static_cast<int>(stream.below(most)); };
  Rules rules{.host = static_cast<Host>(stream.below(6)), .bias = {up_to(9), 9}, .switch_chance = {up_to(7), 7}};
  if (rules.host != Host::biased) rules.doors = 2 + up_to(up_to(2) == 1 ? 8 : 998);
  if (up_to(2) == 1) rules.cars = up_to(rules.doors - 2);
  rules.opened = up_to(rules.doors - rules.cars - 1);
  if (up_to(2) == 1) rules.pick = up_to(rules.doors) - 1;
  if (rules.cars == 1 && up_to(2) == 1) {
    for (int door = 0; door < rules.doors; ++door) rules.priors.emplace_back(door == 0 ? 1 : stream.below(4));
    const Fraction sum = std::accumulate(rules.priors.begin(), rules.priors.end(), Fraction());
    for (Fraction& prior : rules.priors) prior = prior / sum;
  }
  return rules;
}

TEST(Simulation, AgreesWithTheExactAnswerForRandomRules) {
  Stream stream(seed, Purpose::decoration);
  for (std::uint64_t set = 0; set < 200; ++set) {
    const Rules rules = random_rules(stream);
    SCOPED_TRACE(describe(rules));
    const Checkpoint end = run(rules, 1'000'000, {set});
    for (const Strategy strategy : {Strategy::switch_door, Strategy::stay, Strategy::random}) {
      const auto [overall, given_offer] = rates(end, strategy);
      const ExactRates exact = exact_rates(rules, strategy);
      EXPECT_LT(std::abs(z_score(overall, exact.overall)), 5);
      EXPECT_LT(std::abs(z_score(given_offer, exact.given_offer.value_or(0))), 5);
    }
  }
}

TEST(Simulation, ConsecutiveSeedsScatterAsIndependentRunsWould) {
  constexpr int seeds = 4'000;
  for (const Rules& rules : {Rules{}, rules_of("doors 4 opened 1")}) {
    const Fraction exact = exact_rates(rules, Strategy::switch_door).overall;
    double sum = 0;
    double squares = 0;
    double neighbours = 0;
    double previous = 0;
    for (std::uint64_t key = 0; key < seeds; ++key) {
      const double z = z_score(rates(run(rules, 10'000, {key}), Strategy::switch_door).overall, exact);
      sum += z;
      squares += z * z;
      neighbours += z * std::exchange(previous, z);
    }
    const double reach = 4 / std::sqrt(seeds);
    EXPECT_NEAR(sum / seeds, 0, reach);
    EXPECT_NEAR(squares / seeds, 1, reach * std::sqrt(2));
    EXPECT_NEAR(neighbours / seeds, 0, reach);
  }
}

TEST(Replay, DealsEachWholeGameAsOftenAsThePlayableGameDoes) {
  constexpr std::uint64_t dealt = 30'000;
  for (const std::string words :
       {"", "host crawl priors 1/2,3/10,1/5", "host biased bias 1/4 priors 0,1/4,3/4", "host ignorant", "host devil",
        "doors 4", "doors 4 opened 1 host angel", "doors 6 opened 2 pick 2",
        "doors 6 cars 2 opened 2 pick 4 host crawl", "doors 6 cars 2 opened 2 pick 1 host ignorant",
        "doors 6 cars 2 opened 3 pick 6 host ignorant"}) {
    const Rules rules = rules_of(words);
    const GameChances chances = every_game(rules);
    std::map<Game, std::uint64_t, GameOrder> seen;
    Replay replay(rules, seed);
    for (std::uint64_t index = 0; index < dealt; ++index) ++seen[replay.game(index)];
    EXPECT_EQ(seen.size(), chances.size()) << words;
    double chi_squared = 0;
    for (const auto& [game, chance] : chances) chi_squared += std::pow(z_score({seen[game], dealt}, chance), 2);
    const auto kinds = static_cast<double>(chances.size());
    EXPECT_LT(chi_squared, kinds + 5 * std::sqrt(2 * kinds)) << words;
  }
}

TEST(Replay, GivesTheSameGameInAnyOrder) {
  for (const Rules& rules : {Rules{}, rules_of("doors 9 cars 2 opened 3")}) {
    Replay wandering(rules, seed);
    for (const std::uint64_t index : {40'000, 5, 4, 5, 4'096, 4'095, 32'768, 32'767, 0}) {
      const Game a = wandering.game(index);
      const Game b = Replay(rules, seed).game(index);
      EXPECT_EQ(std::tie(a.cars, a.pick, a.opened, a.other, a.coin_switches),
                std::tie(b.cars, b.pick, b.opened, b.other, b.coin_switches));
    }
  }
}

}  // namespace
}  // namespace monty::doors::testing
