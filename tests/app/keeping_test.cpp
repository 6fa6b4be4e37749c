// What must not be lost, and what comes in from a class.
#include <gmock/gmock.h>

#include "app/driver.h"
#include "core/files.h"
#include "picture/png.h"
#include "support/doors_tallies.h"
#include "topics/doors/view/set/pictures.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Keeping = testing::Driven;

const std::filesystem::path data = MONTY_TEST_DATA;

TEST_F(Keeping, ACrashKeepsTheVotesAndTheStepAndAGoodbyeOnlyTheVotes) {
  start();
  key(SDLK_PAGEDOWN);
  session().stage.apply("votes 5,8,15");
  while (session().lessons.running().step() < 2) key(SDLK_PAGEDOWN);
  start({"doors-play"}, true);
  EXPECT_EQ(session().lessons.running().step(), 2);
  EXPECT_EQ(lab().kind().name, "doors-class");
  EXPECT_EQ(lab().view().votes.text(), "5,8,15");
  session().recovery.end();
  start({"doors-vote"}, true);
  EXPECT_FALSE(session().lessons.running().step());
  EXPECT_EQ(lab().view().votes.text(), "5,8,15");
}

TEST_F(Keeping, OwnPicturesOutliveTheirFilesUntilTheBuiltInOnesAreChosen) {
  start();
  write_file(folder / "goat.png", encode_png(Image(4, 4, rgb(0xff0000))));
  drop(folder / "goat.png");
  drop(data / "pictures/doors-arched.jpg");
  const auto doorways = pictures_in(lab().view()).doors->doorways();
  std::filesystem::remove(folder / "goat.png");
  start({"doors-play"});
  EXPECT_EQ(pictures_in(lab().view()).goat.picture->image, Image(4, 4, rgb(0xff0000)));
  EXPECT_EQ(pictures_in(lab().view()).doors->doorways(), doorways);
  EXPECT_EQ(lab().rules(), (Settings{{"doors", "4"}}));
  session().pictures.use_built_in(PictureRole::goat);
  start();
  EXPECT_TRUE(pictures_in(lab().view()).goat.is_ours);
}

TEST_F(Keeping, ACancelledExportLeavesTheOlderFileAndNothingElse) {
  start({"doors-play", {{"play", "1,switch"}}});
  write_file(folder / "a.gif", "older");
  app->exporter().start(lab().recipe(), folder / "a.gif", true);
  frame();
  key(SDLK_ESCAPE);
  EXPECT_FALSE(app->exporter().running());
  EXPECT_EQ(read_file(folder / "a.gif", 100), "older");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Keeping, TheWindowsCsvIsForExcel) {
  start({"doors-class"});
  session().tables.take({{}, "Größe\t1\t2\t1\t2"});
  app->exporter().start(lab().recipe(), folder / "a.csv", true);
  rest();
  EXPECT_TRUE(read_file(folder / "a.csv", megabyte).starts_with("\xef\xbb\xbf"));
  EXPECT_EQ(load_tallies(folder / "a.csv").at(0).name, "Größe");
}

TEST_F(Keeping, AnUnknownColumnOfCountsIsAskedAbout) {
  start();
  write_file(folder / "r.csv", "strategy,result,Anzahl\nswitch,win,13\nswitch,lose,7\nstay,win,6\nstay,lose,14\n");
  drop(folder / "r.csv");
  rest();
  EXPECT_THAT(session().tables.sheet().rows(), ElementsAre());
  const Control menu = find("What is in 'Anzahl'").value();
  const auto count = std::ranges::find(menu.choices, "How many such games") - menu.choices.begin();
  app->take(ControlEvent{menu.id, ControlEvent::Kind::write, std::to_string(count)});
  press("Read the table");
  EXPECT_EQ(pooled(lab().recipe().class_rows).tallies[0], (Tally{13, 20}));
}

TEST_F(Keeping, ALaterLineReplacesTheEarlierUnlessTheStudentStartedOver) {
  start({"doors-play", {{"seed", "7"}, {"play", "1,switch"}}});
  std::string lines = session().student.hand_in_line("A");
  for (const char* move : {"2", "stay"}) session().stage.apply(move);
  lines += "\n" + session().student.hand_in_line("A");
  for (const char* move : {"reset", "1", "switch"}) session().stage.apply(move);
  session().tables.take({{}, lines + "\n" + session().student.hand_in_line("A")});
  const ClassRow total = pooled(lab().recipe().class_rows);
  EXPECT_EQ(total.tallies[0].games, 2);
  EXPECT_EQ(total.tallies[1].games, 1);
}

TEST_F(Keeping, TwoStudentsAtOneMachineBothCountAndGamesReopenedCountOnce) {
  start();
  std::string lines;
  for (const char* name : {"A", "B"}) {
    session().links.open("scene=doors-play&seed=7");
    for (const char* move : {"1", "switch"}) session().stage.apply(move);
    lines += session().student.hand_in_line(name) + "\n";
  }
  start({"doors-play", {{"seed", "7"}, {"play", "1,switch"}}});
  session().tables.take({{}, lines + session().student.hand_in_line("B")});
  EXPECT_EQ(pooled(lab().recipe().class_rows).tallies[0].games, 2);
}

TEST_F(Keeping, ALinksSeedDoesNotOutliveIt) {
  start();
  session().links.open("scene=doors-play");
  session().stage.apply("reset");
  EXPECT_NE(lab().settings().text(setting::seed), "7");
}

TEST_F(Keeping, FilesDroppedTogetherAllCountAndTheirQuestionsTakeTurns) {
  start();
  const std::string table = "group,switch wins,switch games\nPair 1,2,3\n";
  app->take({File{"a.csv", table}, File{"b.csv", table}, File{"d.png", encode_png(Image(4, 4))}});
  EXPECT_EQ(pooled(lab().recipe().class_rows).tallies[0], (Tally{4, 6}));
  press("Goat");
  EXPECT_FALSE(pictures_in(lab().view()).goat.is_ours);
}

TEST_F(Keeping, TheWindowSharesOnceItIsToldWhereTheSiteIs) {
  start({"doors-simulate", {{"seed", "7"}, {"host", "ignorant"}}});
  press("Share");
  EXPECT_FALSE(find("Link"));
  press("Site");
  type("school.example/monty/\n");
  start({"doors-simulate", {{"seed", "7"}, {"host", "ignorant"}}});
  press("Share");
  EXPECT_EQ(find("Link").value().value, "https://school.example/monty/#scene=doors-simulate&host=ignorant");
  EXPECT_TRUE(find("A QR code of the link"));
}

TEST_F(Keeping, WhatIsProbablyNotMeantIsWarnedOf) {
  start({"rps-play", {{"moves", "as listed: rock,paper,scissors"}}});
  EXPECT_THAT(notice(), HasSubstr("rock beats paper"));
  start({"doors-class"});
  session().tables.take({{}, "A\U0010FFF0\t1\t2\t1\t2"});
  EXPECT_THAT(notice(), HasSubstr("font"));
}

TEST_F(Keeping, HandInLinesJoinTheTableInAnyEncodingAndTheRulesCanBeShownAgain) {
  start({"doors-play", {{"seed", "7"}, {"play", "1,switch"}}});
  std::string wide = "\xff\xfe";
  for (const char letter : session().student.hand_in_line("B")) wide += {letter, '\0'};
  session().tables.take({{}, "A\t1\t2\t1\t2"});
  app->take({File{"one.txt", wide}, File{"two.txt", wide}});
  EXPECT_FALSE(session().homework.is_open());
  EXPECT_EQ(session().tables.sheet().rows().size(), 2);

  press("The rules");
  EXPECT_THAT(app->story().headline, HasSubstr("Play in pairs"));
  press("The results");
  EXPECT_THAT(app->story().headline, HasSubstr("Across 2 groups"));
}

TEST_F(Keeping, AScreenReaderGetsNoRowsThatWaitForReveal) {
  start({"streaks-explain", {{"seed", "7"}}});
  rest();
  EXPECT_EQ(app->story().counts.size(), 1);
}

}  // namespace
}  // namespace monty
