// The ready-made experiments at the command line.
#include <nlohmann/json.hpp>

#include "cli/shell.h"

namespace monty::testing {
namespace {

using Examples = Shell;

TEST_F(Examples, ANameDoesWhatItsPrintedProgramDoes) {
  for (const auto& [name, set] : std::map<std::string, std::string>{{"medical-test", " --set ILL=1/8"},
                                                                    {"birthday", " --set PEOPLE=30"},
                                                                    {"streaks", ""},
                                                                    {"de-mere", " --set DICE=2"}}) {
    EXPECT_THAT(output("examples"), HasSubstr(name + " "));
    write_file(scratch_ / "a.py", output("examples " + name));
    for (const std::string command : {"exact --json ", "simulate --json --seed 7 --trials 500 "}) {
      const std::string named = output(std::string(command).append(name).append(set));
      EXPECT_EQ(named, output(std::string(command).append("a.py").append(set)));
      EXPECT_TRUE(nlohmann::json::parse(named)["outcomes"][0]["exact"].is_string()) << named;
    }
  }
}

TEST_F(Examples, RenderTakesEveryKindOfName) {
  output("render boxes --seed 7 --trials 2000 -o boxes.csv");
  EXPECT_THAT(file("boxes.csv"), HasSubstr("0.666666"));
  EXPECT_THAT(output("render two-children --set TUESDAY=false --json -o children.csv"), HasSubstr("own-simulate"));
  EXPECT_THAT(file("children.csv"), HasSubstr("0.333333"));
  EXPECT_THAT(output("render ruin --scene own-explain --json -o tree.csv"), HasSubstr("own-explain"));
}

TEST_F(Examples, BadInputNamesTheCause) {
  expect_refusal("examples dise", "'dise' is not an example; use medical-test, dice");
  expect_refusal("examples dice ruin", "one word too many");
  expect_refusal("exact dice --set DICE=1000", "--set DICE '1000': out of range; use a whole number from 1 to 100");
  expect_refusal("simulate ruin --set START=11", "use at most 10, which is the goal");
  expect_refusal("render galton --set LEFT=1 -o a.png", "there is no parameter 'LEFT'; use ROWS or RIGHT");
}

}  // namespace
}  // namespace monty::testing
