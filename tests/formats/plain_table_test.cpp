// Tables other than the doors', and lists of games that grow.
#include <gmock/gmock.h>

#include "formats/doors_table.h"
#include "formats/pasting.h"
#include "formats/tallies.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::HasSubstr;
using ClassRows = std::vector<ClassRow>;

const TableKind parties{.name = "birthday", .columns = {{"match"}}, .hit = "time", .trial = "trial"};

ClassRows rows_in(const std::string& text) { return parse_class(parties, text, {}); }

TEST(PlainTable, IsReadAsSpreadsheetsSaveIt) {
  for (const char* text : {"group,match times,match trials\nZoë,4,10\nBo,7,10\nTotal,11,20\nAverage,5.5,10\n",
                           "\xef\xbb\xbfName;Match_Times;Match trials;\r\nZoë;4;10;\r\n;;;\r\nBo;7,0;10;\r\n",
                           "Zoë\t4\t10\nBo\t7\t10\nCy\t\t\nEveryone\t11\t20"}) {
    EXPECT_EQ(rows_in(text), (ClassRows{{"Zoë", {{4, 10}}}, {"Bo", {{7, 10}}}})) << text;
  }
  EXPECT_EQ(rows_in("4,10"), (ClassRows{{"Group 1", {{4, 10}}}}));
}

TEST(PlainTable, RefusesWhatItCannotBeSureOf) {
  for (const auto& [text, part] : {std::pair{"A,11,10", "row 1: there are more times than trials"},
                                   {"group,match trials,match times\nA,4,10", "use the columns group, match times and"},
                                   {"A,4,10\nB,1,2,3", "row 2: it has 4 cells"},
                                   {"A,,10", "'match times' is empty"},
                                   {"A,4,10\nTotal,5,10", "the total is not"},
                                   {"A,4,1e16", "10^15"}}) {
    const std::string cells = text;
    EXPECT_THAT(testing::refusal([&] { rows_in(cells); }), HasSubstr(part));
  }
}

TEST(PlainTable, ReadsBackWhateverItsGroupsAreCalled) {
  const ClassRows rows{
      {"=1+1", {{1, 2}}}, {"Total", {{1, 2}}}, {"All", {{2, 4}}}, {"Mean", {{0, 1}}}, {"a;b", {{0, 3}}}};
  EXPECT_EQ(rows_in(csv_text(class_table(parties, rows))), rows);
  EXPECT_EQ(rows_in(excel_text(class_table(parties, rows))), rows);
}

TEST(Pasting, AListOfGamesThatHasGrownCountsOnce) {
  const std::string headings = "strategy\tresult\n";
  const std::string first = "switch\tcar\nstay\tgoat\nswitch\tcar\nswitch\tgoat\n";
  std::vector<SheetRow> rows;
  const auto paste = [&](const std::string& games) {
    return paste_into(rows, doors_table(), headings + games, "").summary();
  };
  paste(first);
  EXPECT_EQ(paste(first + "stay\tcar\n"), "Replaced Pair 1 (was 0 of 1)");
  EXPECT_EQ(paste("stay\tcar\nstay\tcar\n" + first), "Added Pair 2") << "another list";
  EXPECT_EQ(rows.front(), (SheetRow{"", "2", "3", "1", "2"}));
}

}  // namespace
}  // namespace monty
