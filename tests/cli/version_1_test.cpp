// What version 1.0 printed, which scripts rely on. In a transcript `$` starts a command and `!` a line of stderr.
// The figures beside the transcripts are recipes that it stored.
#include <fmt/core.h>

#include <sstream>

#include "cli/shell.h"

namespace monty::testing {
namespace {

class VersionOne : public Shell {
 protected:
  void expect_as_recorded(const std::string& name) const {
    std::istringstream transcript(read_file(MONTY_TEST_DATA "/version-1.0/" + name, megabyte));
    std::vector<std::pair<std::string, std::string>> recorded;
    for (std::string line; std::getline(transcript, line);) {
      line.starts_with("$ ") ? void(recorded.emplace_back(line.substr(2), ""))
                             : void(recorded.back().second += line + '\n');
    }
    ASSERT_FALSE(recorded.empty());
    for (const auto& [command, expected] : recorded)
      EXPECT_EQ(said(run_process(shell(command), "")), expected) << command;
  }

 private:
  static std::string said(const Ending& ending) {
    std::string text = ending.out;
    std::istringstream errors(ending.err);
    for (std::string line; std::getline(errors, line);) text += "! " + line + '\n';
    return ending.status == 0 ? text : fmt::format("{}[exit {}]\n", text, ending.status);
  }
};

TEST_F(VersionOne, SimulationsAndTheirLogsAreUnchanged) { expect_as_recorded("simulate.txt"); }
TEST_F(VersionOne, ExactAnswersAreUnchanged) { expect_as_recorded("exact.txt"); }
TEST_F(VersionOne, OptionsAreReadAndRefusedAsTheyWere) { expect_as_recorded("usage.txt"); }
TEST_F(VersionOne, FiguresHoldTheSameDataAndStoredOnesReopen) { expect_as_recorded("figures.txt"); }

}  // namespace
}  // namespace monty::testing
