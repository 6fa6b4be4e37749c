// What the stage shows and offers as the scenes are played.
#include <gmock/gmock.h>

#include "core/text.h"
#include "scenes/notebook.h"
#include "scenes/running.h"
#include "stage/cue.h"
#include "topics/doors/view/reasons/reasons.h"

namespace monty {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr FigureSize projector{1366, 700};
constexpr FigureSize phone{360, 520};

Lab played(const Recipe& recipe, const std::vector<std::string>& moves) {
  Lab lab(recipe, false);
  for (const std::string& move : moves) lab.apply(move);
  settle(lab);
  return lab;
}

Notebook stage(const Lab& lab, FigureSize size = projector) { return drawn(lab.scene(), lab.view(), size); }

HitRegion region(const Notebook& notebook, std::string_view name) {
  const auto found = std::ranges::find(notebook.hit_regions(), name, &HitRegion::name);
  if (found == notebook.hit_regions().end()) throw std::runtime_error("no region is called " + std::string(name));
  return *found;
}

double middle_of_text(const Notebook& notebook, std::string_view words) {
  const auto found = std::ranges::find(notebook.texts, words, &Notebook::Text::words);
  return found == notebook.texts.end() ? -1 : found->area.centre().x;
}

TEST(Show, TheFirstScreenHasTheCarTheGoalAndOnlyDoorsToPress) {
  Notebook first = stage(Lab());
  EXPECT_EQ(first.sprites["car"], 1);
  EXPECT_THAT(first.all_words(), HasSubstr("One door hides this car"));
  std::vector<std::string> names;
  for (const HitRegion& each : first.hit_regions()) names.push_back(each.name);
  EXPECT_THAT(names, ElementsAre("Door 1", "Door 2", "Door 3"));
}

TEST(Show, EveryDoorOpensAtTheEndAndTheHostAnswersThePrize) {
  for (const std::string choice : {"stay", "switch"}) {
    Notebook end = stage(played({"doors-play", {{"car", "2"}}}, {"1", choice}));
    EXPECT_EQ(end.sprites["door"], 0);
    EXPECT_EQ(end.sprites["car"], 1);
    EXPECT_EQ(end.sprites["goat"], 2);
    EXPECT_EQ(end.sprites[choice == "stay" ? "host-wince" : "host-cheer"], 1);
    EXPECT_EQ(end.all_words().find("I run on grass") != std::string::npos, choice == "stay");
  }
}

TEST(Show, EachAnswerSitsUnderItsOwnDoor) {
  for (const FigureSize size : {projector, phone, {640, 300}}) {
    for (const std::string pick : {"1", "2", "3"}) {
      const Notebook game = stage(played({"doors-play"}, {pick}), size);
      for (const auto& [tag, move] : {std::pair{"your pick", "stay"}, {"switch?", "switch"}}) {
        const double row = game.hit_regions().back().area.centre().y;
        EXPECT_EQ(move_at(game.hit_regions(), {middle_of_text(game, tag), row}), move) << "pick " << pick;
      }
    }
  }
}

TEST(Show, TheArrowKeysGoAlongTheVotesAsTheyStand) {
  Lab lab({"doors-vote"}, false);
  for (const char* key : {"right", "left", "1", "right", "2", "right", "3"}) lab.apply(*lab.move_for_key(key));
  EXPECT_EQ(lab.view().votes.text(), "2,1,3") << "Stay is under Door 1, and Switch under Door 2";
}

TEST(Show, SoundsFallDueInOrderAndReducedMotionSkipsToTheEnd) {
  Lab lab({"doors-play", {{"car", "2"}}}, false);
  std::vector<Cue> heard;
  for (const char* move : {"1", "switch"}) {
    lab.apply(move);
    settle(lab);
    while (const auto cue = lab.take_cue()) heard.push_back(*cue);
  }
  EXPECT_THAT(heard, ElementsAre(Cue::tap, Cue::door, Cue::tap, Cue::fanfare));
  lab.view().calm = true;
  lab.apply("1");
  lab.advance(0);
  EXPECT_FALSE(lab.scene().animating());
}

TEST(Show, AFingerCanChooseAnyOfAThousandDoors) {
  Lab lab({"doors-play", {{"doors", "1000"}}}, false);
  const std::string aim = region(stage(lab, phone), "Point at a door").move;
  lab.apply(aim + " 0,0");
  EXPECT_EQ(lab.scene().heading(lab.view()).headline, "Door 1?");
  lab.apply(aim + " 1,1");
  lab.apply(region(stage(lab, phone), "Door number, less").move);
  lab.apply(region(stage(lab, phone), "Pick Door 999").move);
  EXPECT_EQ(lab.recipe().settings.text(setting::play), "999");
}

TEST(ThreeCases, NextAloneLeadsToTheReason) {
  Lab lab({"doors-cases"}, false);
  for (int press = 0; press < 4; ++press) {
    EXPECT_THAT(stage(lab).all_words(), Not(HasSubstr("2/3")));
    lab.apply(*lab.move_for_key("right"));
  }
  settle(lab);
  EXPECT_THAT(stage(lab).all_words(), AllOf(HasSubstr("Switching wins whenever your first pick was wrong: 2/3"),
                                            HasSubstr("Stay: 1 of 3"), HasSubstr("Switch: 2 of 3")));
}

TEST(Explain, NextAsksForAPredictionAndThenGivesTheAnswer) {
  Lab lab({"doors-explain"}, false);
  for (int press = 0; press < 3; ++press) lab.apply(*lab.move_for_key("right"));
  lab.apply(region(stage(lab), "Your prediction").move + " 0.5,0.3");
  lab.apply(*lab.move_for_key("right"));
  EXPECT_THAT(stage(lab).all_words(), AllOf(HasSubstr("Switching wins 10 of the 15 games left: that is 2/3"),
                                            HasSubstr("You predicted 50%, but it is 66.7%.")));
  EXPECT_EQ(lab.recipe().settings.values().at("prediction"), "50");
}

TEST(Explain, UnderAnyRulesItsCountsBearOutItsChanceAndItsDoorsAddUp) {
  int told_in_counts = 0;
  for (const auto& [count, cars, opened] : {std::tuple{3, 1, 1},
                                            {4, 1, 1},
                                            {4, 2, 1},
                                            {10, 3, 4},
                                            {100, 1, 98},
                                            {100, 10, 50},
                                            {1000, 1, 1},
                                            {1000, 1, 998},
                                            {1000, 500, 3},
                                            {1000, 998, 1}}) {
    for (const doors::Host host :
         {doors::Host::knowing, doors::Host::ignorant, doors::Host::devil, doors::Host::angel}) {
      for (const int games : {30, 300}) {
        const doors::Rules rules{.doors = count, .cars = cars, .opened = opened, .host = host};
        SCOPED_TRACE(doors::describe(rules));
        const doors::Explanation story = doors::explain(rules, games);
        const auto [headline, reason] = narrate_counts(rules, story, Sorting::counted, true);
        if (count - opened > 2) {
          EXPECT_THAT(reason, Not(HasSubstr("Two doors")));
        }
        std::vector<double> numbers;
        for (const std::string& word : split(headline.substr(0, headline.find(':')), ' ')) {
          if (const auto number = parse_count(word)) numbers.push_back(static_cast<double>(*number));
        }
        if (numbers.size() < 2) continue;
        ++told_in_counts;
        EXPECT_NEAR(numbers[0] / numbers[1], story.switch_wins->value(), 0.05) << headline;
        EXPECT_EQ(numbers[0] == 0, *story.switch_wins == 0) << headline;
      }
    }
  }
  EXPECT_GT(told_in_counts, 40);
}

TEST(MysteryHost, ShowsHisGamesTakesAGuessAndOnlyThenHisChances) {
  Lab lab = played({"doors-mystery", {{"seed", "7"}}}, {"watch"});
  EXPECT_THAT(stage(lab).all_words(), AllOf(HasSubstr("5: opened"), HasSubstr("Biased 9/10"), Not(HasSubstr("%"))));
  EXPECT_EQ(lab.scene().chart_data(lab.view()).at(2).at(1), "");
  lab.apply(region(stage(lab), "Guess: Ignorant").move);
  lab.apply("reveal");
  EXPECT_EQ(make_scene(lab.recipe())->heading(lab.view()).headline, "You were right! He is the ignorant host");
}

TEST(OnePoint, ThePointAndTheCircleFollowADrag) {
  Lab lab = played({"circle"}, {"reveal"});
  const auto drag = [&](const char* name, const char* shares) {
    lab.apply(region(stage(lab, phone), name).move + " " + shares);
  };
  drag("Point", "0.5,0.16667");
  EXPECT_EQ(lab.scene().heading(lab.view()).headline, "(0, 2) is on the edge, which counts as outside");
  drag("Centre", "0.5,0.45");
  drag("Radius", "0.25,0.45");
  EXPECT_EQ(lab.scene().caption(), "centre (0, 0.3) · radius 1.5");
  EXPECT_EQ(lab.settings().values().at("radius"), "1.5");
}

TEST(Race, AnotherHundredIntervalsLeaveItAsItWas) {
  Lab lab = played({"pi-compare", {{"trials", "500"}, {"repeat-dots", "200"}}}, {"finish"});
  lab.apply("repeats");
  EXPECT_THAT(lab.scene().heading(lab.view()).subline, HasSubstr("200 random dots"));
  const Table first = lab.scene().chart_data(lab.view());
  lab.apply(*lab.move_for_key("space"));
  EXPECT_NE(lab.scene().chart_data(lab.view()), first);
  EXPECT_EQ(make_scene(lab.recipe())->chart_data(lab.view()), lab.scene().chart_data(lab.view()));
  lab.apply("race");
  EXPECT_EQ(done(lab), 500);
}

}  // namespace
}  // namespace monty
