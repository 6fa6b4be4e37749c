// The commands that an experiment gets from its description alone, and the guards that all commands share.
#include <nlohmann/json.hpp>

#include "cli/commands/simulate.h"
#include "cli/help.h"
#include "cli/parse.h"
#include "cli/shell.h"
#include "support/die_experiment.h"

namespace monty::testing {
namespace {

using Json = nlohmann::json;

std::string printed(const cli::Command& command, const std::string& words) {
  const cli::Call call = cli::read_call(command, split(words, ' '));
  ::testing::internal::CaptureStdout();
  const std::string error = refusal([&] { command.run(call); });
  const std::string out = ::testing::internal::GetCapturedStdout();
  return error == "accepted" ? out : error;
}

TEST_F(Shell, ADescriptionGivesSimulateItsTableJsonCsvAndLog) {
  const cli::Command simulate = cli::simulate_command(die_experiment);
  EXPECT_EQ(cli::usage(simulate), "monty simulate die [options]");
  const Json json =
      Json::parse(printed(simulate, "--seed 7 --set SIDES=2 --json --log " + (scratch_ / "log.csv").string()));
  const auto rows = split(file("log.csv"), '\n');
  EXPECT_EQ(rows.front(), "roll,face");
  EXPECT_EQ(json["ones"], std::ranges::count_if(rows, [](const std::string& row) { return row.ends_with(",1"); }));
  EXPECT_EQ(json["estimate"], json["ones"].get<double>() / 600);
  EXPECT_NEAR(json["estimate"].get<double>(), 0.5, 0.07);
  EXPECT_TRUE(json["low"] < json["estimate"] && json["estimate"] < json["high"]);
  EXPECT_THAT(printed(simulate, "--seed 7 --csv"), StartsWith("seed,trials,ones,estimate,low,high\n7,600,"));
  EXPECT_THAT(printed(simulate, "--seed 7"), AllOf(HasSubstr("600 rolls, seed 7"), HasSubstr("1/6 (16.7%)")));
  EXPECT_EQ(printed(simulate, "--seed 7 --source SIDES,BREAKS"), "the die broke");
  EXPECT_EQ(printed(simulate, "--set FACES=2"), "there is no parameter 'FACES'; use SIDES");
}

TEST_F(Shell, ADescriptionGivesExactItsFractionsAndReals) {
  const cli::Command exact = cli::exact_command(die_experiment);
  EXPECT_EQ(Json::parse(printed(exact, "--json --set SIDES=8")), (Json{{"chance", "1/8"}, {"half", 0.5}}));
  EXPECT_EQ(printed(exact, "--csv"), "chance,half\n1/6,0.5\n");
  EXPECT_THAT(printed(exact, ""), HasSubstr("sin(π/6)"));
}

TEST_F(Shell, OptionsOfOneNameKeepEachScenesOwnDescription) {
  const cli::Command& render = *cli::find_command("render");
  const auto entries = cli::glossary(render);
  EXPECT_THAT(entries,
              ::testing::Contains(::testing::Pair("--step N", EndsWith("From 1 to 2. Default: 1. For pi-compare"))));
  EXPECT_THAT(entries,
              ::testing::Contains(::testing::Pair("--trials N", EndsWith("Default: 1,000. For rps-simulate"))));
  // Whether the next word is a value has to be known before the scene is.
  for (const Setting* setting : render.options) {
    EXPECT_EQ(setting->kind == Setting::Kind::flag,
              find_setting(render.options, setting->name)->kind == Setting::Kind::flag)
        << setting->name;
  }
}

TEST_F(Shell, NoOutputReplacesAnInputByAnyPath) {
  ASSERT_EQ(
      run_process(
          shell("cp $DATA/tallies/class-by-group.csv r.csv && ln -s r.csv soft.csv && ln r.csv hard.csv && mkdir d && "
                "cp $DATA/pictures/doors-flat.png d.png && monty render pi --seed 1 -o a.svg && ln -s a.svg a.csv"),
          "")
          .status,
      0);
  const std::string before = file("r.csv") + file("d.png") + file("a.svg");
  for (const std::string name : {"r.csv", "d/../r.csv", "soft.csv", "hard.csv"}) {
    expect_refusal("render doors-class --tallies r.csv -o " + name, "would replace the input 'r.csv'");
  }
  for (const char* words : {"render doors-play --goat-picture d.png -o d.png", "insert d.png 1=goat -o ./d.png",
                            "insert doors 1=d.png -o d.png", "render a.svg -o a.csv"}) {
    expect_refusal(words, "would replace the input");
  }
  EXPECT_EQ(file("r.csv") + file("d.png") + file("a.svg"), before);
  std::filesystem::create_symlink(scratch_ / "d.png", scratch_ / "d/game-0001-1-closed.png");
  expect_refusal("play doors --seed 1 --goat-picture d.png --pictures d", "would replace the input 'd.png'");
  output("play doors --seed 1 --goat-picture d.png --pictures .");
  output("render a.svg --title Mine -o a.svg");
  EXPECT_THAT(file("a.svg"), HasSubstr("Mine"));
}

TEST_F(Shell, AFigureOfTheClassCanBeToldWhichColumnIsWhich) {
  write_file(scratch_ / "r.csv", "strategy,result,zz\nswitch,win,14\nswitch,lose,6\nstay,win,7\nstay,lose,13\n");
  output("render doors-class --tallies r.csv --column count=zz --seed 1 -o a.csv");
  EXPECT_THAT(file("a.csv"), HasSubstr(",14,20,7,20\n"));
  expect_refusal("render doors-class --column count=zz -o b.csv", "add --tallies");
}

TEST_F(Shell, EveryCsvCanBeWrittenForExcel) {
  const std::string mark = "\xef\xbb\xbf";
  EXPECT_THAT(output("exact doors --csv --excel"), AllOf(StartsWith(mark + "strategy"), HasSubstr(R"(=""2/3"")")));
  EXPECT_THAT(output("simulate doors --trials 3 --excel --log log.csv"), StartsWith(mark + "seed"));
  EXPECT_THAT(output("insert doors --excel"), StartsWith(mark + "door,"));
  output("render doors-vote --seed 1 -o vote.csv --excel");
  output("exercise circle 1 1 0 0 2 -o circle.csv --excel");
  for (const char* name : {"log.csv", "vote.csv", "circle.csv"}) EXPECT_THAT(file(name), StartsWith(mark)) << name;
  expect_refusal("render pi -o a.svg --excel", "--excel is for CSV");
}

TEST_F(Shell, AReversedListOfMovesIsWarnedOfEverywhere) {
  for (const std::string words :
       {"simulate rps", "render rps-play -o a.csv", "render rps-simulate -o a.csv", "play rps"}) {
    EXPECT_THAT(run(words + " --moves 'as listed: rock,paper,scissors'").err, HasSubstr("rock beats paper")) << words;
  }
}

TEST_F(Shell, SharesThatMakeAWholeAddUpToAHundred) {
  EXPECT_THAT(output("simulate doors --seed 103"), AllOf(HasSubstr(" 66.85% "), HasSubstr(" 33.15% ")));
}

TEST_F(Shell, CountsTooCoarseToShowTheAnswerAreNotArguedFrom) {
  EXPECT_THAT(output("exact doors --doors 100 --cars 10 --opened 50 --host ignorant"),
              AllOf(HasSubstr("switching wins with chance 1/5"), Not(HasSubstr("of them"))));
}

TEST_F(Shell, AFigureWhoseRulesWereEditedIsRunAgain) {
  const Ending ending = run_process(
      shell("sed s/Ignorant/angel/ $DATA/version-1.0/doors-simulate.svg > a.svg && monty render a.svg -o a.csv"), "");
  EXPECT_THAT(ending.err, HasSubstr("run again"));
  output("render doors-simulate --seed 7 --trials 12 --host angel --strategies switch,stay,random -o b.csv");
  EXPECT_EQ(file("a.csv"), file("b.csv"));
}

}  // namespace
}  // namespace monty::testing
