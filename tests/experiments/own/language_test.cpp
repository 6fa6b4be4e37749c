#include <gmock/gmock.h>

#include "experiment/program/model.h"
#include "experiment/program/reports.h"
#include "support/pseudo_language.h"

namespace monty::program {
namespace {

python::Experiment program_from(const std::string& source) {
  Settings settings;
  settings.set(setting::source, source);
  return read_program(settings);
}

TEST(ProgramLanguage, AProgramReadAgainFailsInTheNewLanguage) {
  const auto message = [] {
    return python::replay(program_from("def trial():\n    assert False\n"), Seed{1}, 0).problem->message;
  };
  EXPECT_EQ(message(), "This assert failed.");
  {
    const testing::PseudoLanguage pseudo(testing::Pseudo::doubled);
    EXPECT_EQ(message(), "This This assert assert failed failed.");
  }
  EXPECT_EQ(message(), "This assert failed.");
}

TEST(ProgramLanguage, TheFirstExampleHasATranslatedTitle) {
  const testing::PseudoLanguage pseudo(testing::Pseudo::doubled);
  EXPECT_THAT(read_program({}).title(), ::testing::StartsWith("Roll Roll two two dice dice."));
}

TEST(ProgramLanguage, ALogStaysEnglish) {
  const testing::PseudoLanguage pseudo(testing::Pseudo::doubled);
  const auto program = program_from("from random import randint\ndef trial():\n    return randint(4, 4)\n");
  EXPECT_EQ(std::get<std::string>(trial_log(program, Seed{1}).row(0).back().scalar), "randint(4, 4) gave 4");
}

}  // namespace
}  // namespace monty::program
