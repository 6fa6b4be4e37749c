#include <gmock/gmock.h>

#include <algorithm>

#include "core/text.h"
#include "experiments/doors/every_game.h"
#include "support/scratch.h"
#include "topics/doors/model/session.h"

namespace monty::doors::testing {
namespace {

using monty::testing::refusal;
using ::testing::HasSubstr;

TEST(Rules, RefuseTheImpossibleWithTheReason) {
  const std::map<std::string, std::string> reasons{
      {"doors 2", "--doors '2': out of range"},
      {"cars 2", "3 doors can hide at most 1 car"},
      {"doors 5 cars 2 opened 3", "--opened '3': 5 doors with 2 cars may leave only 2 goats"},
      {"opened 0", "--opened '0': out of range"},
      {"host lazy", "use knowing, ignorant, crawl, biased, devil or angel"},
      {"doors 4 host biased", "3 doors, not 4"},
      {"bias 1/4", "use --host biased"},
      {"host biased bias 2", "not a chance"},
      {"doors 4 cars 2 priors 1/4,1/4,1/4,1/4", "a single car"},
      {"priors 1/2,1/2", "2 chances for 3 doors"},
      {"priors .33,.33,.33", "add up to 99/100"},
      {"priors 1,1,-1", "'-1' is not a chance"},
      {"pick 4", "--pick '4': there is no such door; use 1 to 3"},
      {"car 4", "--car '4': there is no such door"},
      {"car 1 priors 0,1,0", "never put the car there"},
      {"car 2 host-opens 2", "Door 2 hides a car"},
      {"pick 2 host-opens 2", "never opens the player's pick"},
      {"host-opens 1,2", "opens 1 door, not 2"},
      {"doors 4 host-opens 2,2", "twice"},
      {"host-opens x", "there is no door 'x'"},
      {"host crawl pick 1 car 1 host-opens 3", "the crawl host never does that"}};
  for (const auto& each : reasons) {
    const Settings settings = settings_of(each.first);
    EXPECT_THAT(refusal([&] { read_staging(settings, read_rules(settings)); }), HasSubstr(each.second));
  }
}

TEST(Rules, AreDescribed) {
  EXPECT_EQ(describe({}), "3 doors, 1 car, knowing host opens 1 door");
  EXPECT_EQ(describe_host({}), "The host knows where the car is, always opens a goat and offers a switch.");
  EXPECT_EQ(describe_host(rules_of("doors 9 cars 2 host ignorant")),
            "The host opens 6 doors at random; if a car shows, the game is void.");
  EXPECT_EQ(read_rules(presets().at(1).settings).opened, 98);
  EXPECT_EQ(read_strategies(settings_of("strategies random,switch")),
            (std::vector{Strategy::random, Strategy::switch_door}));
}

std::string any_value(const Setting& setting, Stream& stream) {
  const bool small = stream.below(4) > 0;
  if (setting.kind == Setting::Kind::chance) return std::to_string(stream.below(5)) + "/4";
  if (setting.kind == Setting::Kind::choice) return name(static_cast<Host>(stream.below(6)));
  if (setting.kind == Setting::Kind::count) {
    return std::to_string(setting.least + stream.below(small ? 5 : setting.most - setting.least + 1));
  }
  const std::size_t doors = 3 + stream.below(3);
  return join(std::vector(doors, "1/" + std::to_string(doors)), ",");
}

TEST(Rules, StayPossibleAfterAnyEditInThePanel) {
  Stream stream({1}, Purpose::decoration);
  Settings settings;
  for (int edit = 0; edit < 20'000; ++edit) {
    const Setting& changed = *rule_settings()[stream.below(rule_settings().size())];
    settings.set(changed, any_value(changed, stream));
    if (stream.below(8) == 0) settings.erase(changed);
    const std::string typed = settings.text(changed);
    mend_rules(settings, changed);
    ASSERT_EQ(refusal([&] { read_rules(settings); }), "accepted") << "after " << changed.name << " " << typed;
    ASSERT_EQ(settings.text(changed), typed);
  }
}

TEST(Rules, AreMendedNoFurtherThanNeeded) {
  Settings settings = settings_of("doors 6 cars 3 opened 5 pick 2 host devil");
  mend_rules(settings, setting::doors);
  EXPECT_EQ(settings, settings_of("doors 6 cars 3 opened 2 pick 2 host devil"));
}

Session staged(const std::string& words) {
  const Settings settings = settings_of(words);
  const Rules rules = read_rules(settings);
  return {rules, {3}, read_staging(settings, rules)};
}

TEST(Session, FollowsTheScript) {
  Session session = staged("car 2");
  session.pick(0);
  EXPECT_EQ(invitation(), "Pick a Door, any Door!");
  EXPECT_EQ(tell_opening(session.game()), "You selected Door 1. Monty Hall opens Door 3 and reveals a goat.");
  EXPECT_EQ(tell_offer(session.game()), "Do you want to switch to Door 2?");
  EXPECT_EQ(tell_result(session.game(), Strategy::switch_door), "Congratulations! You won a car!");
  EXPECT_EQ(tell_result(session.game(), Strategy::stay), "Congratulations! You won a goat!");
}

TEST(Session, TellsOfOtherRules) {
  const auto opening = [](const std::string& words) {
    Session session = staged(words);
    session.pick(0);
    return tell_opening(session.game()).substr(std::string("You selected Door 1. Monty Hall ").size());
  };
  EXPECT_EQ(opening("doors 4 car 3"), "opens Doors 2 and 4 and reveals 2 goats.");
  EXPECT_EQ(opening("doors 100"), "opens 98 doors and reveals 98 goats.");
  EXPECT_EQ(opening("host ignorant car 3 host-opens 3"), "opens Door 3 and reveals the car.");
  EXPECT_EQ(opening("host devil car 3"), "opens nothing and makes no offer.");
}

TEST(Session, RefusesMovesOutOfTurnAndCountsOnlyFinishedGames) {
  Session session = staged("car 1 host-opens 3");
  EXPECT_THAT(refusal([&] { session.choose(true); }), HasSubstr("no offer"));
  EXPECT_THAT(refusal([&] { session.pick(3); }), HasSubstr("there is no Door 4"));
  EXPECT_THAT(refusal([&] { session.pick(2); }), HasSubstr("never opens the player's pick"));
  session.pick(0);
  EXPECT_THAT(refusal([&] { session.pick(1); }), HasSubstr("switch or stay first"));
  EXPECT_EQ(session.score().stayed, Tally{});
  session.choose(false);
  for (int game = 0; game < 3; ++game) {
    session.pick(2);
    session.choose(true);
  }
  EXPECT_EQ(session.score().stayed, (Tally{1, 1}));
  EXPECT_EQ(session.score().switched.games, 3);
}

TEST(Session, ScoresGamesWithoutAnOfferApart) {
  Session void_game = staged("host ignorant car 2 host-opens 2");
  void_game.pick(0);
  EXPECT_EQ(void_game.phase(), Session::Phase::finished);
  EXPECT_EQ(void_game.score().spoiled, 1);
  Session angel = staged("host angel car 1");
  angel.pick(0);
  EXPECT_EQ(angel.score().no_offer, (Tally{1, 1}));
}

TEST(Session, PlacesCarsWhateverThePlayerDidBefore) {
  Session stayer(rules_of("doors 7 cars 2 opened 2"), {5});
  Session switcher = stayer;
  for (int game = 0; game < 3'000; ++game) {
    stayer.pick(0);
    switcher.pick(game % 7);
    ASSERT_EQ(stayer.game().cars, switcher.game().cars);
    stayer.choose(false);
    switcher.choose(true);
  }
  EXPECT_NEAR(*stayer.score().stayed.rate(), 2.0 / 7, 0.03);
  EXPECT_NEAR(*switcher.score().switched.rate(), 3.0 / 7, 0.03);
}

void expect_staging_works_where_possible(const Rules& rules, const GameChances& games, const Staging& staging) {
  const bool possible = std::ranges::any_of(games, [&](const auto& each) {
    return each.first.opened == staging.opened && (!staging.car || each.first.has_car(*staging.car));
  });
  Settings settings;
  std::vector<std::string> numbers(staging.opened.size());
  std::ranges::transform(staging.opened, numbers.begin(), [](int door) { return std::to_string(door + 1); });
  settings.set(setting::host_opens, join(numbers, ","));
  if (staging.car) settings.set(setting::car, std::to_string(*staging.car + 1));
  const std::string verdict = refusal([&] {
    Session session(rules, {3}, read_staging(settings, rules));
    session.pick(*rules.pick);
    EXPECT_TRUE(games.contains(session.game()));
    EXPECT_EQ(session.game().opened, staging.opened);
    EXPECT_TRUE(!staging.car || session.game().has_car(*staging.car));
  });
  EXPECT_EQ(verdict == "accepted", possible) << describe(rules) << ": " << verdict;
}

TEST(Staging, IsAcceptedExactlyWhenTheGameCanGoThatWay) {
  for (const Rules& rules : small_rule_sets(5)) {
    if (!rules.pick) continue;
    const GameChances games = every_game(rules);
    for (int members = 0; members < 1 << rules.doors; ++members) {
      const auto opened = doors_where(rules, [&](int door) { return (members >> door & 1) != 0; });
      if (std::ssize(opened) != rules.opened) continue;
      expect_staging_works_where_possible(rules, games, {{}, opened});
      for (int car = 0; car < rules.doors; ++car) expect_staging_works_where_possible(rules, games, {car, opened});
    }
  }
}

}  // namespace
}  // namespace monty::doors::testing
