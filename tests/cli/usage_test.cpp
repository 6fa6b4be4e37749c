// What holds for every command: help, errors, streams and files, and the examples in the docs.
#include "cli/command.h"
#include "cli/shell.h"
#include "core/text.h"

namespace monty::testing {
namespace {

namespace fs = std::filesystem;

using Usage = Shell;
using Streams = Shell;
using Examples = Shell;

TEST_F(Usage, EveryCommandHasHelpWithAnExampleAndASeed) {
  const std::string overview = output("--help");
  for (const cli::Command& command : cli::commands()) {
    const std::string name(command.name);
    EXPECT_EQ(overview.find(name) == std::string::npos, command.is_ready_made) << name;
    EXPECT_THAT(output(name + " --seed 1 --help"), MatchesRegex(".*--seed.*Example:\n[^\n]*monty " + name + ".*"));
  }
  EXPECT_THAT(output("simulate --help"), HasSubstr("doors|pi|rps"));
  EXPECT_EQ(output("help exact doors"), output("exact doors -h"));
  EXPECT_EQ(output("--version"), "monty " MONTY_VERSION "\n");
}

TEST_F(Usage, MistakesGetOneLineThatNamesTheValue) {
  expect_refusal("simulat doors", "'simulat' is not a command");
  expect_refusal("simulate", "add doors, pi");
  expect_refusal("simulate darts", "'simulate darts'");
  expect_refusal("simulate doors --trails 5", "did you mean --trials?");
  expect_refusal("simulate doors --trials", "'--trials' needs a value");
  expect_refusal("simulate doors --trials -5", "--trials '-5'");
  expect_refusal("simulate doors --trials 1e16", "1,000,000,000,000,000");
  expect_refusal("simulate doors --threads 0", "--threads '0'");
  expect_refusal("simulate doors --host $'a\\nb'", "knowing");
  expect_refusal("simulate doors --seed= --json", "--seed ''");
  expect_refusal("simulate doors --json=no", "no value");
  expect_refusal("simulate doors --json --csv", "choose one");
  expect_refusal("simulate doors --log ''", "empty");
  expect_refusal("simulate doors 100", "'100' is one word too many");
  expect_refusal("simulate pi --doors 4", "'--doors' is not an option");
  expect_refusal("exact doors --opened 2", "--opened '2'");
  expect_refusal("play rps --moves a,b", "'a,b'");
  expect_refusal("--doors 2", "--doors '2'");
  expect_refusal("completion ksh", "bash, zsh or fish");
}

TEST_F(Usage, OpenWithNoDisplayPointsToRender) { expect_error(run("open pi"), 1, "`monty render`"); }

TEST_F(Usage, BashCompletesCommandsOptionsAndValues) {
  const auto offers = [&](const std::string& words) {
    return run_process(shell("source <(monty completion bash); COMP_WORDS=(monty " + words +
                             "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _monty; echo ${COMPREPLY[*]}"))
        .out;
  };
  write_file(scratch_ / "class.csv", "");
  EXPECT_EQ(offers("ex"), "exact examples exercise\n");
  EXPECT_THAT(offers("simulate ''"), StartsWith("doors pi rps"));
  EXPECT_EQ(offers("simulate pi --me"), "--method\n");
  EXPECT_EQ(offers("exact doors --host a"), "angel\n");
  EXPECT_EQ(offers("pool cl"), "class.csv\n");
}

TEST_F(Usage, TheManualHasEveryCommand) {
  const std::string page = output("manual");
  EXPECT_THAT(page, StartsWith(".TH MONTY 1"));
  for (const cli::Command& command : cli::commands()) {
    if (command.is_ready_made) continue;
    EXPECT_THAT(page, HasSubstr(".SS \\&monty " + std::string(command.name)));
  }
}

TEST_F(Streams, ColourNeedsATerminalAndConsent) {
  Launch launch = monty("exact doors", true);
  EXPECT_THAT(Process(launch).wait().out, HasSubstr("\x1b["));
  launch.environment["NO_COLOR"] = "1";
  EXPECT_THAT(Process(launch).wait().out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(output("exact doors"), Not(HasSubstr("\x1b")));
}

TEST_F(Streams, AClosedStdoutIsAQuietEnd) {
  Process match(monty("play rps --rounds 1e9 --seed 1"));
  match.await("Enter");
  match.close_output();
  match.type("r\n");
  const Ending ending = match.wait();
  EXPECT_EQ(ending.status, 0);
  EXPECT_EQ(ending.err, "");
}

TEST_F(Streams, AFullDiskIsAnErrorThatSparesTheOlderFile) {
  expect_error(run("simulate pi >/dev/full"), 1, "no space");
  for (const std::string command : {"insert doors 1=car -o", "simulate doors --log"}) {
    write_file(scratch_ / "old.png", "older");
    expect_error(run_process(shell("ulimit -f 4; monty " + command + " old.png")), 1, "'old.png'");
    expect_error(run(command + " absent/new.png"), 1, "folder");
    EXPECT_EQ(file("old.png"), "older");
    EXPECT_THAT(files(), ElementsAre("old.png"));
  }
}

TEST_F(Streams, PathsMayBeInAnyScript) {
  fs::create_directory(scratch_ / "Größe 山羊");
  output("insert doors -o 'Größe 山羊/ü.png'");
  output("insert 'Größe 山羊/ü.png' '1=Größe 山羊/ü.png' -o 'Größe 山羊/ö.png'");
  EXPECT_THAT(files("Größe 山羊"), ElementsAre("ö.png", "ü.png"));
}

TEST_F(Streams, TheArtIsFoundFromAnywhere) {
  fs::create_symlink(MONTY_BINARY, scratch_ / "link");
  const Launch launch{{scratch_ / "link", "insert", "doors", "1=goat", "-o", scratch_ / "linked.png"}, "/"};
  EXPECT_EQ(run_process(launch).status, 0);
  output("insert doors 1=goat -o direct.png");
  EXPECT_TRUE(file("linked.png") == file("direct.png"));
}

/// Whether the line runs Monty, and to its end with nobody there.
bool runs_alone(const std::string& line) {
  const std::string command(trim(line.substr(0, line.find(" #"))));
  if (command.starts_with("monty open") || command.starts_with("monty play")) return false;
  return command.starts_with("monty ") || command.find("| monty ") != std::string::npos;
}

std::vector<std::string> examples_in(const fs::path& page) {
  std::vector<std::string> examples;
  bool in_shell = false;
  std::string command;
  for (const std::string& line : split(read_file(page, megabyte), '\n')) {
    if (line.starts_with("```")) in_shell = line == "```sh";
    if (!in_shell) continue;
    command += line + '\n';
    if (line.ends_with('\\')) continue;
    if (runs_alone(command)) examples.push_back(command);
    command.clear();
  }
  return examples;
}

TEST_F(Examples, EveryCommandInTheDocsRunsAsWritten) {
  for (const fs::path folder : {MONTY_TEST_DATA "/tallies", MONTY_TEST_DATA "/pictures"}) {
    fs::copy(folder, scratch_.path());
  }
  fs::copy(scratch_ / "class-by-group.csv", scratch_ / "class.csv");
  fs::create_directory(scratch_ / "returns");
  fs::copy(MONTY_TEST_DATA "/release-8f27d20/returns/doors.txt", scratch_ / "returns");
  std::set<fs::path> pages{MONTY_SOURCE "/README.md"};
  for (const auto& entry : fs::recursive_directory_iterator(MONTY_SOURCE "/docs")) {
    if (entry.path().extension() == ".md") pages.insert(entry.path());
  }
  int count = 0;
  for (const fs::path& page : pages) {
    for (const std::string& example : examples_in(page)) {
      const Ending ending = run_process(shell(example));
      EXPECT_EQ(ending.status, 0) << page.filename() << ": " << example << ending.err;
      ++count;
    }
  }
  EXPECT_GT(count, 20);
}

}  // namespace
}  // namespace monty::testing
