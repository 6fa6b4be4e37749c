#include "homework/output.h"

#include <gmock/gmock.h>

#include <cmath>

#include "formats/plausibility.h"
#include "formats/texts.h"
#include "homework/transcripts.h"

namespace monty {
namespace {

using ::testing::HasSubstr;
using testing::replaced;
using transcripts::games_report;
using transcripts::read_typed;
using transcripts::seven_decimals;
using Kind = transcripts::Typed::Kind;

const std::string prompt = "Number of games to play: ";
const std::string report = games_report(100000, 66806, 33463);
const std::string digits = "31221332113231211332312213113223312123133211232231";

void expect_pass(const std::string& text, const std::string& exercise = "games") {
  const Verdict verdict = check_homework(text);
  EXPECT_TRUE(verdict.ok) << text << join(verdict.reasons, "\n");
  EXPECT_EQ(verdict.exercise, exercise) << text;
}

void expect_failure(const std::string& text, const std::string& part) {
  const Verdict verdict = check_homework(text);
  EXPECT_FALSE(verdict.ok) << text;
  EXPECT_THAT(join(verdict.reasons, "\n"), HasSubstr(part)) << text;
}

TEST(Transcripts, TheReportReadsAsOnTheHandout) {
  EXPECT_EQ(report,
            "Out of 100000 games:\n"
            "Always switching wins:  0.6680600 (66806 games)\n"
            "Never switching wins:  0.3346300 (33463 games)\n");
}

TEST(Transcripts, RoundsExactly) {
  EXPECT_EQ(seven_decimals({2, 3}), "0.6666667");
  EXPECT_EQ(seven_decimals({0, 1}), "0.0000000");
  EXPECT_EQ(seven_decimals({1, 256}), "0.0039062");
  EXPECT_EQ(seven_decimals({3, 256}), "0.0117188");
  EXPECT_EQ(seven_decimals({transcripts::limit - 1, transcripts::limit}), "1.0000000");
  EXPECT_EQ(seven_decimals({666'666'650'000'001, transcripts::limit}), "0.6666667");
  // A hair above a tie, where the nearest double is not.
  EXPECT_EQ(seven_decimals({666'667'636'892'636, 999'999'980'338'983}), "0.6666677");
}

TEST(Transcripts, ReadsOnlyPositiveIntegers) {
  for (const char* line : {"12", " +12 \r\n", "0000000000000000000000012"}) EXPECT_EQ(read_typed(line).number, 12);
  for (const char* line : {"hello", "0", "-3", "2.5", "12abc", "", "+", "++1", "+ 1", "1e3", "1,000"}) {
    EXPECT_EQ(read_typed(line).kind, Kind::bad_input) << line;
  }
  EXPECT_EQ(read_typed("1000000000000000").kind, Kind::positive_integer);
  EXPECT_EQ(read_typed("1000000000000001").kind, Kind::past_limit);
  EXPECT_EQ(read_typed(std::string(40, '9')).kind, Kind::past_limit);
}

TEST(Homework, PassesAGoodRunHoweverItWasCaptured) {
  const std::string typed = prompt + "100000\n" + report;
  const std::string windows = "\ufeff" + replaced(typed, "\n", "\r\n");
  const std::string captures[] = {report,
                                  typed,
                                  prompt + report,
                                  "100000\n" + report,
                                  prompt + "\n" + report,
                                  prompt + " +100000 \n" + report,
                                  "\n" + typed + "\n\n" + typed,
                                  std::string(trim(typed)),
                                  replaced(typed, "\n", "\r"),
                                  windows,
                                  testing::utf16(windows, std::endian::little)};
  for (const auto& text : captures) {
    expect_pass(text);
    EXPECT_THAT(check_homework(text).warnings, ::testing::IsEmpty());
  }
}

TEST(Homework, ShowsASlipOfFormatAndStillJudgesTheCounts) {
  EXPECT_THAT(check_homework(replaced(report, ":  0.668", ": 0.668")).reasons,
              ::testing::ElementsAre("line 2: the format is not exact\n"
                                     "  expected: 'Always·switching·wins:··0.6680600·(66806·games)'\n"
                                     "  actual:   'Always·switching·wins:·0.6680600·(66806·games)'"));
  for (const auto& [from, to] : {std::pair("0.6680600", "0.66806"),
                                 {"0.6680600", "0,6680600"},
                                 {"66806 ", "66,806 "},
                                 {"games:", "games: "},
                                 {"Never", "never"},
                                 {"Out of", " Out of"}}) {
    EXPECT_THAT(check_homework(replaced(report, from, to)).reasons, ::testing::ElementsAre(HasSubstr("expected:")));
  }
  expect_failure("Number of games to play:100000\n" + report, "actual:   'Number·of·games·to·play:'");
  expect_failure("How many games? 100000\n" + report, "expected: 'Number·of·games·to·play:·'");
  expect_failure(replaced(report, "Out of", "Out\u00a0of"), "Out<U+00A0>of");
  expect_failure(replaced(report, "games:\n", "games:\n\n"), "line 2: there should be no blank line");
  expect_failure(report + "Done!\n", "line 4: the exercise prints no line 'Done!'");
  expect_failure(report.substr(0, report.find("Never")), "lacks the line 'Never");
  expect_failure(report.substr(21) + report.substr(0, 21), "out of order");
  expect_failure("out of 1000 games\nswitch: 0.5 (500)\nstay: 0.33 (330)", "about 1/2");
}

TEST(Homework, ChecksTheArithmetic) {
  const auto with_fraction = [](const char* fraction) { return replaced(report, "0.6680600", fraction); };
  expect_failure(with_fraction("66.8060000"), "percentage");
  expect_failure(with_fraction("0.0000000"), "integer division");
  expect_failure(with_fraction("0"), "integer division");
  expect_failure(with_fraction("0.3340300"), "wrong denominator: it divides by 200000");
  expect_failure(with_fraction("0.6662677"), "the wins of both strategies");
  expect_failure(with_fraction("0.3346300"), "fractions are swapped");
  expect_failure(replaced(games_report(3, 2, 1), "0.6666667", "0.6666666"), "cut off");
  expect_failure(prompt + "1000\n" + report, "it reports 100000 games, but 1000 was typed");
  const std::string tie = games_report(256, 173, 80);
  expect_pass(tie);
  expect_pass(replaced(tie, "0.6757812", "0.6757813"));
  expect_failure(replaced(tie, "0.6757812", "0.6757814"), "does not match");
}

TEST(Homework, NamesTheLikelyBug) {
  expect_failure(games_report(10000, 5012, 3350), "about 1/2");
  expect_failure(games_report(10000, 3350, 6671), "swapped");
  expect_failure(games_report(10000, 3350, 3301), "no real switch");
  expect_failure(games_report(10000, 3350, 1650), "half of the games");
  expect_failure(games_report(10000, 13350, 3350), "more wins than games");
  expect_failure(games_report(10000, 10000, 0), "every game ended alike");
}

TEST(Homework, OnlyWarnsOfWhatMayBeLuck) {
  for (const auto& [text, warning] : {std::pair(games_report(100000, 66666, 33333), "too perfect"),
                                      {games_report(100000, 66806, 33194), "add up exactly"}}) {
    expect_pass(text);
    EXPECT_THAT(check_homework(text).warnings, ::testing::ElementsAre(HasSubstr(warning)));
  }
}

TEST(Homework, SaysWhenARunIsTooShortToTellTwoThirdsFromAHalf) {
  for (const std::uint64_t games : {1, 3, 100, 250}) {
    EXPECT_THAT(check_homework(games_report(games, games * 3 / 5, games * 3 / 10)).warnings,
                ::testing::ElementsAre(HasSubstr("too short")))
        << games;
  }
  EXPECT_THAT(check_homework(games_report(400, 260, 131)).warnings, ::testing::IsEmpty());
}

TEST(Homework, ReportsCountsAndFormatApart) {
  const auto marks = [](const std::string& text, Spacing spacing = Spacing::exact) {
    const Verdict verdict = check_homework(text, spacing);
    EXPECT_EQ(verdict.ok, verdict.counts_ok && verdict.format_ok) << text;
    return std::string(verdict.counts_ok ? "counts" : "") + (verdict.format_ok ? "format" : "");
  };
  const std::string one_space = read_file(MONTY_TEST_DATA "/homework/one-space.txt", megabyte);
  EXPECT_EQ(marks(one_space), "counts");
  EXPECT_EQ(marks(games_report(10000, 5012, 3350)), "format");
  EXPECT_EQ(marks(report + "Done!\n"), "counts");
  EXPECT_EQ(marks(report.substr(0, report.find("Never"))), "");
  EXPECT_EQ(marks("Hello"), "");
  for (const auto& text :
       {one_space, replaced(report, "games:\n", "games: \n\n\t"), replaced(digits, "1", "1 "),
        "Number of games to play:100000\n" + report, std::string("15 cents is  1 dime and 1 nickel")}) {
    EXPECT_EQ(marks(text), "counts") << text;
    EXPECT_EQ(marks(text, Spacing::forgiven), "countsformat") << text;
  }
  EXPECT_EQ(marks(replaced(one_space, "Never", "never"), Spacing::forgiven), "counts");
  EXPECT_EQ(marks(replaced(one_space, "610", "450"), Spacing::forgiven), "format");
}

TEST(Homework, SaysWhenTheTotalStandsInForTheWins) {
  EXPECT_THAT(
      check_homework(read_file(MONTY_TEST_DATA "/homework/total-as-count.txt", megabyte)).reasons,
      ::testing::ElementsAre("line 2: the total, 900, is printed in place of the wins, which the fraction puts at 603",
                             HasSubstr("puts at 306")));
}

TEST(Homework, JudgesOneGameAndAQuadrillion) {
  for (const std::uint64_t switched : {0, 1}) {
    for (const std::uint64_t stayed : {0, 1}) expect_pass(games_report(1, switched, stayed));
  }
  // At this size the binomial is normal, and a tail of 1 in 40,000 starts 4.0556 standard deviations out.
  for (const double z : {-1e7, -4.06, -4.05, -2.01, 0.5, 2.01, 4.05, 4.06, 1e7}) {
    const auto wins = static_cast<std::uint64_t>(2e15 / 3 + z * std::sqrt(2e15 / 9));
    EXPECT_EQ(check_homework(games_report(transcripts::limit, wins, 333'333'340'000'000)).ok, std::abs(z) < 4.0556)
        << z;
  }
}

/// The chance that a true count is turned down, summed over every count without the library's tails.
double false_alarms(std::uint64_t games, double chance, auto passes) {
  double sum = 0;
  for (std::uint64_t wins = 0; wins <= games; ++wins) {
    const double ways = std::lgamma(games + 1) - std::lgamma(wins + 1) - std::lgamma(games - wins + 1);
    const double mass = std::exp(ways + wins * std::log(chance) + (games - wins) * std::log1p(-chance));
    if (mass < 1e-15 || !passes(wins)) sum += mass;
  }
  return sum;
}

TEST(Homework, FailsAtMostOneCorrectRunInTenThousand) {
  for (const std::uint64_t games : {1, 9, 10, 20, 100, 1000, 100000}) {
    const auto passes = [&](std::uint64_t switched, std::uint64_t stayed) {
      return check_homework(games_report(games, switched, stayed)).ok;
    };
    const double switching = false_alarms(games, 2.0 / 3, [&](auto wins) { return passes(wins, games / 3); });
    const double staying = false_alarms(games, 1.0 / 3, [&](auto wins) { return passes(games - games / 3, wins); });
    const double rate = 1 - (1 - switching) * (1 - staying);
    RecordProperty("games_" + std::to_string(games), std::to_string(rate * 1e4));
    EXPECT_LE(rate, 1e-4) << games;
    EXPECT_GE(rate, games >= 1000 ? 0.8e-4 : 0) << games;
  }
}

TEST(Homework, SharesTheFalseAlarmsAmongTheRunsOfAFile) {
  const std::string unlikely = games_report(100000, 66666 + 640, 33400);
  expect_failure(unlikely, "not plausible");
  std::string many;
  for (int run = 0; run < 20; ++run) many += report;
  expect_pass(many + unlikely);
  expect_failure(many + games_report(10000, 5012, 3350), "line 62: 5012 of 10,000 games");
}

TEST(Homework, ChecksDigits) {
  expect_pass(digits + "\n", "digits");
  expect_failure(digits.substr(1), "49 digits, not 50");
  expect_failure("0" + digits.substr(1), "0 is not one of");
  expect_failure(replaced(digits, "1", "1 "), "format is not exact");
  expect_failure(replaced(digits, "3", "2"), "not plausibly random");
  expect_failure(digits.substr(0, 25) + digits.substr(0, 25), "repeat every 25");
  expect_failure(std::string(17, '1') + std::string(17, '2') + std::string(16, '3'), "follows itself 47 times");
  expect_failure("1\n3\n2\n", "a line of its own");
}

TEST(Homework, FailsAtMostOneRandomLineOfDigitsInTenThousand) {
  // How often a digit comes is binomial, and so is how often a digit repeats the one before.
  const auto rate = [](std::uint64_t places) {
    return false_alarms(places, 1.0 / 3, [&](auto seen) { return is_plausible({seen, places}, 1.0 / 3, 1e-4 / 5); });
  };
  RecordProperty("digits", std::to_string((3 * rate(50) + rate(49)) * 1e4));
  EXPECT_LE(3 * rate(50) + rate(49), 1e-4);

  Stream random({3}, Purpose::digits);
  int failures = 0;
  for (int file = 0; file < 30000; ++file) {
    std::string line(50, '1');
    for (char& digit : line) digit += static_cast<char>(random.below(3));
    failures += check_homework(line).ok ? 0 : 1;
  }
  EXPECT_LE(failures, 3);
}

TEST(Homework, RecomputesChange) {
  expect_pass("Amount of change: 15\n15 cents is 1 dime and 1 nickel\nAmount of change: 1 cent is 1 penny\n", "change");
  expect_pass("16 cents is 1 dime, 1 nickel, and 1 penny\n30 cents is 1 quarter and 1 nickel", "change");
  expect_failure("30 cents is 3 dimes", "not the fewest coins for 30 cents");
  expect_failure("16 cents is 1 dime, 1 nickel and 1 penny", "format is not exact");
  expect_failure("Amount of change: 10\n5 cents is 1 nickel", "expected: '10·cents·is·1·dime'");
  expect_failure("0 cents is ", "'0' is not an amount");
}

TEST(Homework, ChecksBadInput) {
  const std::string refusal = "Please enter a positive integer\n";
  for (const char* typed : {"hello\n", "0\n", "-3\n", "2.5\n", "12abc\n", "\n", ""}) {
    expect_pass(std::string(prompt).append(typed).append(refusal));
    expect_pass(std::string("Amount of change: ").append(typed) + "bad input; must be a positive integer", "change");
  }
  expect_pass(prompt + "99999999999999999999999\n" + std::string(transcripts::limit_refusal));
  expect_pass(prompt + std::string(transcripts::limit_refusal));
  expect_pass(prompt + "hello\n" + refusal + prompt + report + digits, "games, digits");
  expect_failure(prompt + "+12\n" + refusal, "it refuses '+12'");
  expect_failure(prompt + "2.5\n" + games_report(2, 1, 1), "it answers '2.5'");
  expect_failure(prompt + "0\nPlease enter a positive number\n", "expected: 'Please·enter·a·positive·integer'");
  expect_failure("Amount of change: -3\n" + refusal, "expected: 'bad·input;");
  expect_failure("Amount of change: -3\n-3 cents is 2 pennies", "it answers '-3'");
  expect_failure(prompt + "hello\nTraceback (most recent call last):\n", "did the program crash?");
}

TEST(Homework, FailsWhatItCannotRecognise) {
  expect_failure("\n \n", "empty");
  expect_failure("Hello, world", "not output of the games, digits or change exercise");
  expect_failure("%PDF-1.7", "not a text file");
  expect_failure(std::string(most_homework_bytes + 1, 'x'), "larger than 1 MB");
  EXPECT_EQ(check_homework("Hello, world").exercise, "unknown");
}

TEST(Homework, GivesAVerdictOnDamagedOutput) {
  const auto text = prompt + "100000\n" + report + "Amount of change: 15\n15 cents is 1 dime and 1 nickel\n" + digits;
  Stream random({4}, Purpose::decoration);
  for (int round = 0; round < 3000; ++round) {
    const Verdict verdict = check_homework(testing::damaged(text, random));
    ASSERT_EQ(verdict.ok, verdict.reasons.empty());
    ASSERT_EQ(verdict.ok, verdict.counts_ok && verdict.format_ok);
    ASSERT_TRUE(is_utf8(join(verdict.reasons, "")));
  }
}

}  // namespace
}  // namespace monty
