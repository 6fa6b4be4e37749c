// Tables other than the doors', and lists of games that grow.
#include <gmock/gmock.h>

#include "classroom/pasting.h"
#include "classroom/tallies/tallies.h"
#include "support/scratch.h"
#include "topics/doors/table.h"

namespace monty {
namespace {

using ::testing::HasSubstr;
using ClassRows = std::vector<ClassRow>;

const TableKind parties{.name = "birthday", .columns = {{"match", "Match", "", "matches"}}, .trial_words = "parties"};
const TableKind dice{.name = "dice",
                     .columns = {{"seven", "Seven", "", "sevens"}, {"twelve", "Twelve", "", "twelves"}},
                     .trial_words = "rolls"};

ClassRows rows_in(const std::string& text, const TableKind& kind = parties) { return parse_class(kind, text, {}); }
std::string sample(const std::string& name) { return read_file(MONTY_TEST_DATA "/tallies/" + name, megabyte); }
Tally total_in(const std::string& name) { return pooled(parties, rows_in(sample(name))).tallies.front(); }
std::string why_not(const std::string& text, const TableKind& kind = parties) {
  return testing::refusal([&] { rows_in(text, kind); });
}

TEST(EventTable, TheSamplesHaveTheirRightResults) {
  EXPECT_EQ(total_in("unnamed-total.csv"), (Tally{10, 20}));
  EXPECT_EQ(total_in("title-row.csv"), (Tally{4, 10}));
  EXPECT_EQ(total_in("sep-line.csv"), (Tally{4, 10}));
  EXPECT_EQ(total_in("absent-pair.xlsx"), (Tally{9, 20}));
  EXPECT_THAT(why_not(sample("blank-last.xlsx")), HasSubstr("column 'match trials': it is empty beside 5 times"));
  EXPECT_THAT(why_not(sample("mistake-on-first-sheet.xlsx")), HasSubstr("sheet"));
  EXPECT_THAT(
      testing::refusal([] { parse_class(parties, sample("mistake-on-first-sheet.xlsx"), {.warn = [](auto&) {}}); }),
      HasSubstr("14 times in 10 trials"));
}

TEST(EventTable, GoesByItsHeadingsInAnyOrder) {
  for (const char* text : {"match trials,group,match times\n10,A,4", "Team,Matches,Parties\nA,4,10",
                           "Pair,Parties with a match,Number of parties,Rate\nA,4,10,40%", "Pair,Match,No match\nA,4,6",
                           "Pair,No. of matches,Out of\nA,4,10", "Name;Times;Trials\nA;4;10", "Period 3\nA,4,10",
                           "Parties,match times,match trials\nA,4,10", "group,match,count\nA,yes,4\nA,no,6"}) {
    EXPECT_EQ(rows_in(text), (ClassRows{{"A", {{4, 10}}}})) << text;
  }
  for (const char* text : {"Group,Rolls,Twelves,Sevens\nA,36,1,6", "Group,Sevens,Out of,Twelves,Out of\nA,6,36,1,36",
                           "Group,Seven,,Twelve,\n,Times,Trials,Times,Trials\nA,6,36,1,36", "A,6,36,1,36"}) {
    EXPECT_EQ(rows_in(text, dice), (ClassRows{{"A", {{6, 36}, {1, 36}}}})) << text;
  }
  EXPECT_EQ(rows_in("Pair,Party,Match?\nA,1,Yes\nA,2,No\nA,3,No"), (ClassRows{{"A", {{1, 3}}}}));
}

TEST(EventTable, ATeacherCanSayWhichColumnIsWhich) {
  const std::string text = "Gruppe;Versuche;Treffer\nA;10;4\nB;20;7";
  EXPECT_THROW(rows_in(text), UnclearColumns);
  EXPECT_EQ(parse_class(parties, text, {read_column_roles(parties, "times=Treffer;trials=Versuche")}),
            (ClassRows{{"A", {{4, 10}}}, {"B", {{7, 20}}}}));
  const std::string shared = "Group,Rolls,Twelves,Sevens\nA,36,1,6";
  EXPECT_EQ(parse_class(dice, shared, {by_position(preview_tallies(dice, shared).roles)}), rows_in(shared, dice));
}

TEST(EventTable, AFileSaysWhichExperimentItIsFor) {
  const auto kind_of = [](const std::string& bytes) {
    return table_in(bytes, {&doors_table(), &dice, &parties}, [](const TableKind&) { return ""; });
  };
  for (const char* name : {"title-row.csv", "sep-line.csv", "absent-pair.xlsx"})
    EXPECT_EQ(kind_of(sample(name)), &parties);
  EXPECT_EQ(kind_of(sample("class-by-game.csv")), &doors_table());
  EXPECT_EQ(kind_of("Group,Rolls,Sevens\nA,36,6"), &dice);
  EXPECT_EQ(kind_of("Group,Times,Trials\nA,4,10"), nullptr);
}

TEST(EventTable, IsReadAsSpreadsheetsSaveIt) {
  for (const char* text : {"group,match times,match trials\nZoë,4,10\nBo,7,10\nTotal,11,20\nAverage,5.5,10\n",
                           "\xef\xbb\xbfName;Match_Times;Match trials;\r\nZoë;4;10;\r\n;;;\r\nBo;7,0;10;\r\n",
                           "Zoë\t4\t10\nBo\t7\t10\nCy\t\t\nEveryone\t11\t20"}) {
    EXPECT_EQ(rows_in(text), (ClassRows{{"Zoë", {{4, 10}}}, {"Bo", {{7, 10}}}})) << text;
  }
  EXPECT_EQ(rows_in("4,10"), (ClassRows{{"Group 1", {{4, 10}}}}));
}

TEST(EventTable, RefusesWhatItCannotBeSureOf) {
  for (const auto& [text, part] : {std::pair{"A,11,10", "11 times in 10 trials is more times than trials"},
                                   {"A,4,10\nB,1,2,3", "row 2, column 4: '3' is beyond the last column"},
                                   {"A,,10", "'match times': the times are missing"},
                                   {"A,4,10\n3,5", "it is empty beside 5 times"},
                                   {"A,4,10\nTotal,5,10", "the total is 5"},
                                   {"A,4,1e16", "10^15"},
                                   {"group,ill times,ill trials\nA,4,10", "no row of headings"},
                                   {"group,first match,parties\nA,4,10", "no column of times"},
                                   {"group,didn't match,parties\nA,4,10", "no column of times"},
                                   {"group,matches\nA,1\nB,0", "no column of trials"},
                                   {"group,match\nA,✓\nB,", "no column of trials"}}) {
    EXPECT_THAT(why_not(text), HasSubstr(part));
  }
  EXPECT_THAT(why_not("Group,Sevens,Twelves,Total\nA,6,1,7", dice), HasSubstr("the other columns added up"));
}

TEST(EventTable, ReadsBackWhateverItsGroupsAreCalled) {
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
  EXPECT_EQ(rows.front().cells, (Row{"", "2", "3", "1", "2"}));
}

}  // namespace
}  // namespace monty
