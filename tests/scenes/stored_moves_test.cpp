// Figures and links that an older Monty made of a list in which rock beat paper, with the results that it gave.
#include <gmock/gmock.h>

#include "formats/link.h"
#include "lab/catalogue.h"
#include "support/stages.h"

namespace monty {
namespace {

using ::testing::ElementsAre;

std::string throws_of(const Recipe& recipe) {
  std::string text;
  for (const Row& row : make_scene(recipe)->chart_data({})) text += row[1] + ' ' + row[2] + ' ' + row[3] + ", ";
  return text;
}

constexpr std::string_view old_throws =
    "you computer result, rock scissors loss, paper rock loss, scissors paper loss, rock rock tie, rock rock tie, ";

TEST(StoredMoves, AnOlderFigureOrLinkKeepsItsThrowsEvenWhenSavedAgain) {
  const Recipe figure = parse_recipe(R"({"format":2,"scene":"rps-play","settings":
      {"moves":"rock,paper,scissors","opponent":"markov","play":"r,p,s,r,r","seed":"7"}})");
  EXPECT_EQ(throws_of(figure), old_throws);
  EXPECT_EQ(throws_of(parse_recipe(recipe_text(make_scene(figure)->recipe()))), old_throws);

  const Link link = parse_link("scene=rps-play&moves=rock,paper,scissors&opponent=markov&play=r,p,s,r,r&seed=7");
  EXPECT_EQ(throws_of({link.scene, link.settings}), old_throws);
  EXPECT_EQ(parse_link(link_text(link)), link);
}

TEST(StoredMoves, AnOlderMatchComesToTheSameScore) {
  const Recipe figure = parse_recipe(R"({"format":2,"scene":"rps-simulate","settings":
      {"moves":"rock,paper,scissors,lizard,spock","players":"rotate,rock","seed":"7","trials":"7"}})");
  const Row last = make_scene(testing::finished(figure))->chart_data({}).back();
  EXPECT_THAT(Row(last.begin(), last.begin() + 4), ElementsAre("7", "2", "2", "3"));
}

TEST(StoredMoves, ANewFigureKeepsTheFamiliarRules) {
  for (const char* moves : {"rock,paper,scissors", "rock,paper,well"}) {
    const auto scene = make_scene({"rps-play", {{"moves", moves}, {"opponent", "rock"}, {"play", "p"}, {"seed", "7"}}});
    EXPECT_EQ(throws_of(parse_recipe(recipe_text(scene->recipe()))), "you computer result, paper rock win, ") << moves;
  }
}

}  // namespace
}  // namespace monty
