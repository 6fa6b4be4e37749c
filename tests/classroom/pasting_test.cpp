#include "classroom/pasting.h"

#include <gmock/gmock.h>

#include <map>

#include "classroom/hand_in.h"
#include "classroom/merging.h"
#include "core/random.h"
#include "core/text.h"
#include "formats/sheets/csv.h"
#include "support/scratch.h"
#include "support/sheet_rows.h"
#include "topics/doors/table.h"

namespace monty {
namespace {

using ::testing::HasSubstr;
using Rows = std::vector<SheetRow>;

std::string paste(Rows& rows, const std::string& text) {
  return paste_into(rows, doors_table(), text, "rules").summary();
}

std::string line(const std::string& name, Tally switched, std::uint64_t sitting) {
  return hand_in_line({{name, {switched, {}}}, sitting_from(sitting)}, doors_table(), "rules") + '\n';
}

TEST(Pasting, OneStrategyLeavesTheOtherAlone) {
  Rows rows;
  EXPECT_EQ(paste(rows, "group\tswitch wins\tswitch games\nPair 1\t14\t20"), "Added Pair 1");
  EXPECT_EQ(paste(rows, "group\tstay wins\tstay games\nPair 1\t6\t19"), "Filled in Pair 1");
  EXPECT_EQ(paste(rows, "Pair 1\t15\t21\t\t"), "Replaced Pair 1 (was 14 of 20)");
  EXPECT_EQ(testing::cells_in(rows), (Table{{"Pair 1", "15", "21", "6", "19"}}));
}

TEST(Pasting, KnowsARowByItsNameHoweverItIsTyped) {
  Rows rows{new_row({"", "1", "2", "", ""}), new_row({"Red Team", "3", "4", "1", "4"})};
  EXPECT_EQ(paste(rows, "red  team\t3\t4\t1\t4\npair 1\t1\t2\t0\t2"),
            "Filled in Pair 1. The table already had Red Team");
  EXPECT_EQ(paste(rows, "B\t1\t2\t1\t2\nB\t0\t2\t0\t2"), "Added B and B");
  EXPECT_EQ(paste(rows, "B\t1\t2\t1\t2\nB\t0\t2\t0\t2"), "The table already had B and B");
}

TEST(Pasting, RowsWithoutNamesAreAddedOnce) {
  Rows rows;
  const std::string first = "14\t20\t6\t20\n13\t20\t7\t20\n";
  paste(rows, first);
  EXPECT_EQ(paste(rows, first + "12\t20\t5\t20"), "Added Pair 3. The table already had Pair 1 and Pair 2");
  // Another group may well have the numbers of the first.
  EXPECT_EQ(paste(rows, "14\t20\t6\t20\n9\t20\t9\t20"), "Added Pair 4 and Pair 5");
  EXPECT_EQ(paste(rows, "strategy,result\nswitch,car\nstay,goat"), "Added Pair 6");
  EXPECT_EQ(paste(rows, "strategy,result\nswitch,goat\nstay,goat"), "Added Pair 7");
}

TEST(Pasting, HandInLinesGoByTheirSittings) {
  Rows rows{new_row({"Cy", "2", "3", "0", "0"})};
  EXPECT_EQ(paste(rows, line("Ana", {1, 2}, 1) + line("Ana", {1, 2}, 2) + line("Cy", {2, 3}, 3)),
            "Added Ana and Ana. The table already had Cy");
  rows = testing::parse_sheet(testing::sheet_text({rows}), doors_table()).rows;
  EXPECT_EQ(paste(rows, line("Ana B", {4, 6}, 2)), "Replaced Ana (was 1 of 2)");
  EXPECT_EQ(paste(rows, line("Ana", {1, 2}, 2)), "The table already had Ana B");
  EXPECT_THAT(paste(rows, "x" + line("Di", {1, 2}, 4).replace(10, 1, "2")), HasSubstr("is mistyped"));
  EXPECT_EQ(rows.size(), 3);
}

TEST(Pasting, ALineSentAgainKeepsTheNameThatTheTeacherCorrected) {
  Rows rows;
  paste(rows, line("anna", {1, 2}, 1));
  rows[0].cells[0] = "Ana María";
  rows = testing::parse_sheet(testing::sheet_text({rows}), doors_table()).rows;
  EXPECT_EQ(paste(rows, line("anna", {1, 2}, 1)), "The table already had Ana María");
  EXPECT_EQ(paste(rows, line("anna b", {3, 5}, 1)), "Replaced Ana María (was 1 of 2)");
  EXPECT_EQ(rows, (Rows{{"000001", {"Ana María", "3", "5", "", ""}, "000001", "anna b"}}));
}

TEST(Pasting, WorksOnAnyKindOfTable) {
  const TableKind dice{"dice", {{"six", "Six"}}};
  Rows rows;
  paste_into(rows, dice, "Team\tSix wins\tsix games\nA\t3\t20\n\t4\t21\n", "");
  paste_into(rows, dice, hand_in_line({{"B", {{1, 6}}}, "000000"}, dice, ""), "");
  EXPECT_EQ(testing::cells_in(rows), (Table{{"A", "3", "20"}, {"", "4", "21"}, {"B", "1", "6"}}));
  EXPECT_EQ(rows.back().id, "000000");
  EXPECT_EQ(testing::parse_sheet(testing::sheet_text({rows}), dice).rows, rows);
  EXPECT_THAT(testing::refusal([&] { testing::parse_sheet(testing::sheet_text({rows}), doors_table()); }),
              HasSubstr("damaged"));
  EXPECT_THAT(testing::refusal([&] { paste_into(rows, dice, "A\t7\t6", ""); }), HasSubstr("more times than trials"));
}

/// No two tallies have the same games, so each can be followed: the table must hold the latest of each, once.
TEST(Pasting, LosesNothingAndCountsNothingTwice) {
  Stream random({5}, Purpose::decoration);
  for (int round = 0; round < 200; ++round) {
    Rows rows;
    std::map<std::string, std::string> latest;
    std::uint64_t games = 1000;  // So that no row without a name is the total of those above it
    for (int pastes = 0; pastes < 6; ++pastes) {
      const bool is_lines = random.below(3) == 0;
      std::string text = is_lines ? "" : csv_line(doors_table().headings());
      std::map<std::string, int> namesakes;
      for (auto count = 1 + random.below(4); count > 0; --count) {
        if (is_lines) {
          const auto sitting = random.below(3);
          text += line("Ana", {0, ++games}, sitting);
          latest[sitting_from(sitting)] = std::to_string(games);
          continue;
        }
        Row cells{std::vector{"", "Red", "red", "B"}[random.below(4)], "", "", "", ""};
        const auto whose =
            cells[0].empty() ? std::to_string(games) : lower(cells[0]) + std::to_string(++namesakes[lower(cells[0])]);
        const auto parts = 1 + random.below(3);
        for (const std::size_t part : {1, 2}) {
          if ((parts & part) == 0) continue;
          cells[2 * part - 1] = "0";
          cells[2 * part] = latest[whose + '/' + std::to_string(part)] = std::to_string(++games);
        }
        text += csv_line(cells);
      }
      paste(rows, text);
      const Rows once = rows;
      paste(rows, text);
      ASSERT_EQ(rows, once) << text;
    }
    std::vector<std::string> held;
    for (const SheetRow& row : rows) held.insert(held.end(), {row[2], row[4]});
    std::erase(held, "");
    std::vector<std::string> expected;
    expected.reserve(latest.size());
    for (const auto& [whose, count] : latest) expected.push_back(count);
    ASSERT_THAT(held, ::testing::UnorderedElementsAreArray(expected));
  }
}

SheetRow edited(SheetRow row, Row cells) {
  row.cells = std::move(cells);
  return row;
}

Rows after_pasting(Rows rows, const std::string& text) {
  paste(rows, text);
  return rows;
}

TEST(Merging, NeitherWindowOverwritesTheOther) {
  const SheetRow a{"a", {"A", "1", "2", "", ""}}, b{"b", {"B", "3", "4", "1", "4"}}, c{"c", {"C", "5", "6", "", ""}};
  const SheetRow a_filled = edited(a, {"A", "1", "2", "0", "2"});
  EXPECT_EQ(merged({a}, {a, b}, {a, c}), (Rows{a, b, c}));
  EXPECT_EQ(merged({a}, {a, b}, {a, b}), (Rows{a, b}));
  EXPECT_EQ(merged({a, b}, {a, b, c}, {}), Rows{c});
  EXPECT_EQ(merged({a, b}, {}, {a_filled, b}), Rows{a_filled});
  EXPECT_EQ(merged({a}, {a_filled}, {b}), (Rows{a_filled, b}));
}

TEST(Merging, FollowsARowThatIsRenamedRecountedAndMoved) {
  const SheetRow a{"a", {"A", "1", "2", "", ""}}, b{"b", {"B", "1", "2", "", ""}};
  const Rows mine{edited(b, {"A", "1", "2", "", ""}), edited(a, {"B", "7", "9", "", ""})};
  EXPECT_EQ(merged({a, b}, mine, {edited(a, {"A", "1", "2", "0", "2"}), b}),
            (Rows{mine[0], edited(a, {"B", "7", "9", "0", "2"})}));
}

TEST(Merging, CellsThatCameToBothWindowsCountOnce) {
  const std::string cells = "A\t1\t2\t\t\n\t3\t4\t1\t4\n\t3\t4\t1\t4\n";
  const Rows theirs = after_pasting(after_pasting({}, cells), "a\t1\t2\t0\t2");
  ASSERT_EQ(theirs.size(), 3);
  EXPECT_EQ(merged({}, after_pasting({}, cells), theirs), theirs);
  const SheetRow namesake = new_row({"A", "0", "9", "", ""});
  EXPECT_EQ(merged({}, {namesake}, {theirs[0]}), (Rows{namesake, theirs[0]}));
}

TEST(Merging, ASittingCountsOnceWithItsLatestGamesAndItsCorrectedName) {
  const Rows early = after_pasting({}, line("D", {1, 2}, 1));
  const Rows late = after_pasting({}, line("D", {5, 9}, 1));
  EXPECT_EQ(merged({}, early, late), late);
  EXPECT_EQ(merged({}, late, early), late);
  EXPECT_EQ(testing::cells_in(merged({}, late, {edited(early[0], {"Di", "1", "2", "", ""})})),
            (Table{{"Di", "5", "9", "", ""}}));

  // In one window the line takes over a typed row, and in the other a later line adds a row.
  const Rows typed{new_row({"D", "1", "2", "", ""})};
  const Rows taken_over = after_pasting(typed, line("D", {1, 2}, 1));
  EXPECT_EQ(taken_over.at(0).id, typed[0].id);
  const Rows added = after_pasting(typed, line("D", {5, 9}, 1));
  EXPECT_EQ(merged(typed, taken_over, added), late);
  EXPECT_EQ(merged(typed, added, taken_over), late);
}

}  // namespace
}  // namespace monty
