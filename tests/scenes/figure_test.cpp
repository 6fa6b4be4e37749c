#include "lab/figure.h"

#include <gmock/gmock.h>

#include "core/files.h"
#include "lab/command_line.h"
#include "lab/overrides.h"
#include "scenes/running.h"
#include "support/scratch.h"
#include "support/stages.h"
#include "topics/doors/table.h"

namespace monty {
namespace {

using testing::finished;
using ::testing::HasSubstr;
using testing::refusal;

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
  EXPECT_EQ(monty::pooled(doors_table(), pooled.class_rows).tallies.at(0), (Tally{78, 118}));
  EXPECT_EQ(read_view(pooled.settings).votes, (Hands{{5, 8, 15}}));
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
  for (const char* trials : {"100", "9000"}) EXPECT_FALSE(overridden(recipe, {{"trials", trials}}).history) << trials;
  EXPECT_FALSE(overridden(recipe, {{"method", "halton"}}).history);
}

TEST(Figure, TheCommandQuotesWhatTheShellWouldRead) {
  Recipe recipe = finished({"pi", {{"trials", "10"}, {"seed", "-3"}, {"title", "Ada's $5"}, {"bare", ""}}});
  recipe.settings.set("trials", "1e9");
  EXPECT_EQ(as_command(recipe), R"(monty render pi --seed=-3 --trials 10 --title 'Ada'\''s $5' --bare -o pi.png)");
}

TEST(Figure, ARunWhoseRulesWereEditedIsMadeAgain) {
  const auto saved = [](const Recipe& recipe) {
    return read_figure("<svg>" + svg_recipe_element(recipe) + "</svg>", "a.svg");
  };
  Recipe recipe = finished({"doors-simulate", {{"trials", "500"}}});
  EXPECT_EQ(saved(recipe).history, recipe.history);
  recipe.settings.set("doors", "10");
  EXPECT_TRUE(saved(recipe).origin.is_stale);
  Lab lab(saved(recipe), true);
  settle(lab);
  EXPECT_EQ(lab.recipe().history, finished({"doors-simulate", {{"trials", "500"}, {"doors", "10"}}}).history);
}

TEST(Figure, AFaultMetOnlyInMakingItsSceneStillNamesTheFile) {
  const Recipe recipe = reopened({"doors-play", {{"seed", "7"}, {"play", "9"}}}, "a.svg");
  EXPECT_THAT(refusal([&] { make_scene(recipe); }), HasSubstr("cannot open 'a.svg': its recipe is damaged"));
}

TEST(Figure, WhatVersionOneStoredAsTypedComesBackCanonical) {
  const Recipe recipe = read_figure(MONTY_TEST_DATA "/version-1.0/doors-simulate.svg");
  EXPECT_EQ(recipe.settings.values().at("host"), "ignorant");
  EXPECT_EQ(recipe.settings.values().at("doors"), "3");
  EXPECT_EQ(latest(recipe.history.value()).trials, 12);
}

}  // namespace
}  // namespace monty
