// What `pool` and `check` take in, through the real program.
#include "classroom/hand_in.h"
#include "cli/shell.h"
#include "support/doors_tallies.h"

namespace monty::testing {
namespace {

class Classroom : public Shell {
 protected:
  ClassRow total(const std::string& words, const std::string& input = "") const {
    return pooled(parse_tallies(output("pool " + words + " --csv", input)));
  }
};

TEST_F(Classroom, ReadsBackEveryFileOfTalliesThatMontyWrites) {
  for (const std::string rules :
       {"", " --host ignorant --strategies random,stay,switch", " --doors 5 --cars 2 --host angel"}) {
    const std::string run = " --trials 300 --seed 7" + rules;
    const ClassRow reported = total("-", output("simulate doors --csv --log log.csv" + run));
    EXPECT_GT(reported.tallies[0].wins, 50) << rules;
    EXPECT_EQ(reported.tallies[0].games == 300, rules.empty());
    EXPECT_EQ(total("log.csv"), reported) << rules;
    output("render doors-simulate -o chart.csv" + run);
    EXPECT_EQ(total("chart.csv"), reported) << rules;
  }
  for (const std::string name : {"$DATA/tallies/big-total.csv", "$DATA/tallies/form.xlsx"}) {
    output("render doors-class -o class.csv --tallies " + name);
    EXPECT_EQ(total("class.csv"), total(name));
    EXPECT_EQ(total("-", output("pool --excel " + name)), total(name));
  }
}

TEST_F(Classroom, AsksWhatAColumnHolds) {
  const std::string table = "Taktik,result,Anzahl\nswitch,win,13\nswitch,lose,7\n";
  expect_error(run("pool - --column strategy=Taktik", table), 2, "--column ROLE=HEADING");
  EXPECT_EQ(total("- --column strategy=Taktik --column count=Anzahl", table).tallies[0], (Tally{13, 20}));
}

TEST_F(Classroom, CountsHandInLinesPlayedUnderItsRules) {
  const auto line = [](const char* name, std::uint64_t sitting, int doors) {
    return hand_in_line({{name, {{sitting, 9}, {}}}, sitting_from(sitting)}, doors_table(),
                        rules_key({.doors = doors, .opened = doors - 2}));
  };
  const Ending ending = run("pool - --csv --doors 04", "Hi! " + line("Ana", 7, 4) + '\n' + line("Bo", 5, 3));
  EXPECT_EQ(ending.status, 0);
  EXPECT_THAT(ending.out, EndsWith("games\nAna,7,9,0,0\n"));
  EXPECT_THAT(ending.err, AllOf(HasSubstr("Bo 5/9"), HasSubstr("other rules")));
}

TEST_F(Classroom, ChecksCountsAndFormatApart) {
  const std::string check = "check $DATA/homework/one-space.txt";
  EXPECT_THAT(run(check + " --json").out, MatchesRegex(R"(.*"counts_ok": ?true,[^"]*"format_ok": ?false.*)"));
  EXPECT_THAT(output(check + " --lenient --excel"), StartsWith("\ufefffile,ok,"));
}

}  // namespace
}  // namespace monty::testing
