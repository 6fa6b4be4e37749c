#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>
#include <functional>

#include "topics/rps/model/habits.h"
#include "topics/rps/model/match.h"
#include "topics/rps/model/portable_maths.h"
#include "topics/rps/model/recall.h"

namespace monty::rps {
namespace {

constexpr Move rock = 0;
constexpr Move scissors = 1;
constexpr Move paper = 2;

using Throws = std::vector<Throw>;
using Person = std::function<Move(const Throws&, Stream&)>;

Move any(Stream& luck) { return static_cast<Move>(luck.below(3)); }

struct Played {
  Throws throws;
  std::int64_t learners_net = 0;
  std::string remark;
};

Played play(const Person& person, std::size_t rounds, Seed seed = {1}) {
  Duel duel(PlayerKind::learner, 3, seed);
  Stream luck(seed, Purpose::first_player);
  Throws throws;
  while (throws.size() < rounds) throws.push_back(duel.play(throws.empty() ? rock : person(throws, luck)));
  return {throws, -duel.score().net(), duel.remark(3)};
}

Score learner_against(PlayerKind opponent, int move_count, std::uint64_t throws, std::uint64_t from = 0) {
  return score({throws, counting_job({PlayerKind::learner, opponent}, move_count, Seed{7}).count(from, from + throws)});
}

/// "k times of n.", counted afresh from the throws that have one `lag` throws before them.
std::string recount(const Throws& throws, const std::function<bool(Throw)>& occasion,
                    const std::function<bool(Throw, Move)>& deed, std::size_t lag = 1) {
  int occasions = 0;
  int done = 0;
  for (std::size_t i = lag; i < throws.size(); ++i) {
    if (!occasion(throws[i - lag])) continue;
    ++occasions;
    done += deed(throws[i - lag], throws[i].first) ? 1 : 0;
  }
  return fmt::format("{} times of {}.", done, occasions);
}

bool always(Throw /*earlier*/) { return true; }

TEST(Learner, Nets900AgainstTheSimplePlayers) {
  using enum PlayerKind;
  for (const int move_count : {3, 5, most_moves}) {
    for (const PlayerKind opponent : {rock, rotate, copy, frequency, markov}) {
      EXPECT_GE(learner_against(opponent, move_count, 1000).net(), 900) << name(opponent) << ", " << move_count;
    }
  }
}

TEST(Learner, Nets900AgainstCyclesAndReflexes) {
  const std::vector<Person> people{
      [](const Throws& past, Stream&) { return "0120021101221"[past.size() % 13] - '0'; },
      [](const Throws& past, Stream&) { return counter(past.back().second, 3); },
      [](const Throws& past, Stream&) { return (past.back().first + (past.back().result == Result::win ? 0 : 1)) % 3; },
      [](const Throws& past, Stream&) { return past.size() < 3 ? paper : past[past.size() - 3].second; },
      [](const Throws& past, Stream&) { return static_cast<Move>(past.size() / 100 % 3); }};
  for (const Person& person : people) EXPECT_GE(play(person, 1000).learners_net, 900) << &person - people.data();
}

TEST(Learner, GetsMostOfWhatANoisyHabitOffers) {
  const Person person = [](const Throws& past, Stream& luck) {
    return luck.unit() < 0.3 ? past.back().second : any(luck);
  };
  EXPECT_GE(play(person, 2000).learners_net, 0.8 * 0.3 * 2000);
}

TEST(Learner, KeepsWinningLongAfterItsMemoryIsFull) {
  EXPECT_GE(learner_against(PlayerKind::markov, 3, 1000, 12'000).net(), 900);
}

TEST(Learner, HidesInRandomPlayFromOneWhoKnowsItsMethod) {
  const auto twin = make_player(PlayerKind::learner, 3, Stream(Seed{2}, Purpose::first_player));
  Duel duel(PlayerKind::learner, 3, Seed{3});
  bool said_so = false;
  for (int i = 0; i < 3000; ++i) {
    const Throw thrown = duel.play(counter(twin->choose(), 3));
    twin->learn(thrown.second, thrown.first);
    said_so = said_so || duel.remark(3) == "My guesses keep failing, so I am playing at random.";
  }
  EXPECT_TRUE(said_so);
  EXPECT_LT(duel.score().net(), 2 * reach_of_luck(3000, 3));
}

TEST(Learner, ASeedKeepsItsResult) {
  EXPECT_EQ(learner_against(PlayerKind::learner, 3, 1500).wins, 511U);
  EXPECT_EQ(learner_against(PlayerKind::random, 5, 1000).wins, 395U);
}

TEST(Recall, CountsWhatFollowedEachRunAsASearchWould) {
  Recall recall(3, 3, 4);
  Stream luck(Seed{5}, Purpose::first_player);
  std::vector<Move> moves;
  for (int i = 0; i < 1500; ++i) {
    moves.insert(moves.begin(), any(luck));
    recall.add(moves.front(), {moves.front(), rock});
  }
  for (int length = 1; length <= 4; ++length) {
    std::array<float, 3> expected{};
    for (int back = 1; back < memory_span - 1; ++back) {
      if (std::equal(moves.begin(), moves.begin() + length, moves.begin() + back)) ++expected.at(moves[back - 1]);
    }
    for (Move move = 0; move < 3; ++move) {
      const float counted = recall.followers()[length - 1].counts[theirs][move][0];
      EXPECT_EQ(counted, expected.at(move));
    }
  }
}

TEST(PortableMaths, AgreesWithTheSystem) {
  for (int tenths = -500; tenths <= 500; ++tenths) {
    const double x = tenths / 10.0;
    EXPECT_NEAR(exponential(x) / std::exp(x), 1, 1e-4);
    EXPECT_NEAR(logarithm(std::exp(x)), x, 1e-6);
  }
}

TEST(Remark, NamesAFavouriteOnceChanceCannotExplainIt) {
  const Person person = [](const Throws&, Stream&) { return rock; };
  EXPECT_EQ(play(person, 3).remark, "No habit spotted yet.");
  EXPECT_EQ(play(person, 7).remark, "You played rock 7 times of 7.");
  EXPECT_EQ(play(person, 1200).remark, "You played rock 1,200 times of 1,200.");
}

TEST(Remark, SaysSwitchedOnlyIfEveryCaseWasASwitch) {
  for (const bool from_paper_too : {false, true}) {
    Habits habits(3);
    Stream luck(Seed{4}, Purpose::first_player);
    Throws throws;
    const auto lost = [](Throw thrown) { return thrown.result == Result::loss; };
    while (throws.size() < 300) {
      const Move yours = !throws.empty() && lost(throws.back()) && luck.unit() < 0.9 ? paper : any(luck);
      const Move computers = yours == paper && !from_paper_too ? rock : any(luck);
      habits.add(yours, computers);
      throws.push_back({yours, computers, judge(yours, computers, 3)});
    }
    EXPECT_EQ(habits.strongest(3),
              fmt::format("After losing you {} paper {}", from_paper_too ? "played" : "switched to",
                          recount(throws, lost, [](Throw, Move next) { return next == paper; })));
  }
}

TEST(Remark, CountsCopyingTruly) {
  const Played played =
      play([](const Throws& past, Stream& luck) { return luck.unit() < 0.6 ? past.back().second : any(luck); }, 200);
  EXPECT_EQ(played.remark, "You copied my last move " + recount(played.throws, always, [](Throw last, Move next) {
                             return next == last.second;
                           }));
}

TEST(Remark, CountsWhatFollowsAMoveTruly) {
  const auto was_rock = [](Throw thrown) { return thrown.first == rock; };
  const Played played =
      play([&](const Throws& past, Stream& luck) { return was_rock(past.back()) ? scissors : any(luck); }, 200);
  EXPECT_EQ(played.remark, "After rock you switched to scissors " +
                               recount(played.throws, was_rock, [](Throw, Move next) { return next == scissors; }));
}

TEST(Remark, CountsCyclesAndShunnedRepeatsTruly) {
  const auto same = [](Throw earlier, Move next) { return next == earlier.first; };
  const Played cycle = play([](const Throws& past, Stream&) { return "01021"[past.size() % 5] - '0'; }, 40);
  EXPECT_EQ(cycle.remark, "You repeated your move of 5 throws before " + recount(cycle.throws, always, same, 5));

  const Played restless = play(
      [](const Throws& past, Stream& luck) {
        return luck.unit() < 0.2 ? any(luck) : stepped(past.back().first, 1 + static_cast<int>(luck.below(2)), 3);
      },
      300);
  EXPECT_EQ(restless.remark, "You repeated your last move only " + recount(restless.throws, always, same));
}

TEST(Remark, SeldomSeesAHabitInRandomPlay) {
  for (const int move_count : {3, 5, most_moves}) {
    const Moves moves(move_count);
    int claims = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
      Habits habits(move_count);
      Match match({PlayerKind::random, PlayerKind::random}, moves, Seed{seed});
      for (std::uint64_t i = 0; i < 10 + seed; ++i) {
        const Throw thrown = match.next();
        habits.add(thrown.first, thrown.second);
      }
      claims += habits.strongest(moves) ? 1 : 0;
    }
    EXPECT_LE(claims, 20) << move_count;
  }
}

}  // namespace
}  // namespace monty::rps
