// The many shapes of a tally file, and what happens where a column could mean two things.
#include <gmock/gmock.h>

#include "formats/texts.h"
#include "support/doors_tallies.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::refusal;
using testing::replaced;

std::string sample(const std::string& name) { return read_file(MONTY_TEST_DATA "/tallies/" + name, megabyte); }

std::string sums(const std::vector<ClassRow>& groups) {
  return join(cells_of(pooled(groups)), " ").substr(std::string_view("Total ").size());
}

/// Switch wins and games, then stay wins and games, or else why not. What the preview shows must give the same.
std::string read(const std::string& text, const std::string& columns = "") {
  try {
    const auto groups = parse_tallies(text, {read_column_roles(doors_table(), columns)});
    if (columns.empty()) {
      EXPECT_EQ(refusal([&] {
                  EXPECT_EQ(sums(parse_tallies(text, {by_position(preview_tallies(doors_table(), text).roles)})),
                            sums(groups))
                      << text;
                }),
                "accepted")
          << text;
    }
    return sums(groups);
  } catch (const UnclearColumns& error) {
    return std::string("unclear: ") + error.what();
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Shapes, TheSamplesHaveTheirRightSums) {
  EXPECT_EQ(read(sample("counts-n.csv")), "13 20 6 20");
  EXPECT_EQ(read(sample("won-and-n.csv")), "13 20 6 20");
  EXPECT_EQ(read(sample("door-numbers.csv")), "2 3 1 2");
  EXPECT_EQ(read(sample("both-outcomes.csv")), "2 3 1 3");
  EXPECT_EQ(read(sample("shared-games.csv")), "19 30 11 30");
  EXPECT_EQ(read(sample("result-correct.csv")), "1 2 0 1");
  EXPECT_EQ(read(sample("class-by-group.csv")), "78 118 39 120");
  EXPECT_EQ(read(sample("class-by-game.csv")), "4 6 2 6");
}

TEST(Shapes, ACountGoesByAnyOfItsUsualHeadings) {
  for (const std::string count :
       {"n", "N", "Freq", "count", "counts", "games", "total", "Number of games", "trials", "number"}) {
    for (const char* rows :
         {"stay,lose,14\nstay,win,6\nswitch,lose,7\nswitch,win,13", "stay,0,14\nstay,1,6\nswitch,0,7\nswitch,1,13"}) {
      EXPECT_EQ(read("strategy,outcome," + count + '\n' + rows), "13 20 6 20") << count;
      EXPECT_EQ(read("strategy,won," + count + '\n' + rows), "13 20 6 20") << count;
    }
  }
  EXPECT_EQ(read("\"\",\"strategy\",\"result\",\"Freq\"\n\"1\",stay,win,6\n\"2\",switch,win,13\n\"3\",switch,lose,7"),
            "13 20 6 6");
  EXPECT_EQ(read("day,strategy,result,n\nMon,stay,win,6\nTue,stay,win,2\nTue,stay,lose,9"), "0 0 8 17");
  EXPECT_EQ(read("stay_win,switch_win,count\n0,1,19\n1,0,11"), "19 30 11 30");
  EXPECT_EQ(read("group,strategy,wins,games\nA,switch,1,3\nA,stay,0,3"), "1 3 0 3");
  EXPECT_THAT(read("strategy,result,n\nstay,win,6\nstay,lose,lots"), HasSubstr("'lots' is not a count"));
}

TEST(Shapes, ASlipInTheFirstRowIsNamedAndNotPassedOver) {
  EXPECT_THAT(read("group,switch wins,switch games\nA,NaN,20\nB,1,2"), HasSubstr("row 2, column 'switch wins'"));
  EXPECT_THAT(read("first choice,final choice,result\n?,2,win\n1,1,lose"), HasSubstr("row 2, column 'first choice'"));
  EXPECT_THAT(read("strategy,result,n\nstay,win,\nstay,lose,9"), HasSubstr("row 2, column 'n': the count is missing"));
}

TEST(Shapes, RowNumbersAreNoCounts) {
  for (const std::string heading : {"n", "games", "Rounds", "Game", "", "x"}) {
    EXPECT_EQ(read(heading + ",strategy,result\n1,stay,win\n2,stay,lose\n3,stay,lose\n4,switch,win"), "1 1 1 3")
        << heading;
  }
  EXPECT_EQ(read("Game,strategy,result\n1,stay,win\n2,switch,win"), "1 1 1 1");
  EXPECT_EQ(read("strategy,result,score\nstay,win,40\nstay,win,7"), "0 0 2 2");
}

TEST(Shapes, WhatMayBeACountIsRefusedUntilItIsNamed) {
  const std::string table = replaced(sample("counts-n.csv"), ",n", ",Anzahl");
  EXPECT_THAT(read(table), HasSubstr("unclear: row 1, column 'Anzahl': these numbers may say how many games"));
  EXPECT_EQ(read(table, "count=anzahl"), "13 20 6 20");
  EXPECT_EQ(read(table, "ignore=#3"), "1 2 1 2");
  EXPECT_THAT(read(table, "count=Zahl"), HasSubstr("there is no column 'Zahl'"));
  EXPECT_THAT(read(table, "number=Anzahl"), HasSubstr("where the role is ignore, name,"));
  for (const char* text : {"strategy,result,n\nstay,win,1\nstay,lose,2\nswitch,win,3",
                           "day,strategy,result,games\nMon,stay,win,6\nTue,stay,win,2",
                           "strategy,wins,n\nstay,1,6\nstay,0,14", "group,switch wins,stay wins,total games\nA,14,6,40",
                           "trials,switch wins,stay wins\n1,1,0\n2,2,0\n3,2,1", "first,final,car\n1,2,1\n2,2,0"}) {
    EXPECT_THAT(read(text), HasSubstr("unclear: row 1")) << text;
  }
}

TEST(Shapes, DoorsGiveTheStrategyAndTheResult) {
  for (const char* text :
       {"First pick,Final pick,Car door\n1,2,2\n1,3,1\n3,3,1", "initial,final,prize\nA,B,B\na,C,A\nC,c,A",
        "Your first door,Your second door,Where was the car?\nDoor 1,Door 2,Door 2\nDoor 1,3,1\n3.0,3,1",
        "pick,final door,car\n1,2,2 4\n1,3,1 2\n3,3,1 5", "first choice,final choice,car\n1,2,yes\n1,3,no\n3,3,no",
        "strategy,final door,winning door\nswitch,2,2\nswitch,3,1\nstay,3,1",
        "First door,Final choice,Result\n1,switch,car\n1,switch,goat\n3,stay,goat"}) {
    EXPECT_EQ(read(text), "1 2 0 1") << text;
  }
  EXPECT_THAT(read("a,b,c\n1,2,2\n1,,1", "first-door=a;final-door=b;car-door=c"),
              HasSubstr("row 3, column 'b': '' is not a door"));
}

TEST(Shapes, BothOutcomesMayBeWords) {
  for (const char* text :
       {"Switch,Stay\nwin,lose\nlose,win\nwin,lose", "switch result,stay result\ncar,goat\ngoat,car\ncar,goat",
        "trials,switch_won,stay_won\n1,True,False\n2,False,True\n3,True,False\nTotal,2,1"}) {
    EXPECT_EQ(read(text), "2 3 1 3") << text;
  }
}

TEST(Shapes, ATeacherCanNameEveryColumnOfAPreview) {
  const std::string table = "Klasse 7b\nGruppe;Gewechselt;Gewonnen\nA;1;1\nA;1;0\nB;0;0\n";
  EXPECT_THAT(read(table), HasSubstr("unclear: there is no row of headings"));
  EXPECT_EQ(read(table, "switched=Gewechselt;result=Gewonnen;name=Gruppe"), "1 2 0 1");
  const TallyPreview preview = preview_tallies(doors_table(), table);
  EXPECT_THAT(preview.headings, ElementsAre("Gruppe", "Gewechselt", "Gewonnen"));
  EXPECT_EQ(preview.rows.at(2), (Row{"B", "0", "0"}));
  using tallies::Meaning;
  const Role switched{Meaning::choice, tallies::switching};
  EXPECT_EQ(sums(parse_tallies(table, {by_position({{Meaning::name}, switched, {Meaning::result}})})), "1 2 0 1");
  EXPECT_THAT(preview_tallies(doors_table(), sample("won-and-n.csv")).roles,
              ElementsAre(switched, Role{Meaning::result}, Role{Meaning::frequency}, Role()));

  // With no headings, the first row is a game like any other.
  EXPECT_EQ(read("A,Switch,Car\nA,Stay,Goat", "name=#1;strategy=#2;result=#3"), "1 1 0 1");
}

TEST(Shapes, ATotalPastAGroupsLimitReadsBack) {
  const auto groups = parse_tallies(sample("big-total.csv"));
  Table table = tallies_table(groups);
  table.push_back(cells_of(pooled(groups)));
  EXPECT_EQ(parse_tallies(csv_text(table)), groups);
}

}  // namespace
}  // namespace monty
