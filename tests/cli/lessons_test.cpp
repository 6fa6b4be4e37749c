#include "cli/shell.h"

namespace monty::testing {
namespace {

using Lessons = Shell;

TEST_F(Lessons, AreListedAndPrintedAsTheirFiles) {
  EXPECT_THAT(output("lessons"),
              MatchesRegex("name +title +minutes\ndoors .*\nevidence .*\naverages .*\npi .*\nrandomness .*"));
  EXPECT_EQ(output("lessons pi"), read_file(MONTY_SOURCE "/assets/lessons/pi.toml", megabyte));
  expect_refusal("lessons door", "use doors, evidence, averages, pi or randomness");
}

TEST_F(Lessons, AMistakeStopsOpenBeforeAnyWindow) {
  write_file(scratch_ / "mine.toml", "format = 1\ntitle = 'T'\n[[step]]\ntitle = 'S'\nscene = 'door'\n");
  expect_refusal("open mine.toml", "'mine.toml': line 5: 'door' is not a scene");
  expect_refusal("open door --lesson", "'door' is not a lesson");
  expect_refusal("open doors --lesson --doors 4", "leave out --doors");
  expect_refusal("open 'x.html#lesson-text=abc'", "cut short");
  expect_refusal("render 'x.html#lesson=doors' -o x.png", "a whole lesson");
}

}  // namespace
}  // namespace monty::testing
