// `pool` for the ready-made experiments, and its answer to the sceptic.
#include <nlohmann/json.hpp>

#include "cli/shell.h"

namespace monty::testing {
namespace {

using Pooling = Shell;

TEST_F(Pooling, EachTotalHasItsChanceAtOneHalf) {
  const std::string table = "group,switch wins,switch games,stay wins,stay games\nA,80,120,0,5\n";
  const auto pool = nlohmann::json::parse(output("pool - --json", table));
  EXPECT_NEAR(pool["total"]["switch"]["p_value"].get<double>(), 0.000165, 5e-7);
  EXPECT_EQ(pool["total"]["stay"]["p_value"], 1);
  EXPECT_FALSE(pool["groups"][0]["switch"].contains("p_value"));
  EXPECT_THAT(output("pool -", table), EndsWith("about once in 6,000 classes.\n"));
}

TEST_F(Pooling, TellsTheExperimentByItsHeadingsAndDrawsWhatItWrote) {
  const std::string table = "group,seven times,seven trials,twelve times,twelve trials\nA,7,36,1,36\n";
  EXPECT_THAT(output("pool -", table), MatchesRegex(".*seven +7 of 36.*1/6.*twelve +1 of 36.*1/36.*"));
  EXPECT_EQ(output("pool - --csv --experiment dice", "A,7,36,1,36"), table);
  EXPECT_EQ(run_process(shell("cat > a.csv; monty render dice-class --tallies a.csv -o b.csv"), table).status, 0);
  EXPECT_EQ(output("pool b.csv --csv"), table);
  expect_error(run("pool - --doors 4", table), 2, "--doors is not for ");
  expect_error(run("pool - --experiment cards", table), 2, "use doors, medical-test");
}

TEST_F(Pooling, OtherDiceHaveOtherColumnsInFilesAndInFigures) {
  const std::string table = "group,rolls,10s,18s\nA,36,5,1\n";
  EXPECT_THAT(output("pool - --set DICE=3", table),
              MatchesRegex(".*A sum of 10.*sum10 +5 of 36.*1/8.*sum18 +1 of 36.*1/216.*"));
  EXPECT_EQ(run_process(shell("cat > a.csv; monty render dice-class --set DICE=3 --tallies a.csv -o a.svg && "
                              "monty render a.svg -o b.csv"),
                        table)
                .status,
            0);
  EXPECT_EQ(output("pool b.csv --csv --set DICE=3"),
            "group,sum10 times,sum10 trials,sum18 times,sum18 trials\nA,5,36,1,36\n");
}

/// The exact chances are those that release 8f27d20 gave.
TEST_F(Pooling, TheUsualColumnsAreReadUnderAnyRules) {
  EXPECT_THAT(output("pool - --set DICE=3", "group,rolls,sevens,twelves\nA,36,7,1\n"),
              MatchesRegex(".*seven +7 of 36.*5/72.*twelve +1 of 36.*25/216.*"));
  EXPECT_THAT(output("pool - --json --set RIGHT=0.9", "group,balls,middle,edge\nA,20,0,7\n"),
              MatchesRegex(".*middle.*3720087/2500000000.*edge.*1743392201/5000000000.*"));
  EXPECT_EQ(output("pool - --csv --set TOSSES=3", "group,long times,long trials\nA,0,10\n"),
            "group,long times,long trials\nA,0,10\n");
}

/// The line was made from the description of the format, and must be read for good.
TEST_F(Pooling, TellsTheExperimentByItsHandInLines) {
  const std::string line = "MONTY1 Ana 7/10 0HKE-K7Q2M9-NRAE5G";
  EXPECT_THAT(output("pool - --csv --set PEOPLE=30", line), StartsWith("group,match times,match trials\nAna,"));
  expect_error(run("pool -", line), 2, "other rules");
}

TEST_F(Pooling, AScriptIsToldOfALineThatIsLeftOutAndABadRuleIsNotBlamedOnTheFile) {
  const std::string lines = "MONTY1 Ana 7/10 0HKE-K7Q2M9-NRAE5G\nMONTY1 Bo 7/10 0HKE-K7Q2M9-NRAE5H";
  const auto pool = nlohmann::json::parse(run("pool - --json --set PEOPLE=30", lines).out);
  EXPECT_THAT(pool["warnings"].get<std::vector<std::string>>(), ::testing::ElementsAre(HasSubstr("Bo 7/10")));
  expect_error(run_process(shell("cat > a.csv; monty pool a.csv --experiment birthday --set PEOPLE=0"), "A,1,2"), 2,
               "monty: --set");
  expect_error(run("render dice --tallies a.csv -o a.png"), 2, "use dice-class");
  expect_error(run("render galtn -o a.png"), 2, "did you mean galton-vote, galton,");
}

}  // namespace
}  // namespace monty::testing
