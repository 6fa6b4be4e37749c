// The real program, run as a user would run it: by a shell, in an empty folder, with no display.
#pragma once

#include <gmock/gmock.h>

#include <set>

#include "core/files.h"
#include "support/process.h"
#include "support/scratch.h"

namespace monty::testing {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::MatchesRegex;
using ::testing::Not;
using ::testing::StartsWith;

class Shell : public ::testing::Test {
 protected:
  /// In the script, `monty` is the program and `$DATA` is tests/data.
  Launch shell(const std::string& script) const {
    const std::string programs = std::filesystem::path(MONTY_BINARY).parent_path();
    return {.arguments = {"bash", "-o", "pipefail", "-c", script},
            .folder = scratch_.path(),
            .environment = {{"PATH", programs + ":" + std::getenv("PATH")},
                            {"DATA", MONTY_TEST_DATA},
                            {"MONTY_HOME", scratch_ / "state"}}};
  }

  Launch monty(const std::string& words, bool on_terminal = false) const {
    Launch launch = shell("exec monty " + words);
    launch.on_terminal = on_terminal;
    return launch;
  }

  Ending run(const std::string& words, std::string_view input = {}) const { return run_process(monty(words), input); }

  /// The stdout of a command that must succeed.
  std::string output(const std::string& words, std::string_view input = {}) const {
    const Ending ending = run(words, input);
    EXPECT_EQ(ending.status, 0) << words << ": " << ending.err;
    return ending.out;
  }

  static void expect_error(const Ending& ending, int status, const std::string& part) {
    EXPECT_EQ(ending.status, status) << ending.err;
    EXPECT_EQ(ending.out, "");
    EXPECT_THAT(ending.err, AllOf(MatchesRegex("monty: [^\n]+\n"), HasSubstr(part)));
  }

  void expect_refusal(const std::string& words, const std::string& part) const {
    SCOPED_TRACE(words);
    expect_error(run(words), 2, part);
  }

  std::string file(const std::string& name) const { return read_file(scratch_ / name, 100 * megabyte); }

  std::set<std::string> files(const std::string& folder = ".") const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(scratch_ / folder)) {
      names.insert(entry.path().filename());
    }
    return names;
  }

  Scratch scratch_;
};

}  // namespace monty::testing
