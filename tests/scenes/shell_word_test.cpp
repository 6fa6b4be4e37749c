#include <gmock/gmock.h>

#include "lab/command_line.h"

namespace monty {
namespace {

std::string for_powershell(std::string_view text) { return shell_word(text, platform::Shell::powershell); }

TEST(PowerShell, TakesPlainWordsBareAndTheRestInQuotes) {
  EXPECT_EQ(for_powershell("1/3"), "1/3");
  EXPECT_EQ(for_powershell("1,switch"), "'1,switch'");
  EXPECT_EQ(for_powershell("-0.5"), "'-0.5'");
  EXPECT_EQ(for_powershell("Ada's $5, Bo’s `6"), "'Ada''s $5, Bo’’s `6'");
}

TEST(PowerShell, IsGivenReadyQuotedWhatVersion5WouldSpoil) {
  EXPECT_EQ(for_powershell(""), R"('""')");
  EXPECT_EQ(for_powershell(R"(say "hi")"), R"('"say ""hi"""')");
  EXPECT_EQ(for_powershell(R"(a b\)"), R"('"a b\\"')");
  EXPECT_EQ(shell_line("monty 'a b'", platform::Shell::powershell), "monty 'a b'");
  EXPECT_EQ(shell_line(R"(monty '""')", platform::Shell::powershell),
            R"(& { $PSNativeCommandArgumentPassing = 'Legacy'; monty '""' })");
  EXPECT_EQ(shell_line(R"(monty '""')", platform::Shell::posix), R"(monty '""')");
}

}  // namespace
}  // namespace monty
