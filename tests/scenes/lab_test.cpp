#include "scenes/lab.h"

#include <gmock/gmock.h>

#include "core/files.h"
#include "core/text.h"
#include "experiments/doors/rules.h"
#include "scenes/figure.h"
#include "scenes/lesson.h"
#include "support/scratch.h"
#include "support/stages.h"

namespace monty {
namespace {

using testing::finished;
using ::testing::HasSubstr;
using testing::refusal;

/// Lets the scene come to rest at 60 frames a second, and says how many of its seconds that took.
double settle(Lab& lab) {
  double seconds = 0;
  for (; lab.scene().animating(); seconds += 1.0 / 60) lab.advance(1.0 / 60);
  return seconds;
}

Lab opened(const Recipe& recipe) {
  Lab lab;
  lab.open(recipe, false);
  return lab;
}

std::uint64_t done(const Lab& lab) { return latest(*lab.recipe().history).trials; }
std::string seed(const Lab& lab) { return lab.settings().text(setting::seed); }

TEST(Run, TheCountsAreTheSameAtAnySpeedAsInAScript) {
  for (const char* scene : {"doors-simulate", "pi", "pi-compare", "rps-simulate"}) {
    const Recipe recipe{scene, {{"seed", "7"}, {"trials", "777"}}};
    for (const std::optional<double> speed : {std::optional<double>(), {0.45}, {1.0}}) {
      Lab lab = opened(recipe);
      lab.view().speed = speed;
      lab.apply("run");
      settle(lab);
      EXPECT_EQ(lab.recipe().history, finished(recipe).history) << scene;
    }
  }
}

TEST(Run, ByDefaultItStartsSlowlyAndNeedsUnderTwentySecondsOfFrames) {
  for (const char* scene : {"doors-simulate", "pi"}) {
    Lab lab = opened({scene});
    lab.apply("run");
    for (int frame = 0; frame < 240; ++frame) lab.advance(1.0 / 60);
    EXPECT_THAT(done(lab), ::testing::AllOf(::testing::Ge(1), ::testing::Le(5))) << scene;
    EXPECT_LT(4 + settle(lab), 20) << scene;
  }
}

TEST(Run, StepCountsOneAndPauseKeepsAnExactPrefix) {
  Lab lab = opened({"doors-simulate", {{"seed", "7"}, {"trials", "1e15"}}});
  for (int steps = 1; steps <= 3; ++steps) {
    lab.apply("step");
    settle(lab);
    EXPECT_EQ(done(lab), steps);
  }
  lab.apply("finish");
  while (done(lab) < 1'000'000) lab.advance(0.01);
  lab.apply("pause");
  EXPECT_FALSE(lab.scene().animating());
  EXPECT_EQ(lab.recipe().history, finished({"doors-simulate", {{"trials", std::to_string(done(lab))}}}).history);
}

TEST(Run, NothingOfTheOldRunIsCountedAfterAResetOrANewRule) {
  for (const bool changes_rule : {false, true}) {
    Lab lab = opened({"doors-simulate", {{"seed", "7"}, {"trials", "1e15"}}});
    lab.apply("finish");
    while (done(lab) < 100'000) lab.advance(0.01);
    changes_rule ? lab.change(doors::setting::doors, "10") : lab.apply("reset");
    EXPECT_EQ(done(lab), 0);
    lab.change(doors::setting::trials, "500");
    lab.apply("finish");
    settle(lab);
    EXPECT_EQ(lab.recipe().history,
              finished({"doors-simulate", {{"trials", "500"}, {"doors", changes_rule ? "10" : "3"}}}).history);
  }
}

TEST(Run, AFigureCarriesOnFromWhereItStopped) {
  for (const char* scene : {"doors-simulate", "rps-simulate"}) {
    Lab lab;
    lab.open(finished({scene, {{"trials", "123"}}}), true);
    EXPECT_EQ(done(lab), 123);
    lab.change(*lab.kind().settings.front(), "400");
    EXPECT_EQ(done(lab), 123);
    lab.apply("finish");
    settle(lab);
    EXPECT_EQ(lab.recipe().history, finished({scene, {{"trials", "400"}}}).history);
  }
}

TEST(Lab, ResetDrawsANewSeedUnlessOneWasTypedAndReplayKeepsIt) {
  Lab lab = opened({"pi"});
  std::set<std::string> seeds;
  for (int i = 0; i < 5; ++i) {
    lab.apply("reset");
    seeds.insert(seed(lab));
  }
  EXPECT_GT(seeds.size(), 1);
  const std::string drawn = seed(lab);
  lab.apply("replay");
  EXPECT_EQ(seed(lab), drawn);
  EXPECT_TRUE(lab.scene().animating());
  lab.change(setting::seed, "Ada");
  lab.apply("reset");
  EXPECT_EQ(seed(lab), "Ada");
}

TEST(Lab, RulesAreSharedAndNeverImpossible) {
  Lab lab;
  lab.change(doors::setting::cars, "5");
  lab.apply("go doors-explain");
  EXPECT_EQ(lab.rules(), (Settings{{"cars", "5"}, {"doors", "7"}}));
  EXPECT_THAT(refusal([&] { lab.change(doors::setting::priors, "1,1,1"); }), HasSubstr("priors"));
  EXPECT_EQ(lab.rules(), (Settings{{"cars", "5"}, {"doors", "7"}}));
}

TEST(Lab, RevealCanBeTakenBackAndKeepsToItsTopic) {
  Lab lab;
  EXPECT_FALSE(lab.view().revealed);
  lab.apply("reveal");
  lab.apply("go doors-class");
  EXPECT_TRUE(lab.view().revealed);
  for (const char* other : {"go pi", "go doors-mystery"}) {
    lab.apply(other);
    EXPECT_FALSE(lab.view().revealed);
  }
  lab.apply("go doors-simulate");
  lab.apply("hide");
  EXPECT_TRUE(lab.recipe().settings.has(setting::hide_answers));
}

TEST(Lab, TheLessonGoesForwardAndBackAndKeepsEachVoteWithItsRules) {
  Lab lab;
  lab.apply("lesson next");
  for (const char* key : {"5", "return", "8", "return", "1", "5"}) lab.apply(*lab.move_for_key(key));
  std::map<int, Recipe> seen;
  for (int step = 1; step < static_cast<int>(lesson().size()); ++step) {
    while (lab.lesson_step() < step) lab.apply("lesson next");
    EXPECT_EQ(lab.kind().name, lesson()[step].scene);
    EXPECT_EQ(lab.rules(), lesson()[step].rules);
    EXPECT_EQ(lab.view().votes, (lab.kind().shows_votes && lab.rules() == Settings{} ? Votes{5, 8, 15} : Votes{}))
        << step;
    if (lesson()[step].title != "Reveal") continue;
    settle(lab);
    seen[step] = lab.recipe();
  }
  while (lab.lesson_step() > 0) {
    lab.apply("lesson back");
    EXPECT_EQ(lab.recipe(), seen.try_emplace(*lab.lesson_step(), lab.recipe()).first->second);
  }
  EXPECT_EQ(lab.kind().name, "doors-vote");
  EXPECT_FALSE(lab.view().revealed);
}

TEST(Lab, AClickerPlaysTheGameAndFinishesTheRunBeforeItReveals) {
  Lab lab;
  for (int press = 0; press < 4; ++press) lab.apply("lesson next");
  EXPECT_EQ(lab.recipe().settings.text(setting::play), "1,switch");
  for (int press = 0; press < 3; ++press) lab.apply("lesson next");
  settle(lab);
  EXPECT_EQ(done(lab), 10'000);
  EXPECT_FALSE(lab.view().revealed);
  for (int press = 0; press < 2; ++press) lab.apply("lesson next");
  lab.apply(*lab.move_for_key("right"));
  EXPECT_EQ(lesson()[*lab.lesson_step()].move, "page 1");
}

TEST(Lab, AMoveMayHaveTheNameOfACommand) {
  Lab lab = opened({"rps-play", {{"moves", "reset,resets,rock"}}});
  lab.apply(*lab.move_for_key("1"));
  EXPECT_EQ(lab.recipe().settings.text(setting::play), "reset");
}

TEST(Lab, TheWindowsOpponentIsTheLearner) {
  EXPECT_EQ(opened({"rps-play"}).settings().values().at("opponent"), "learner");
}

TEST(Lab, AHundredDoorsArePickedByTyping) {
  Lab lab = opened({"doors-play", {{"doors", "100"}}});
  for (const char* key : {"4", "2", "return", "y"}) lab.apply(*lab.move_for_key(key));
  EXPECT_EQ(lab.recipe().settings.text(setting::play), "42,switch");
}

TEST(BeTheHost, TwoTimesInThreeThereIsNoChoice) {
  Lab lab = opened({"doors-host", {{"seed", "7"}}});
  int refused = 0;
  for (int game = 0; game < 900; ++game) {
    for (int door = 1; refusal([&] { lab.apply(std::to_string(door)); }) != "accepted"; ++door) ++refused;
    lab.apply("again");
  }
  EXPECT_GT(refused, 0);
  EXPECT_NEAR(std::stod(lab.scene().chart_data(lab.view()).at(1).at(2)), 2.0 / 3, 0.05);
}

TEST(MysteryHost, TheEvidenceFindsEachHost) {
  std::set<std::string> found;
  for (int seed = 0; seed < 24; ++seed) {
    Lab lab = opened({"doors-mystery", {{"seed", std::to_string(seed)}}});
    for (int i = 0; i < 60; ++i) lab.apply("watch");
    lab.apply("reveal");
    Table table = lab.scene().chart_data(lab.view());
    const Row best = *std::max_element(table.begin() + 1, table.end(),
                                       [](const Row& a, const Row& b) { return std::stold(a[1]) < std::stold(b[1]); });
    EXPECT_THAT(lab.scene().heading(lab.view()).headline, HasSubstr("the " + best[0] + " host"));
    found.insert(best[0]);
  }
  EXPECT_EQ(found.size(), 6);
}

TEST(Figure, EveryStateIsItsRecipe) {
  for (const Recipe& recipe : testing::varied_recipes()) {
    Lab lab;
    lab.open(recipe, true);
    const Recipe saved = parse_recipe(recipe_text(lab.recipe()));
    const View view = read_view(saved.settings);
    const auto original = make_scene(recipe);
    const auto reopened = make_scene(saved);
    EXPECT_EQ(reopened->heading(view).headline, original->heading(view).headline) << as_command(recipe);
    EXPECT_EQ(reopened->chart_data(view), original->chart_data(view)) << as_command(recipe);
    EXPECT_EQ(view.votes, read_view(recipe.settings).votes) << as_command(recipe);
  }
}

TEST(Figure, FormatOneOpensForGood) {
  const Recipe dots = read_figure(MONTY_TEST_DATA "/figures/format-1.png");
  EXPECT_EQ(dots, finished({"pi", {{"trials", "250"}, {"size", "320x240"}}}));
  const Recipe pooled = read_figure(MONTY_TEST_DATA "/figures/format-1.svg");
  EXPECT_EQ(monty::pooled(pooled.groups).switched, (Tally{78, 118}));
  EXPECT_EQ(read_view(pooled.settings).votes, (Votes{5, 8, 15}));
}

TEST(Figure, SaysWhyItCannotBeOpened) {
  const testing::Scratch folder;
  const auto message_for = [&](const std::string& recipe) {
    write_file(folder / "a.svg",
               "<svg>" + (recipe.empty() ? "" : R"(<metadata id="monty-recipe">)" + recipe + "</metadata>") + "</svg>");
    return refusal([&] { read_figure(folder / "a.svg"); });
  };
  const std::string start = R"({"format":1,"scene":"pi","settings":{"seed":"1")";
  EXPECT_THAT(message_for(""), HasSubstr("has no recipe"));
  EXPECT_THAT(message_for(R"({"format":9})"), HasSubstr("newer Monty"));
  EXPECT_THAT(message_for(start), HasSubstr("damaged"));
  EXPECT_THAT(message_for(start + R"(,"trials":"0"}})"), HasSubstr("damaged"));
  EXPECT_THAT(message_for(start + R"(},"checkpoints":[[1,5,0,0,0,0]]})"), HasSubstr("damaged"));
}

TEST(Figure, OptionsOverrideItAndOnlySomeCostTheRun) {
  const Recipe recipe = finished({"pi"});
  EXPECT_EQ(overridden(recipe, {{"size", "3840x2160"}, {"seed", "7"}}).history, recipe.history);
  EXPECT_EQ(overridden(recipe, {{"trials", "5k"}, {"method", "random"}}).history, recipe.history);
  EXPECT_EQ(overridden({"doors-play", {{"host", "biased"}, {"bias", "1/4"}}}, {{"host", "crawl"}}).settings,
            (Settings{{"host", "crawl"}}));
  EXPECT_FALSE(overridden(recipe, {{"seed", "8"}}).history);
  EXPECT_FALSE(overridden(recipe, {{"method", "halton"}}).history);
}

TEST(Figure, TheCommandQuotesWhatTheShellWouldRead) {
  Recipe recipe = finished({"pi", {{"trials", "10"}, {"seed", "-3"}, {"title", "Ada's $5"}, {"bare", ""}}});
  recipe.settings.set("trials", "1e9");
  EXPECT_EQ(as_command(recipe), R"(monty render pi --seed=-3 --trials 10 --title 'Ada'\''s $5' --bare -o pi.png)");
}

}  // namespace
}  // namespace monty
