// `simulate`, `exact`, `pool` and `check`, as a script reads them.
#include <nlohmann/json.hpp>

#include "cli/shell.h"
#include "core/text.h"
#include "formats/sheets/csv.h"

namespace monty::testing {
namespace {

using Json = nlohmann::ordered_json;

class Numbers : public Shell {
 protected:
  Json json(const std::string& words) const { return Json::parse(output(words + " --json")); }

  /// How many rows of a CSV file hold this value under this heading.
  int rows_with(const std::string& name, const std::string& heading, const std::string& value) const {
    const std::string text = file(name);
    CsvReader reader(text, ',');
    reader.next();
    const auto column = std::find(reader.row().begin(), reader.row().end(), heading) - reader.row().begin();
    int rows = 0;
    while (reader.next()) rows += reader.row().at(column) == value ? 1 : 0;
    return rows;
  }
};

std::string keys(const Json& json) {
  std::vector<std::string> names;
  for (const auto& item : json.items()) names.push_back(item.key());
  return join(names, " ");
}

TEST_F(Numbers, SimulationsHaveTheDocumentedKeys) {
  const Json doors = json("simulate doors --seed 7 --strategies random,switch");
  EXPECT_EQ(keys(doors), "seed trials rules strategies");
  EXPECT_EQ(doors["seed"], "7");
  EXPECT_EQ(doors["trials"], 10'000);
  EXPECT_EQ(keys(doors["strategies"]), "random switch");
  EXPECT_EQ(keys(doors["strategies"]["switch"]), "overall given_offer");
  const Json& rate = doors["strategies"]["switch"]["overall"];
  EXPECT_EQ(keys(rate), "wins games estimate low high exact");
  EXPECT_EQ(rate["estimate"], rate["wins"].get<double>() / 10'000);
  EXPECT_NEAR(rate["estimate"].get<double>(), 2.0 / 3, 0.02);
  EXPECT_EQ(rate["exact"], "2/3");

  EXPECT_EQ(keys(json("simulate pi")), "seed trials inside estimate low high");
  const Json rps = json("simulate rps");
  EXPECT_EQ(keys(rps), "seed trials players wins ties losses");
  EXPECT_EQ(rps["players"].dump(), R"(["learner","rotate"])");
}

TEST_F(Numbers, WhatHasNoGamesBehindItIsNull) {
  const std::string never_offered = "simulate doors --host devil --priors 0,1,0 --pick 1";
  EXPECT_EQ(json(never_offered)["strategies"]["switch"]["given_offer"].dump(),
            R"({"wins":0,"games":0,"estimate":null,"low":null,"high":null,"exact":null})");
  EXPECT_THAT(output(never_offered), MatchesRegex(".*0 of 0 +– +– +–\n"));
  EXPECT_TRUE(json("simulate pi --method halton")["low"].is_null());
  const Json series = json("simulate pi --method leibniz --trials 10");
  EXPECT_TRUE(series["inside"].is_null());
  EXPECT_NEAR(series["estimate"].get<double>(), 3.0418396189, 1e-10);
}

TEST_F(Numbers, AFreshSeedIsShownAndRepeatsTheRun) {
  const Json first = json("simulate pi");
  EXPECT_EQ(json("simulate pi --seed " + first["seed"].get<std::string>()), first);
  EXPECT_THAT(output("simulate pi --seed Zoë"), HasSubstr("seed Zoë"));
  EXPECT_THAT(output("simulate pi --seed =1+1 --csv"), HasSubstr("\n'=1+1,5000,random,"));
}

TEST_F(Numbers, ThreadsChangeNothing) {
  for (const std::string what : {"doors", "doors --doors 9 --host ignorant", "pi", "pi --method halton"}) {
    const std::string command = "simulate " + what + " --seed 3 --trials 5,000,003 --csv --threads ";
    EXPECT_EQ(output(command + "1"), output(command + "7")) << what;
  }
}

TEST_F(Numbers, CtrlCGivesExactlyTheShorterRun) {
  for (const std::string what : {"doors", "pi", "rps", "doors --log all.csv"}) {
    // The bar shows that the run is under way.
    Process running(monty("simulate " + what + " --seed 5 --trials 1e15 --json >so-far.json", true));
    running.await(" left");
    running.interrupt();
    const Ending ending = running.wait();
    EXPECT_EQ(ending.status, 130);
    EXPECT_THAT(ending.out, AllOf(HasSubstr("/s"), HasSubstr("stopped after")));
    EXPECT_THAT(files(), ElementsAre("so-far.json"));
    const Json so_far = Json::parse(file("so-far.json"));
    EXPECT_EQ(json("simulate " + split(what, ' ')[0] + " --seed 5 --trials " + so_far["trials"].dump()), so_far);
  }
}

TEST_F(Numbers, ALogSentToStdoutKeepsWhatItsFileHeld) {
  const std::string command = "simulate doors --seed 2 --trials 5 --log ";
  const std::string table = output(command + "log.csv");
  write_file(scratch_ / "all.txt", "earlier\n");
  output(command + "/dev/stdout >> all.txt");
  EXPECT_EQ(file("all.txt"), "earlier\n" + file("log.csv") + table);
}

TEST_F(Numbers, TheLogAddsUpToTheCounts) {
  for (const std::string rules : {"", "--doors 6 --cars 2 --opened 2 --host ignorant", "--host devil"}) {
    const std::string command = "simulate doors --seed 2 --trials 5001 --strategies switch,stay,random " + rules;
    const Json result = json(command + " --log log.csv");
    EXPECT_EQ(result, json(command));
    for (const auto& [name, rates] : result["strategies"].items()) {
      EXPECT_EQ(rates["overall"]["wins"], rows_with("log.csv", name + "_wins", "1"));
      EXPECT_EQ(rates["given_offer"]["games"], rows_with("log.csv", "outcome", "offer"));
    }
  }
  const Json dots = json("simulate pi --seed 2 --trials 9001 --log log.csv");
  EXPECT_EQ(dots["inside"], rows_with("log.csv", "inside", "1"));
  const Json throws = json("simulate rps --seed 2 --players markov,random --trials 3000 --log log.csv");
  EXPECT_EQ(throws["wins"], rows_with("log.csv", "result", "win"));
  EXPECT_EQ(throws["losses"], rows_with("log.csv", "result", "loss"));
}

TEST_F(Numbers, ExactGivesTheKnownValues) {
  // Switching overall, given an offer, and after each door that can open.
  const std::map<std::string, std::string> known{{"", "2/3 2/3 2/3 2/3"},
                                                 {"--host ignorant", "1/3 1/2 1/2 1/2"},
                                                 {"--host crawl", "2/3 2/3 1/2 1"},
                                                 {"--host biased --bias 1/4", "2/3 2/3 4/7 4/5"},
                                                 {"--host devil", "0 0 0 0"},
                                                 {"--host angel", "1 1 1 1"},
                                                 {"--doors 4 --opened 1", "3/8 3/8 3/8 3/8 3/8"},
                                                 {"--doors 10", "9/10 9/10"},
                                                 {"--priors 1/2,3/10,1/5", "1/2 1/2 4/9 6/11"}};
  for (const auto& [rules, expected] : known) {
    const Json exact = json("exact doors --pick 1 " + rules);
    const Json& switching = exact["strategies"]["switch"];
    std::vector<std::string> chances{switching["overall"]["exact"], switching["given_offer"]["exact"]};
    for (const Json& each : exact.value("by_opened", Json::array())) chances.push_back(each["switch"]);
    EXPECT_EQ(join(chances, " "), expected) << rules;
  }
  EXPECT_THAT(output("exact doors --doors 8 --cars 3 --opened 2 --csv"), HasSubstr("\nswitch,21/40,21/40\n"));
  EXPECT_EQ(json("exact doors --switch-chance 0.25")["strategies"]["random"]["overall"].dump(), R"({"exact":"5/12"})");
}

TEST_F(Numbers, ExactShowsItsWorking) {
  EXPECT_EQ(keys(json("exact doors")), "rules strategies");
  EXPECT_EQ(json("exact doors --pick 1")["by_opened"][1].dump(),
            R"({"opened":[3],"chance":"1/2","switch":"2/3","stay":"1/3"})");
  EXPECT_THAT(output("exact doors"), AllOf(HasSubstr("Imagine 300 games"), HasSubstr("happens in 150 games"),
                                           HasSubstr("Switching wins 100 of them: 2/3")));
}

TEST_F(Numbers, PoolAddsUpTheClass) {
  const Json pool = json("pool $DATA/tallies/class-by-group.csv");
  EXPECT_EQ(keys(pool), "groups total warnings");
  EXPECT_EQ(keys(pool["groups"][0]), "name switch stay");
  EXPECT_EQ(keys(pool["total"]), "switch stay");
  EXPECT_THAT(pool["total"]["switch"].dump(), AllOf(HasSubstr(R"("wins":78,"games":118)"), HasSubstr("2/3")));
  EXPECT_THAT(output("pool $DATA/tallies/class-by-game.csv"), MatchesRegex(".*switch +4 of 6.*stay +2 of 6.*"));

  const std::string headings = "Group,Switch wins,Switch games,Stay wins,Stay games\n";
  EXPECT_THAT(output("pool - --csv", headings + "=1+1,3,4,0,0\n"), EndsWith("\n'=1+1,3,4,0,0\n"));
  expect_error(run("pool -", headings + "A,5,4,1,2\n"), 2, "row 2");
  expect_refusal("pool absent.csv", "'absent.csv'");
}

TEST_F(Numbers, CheckPassesOurOwnExercises) {
  for (const std::string exercise : {"games", "digits", "change"}) {
    EXPECT_EQ(output("check", output("exercise " + exercise + " --seed 4", "100000\n")),
              "ok    stdin (" + exercise + ")\n");
  }
}

TEST_F(Numbers, CheckMarksEveryFileThoughSomeFail) {
  const std::string good = output("exercise games --seed 4", "1000\n");
  write_file(scratch_ / "good.txt", good);
  write_file(scratch_ / "bad.txt", std::string(good).erase(good.find(":  "), 1));
  const Ending ending = run("check bad.txt absent.txt good.txt --json");
  EXPECT_EQ(ending.status, 1);
  const Json results = Json::parse(ending.out)["results"];
  ASSERT_EQ(results.size(), 3);
  EXPECT_THAT(results[0].dump(), StartsWith(R"({"file":"bad.txt","ok":false,"reasons":["line)"));
  EXPECT_THAT(results[1].dump(), StartsWith(R"({"file":"absent.txt","ok":false,"reasons":["cannot read)"));
  EXPECT_THAT(results[2].dump(), StartsWith(R"({"file":"good.txt","ok":true,"reasons":[])"));
  expect_refusal("check absent.txt", "'absent.txt'");
}

}  // namespace
}  // namespace monty::testing
