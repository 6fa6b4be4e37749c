#include "topics/rps/model/match.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "core/text.h"
#include "core/unicode.h"
#include "support/scratch.h"

namespace monty::rps {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::refusal;

std::string keys_of(const Moves& moves) {
  std::vector<std::string> keys;
  for (const Move move : moves.menu()) keys.push_back(moves.key(move));
  return join(keys, "|");
}

std::set<std::string> reasons(const Moves& moves) {
  std::set<std::string> found;
  for (const Move a : moves.menu()) {
    for (const Move b : moves.menu()) {
      if (judge(a, b, moves.size()) == Result::win) found.insert(moves.why(a, b));
    }
  }
  return found;
}

/// The computer's answers to the moves typed, a key each.
std::string answers(PlayerKind opponent, const Moves& moves, std::string_view typed) {
  Duel duel(opponent, moves, Seed{1});
  std::string keys;
  for (const char key : typed) keys += moves.key(duel.play(*moves.find({&key, 1})).second);
  return keys;
}

TEST(Moves, TheStandardGamesGiveTheHandoutsReasons) {
  EXPECT_THAT(reasons(Moves("3")), ElementsAre("Paper covers rock", "Rock crushes scissors", "Scissors cut paper"));
  EXPECT_THAT(reasons(Moves("5")),
              ElementsAre("Lizard eats paper", "Lizard poisons Spock", "Paper covers rock", "Paper disproves Spock",
                          "Rock crushes lizard", "Rock crushes scissors", "Scissors cut paper",
                          "Scissors decapitate lizard", "Spock smashes scissors", "Spock vaporizes rock"));
  EXPECT_EQ(keys_of(Moves("3")), "r|p|s");
  EXPECT_EQ(keys_of(Moves(" 5 ")), "r|p|s|l|k");
}

TEST(Moves, ResultsReadAsInTheHandout) {
  const Moves moves = read_moves({});
  const auto tell = [&](auto yours, auto mine) { return tell_result(moves, *moves.find(yours), *moves.find(mine)); };
  EXPECT_EQ(tell(" R\r", "s"), "Rock crushes scissors, you win!");
  EXPECT_EQ(tell("Paper", "s"), "Scissors cut paper, sorry, you lose.");
  EXPECT_EQ(tell("p", "p"), "A tie, nobody wins or loses.");
  for (const auto* typed : {"t", "", "k", "ro", "\xff"}) EXPECT_FALSE(moves.find(typed)) << typed;
}

TEST(Moves, InAListEachBeatsTheNextHalf) {
  const Moves listed("as listed: rock,paper,scissors");
  EXPECT_FALSE(listed.is_standard());
  EXPECT_THAT(reasons(listed), ElementsAre("Paper beats scissors", "Rock beats paper", "Scissors beats rock"));
  for (int count = 3; count <= most_moves; count += 2) {
    for (Move a = 0; a < count; ++a) {
      for (int ahead = 1; ahead <= count / 2; ++ahead) {
        ASSERT_EQ(judge(a, (a + ahead) % count, count), Result::win);
        ASSERT_EQ(judge((a + ahead) % count, a, count), Result::loss);
      }
    }
  }
}

TEST(Moves, KeysAreTheShortestThatTellNamesApart) {
  const Moves moves("Sun, sunset ,big cat,big,Sea,Ёж,山羊");
  EXPECT_EQ(keys_of(moves), "Sun|suns|big c|big|se|ё|山");
  for (const Move move : moves.menu()) EXPECT_EQ(moves.find(moves.key(move)), move);
  EXPECT_EQ(moves.find("ёЖ"), 5);
  EXPECT_EQ(Moves("ёж,уж,чиж").why(0, 1), "Ёж beats уж");
}

TEST(Moves, ABadListIsRefusedWithItsCause) {
  const auto cause = [](const std::string& text) { return refusal([&] { return Moves(text); }); };
  EXPECT_EQ(cause("a,b,A"), "--moves 'a,b,A': 'A' is repeated; give each move a different name");
  EXPECT_THAT(cause("Öl,b,öL"), HasSubstr("repeated"));
  EXPECT_THAT(cause("a,b,c,d"), HasSubstr("even"));
  EXPECT_THAT(cause("a,b,c,"), HasSubstr("empty"));
  EXPECT_THAT(cause("a"), HasSubstr("too few"));
  EXPECT_THAT(cause(""), HasSubstr("too few"));
  EXPECT_THAT(cause("7"), HasSubstr("only 3 and 5"));
  EXPECT_THAT(cause("a,b\nb,c"), HasSubstr("control"));
  EXPECT_THAT(cause("a,b,\xff"), HasSubstr("UTF-8"));
  EXPECT_THAT(cause(join(std::vector<std::string>(27, "a"), ",")), HasSubstr("at most 25"));
}

TEST(Players, TheSimpleOnesDoAsTheySay) {
  EXPECT_EQ(answers(PlayerKind::rock, 5, "psk"), "rrr");
  EXPECT_EQ(answers(PlayerKind::rock, Moves("a,Rock,c"), "ac"), "rr");
  EXPECT_EQ(answers(PlayerKind::rock, Moves("river,b,c"), "bc"), "rr");
  EXPECT_EQ(answers(PlayerKind::rotate, 5, "rrrrrr"), "rpslkr");
  EXPECT_EQ(answers(PlayerKind::rotate, Moves("a,b,c"), "aaaa"), "abca");
  EXPECT_EQ(answers(PlayerKind::copy, 3, "rssp").substr(1), "rss");
  EXPECT_EQ(answers(PlayerKind::frequency, 3, "rrrssp").substr(1), "ppppp");
  EXPECT_EQ(answers(PlayerKind::markov, 3, "rpsrpsrps").substr(4), "srpsr");
}

TEST(Players, AreReadByName) {
  EXPECT_EQ(read_opponent({}), PlayerKind::random);
  EXPECT_EQ(read_players({}), (Pairing{PlayerKind::learner, PlayerKind::rotate}));
  for (const auto& known : Choices(player_kinds).keys()) {
    const Pairing twins = read_players({{"players", fmt::format("{}, {}", known, unicode::with_capital(known))}});
    EXPECT_EQ(name(twins[0]), known);
    EXPECT_EQ(twins[0], twins[1]);
  }
  EXPECT_THAT(refusal([] { read_players({{"players", "rock"}}); }), HasSubstr("not two players"));
  EXPECT_THAT(refusal([] { read_players({{"players", "rock,oracle"}}); }), HasSubstr("'oracle' is not known"));
}

TEST(Duel, TheComputersMoveDoesNotDependOnYours) {
  for (const auto& known : Choices(player_kinds).keys()) {
    const PlayerKind kind = read_opponent({{"opponent", known}});
    EXPECT_EQ(answers(kind, 3, "rrpsrrpsr"), answers(kind, 3, "rrpsrrpsp")) << known;
  }
}

TEST(Match, TheJobCountsTheSameThrowsHoweverItIsAsked) {
  const Pairing players{PlayerKind::learner, PlayerKind::markov};
  Match match(players, 5, Seed{7});
  Score played;
  for (int i = 0; i < 300; ++i) played.add(match.next().result);

  const Job job = counting_job(players, 5, Seed{7});
  EXPECT_TRUE(job.in_order);
  for (const std::uint64_t cut : {1, 120}) {
    Checkpoint counted;
    counted.add(cut, job.count(0, cut));
    counted.add(300 - cut, job.count(cut, 300));
    EXPECT_EQ(score(counted), played);
  }
}

TEST(Match, RandomPlayStaysWithinTheReachOfLuck19TimesIn20) {
  for (const int count : {3, 25}) {
    int within = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
      const Job job = counting_job({PlayerKind::random, PlayerKind::random}, count, Seed{seed});
      const auto net = static_cast<double>(score({500, job.count(0, 500)}).net());
      within += std::abs(net) <= reach_of_luck(500, count) ? 1 : 0;
    }
    EXPECT_NEAR(within, 950, 25);
  }
}

}  // namespace
}  // namespace monty::rps
