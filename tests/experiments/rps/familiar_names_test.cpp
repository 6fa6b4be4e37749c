#include <gmock/gmock.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "topics/rps/model/moves.h"

namespace monty::rps {
namespace {

TEST(FamiliarNames, KeepTheirRulesInAnyOrderAndAmongAnyOthers) {
  const Moves five(5);
  for (const char* list :
       {"Paper,Rock,Scissors", "lizard,rock,spock", "paper,rock,well", "lizard,paper,rock,scissors,spock",
        "fire,paper,rock,scissors,water", "a,b,lizard,paper,rock,scissors,spock"}) {
    std::vector<std::string> names = split(list, ',');
    do {
      const Moves moves(join(names, ","));
      ASSERT_EQ(moves.size(), std::ssize(names));
      for (Move winner = 0; winner < 5; ++winner) {
        for (Move loser = 0; loser < 5; ++loser) {
          const auto mine = moves.find(five.name(winner));
          const auto theirs = moves.find(five.name(loser));
          if (!mine || !theirs) continue;
          ASSERT_EQ(judge(*mine, *theirs, moves.size()), judge(winner, loser, 5)) << join(names, ",");
        }
      }
    } while (std::ranges::next_permutation(names).found);
  }
}

TEST(FamiliarNames, AListThatKeepsThemIsLeftAlone) {
  for (const char* list : {"rock,scissors,paper", "fire,grass,water", "rock,fire,scissors,sponge,paper,air,water"})
    EXPECT_EQ(with_familiar_rules(list), list);
  EXPECT_EQ(with_familiar_rules("rock, paper, scissors"), "3");
  EXPECT_EQ(with_familiar_rules("rock,paper,scissors,lizard,Spock"), "5");
}

TEST(FamiliarNames, AListThatCannotKeepThemIsRefusedUnlessItIsToBePlayedAsListed) {
  for (const char* list : {"rock,scissors,lizard", "rock,paper,rock", "rock,paper,,a,b", "rock,paper"})
    EXPECT_THROW(Moves{std::string_view(list)}, InputError) << list;
  const Moves moves("as listed: rock,paper,scissors");
  EXPECT_EQ(tell_result(moves, *moves.find("r"), *moves.find("p")), "Rock beats paper, you win!");
}

}  // namespace
}  // namespace monty::rps
