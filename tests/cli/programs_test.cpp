// The commands that take a program in Python.
#include <nlohmann/json.hpp>

#include "cli/shell.h"
#include "core/text.h"

namespace monty::testing {
namespace {

using Json = nlohmann::json;

class Programs : public Shell {
 protected:
  Json json(const std::string& words) const { return Json::parse(output(words + " --json")); }

  /// Its `return` is on line 3.
  std::string returning(const std::string& outcome) const {
    write_file(scratch_ / "a.py", "from random import *\ndef trial():\n    return " + outcome + "\n");
    return "a.py";
  }

  const std::string medical = "$DATA/python/known/medical_test.py";
};

TEST_F(Programs, ExactGivesFractionsAndTheReasonInCounts) {
  const Json answer = json("exact " + medical);
  EXPECT_EQ(answer["outcomes"], Json::parse(R"([{"value":false,"exact":"99/109"},{"value":true,"exact":"10/109"}])"));
  EXPECT_EQ(answer["function"], "trial");
  EXPECT_EQ(answer["parameters"]["ILL"], 0.01);
  EXPECT_EQ(answer["counted"], "981/10000");
  EXPECT_EQ(answer["unresolved"], "0");
  EXPECT_EQ(answer["mean"], "10/109");
  EXPECT_THAT(output("exact " + medical), HasSubstr("True in 90 of the 981 trials that count"));
  EXPECT_EQ(json("exact --set ILL=1/2 " + medical)["outcomes"][1]["exact"], "10/11");
  EXPECT_EQ(json("exact " + returning("(1, 'a')"))["outcomes"][0]["value"], Json::parse(R"([1,"a"])"));
  EXPECT_TRUE(json("exact a.py")["mean"].is_null());
  EXPECT_THAT(output("exact " + returning("True if random() < 0.5 else None")), HasSubstr("end with return False"));
  EXPECT_THAT(json("exact " + returning("None"))["outcomes"], IsEmpty());
}

TEST_F(Programs, SimulateIsTheSameOnAnyThreadsAndInItsLog) {
  const std::string command = "simulate " + medical + " --seed 7 --trials 3000";
  const Json result = json(command + " --threads 1");
  EXPECT_EQ(result, json(command + " --threads 5"));
  EXPECT_EQ(result, json(command + " --log log.csv"));
  EXPECT_EQ(result["outcomes"][1]["exact"], "10/109");
  const auto rows = split(std::string(trim(file("log.csv"))), '\n');
  EXPECT_EQ(rows.front(), "trial,counts,outcome,draws");
  const auto ill = std::ranges::count_if(rows, [](const std::string& row) { return split(row, ',')[2] == "1"; });
  EXPECT_EQ(result["outcomes"][1]["count"], ill);
  EXPECT_THAT(output(command + " --csv"), StartsWith("seed,trials,value,count,estimate,low,high,exact\n7,3000,0,"));
}

TEST_F(Programs, ManyNumbersGoIntoBins) {
  const Json result = json("simulate --seed 7 " + returning("gauss(10, 2)"));
  EXPECT_FALSE(result.contains("outcomes"));
  int count = 0;
  for (const Json& bin : result["bins"]) count += bin["count"].get<int>();
  EXPECT_EQ(count, 10'000);
  EXPECT_NEAR(result["mean"].get<double>(), 10, 0.1);
  EXPECT_NEAR(result["sd"].get<double>(), 2, 0.1);
}

TEST_F(Programs, ErrorsShowTheirLineAndHaveTheirStatus) {
  const auto expect = [&](const std::string& words, int status, const std::string& part) {
    const Ending ending = run(words);
    EXPECT_EQ(ending.status, status) << words;
    EXPECT_EQ(ending.out, "") << words;
    EXPECT_THAT(ending.err, AllOf(MatchesRegex("monty: line 3, column [0-9]+: [^\n]+\n    return [^\n]+\n +\\^\n"),
                                  HasSubstr(part)));
  };
  expect("exact " + returning("gauss(0, 1)"), 1, "`monty simulate`");
  expect("exact " + returning("6 / randint(0, 3)"), 2, "1/4");
  expect("exact a.py", 2, "randint(0, 3) gave 0");
  expect("simulate a.py --seed 7", 2, "randint(0, 3) gave 0");
  expect("render a.py -o a.svg", 2, "randint(0, 3) gave 0");
  expect("simulate " + returning("eval('1')"), 2, "eval");
  expect_refusal("exact " + medical + " --set WELL=1", "WELL");
  expect_refusal("simulate absent.py", "absent.py");
  expect_refusal("exact $DATA/python/homework/one_and_zero.py", "montyalways or montynever");
}

TEST_F(Programs, AnyEncodingThatIsMarkedOrNamedWillDo) {
  returning("'é'");
  for (const std::string encoding : {"UTF-16", "UTF-16BE", "WINDOWS-1252"}) {
    const Ending ending =
        run_process(shell("sed 's/$/\\r/' a.py | iconv -f UTF-8 -t " + encoding + " > b.py; monty exact b.py --csv" +
                          (encoding == "UTF-16" ? "" : " --encoding " + encoding)));
    EXPECT_EQ(ending.out, "value,exact,chance\né,1,1\n") << encoding << ending.err;
  }
}

TEST_F(Programs, AFigureAndALinkCarryTheSource) {
  output("render " + medical + " --set ILL=0.5 --seed 7 -o a.svg");
  output("render a.svg -o b.svg");
  EXPECT_THAT(file("a.svg"), HasSubstr("10/11"));
  EXPECT_TRUE(file("a.svg") == file("b.svg"));
  output("render " + medical + " --scene own-explain -o c.svg");
  EXPECT_THAT(file("c.svg"), HasSubstr("90 of the 981"));

  const std::string link = "'page.html#scene=own-simulate&trials=5&source=def+trial():%0A+return+3";
  output("render " + link + "' -o hidden.csv");
  output("render " + link + "&show-answers' -o shown.csv");
  EXPECT_THAT(file("hidden.csv"), MatchesRegex("outcome[^\n]+\n3,5,[^\n]+,\n"));
  EXPECT_THAT(file("shown.csv"), EndsWith(",1\n"));
  expect_refusal("render 'page.html#scene=pi&seed=%' -o a.svg", "link");
}

TEST_F(Programs, CheckSolvesProgramsAmongTranscripts) {
  write_file(scratch_ / "games.txt", output("exercise games --seed 7", "1000\n"));
  const std::string files = "check $DATA/python/homework/{one_and_zero,host_opens_car}.py games.txt";
  const Ending ending = run(files + " --json");
  EXPECT_EQ(ending.status, 1);
  const Json results = Json::parse(ending.out)["results"];
  EXPECT_EQ(results[0]["functions"], Json::parse(R"({"montyalways":{"exact":"2/3"},"montynever":{"exact":"1/3"}})"));
  EXPECT_EQ(results[0]["ok"], true);
  EXPECT_EQ(results[1]["ok"], false);
  EXPECT_EQ(results[1]["verdict"], "fail");
  EXPECT_FALSE(results[2].contains("functions"));
  const Ending unsure = run("check $DATA/python/homework/asks_the_player.py --json");
  EXPECT_EQ(unsure.status, 1);
  EXPECT_EQ(Json::parse(unsure.out)["results"][0]["verdict"], "unsure");
  EXPECT_THAT(run(files + " --csv").out,
              AllOf(HasSubstr("exercise,montyalways,montynever,verdict\n"), HasSubstr(",program,2/3,1/3,pass\n")));
  EXPECT_THAT(output("check < $DATA/python/homework/one_and_zero.py"), HasSubstr("exactly 2/3"));
}

TEST_F(Programs, AMeanWithTrialsLeftUnresolvedIsNotCalledExact) {
  EXPECT_THAT(output("simulate collector --seed 7"), HasSubstr(", in theory about 14.7\n"));
  EXPECT_NE(nlohmann::json::parse(output("simulate collector --seed 7 --json"))["unresolved"], "0");
  EXPECT_EQ(nlohmann::json::parse(output("simulate dice --seed 7 --json"))["unresolved"], "0");
}

}  // namespace
}  // namespace monty::testing
