// Every vote is taken in the same way.
#include <gmock/gmock.h>

#include <algorithm>

#include "lab/lab.h"
#include "lesson/boards.h"
#include "lesson/lesson_steps.h"
#include "scenes/notebook.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::array<FigureSize, 3> vote_screens{{{1366, 680}, {360, 535}, {640, 300}}};

std::vector<std::string> voting_scenes() {
  std::vector<std::string> names{board::vote, board::vote_again};
  for (const SceneKind& kind : scene_kinds()) {
    if (kind.role == SceneKind::Role::takes_vote) names.emplace_back(kind.name);
  }
  return names;
}

/// From left to right, or from the top down.
std::vector<HitRegion> answer_cards(const Lab& lab, FigureSize size = vote_screens[0]) {
  std::vector<HitRegion> cards = drawn(lab.scene(), lab.view(), size).hit_regions();
  std::erase_if(cards, [](const HitRegion& region) { return !region.name.starts_with("Answer "); });
  std::ranges::sort(cards, {}, [](const HitRegion& card) { return card.area.x + card.area.y; });
  return cards;
}

std::vector<std::string> answer_names(const Lab& lab, FigureSize size = vote_screens[0]) {
  std::vector<std::string> names;
  for (const HitRegion& card : answer_cards(lab, size)) names.push_back(card.name);
  return names;
}

TEST(Voting, ATapOnAnAnswerCountsAHandOnEveryScreen) {
  for (const std::string& scene : voting_scenes()) {
    Lab lab({scene}, false);
    for (const FigureSize size : vote_screens) lab.apply(answer_cards(lab, size).at(1).move);
    EXPECT_THAT(answer_names(lab).at(0), HasSubstr(": 0 hands")) << scene;
    EXPECT_THAT(answer_names(lab).at(1), HasSubstr(": 3 hands")) << scene;
  }
}

TEST(Voting, ACountTypedAfterATapReplacesThatAnswersHands) {
  for (const std::string& scene : voting_scenes()) {
    Lab lab({scene}, false);
    for (const std::size_t place : {0, 1, 0}) {
      lab.apply(answer_cards(lab).at(place).move);
      for (const char* key : {"1", "2"}) lab.apply(lab.move_for_key(key).value_or(""));
      EXPECT_THAT(answer_names(lab).at(place), HasSubstr(": 12 hands")) << scene;
    }
  }
}

TEST(Voting, TheDoorsChoicesKeepTheirSidesAndTheirStoredOrder) {
  const auto as_stored =
      ElementsAre("Answer Stay: 8 hands", "Answer Switch: 5 hands", "Answer No difference: 15 hands");
  std::vector<Recipe> votes;
  for (const char* pick : {"1", "2", "3"}) votes.push_back({"doors-vote", {{"pick", pick}, {"votes", "5,8,15"}}});
  const LessonFile lesson{.steps = {{.scene = "doors-vote"}, {.scene = board::vote_again}}};
  votes.push_back(step_recipe(lesson, 1));
  votes.back().settings.set(board::hands, "5,8,15");
  for (const Recipe& recipe : votes) {
    for (const FigureSize size : vote_screens) EXPECT_THAT(answer_names(Lab(recipe, false), size), as_stored);
  }
}

TEST(Voting, AnAnswerThatIsNotThereIsRefused) {
  for (const std::string& scene : voting_scenes()) {
    Lab lab({scene}, false);
    EXPECT_THAT(testing::refusal([&] { lab.apply("hand 7"); }), HasSubstr("is not an answer")) << scene;
  }
  for (const char* order : {"1,2", "1,1,2", "0,1,2", "1,2,4", "a,b,c"}) {
    EXPECT_THAT(testing::refusal([&] {
                  make_scene({board::vote, {{"order", order}, {"seed", "1"}}});
                }),
                HasSubstr("each choice once"));
  }
}

TEST(Vote, TheVotesOptionFillsABoardWhichStoresThemAsHands) {
  for (const bool is_figure : {false, true}) {
    Lab lab({board::vote, {{"votes", "5,8,15"}}}, is_figure);
    EXPECT_EQ(lab.view().votes.text(), "5,8,15");
    lab.apply("hand 1");
    EXPECT_EQ(lab.recipe().settings.text(board::hands), "5,9,15");
    EXPECT_FALSE(lab.recipe().settings.has(setting::votes));

    EXPECT_THROW(lab.open({board::vote, {{"votes", "1,2"}}}, is_figure), InputError);
    EXPECT_THROW(lab.apply("votes 1,2"), InputError);
    EXPECT_EQ(lab.view().votes.text(), "5,9,15");
  }
}

}  // namespace
}  // namespace monty
