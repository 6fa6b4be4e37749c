// `monty check --lesson`.
#include <nlohmann/json.hpp>

#include "cli/shell.h"
#include "support/returns.h"

namespace monty::testing {
namespace {

class CheckingReturns : public Shell {
 protected:
  CheckingReturns() {
    write_file(scratch_ / "marbles.toml", marbles_lesson);
    std::filesystem::create_directories(scratch_ / "in/late");
    write_file(scratch_ / "in/a.txt", return_text(marbles_return("A", "blue", "28.6%", "Few are red")));
    write_file(scratch_ / "in/b.txt", labelled_text(marbles_return("B", "red", "0.286", "")));
    write_file(scratch_ / "in/late/a.txt", file("in/a.txt"));
    write_file(scratch_ / "in/.DS_Store", "x");
  }

  static std::vector<std::string> results_in(const std::string& json) {
    std::vector<std::string> all;
    const nlohmann::json parsed = nlohmann::json::parse(json);
    for (const auto& each : parsed.at("results"))
      all.push_back(nlohmann::json{each.at("file"), each.at("name"), each.at("score"), each.at("out_of")}.dump());
    return all;
  }
};

TEST_F(CheckingReturns, ScoresFilesOrAFolderAndCountsARepeatOnce) {
  for (const std::string operands : {"in/a.txt in/b.txt in/late/a.txt", "in"}) {
    const Ending ending = run("check --json --lesson marbles.toml " + operands);
    EXPECT_EQ(ending.status, 0);
    EXPECT_THAT(results_in(ending.out), ElementsAre(R"(["in/a.txt","A",2,2])", R"(["in/b.txt","B",1,2])"));
    EXPECT_EQ(ending.err, "monty: in/late/a.txt (A) came twice, and counts once\n");
  }
  EXPECT_THAT(output("check --lesson marbles.toml in"), AllOf(HasSubstr("1 of 2 right: Blue\n   1 wrong: Red"),
                                                              HasSubstr("? A: Few are red"), HasSubstr("2 returns.")));
  EXPECT_THAT(output("check --lesson marbles.toml --csv", file("in/b.txt")), HasSubstr("\nB,1,2,0,Red,0,0.286,1,,,"));
}

TEST_F(CheckingReturns, NamesWhatCannotBeReadAndScoresTheRest) {
  const Ending ending =
      run("check --json --lesson marbles.toml in/a.txt gone.txt $DATA/tallies/form.xlsx "
          "$DATA/release-8f27d20/returns/pi.txt");
  EXPECT_EQ(ending.status, 1);
  EXPECT_EQ(results_in(ending.out).size(), 1);
  EXPECT_EQ(nlohmann::json::parse(ending.out).at("unread").size(), 3);
  EXPECT_THAT(ending.err, AllOf(HasSubstr("gone.txt"), HasSubstr("form.xlsx is not counted: it has no return"),
                                HasSubstr("another lesson, 'Measuring by chance'")));
  expect_refusal("check --lesson marbles.toml gone.txt", "gone.txt");
  expect_refusal("check --lesson door in", "use doors");
  EXPECT_THAT(run("check in/a.txt").out, HasSubstr("--lesson"));
}

TEST_F(CheckingReturns, ReadsAFormsWorkbook) {
  const Ending ending = run("check --json --lesson marbles.toml $DATA/returns/form.xlsx");
  EXPECT_THAT(results_in(ending.out), ElementsAre(EndsWith(R"("Student 1",2,2])"), EndsWith(R"("Student 3",0,2])")));
  EXPECT_THAT(ending.err, HasSubstr("form.xlsx, row 3"));
}

TEST_F(CheckingReturns, ReadsEveryAnswerThatRelease8f27d20HandedIn) {
  for (const std::string lesson : {"doors", "evidence", "averages", "pi", "randomness"}) {
    SCOPED_TRACE(lesson);
    const std::string path =
        std::string(MONTY_TEST_DATA "/release-8f27d20/").append("returns/").append(lesson).append(".txt");
    const auto result =
        nlohmann::json::parse(output(std::string("check --json --lesson ").append(lesson), read_file(path, megabyte)))
            .at("results")
            .at(0);
    EXPECT_EQ(result.at("name"), "Student 1");
    EXPECT_GT(result.at("out_of"), 1);
    EXPECT_THAT(result.at("answers").dump(), HasSubstr("My last answer in " + lesson));
  }
  EXPECT_THAT(
      results_in(output(
          "check --json --lesson $DATA/release-8f27d20/lessons/doors.toml $DATA/release-8f27d20/returns/doors.txt")),
      ElementsAre(EndsWith(R"("Student 1",1,3])")));
}

TEST_F(CheckingReturns, ACopyOfTheEarlierLessonOnStreaksIsJudgedByTheRunThatItAsksAbout) {
  EXPECT_THAT(output("check --lesson $DATA/release-8f27d20/lessons/randomness.toml "
                     "$DATA/release-8f27d20/returns/randomness.txt"),
              HasSubstr("right: Likely"));
}

}  // namespace
}  // namespace monty::testing
