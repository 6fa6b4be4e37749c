#include "classroom/class_sheet.h"
#include "classroom/hand_in.h"
#include "topics/doors/model/table.h"

#include <gmock/gmock.h>

namespace monty {
namespace {

using ::testing::ElementsAre;

TEST(ClassSheet, ATableOfFormatOneOpensAndIsSavedAsItWas) {
  const std::string stored = R"({"earlier":[[["B","","","1",""]]],"format":1,"rows":[["","14","20","6","19"]]})";
  const ClassSheet sheet(doors_table(), parse_sheet(stored, doors_table()));
  EXPECT_THAT(sheet.read().rows, ElementsAre(ClassRow{"Pair 1", {{14, 20}, {6, 19}}}));
  EXPECT_EQ(sheet_text(sheet.saved()), stored + '\n');
}

TEST(ClassSheet, APasteIsOneStepToUndoAndARepeatIsNone) {
  ClassSheet sheet({"dice", {{"six", "Six"}}});
  const std::string line = hand_in_line({{"Ana", {{3, 20}}}, sitting_from(1)}, sheet.kind(), "");
  EXPECT_EQ(sheet.paste(line, ""), "Added Ana");
  sheet.replace(sheet.read().rows);
  EXPECT_THAT(sheet.rows(), ElementsAre(SheetRow{"Ana", "3", "20", "000001"}));
  EXPECT_EQ(sheet.paste(line, ""), "The table already had Ana");
  sheet.undo();
  EXPECT_THAT(sheet.rows(), ElementsAre());
}

TEST(ClassSheet, TakesInAnotherWindowsRows) {
  const SheetRow theirs{"B", "1", "2", "1", "2"};
  ClassSheet sheet(doors_table());
  sheet.set_cell(0, 0, "A");
  sheet.merge({}, {theirs});
  EXPECT_THAT(sheet.rows(), ElementsAre(SheetRow{"A", "", "", "", ""}, theirs));
}

}  // namespace
}  // namespace monty
