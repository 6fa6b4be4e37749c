#include "classroom/tallies/tallies.h"
#include "formats/encoding.h"

#include <gmock/gmock.h>

#include "core/files.h"
#include "formats/sheets/csv.h"
#include "formats/texts.h"
#include "support/doors_tallies.h"
#include "support/scratch.h"

namespace monty {

namespace {

using ::testing::HasSubstr;
using testing::refusal;
using testing::replaced;
using testing::utf16;
using Groups = std::vector<ClassRow>;

const std::string headings = "group,switch wins,switch games,stay wins,stay games\n";
const Groups pair_a{{"A", {{14, 20}, {6, 19}}}};

std::string sample(const std::string& name) { return read_file(MONTY_TEST_DATA "/tallies/" + name, megabyte); }

void expect_refusal(const std::string& text, const std::string& part) {
  EXPECT_THAT(refusal([&] { parse_tallies(text); }), HasSubstr(part)) << text;
}

TEST(Csv, QuotesOnlyWhereNeededAndDisarmsFormulas) {
  EXPECT_EQ(csv_text({{"a", "b,c"}, {"say \"hi\"", " x", ""}}), "a,\"b,c\"\n\"say \"\"hi\"\"\",\" x\",\n");
  for (const std::string text : {"=1+1", "+1", "-1", "@x", "\tx", "\rx", "'=1"}) {
    EXPECT_EQ(text_cell(text), "'" + text);
    EXPECT_EQ(cell_text(text_cell(text)), text);
  }
  EXPECT_EQ(text_cell("'tis <b>&"), "'tis <b>&");
}

TEST(Csv, ForExcelKeepsAccentsAndMakesNoDates) {
  const Table table{{"Größe", "Pair 1", "20", "-0.5", "1e-05", ""},
                    {"2/3", "1-2", "007", "3 May", "4pm", "1E5", "12345678901234567"}};
  const std::string text = excel_text(table);
  EXPECT_EQ(replaced(replaced(text, R"("="")", "<"), R"(""")", ">"),
            "\ufeffGröße,Pair 1,20,-0.5,1e-05,\n<2/3>,<1-2>,<007>,<3 May>,<4pm>,<1E5>,<12345678901234567>\n");
  EXPECT_EQ(csv_for_excel(csv_text(table)), text);
  CsvReader reader(text, ',');
  ASSERT_TRUE(reader.next() && reader.next());
  EXPECT_EQ(reader.row(), table[1]);
}

TEST(Tallies, ReadsBothSamples) {
  const auto by_group = load_tallies(MONTY_TEST_DATA "/tallies/class-by-group.csv");
  EXPECT_EQ(pooled(by_group), (ClassRow{"Total", {{78, 118}, {39, 120}}}));
  EXPECT_EQ(tallies_csv(by_group), sample("class-by-group.csv"));
  EXPECT_EQ(parse_tallies(sample("class-by-game.csv")),
            (Groups{{"Pair 1", {{2, 2}, {0, 2}}}, {"Pair 2", {{1, 2}, {1, 2}}}, {"Pair 3", {{1, 2}, {1, 2}}}}));
}

TEST(Tallies, SamplesReadTheSameHoweverTheyAreSaved) {
  for (const auto& text : {sample("class-by-group.csv"), sample("class-by-game.csv")}) {
    const auto tabs = replaced(replaced(text, ",", "\t"), "\n", "\r\n");
    const std::string forms[] = {
        replaced(text, ",", ";"),
        replaced(text, ",", " | "),
        "sep=;\n" + replaced(text, ",", ";"),
        replaced(text, "\n", "\r"),
        replaced(text, "\n", ",,,\n,,,\n\n"),
        replaced(text, "\n", ",remark\n"),
        '"' + replaced(replaced(std::string(trim(text)), ",", "\",\""), "\n", "\"\n\"") + '"',
        "\ufeff" + text,
        "Monty Hall: switch or stay, results\nPeriod 3; room 12\n\n" + text + "\nCollected on Monday\n",
        text + text.substr(0, text.find('\n') + 1),
        replaced(replaced(text, "witch", "WAP"), "tay", "tick"),
        replaced(replaced(text, "Car", "won"), "Goat", "LOST"),
        replaced(replaced(text, "Car", "Yes"), "Goat", "no"),
        replaced(replaced(text, "Car", "TRUE"), "Goat", "FALSE"),
        replaced(replaced(text, "Car", "1"), "Goat", "0"),
        tabs,
        utf16("\ufeff" + tabs, std::endian::little),
        utf16("\ufeff" + tabs, std::endian::big),
    };
    for (const auto& form : forms) EXPECT_EQ(parse_tallies(form), parse_tallies(text)) << form;
  }
}

TEST(Tallies, UnderstandsOtherHeadingsAndShapes) {
  for (const char* text : {
           "Stay_Games,Team,SwitchWins,stay-wins,Games (switch)\n19,A,14,6,20",
           "Name,Cars when swapping,Swap trials,Won (keep),Played (keep)\nA,14,20,6,19",
           "Pair,Switch wins,Switch losses,No switch wins,Goats (didn't switch)\nA,14,6,6,13",
           "Pair,Switch wins,Out of,Stay wins,Out of,Total games\nA,14,20,6,19,39",
           "Pair,Switched,Won by changing,Stayed,Won by sticking\nA,20,14,19,6",
           "Gruppe;switch won;switch total;switch win %;stay won;stay total\nA;14,0;20,00;70%;6.0;19",
           "Pair,Switch,,Stay,\n,Wins,Games,Wins,Games\nA,14,20,6,19",
           "group,strategy,wins,games\nA,switch,10,15\na,keep,6,19\nA,swap,4,5\nTotal,switch,14,20",
           "group,strategy,wins,losses\nA,Always switch,14,6\n,Never switch,6,13",
           "group,strategy,result,count\nA,switch,car,14\nA,switch,goat,6\nA,stay,car,6\nA,stay,goat,13",
       }) {
    EXPECT_EQ(parse_tallies(text), pair_a) << text;
  }
  EXPECT_EQ(parse_tallies("stay wins,stay games\n6,19"), (Groups{{"Group 1", {{}, {6, 19}}}}));
}

TEST(Tallies, ReadsTheQuestionsOfAForm) {
  for (const char* text : {
           "Did you switch?,Did you win?\nYes,Yes\nyes,No\nNo,no",
           "Did you stay?,Did you lose?\nn,n\nn,y\ny,y",
           "Game,Switch,Win\n1,1,1\n2,1,0\n3,0,0\nTotal,2,1",
           "Switch or stay?,What was behind your door?\nI switched,I won a car\nSwap,I won a goat\n\"No, stay\",no car",
           "What did you do?,What did you win?\nChanged doors,Car\nChanged doors,Goat\nKept my door,Goat",
           "First choice,Car door,Strategy,Did not win\n1,2,switch,no\n2,2,switch,yes\n3,1,stay,yes",
       }) {
    EXPECT_EQ(parse_tallies(text), (Groups{{"Class", {{1, 2}, {0, 1}}}})) << text;
  }
}

TEST(Tallies, KeepsNamesWhole) {
  const auto name = [](const std::string& bytes) { return parse_tallies(bytes).at(0).name; };
  EXPECT_EQ(name(in_utf8(headings + "Gr\xf6\xdf\x65 \x80\x92,1,2,1,2", "windows-1252")), "Größe €’");
  EXPECT_EQ(name(utf16("\ufeff" + headings + "山羊 🐐 عنزة,1,2,1,2", std::endian::little)), "山羊 🐐 عنزة");
  EXPECT_EQ(name(headings + "\"Left; \"\"back\"\",\r\nrow\",1,2,1,2"), "Left; \"back\",\r\nrow");
  EXPECT_EQ(name(headings + "\"Lucky\" Ducks,1,2,1,2\n\"B\",1,2,1,2"), "\"Lucky\" Ducks");
  EXPECT_EQ(parse_tallies("team,strategy,result\nPair 1,stay,car\npair\u00a0 １,stay,goat"),
            (Groups{{"Pair 1", {{}, {1, 2}}}}));
}

TEST(Tallies, CountsATotalOnce) {
  const std::string rows = "A,14,20,6,20\nB,11,20,9,20\n";
  for (const auto& body :
       {rows + "Total,25,40,15,40", rows + "SUM:,25,,15,", rows + ",25,40,15,40", rows + "Everyone,25,40,15,40",
        rows + "Total (2 pairs),25,40,15,40", "Class total,25,40,15,40\n" + rows, rows + "Average,12.5,20,7.5,20",
        std::string("A,14,20,6,20\nSubtotal,14,20,6,20\nB,11,20,9,20\nSubtotal,11,20,9,20")}) {
    EXPECT_EQ(parse_tallies(headings + body), parse_tallies(headings + rows)) << body;
  }
  EXPECT_EQ(parse_tallies(headings + rows + "Total Eclipse,12,20,7,20").at(2).name, "Total Eclipse");
  expect_refusal(headings + rows + "Total,25,40,16,40",
                 "row 4, column 'stay wins': the total is 16 but the groups add up to 15");
  expect_refusal("name,strategy,result\nA,switch,1\nTotal,switch,1", "row 3, column 'name': this could be a total");
}

TEST(Tallies, RefusesWithTheRowAndColumn) {
  expect_refusal("Title\r\n\r\n" + headings + "\"two\nlines\",1,2,1,2\n\nB,21,20,1,2",
                 "row 6, column 'switch wins': 21 wins in 20 games is more wins than games");
  const std::string all_but_games = headings + "A,1,2,1,";
  for (const char* count : {"-3", "2.5", "1.200", "lots", "3b", "70%"}) {
    expect_refusal(all_but_games + count, "row 2, column 'stay games': " + quote(count) + " is not a count");
  }
  expect_refusal(headings + "A,1,,1,2", "row 2, column 'switch games': it is empty beside 1 win");
  expect_refusal(headings + "A,,2,1,2", "row 2, column 'switch wins': the wins are missing");
  expect_refusal(headings + "A,1,2,1,20,5", "row 2, column 6: '5' is beyond the last column");
  expect_refusal(headings + "A,1,2,1,2\n\"B,1,2,1,2\n\"C\",1,2,1,2", "row 3, column 1: a quote (\") is never closed");
  expect_refusal("group,switch wins,stay wins\nA,1,2", "row 1, column 'switch wins': these wins have no column");
  expect_refusal("switch wins,swap wins,switch games\n1,1,2", "column 'swap wins': it means the same as");
  expect_refusal("swich wins,swich games,stay wins,stay games\n1,2,1,2", "column 'swich wins': it is unclear");
  expect_refusal("group,switch,stay\nA,14,6", "column 'stay': it could hold wins or games");
  expect_refusal("group,wins,games\nA,1,2", "nothing says which strategy");
  expect_refusal("strategy,wins,losses,games\nstay,1,2,4", "column 'losses': 1 win and 2 losses do not make 4 games");
  expect_refusal("strategy,result\nstay,llama", "row 2, column 'result': 'llama' is not a result");
  expect_refusal("strategy,result\nyes,car", "row 2, column 'strategy': 'yes' is not a strategy");
  expect_refusal("Pair 1,Switch,Car\nPair 1,Stay,Goat", "no row of headings");
  expect_refusal("Team,Tactic,Prize\nTeam A,Kept my door,Goat\nTeam A,I swapped,Car",
                 "row 1, column 'Prize': nothing says");
  expect_refusal(" \n", "nothing in it");
  expect_refusal("PK\x03\x04", "save it as CSV");
  expect_refusal("%PDF-1.7", "neither text nor");
}

TEST(Tallies, ReadsLargeCountsUpToTheLimit) {
  EXPECT_EQ(parse_tallies(headings + "A,\"1,200\",2 000,1.000.000,1e15"),
            (Groups{{"A", {{1200, 2000}, {1'000'000, 1'000'000'000'000'000}}}}));
  expect_refusal(replaced(headings, ",", ";") + "A;1;1,200;1;2", "'1,200' is not a count");
  expect_refusal(headings + "A,1,1000000000000001,1,2", "past the limit");
  expect_refusal(headings + "A,1,99999999999999999999999,1,2", "past the limit");
  std::string many = headings;
  for (int i = 0; i < 1001; ++i) many += "A,0,1000000000000000,0,0\n";
  expect_refusal(many, "row 1002, column 'group': the class's games add up past");
}

TEST(Tallies, RefusesMoreGroupsThanCanBeDrawn) {
  std::string many = "stay wins,stay games\n";
  for (std::size_t i = 0; i <= most_groups; ++i) many += "0,1\n";
  EXPECT_THAT(refusal([&] { parse_tallies(many); }),
              HasSubstr("row 100002, column 'stay wins': there are more than 100,000 groups"));
  many = headings;
  for (int i = 0; i < 101; ++i) many += std::string(100'000, 'x') + ",0,1,0,1\n";
  EXPECT_THAT(refusal([&] { parse_tallies(many); }), HasSubstr("more than 10 MB"));
}

TEST(Tallies, LoadingNamesTheFileAndRefusesAHugeOne) {
  const testing::Scratch scratch;
  const auto path = scratch / "class.csv";
  write_file(path, headings);
  EXPECT_THAT(refusal([&] { load_tallies(path); }), HasSubstr("class.csv': there are headings but no results"));
  std::filesystem::resize_file(path, 50 * megabyte + 1);
  EXPECT_THAT(refusal([&] { load_tallies(path); }), HasSubstr("larger than 50 MB"));
}

TEST(Tallies, APasteNeedsNoHeadings) {
  EXPECT_EQ(parse_pasted_tallies("A\t14\t20\t6\t19\r\n"), pair_a);
  EXPECT_EQ(parse_pasted_tallies("team\tstay wins\tstay games\tswitch wins\tswitch games\nA\t6\t19\t14\t20"), pair_a);
  EXPECT_EQ(parse_pasted_tallies("14\t20\t6\t19\t\n"), (Groups{{"", {{14, 20}, {6, 19}}}}));
  EXPECT_EQ(parse_pasted_tallies("7\t14\t20\t6\t19"), (Groups{{"7", {{14, 20}, {6, 19}}}}));
  EXPECT_THAT(refusal([] { parse_pasted_tallies("A\t21\t20\t6\t19"); }), HasSubstr("row 1, column 'switch wins'"));
}

TEST(Tallies, AnyGroupsSurviveBeingWritten) {
  const std::vector<std::string> pieces =
      split("Total|all|Mean|'|\"|=|-|@|,|;|a|7|0|2/3|山|sep=;|stay wins;stay games", '|');
  const std::vector<std::string> blanks{" ", "\t", "\n", "\r", "\r\n", "\u00a0", "|"};
  Stream random({1}, Purpose::decoration);
  const auto tally = [&] { return Tally{random.below(2), 1}; };
  for (int round = 0; round < 3000; ++round) {
    Groups groups;
    for (auto count = random.below(5); count > 0; --count) {
      ClassRow group =
          random.below(4) == 0 ? pooled(groups) : ClassRow{"", {tally(), random.below(2) ? tally() : Tally{}}};
      group.name.clear();
      for (auto length = random.below(4); length > 0; --length) {
        const auto& kind = random.below(3) == 0 ? blanks : pieces;
        group.name += kind[random.below(kind.size())];
      }
      groups.push_back(group);
    }
    ASSERT_EQ(parse_tallies(tallies_csv(groups)), groups);
    ASSERT_EQ(parse_tallies(excel_text(tallies_table(groups))), groups);
  }
}

TEST(Tallies, DamagedFilesAreReadSoundlyOrRefusedInOneLine) {
  Stream random({2}, Purpose::decoration);
  for (const auto& text : {sample("class-by-group.csv"), sample("class-by-game.csv")}) {
    for (int round = 0; round < 1000; ++round) {
      const auto message = refusal([&] {
        for (const ClassRow& group : parse_pasted_tallies(testing::damaged(text, random))) {
          EXPECT_TRUE(group.tallies[0].wins <= group.tallies[0].games &&
                      group.tallies[1].wins <= group.tallies[1].games);
        }
      });
      ASSERT_EQ(message.find('\n'), std::string::npos) << message;
    }
  }
}

}  // namespace
}  // namespace monty
