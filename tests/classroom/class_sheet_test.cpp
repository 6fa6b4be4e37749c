#include "classroom/class_sheet.h"
#include "classroom/hand_in.h"
#include "topics/doors/table.h"

#include <gmock/gmock.h>

#include "support/sheet_rows.h"

namespace monty {
namespace {

using ::testing::ElementsAre;

TEST(ClassSheet, ATableOfFormatOneOpensWithTheSameIdsInEveryWindow) {
  const std::string stored = R"({"earlier":[[["B","","","1",""]],[["","14","20","6","19"]]],"format":1,"rows":[
      ["","14","20","6","19"],["","14","20","6","19"],["Ana","1","2","","","4BKK4J"]]})";
  const ClassSheet sheet(doors_table(), testing::parse_sheet(stored, doors_table()));
  EXPECT_THAT(sheet.read().rows, ElementsAre(ClassRow{"Pair 1", {{14, 20}, {6, 19}}},
                                             ClassRow{"Pair 2", {{14, 20}, {6, 19}}}, ClassRow{"Ana", {{1, 2}, {}}}));
  EXPECT_NE(sheet.rows()[0].id, sheet.rows()[1].id);
  EXPECT_EQ(sheet.rows()[2], (SheetRow{"4BKK4J", {"Ana", "1", "2", "", ""}, "4BKK4J", "Ana"}));
  EXPECT_EQ(testing::cells_in(sheet.saved().earlier.at(0)), (Table{{"B", "", "", "1", ""}}));
  EXPECT_THAT(sheet.saved().earlier.at(1), ElementsAre(sheet.rows()[0]));
  EXPECT_EQ(testing::parse_sheet(stored, doors_table()), sheet.saved());
  EXPECT_EQ(testing::parse_sheet(testing::sheet_text(sheet.saved()), doors_table()), sheet.saved());
}

TEST(ClassSheet, ATableOfFormatTwoGetsTheDefaultRules) {
  const std::string stored = R"({"earlier":[[]],"format":2,"rows":[{"cells":["","14","20","6",""],"id":"5f0c"},)"
                             R"({"author":"anna","cells":["Ana","1","2","",""],"id":"4BKK4J","sitting":"4BKK4J"}]})";
  EXPECT_EQ(tables_text(parse_tables(stored, doors_table())),
            R"({"format":3,"tables":[{"earlier":[[]],"rows":[{"cells":["","14","20","6",""],"id":"5f0c"},)"
            R"({"author":"anna","cells":["Ana","1","2","",""],"id":"4BKK4J","sitting":"4BKK4J"}],)"
            R"("rules":"doors=3 cars=1 opened=1 host=knowing","settings":{}}]})"
            "\n");
}

TEST(ClassSheet, ARowKeepsItsIdUntilItIsEmptied) {
  ClassSheet sheet(doors_table());
  sheet.set_cell(0, 0, "A");
  sheet.set_cell(1, 0, "B");
  const std::string id = sheet.rows()[0].id;
  EXPECT_NE(sheet.rows()[1].id, id);
  sheet.set_cell(0, 0, "Al");
  sheet.paste("al\t1\t2\t1\t2", "");
  EXPECT_EQ(sheet.rows()[0], (SheetRow{id, {"Al", "1", "2", "1", "2"}}));
  for (std::size_t column = 0; column < 5; ++column) sheet.set_cell(0, column, "");
  EXPECT_NE(sheet.rows()[0].id, id);
  sheet.undo();
  EXPECT_EQ(sheet.rows()[0].id, id);
}

TEST(ClassSheet, AFileThatHasARowKeepsItsSitting) {
  ClassSheet sheet({"dice", {{"six", "Six"}}});
  sheet.paste(hand_in_line({{"Ana", {{3, 20}}}, sitting_from(1)}, sheet.kind(), ""), "");
  sheet.replace({{"Bo", {{1, 6}}}, {"Ana", {{3, 20}}}});
  EXPECT_EQ(sheet.paste(hand_in_line({{"Ana", {{5, 30}}}, sitting_from(1)}, sheet.kind(), ""), ""),
            "Replaced Ana (was 3 of 20)");
}

TEST(ClassSheet, APasteIsOneStepToUndoAndARepeatIsNone) {
  ClassSheet sheet({"dice", {{"six", "Six"}}});
  const std::string line = hand_in_line({{"Ana", {{3, 20}}}, sitting_from(1)}, sheet.kind(), "");
  EXPECT_EQ(sheet.paste(line, ""), "Added Ana");
  sheet.replace(sheet.read().rows);
  EXPECT_THAT(sheet.rows(), ElementsAre(SheetRow{"000001", {"Ana", "3", "20"}, "000001", "Ana"}));
  EXPECT_EQ(sheet.paste(line, ""), "The table already had Ana");
  sheet.undo();
  EXPECT_THAT(sheet.rows(), ElementsAre());
}

TEST(ClassSheet, TakesInAnotherWindowsRows) {
  const SheetRow theirs = new_row({"B", "1", "2", "1", "2"});
  ClassSheet sheet(doors_table());
  sheet.set_cell(0, 0, "A");
  sheet.merge({}, {theirs});
  EXPECT_EQ(testing::cells_in(sheet.rows()), (Table{{"A", "", "", "", ""}, theirs.cells}));
}

}  // namespace
}  // namespace monty
