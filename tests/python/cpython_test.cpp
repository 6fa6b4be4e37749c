// CPython is the oracle for the solver, and the solver for the sampler. MONTY_PYTHON_PROGRAMS asks for more programs.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "python/support.h"

namespace monty::python {
namespace {

using nlohmann::json;

json ask_cpython(const std::string& question) {
  const std::string command = "python3 -B '" MONTY_TEST_DATA "/../python/oracle.py' " + question;
  std::FILE* pipe = popen(command.c_str(), "r");
  json answers = json::parse(pipe, nullptr, false);
  EXPECT_EQ(pclose(pipe), 0) << command;
  return answers;
}

Fraction fraction(const json& text) { return *Fraction::parse(text.get<std::string>()); }

void expect_sampler_agrees(const Experiment& experiment, const Solution& solution, std::uint64_t trials) {
  const Frequencies counts = count(experiment, Seed{7}, 0, trials);
  const auto n = static_cast<double>(trials);
  for (const auto& outcome : counts.outcomes()) EXPECT_GT(solution.chance_of(outcome.first), 0) << outcome.first.repr();
  for (const auto& [value, chance] : solution.outcomes) {
    const double p = (chance * solution.counted).value();
    const auto found = counts.outcomes().find(value);
    const double times = found == counts.outcomes().end() ? 0 : static_cast<double>(found->second);
    EXPECT_NEAR(times, n * p, 5.5 * std::sqrt(n * p * (1 - p)) + 4) << value.repr();
  }
}

/// Says whether the program was solved, rather than found to fail.
bool expect_agreement(const json& expected, std::uint64_t trials) {
  const std::string source = expected["source"];
  SCOPED_TRACE(source);
  const Fraction unexplored = fraction(expected["unexplored"]);
  const json& errors = expected["errors"];
  std::optional<Experiment> experiment;
  try {
    experiment.emplace(source);
  } catch (const ProgramError& error) {
    EXPECT_TRUE(expected["outcomes"].empty()) << error.what();
    return false;
  }
  const Solution solution = solve(*experiment);
  if (solution.problem) {
    const Fraction on_line = fraction(errors.value(std::to_string(solution.problem->line), "0"));
    EXPECT_EQ(solution.status, Solution::Status::failed) << answer(solution);
    EXPECT_LE(solution.problem_chance.value_or(1), on_line + unexplored) << answer(solution) << expected["outcomes"];
    if (solution.example) {
      EXPECT_EQ(solution.example->problem.value_or(Problem{}).text(), solution.problem->text());
    }
    return false;
  }
  EXPECT_TRUE(errors.empty()) << errors << answer(solution);
  std::map<std::string, Fraction> found{{"None", 1 - solution.counted}};
  for (const auto& [value, chance] : solution.outcomes) found[value.repr()] = chance * solution.counted;
  Fraction total;
  for (const auto& entry : found) total += entry.second;
  EXPECT_EQ(total + solution.unresolved, 1);
  // Chances that add up to 1 and are each at least CPython's are equal to them, once it has explored everything.
  for (const auto& [value, chance] : expected["outcomes"].items()) {
    EXPECT_GE(found[value] + solution.unresolved, fraction(chance))
        << "CPython: " << value << "\nMonty:   " << answer(solution).substr(0, 600);
  }
  expect_sampler_agrees(*experiment, solution, trials);
  return true;
}

TEST(AgainstCPython, EachPartOfTheLanguage) {
  const json cases = ask_cpython("cases '" + (data_folder() / "cases.txt").string() + "'");
  EXPECT_GT(cases.size(), 150U);
  for (const json& one : cases) {
    EXPECT_EQ(one["unexplored"], "0");
    expect_agreement(one, one["outcomes"].size() > 1 ? 20'000 : 2);
  }
}

TEST(AgainstCPython, BeginnersPrograms) {
  const json programs = ask_cpython("folder '" + (data_folder() / "beginners").string() + "'");
  EXPECT_GE(programs.size(), 25U);
  for (const json& program : programs) {
    EXPECT_LT(fraction(program["unexplored"]), Fraction(1, 20)) << program["source"];
    EXPECT_TRUE(expect_agreement(program, 20'000)) << program["source"];
  }
}

TEST(AgainstCPython, GeneratedPrograms) {
  const char* asked = std::getenv("MONTY_PYTHON_PROGRAMS");
  const int wanted = asked != nullptr ? std::atoi(asked) : 400;
  int solved_count = 0;
  for (const json& program : ask_cpython("generate 1 " + std::to_string(wanted))) {
    solved_count += expect_agreement(program, 300) ? 1 : 0;
  }
  EXPECT_GT(solved_count, wanted * 3 / 4);
}

}  // namespace
}  // namespace monty::python
