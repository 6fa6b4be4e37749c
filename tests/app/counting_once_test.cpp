// A result counts once and is never lost: the cases one at a time, and the controls that go with them.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "app/driver.h"
#include "app/memory_page.h"
#include "support/sheet_rows.h"

namespace monty {
namespace {

using ::testing::HasSubstr;

class TwoMachines : public ::testing::Test {
 protected:
  std::string play_and_hand_in(const char* name, int games) {
    for (int game = 0; game < games; ++game) {
      for (const char* move : {"1", "switch"}) phone.apply(move);
    }
    return phone.session->student.hand_in_line(name) + '\n';
  }

  void paste(const std::string& text) { desk.session->tables.take({{}, text}); }
  void rename(std::size_t row, const std::string& name) {
    desk.session->tables.edit([&](ClassSheet& sheet) { sheet.set_cell(row, 0, name); });
  }

  /// Each row's name and the games of its first column.
  std::string rows() const {
    std::string text;
    for (const SheetRow& row : desk.session->tables.sheet().rows()) text += fmt::format("{} {}; ", row[0], row[2]);
    return text;
  }

  testing::MemoryPage::Files phones_files;
  testing::MemoryPage::Files desks_files;
  testing::MemoryPage phone{phones_files, "scene=doors-play&seed=7"};
  testing::MemoryPage desk{desks_files, "scene=doors-class"};
};

TEST_F(TwoMachines, ResetAndAReloadInAnotherSceneLeaveTheGamesAndTheSitting) {
  paste(play_and_hand_in("Ana", 2));
  for (const char* move : {"go pi", "reset"}) phone.apply(move);
  phone.reload();
  phone.apply("go doors-play");
  paste(play_and_hand_in("ana", 1));
  EXPECT_EQ(rows(), "ana 3; ");
}

TEST_F(TwoMachines, ASecondStudentHandsInOnlyTheGamesSinceTheFirstDid) {
  paste(play_and_hand_in("Ana", 2));
  EXPECT_FALSE(phone.session->student.offer("Bo").line);
  paste(play_and_hand_in("Bo", 3));
  paste(play_and_hand_in("Ana", 4));
  EXPECT_EQ(rows(), "Ana 6; Bo 3; ");
  EXPECT_THAT(phones_files.at("hand-ins.json"), ::testing::Not(HasSubstr("Ana")));
}

TEST_F(TwoMachines, OneStudentsRunOfOneSeedCountsOnceHoweverOftenItIsStarted) {
  phone.apply("go dice");
  desk.apply("go dice-class");
  phone.session->lab.change(*find_setting(all_settings(phone.session->lab.kind()), "trials"), "30");
  for (const auto& [restart, name] :
       {std::pair{"reset", "Ana"}, {"replay", "Ana"}, {"reset", "Ana"}, {"reset", "Bo"}}) {
    for (const char* move : {restart, "finish"}) phone.apply(move);
    while (phone.session->lab.scene().run_state() != Scene::RunState::finished) phone.session->advance(1);
    phone.apply("go pi");
    phone.reload();
    phone.apply("go dice");
    paste(phone.session->student.hand_in_line(name));
  }
  EXPECT_EQ(rows(), "Ana 30; Bo 30; ");
}

TEST_F(TwoMachines, ASavedTableKnowsItsSittingsWhetherItIsOpenedOrPasted) {
  const std::string first = play_and_hand_in("anna", 2);
  const std::string later = play_and_hand_in("anna", 1);
  paste(first);
  rename(0, "Ana María");
  const std::string csv = desk.saved_csv();
  for (const char* name : {"class.csv", ""}) {
    desks_files.clear();
    desk.reload();
    desk.session->tables.take({name, csv});
    paste(first);
    paste(later);
    paste(csv);
    EXPECT_EQ(rows(), "Ana María 3; ") << name;
  }
}

TEST_F(TwoMachines, AFileWithNoSittingsIsMatchedByNameButATypedNamesakeIsNot) {
  const std::string line = play_and_hand_in("Ana", 9);
  desk.session->tables.take({"old.csv", "group,switch wins,switch games\nAna,1,2\n"});
  paste(line);
  EXPECT_EQ(rows(), "Ana 9; ");
  desk.session->tables.edit([](ClassSheet& sheet) {
    sheet.replace({});
    std::size_t column = 0;
    for (const char* text : {"Ana", "1", "2"}) sheet.set_cell(0, column++, text);
  });
  paste(line);
  EXPECT_EQ(rows(), "Ana 2; Ana 9; ");
}

TEST_F(TwoMachines, CellsPastedAgainFindTheRowsThatWereRenamed) {
  const std::string cells = "anna\t1\t2\t1\t2\n\t3\t4\t1\t4\n\t5\t6\t1\t4\n";
  paste(cells);
  rename(0, "Ana");
  rename(1, "Bo");
  desk.reload();
  paste(cells);
  EXPECT_EQ(rows(), "Ana 2; Bo 4;  6; ");
}

TEST_F(TwoMachines, OpeningAFileNamesWhatWent) {
  paste("A\t1\t2\t0\t3\nB\t3\t4\t\t\nC\t1\t1\t\t\nD\t1\t1\t\t\nE\t1\t1\t\t\nF\t1\t1\t\t");
  const File file{"b.csv", "group,switch wins,switch games\nB,3,4\n"};
  desk.session->tables.take(file);
  EXPECT_THAT(desk.notice(), HasSubstr("table: A (1 of 2 and 0 of 3), C (1 of 1), D (1 of 1) and 2 more rows. Undo"));
  desk.session->tables.take(file);
  EXPECT_EQ(desk.notice(), "Read 1 group from 'b.csv'");
}

TEST_F(TwoMachines, ATableOfAnEarlierMontyHasTheDefaultRulesAndOthersGoBesideIt) {
  desks_files["class-birthday.json"] = R"({"earlier":[],"format":1,"rows":[["A","4","10"]]})";
  desk.reload();
  desk.apply("go birthday-class");
  const Settings thirty{{parameter_key("PEOPLE"), "30"}};
  desk.session->lab.use_rules(thirty);
  EXPECT_EQ(rows(), "");
  paste("B\t7\t9");
  const std::string csv = desk.saved_csv();
  desk.reload();
  EXPECT_EQ(rows(), "B 9; ");
  desk.session->lab.use_rules({});
  desk.session->tables.take({"class.csv", csv});
  EXPECT_THAT(desk.notice(), ::testing::AllOf(HasSubstr("other rules"), HasSubstr("PEOPLE=30")));
  EXPECT_EQ(rows(), "A 10; ");
}

using ResultsOnScreen = testing::Driven;

TEST_F(ResultsOnScreen, EnterAfterGamesEachLeadsIntoTheTableAndTheNumberIsKept) {
  start({"doors-class"});
  press("Games each");
  type("20\na\n14\n6\n");
  start({"doors-class"});
  EXPECT_EQ(find("Games each").value().value, "20");
  type("tb\n13\n7");
  EXPECT_EQ(testing::cells_in(session().tables.sheet().rows()),
            (Table{{"a", "14", "20", "6", "20"}, {"b", "13", "20", "7", "20"}}));
}

TEST_F(ResultsOnScreen, GamesEachFillsInTheWinsThatWereTypedBeforeIt) {
  start({"doors-class"});
  type("ta\t14\t\t1\t2");
  press("Games each");
  type("20\n");
  EXPECT_EQ(testing::cells_in(session().tables.sheet().rows()), (Table{{"a", "14", "20", "1", "2"}}));
}

TEST_F(ResultsOnScreen, ATableUnderOtherRulesIsOnePressAway) {
  start({"birthday-class", {{parameter_key("PEOPLE"), "30"}}});
  session().tables.take({{}, "A\t7\t9"});
  start({"birthday-class"});
  press("Rules");
  press("Show its 1 row");
  EXPECT_EQ(find("Row 1, group").value().value, "A");
}

TEST_F(ResultsOnScreen, AStudentCorrectsANameOnlyBySayingSo) {
  start({"doors-play", {{"seed", "7"}, {"play", "1,switch"}}});
  press("Hand in");
  type("An");
  std::string lines = find("Your line").value().value;
  press("Close");
  session().student.name.clear();
  press("Hand in");
  type("Ana");
  EXPECT_EQ(find("Your line").value().value, "");
  press("That was me: correct my name");
  lines += '\n' + find("Your line").value().value;
  press("Close");
  session().tables.take({{}, lines});
  ASSERT_EQ(session().tables.sheet().rows().size(), 1);
  EXPECT_EQ(session().tables.sheet().rows()[0][0], "Ana");
}

}  // namespace
}  // namespace monty
