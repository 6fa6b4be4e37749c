#include <gmock/gmock.h>

#include "experiment/program/model.h"
#include "scenes/notebook.h"
#include "scenes/running.h"
#include "support/pseudo_language.h"

namespace monty {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// Presses whatever has a name that starts so, as a finger or a screen reader would.
void press(Lab& lab, std::initializer_list<std::string_view> names, FigureSize size = {1366, 700}) {
  for (const std::string_view name : names) {
    const auto regions = drawn(lab.scene(), lab.view(), size).hit_regions();
    const auto found =
        std::ranges::find_if(regions, [&](const HitRegion& each) { return each.name.starts_with(name); });
    ASSERT_NE(found, regions.end()) << name;
    lab.apply(found->move);
  }
}

std::string subline(const Lab& lab) { return lab.scene().heading(lab.view()).subline; }

TEST(BuilderScene, AStudentBuildsDeMeresBetByTouchAndOpensItsPython) {
  for (const FigureSize size : {FigureSize{1366, 700}, {360, 520}}) {
    Lab lab({"builder", {{"seed", "7"}, {"trials", "500"}}}, false);
    press(lab,
          {"What do you draw from?", "Choose a die", "How many times?", "Choose 4", "What do you look at?",
           "Choose the number of sixes", "What do you want to know?", "Choose Ask whether"},
          size);
    EXPECT_EQ(
        lab.settings(),
        Settings({{"seed", "7"}, {"trials", "500"}, {"with", "dice"}, {"draws", "4"}, {"measure", "count 6 >= 1"}}));
    lab.apply("finish");
    settle(lab);
    const auto history = lab.recipe().history;
    EXPECT_THAT(subline(lab), Not(HasSubstr("671/1296")));
    press(lab, {"Reveal"}, size);
    EXPECT_THAT(subline(lab), HasSubstr("The exact chance is 671/1296"));

    lab.apply(lab_move::open_as_code);
    EXPECT_THAT(lab.settings().text(program::setting::source), HasSubstr("return sixes >= 1"));
    lab.apply("go own-simulate");
    lab.change(program::setting::trials, "500");
    lab.apply("finish");
    settle(lab);
    EXPECT_EQ(lab.recipe().history, history) << "the Python is the very experiment that was built";
  }
}

TEST(BuilderScene, TheApparatusIsChangedOnTheTableAndTheRunKeepsUp) {
  Lab lab({"builder", {{"seed", "7"}, {"trials", "500"}}}, false);
  lab.apply("finish");
  settle(lab);
  press(lab, {"Yellow balls, more", "Red balls, less"});
  EXPECT_EQ(lab.settings().values().at("balls"), "3,3,2,1");
  settle(lab);
  EXPECT_EQ(done(lab), 500);

  press(lab, {"What do you draw from?", "Choose a spinner"});
  lab.apply("edge 1 0.75,0.5");
  EXPECT_EQ(lab.settings().values().at("sectors"), "6,14,4");
  lab.apply("edge 2 0.51,0");
  EXPECT_EQ(lab.settings().values().at("sectors"), "6,17,1") << "past the top, the last sector is kept";
}

TEST(BuilderScene, OnAPhoneEveryPageAndMenuCanBeReadAndPressed) {
  for (const char* with : {"coins", "dice", "spinner", "urn"}) {
    Lab lab(
        {"builder", {{"with", with}, {"until", "kinds >= 2"}, {"measure", "repeats >= 1"}, {"given", "kinds <= 2"}}},
        false);
    std::vector<std::string> moves{"tab 1", "tab 2", "tab 3", "tab 0"};
    moves.resize(20, "next");
    for (const std::string& move : moves) {
      lab.apply(move);
      for (const FigureSize size : {FigureSize{360, 520}, {640, 300}}) {
        const Notebook stage = drawn(lab.scene(), lab.view(), size);
        for (const HitRegion& region : stage.hit_regions()) {
          EXPECT_GT(std::min(region.area.width, region.area.height), 43.9) << region.name << " at " << size.width;
          EXPECT_TRUE(stage.bounds().contains(region.area.at(1, 1))) << region.name << " at " << size.width;
          EXPECT_EQ(move_at(stage.hit_regions(), region.area.centre()), region.move)
              << region.name << " at " << size.width;
        }
        for (const Notebook::Text& text : stage.texts) EXPECT_GE(text.size, 10) << text.words;
      }
    }
  }
}

TEST(BuilderScene, EveryPageAndMenuHasRoomForALongerLanguage) {
  const testing::PseudoLanguage language(testing::Pseudo::doubled);
  for (const char* with : {"dice", "urn"}) {
    Lab lab(
        {"builder", {{"with", with}, {"until", "kinds >= 2"}, {"measure", "repeats >= 1"}, {"given", "kinds <= 2"}}},
        false);
    std::vector<std::string> moves{"tab 1", "tab 2", "tab 3", "tab 0"};
    moves.resize(20, "next");
    for (const std::string& move : moves) {
      lab.apply(move);
      for (const FigureSize size : {FigureSize{1007, 633}, {360, 520}, {640, 300}})
        EXPECT_THAT(collisions(drawn(lab.scene(), lab.view(), size)), ::testing::IsEmpty())
            << with << ", " << move << " at " << size.width;
    }
  }
}

TEST(BuilderScene, KeysAloneChangeAPhrase) {
  Lab lab({"builder"}, false);
  for (const char* key : {"right", "return", "right", "return"}) lab.apply(lab.move_for_key(key).value());
  EXPECT_EQ(lab.settings().values().at("with"), "coins");
  EXPECT_EQ(lab.settings().values().at("draws"), "4");
}

TEST(BuilderScene, WhatCannotBeDoneIsSaidAndCanBeMended) {
  Lab lab({"builder", {{"balls", "2,2"}, {"draws", "5"}}}, false);
  EXPECT_THAT(subline(lab), HasSubstr("only 4 balls, too few for 5 draws"));
  EXPECT_THROW(lab.apply("run"), InputError);
  EXPECT_THROW(lab.apply(lab_move::open_as_code), InputError);
  press(lab, {"Green balls, more", "Run"});

  for (const char* until : {"", "last = 6"}) {
    Lab never({"builder", {{"with", "dice"}, {"until", until}, {"given", "total = 0"}}}, false);
    settle(never);
    EXPECT_EQ(never.scene().heading(never.view()).headline, "No trial can count") << until;
  }
}

}  // namespace
}  // namespace monty
