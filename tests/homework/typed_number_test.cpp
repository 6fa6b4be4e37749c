#include "homework/gradebook/typed_number.h"

#include <gtest/gtest.h>

namespace monty {
namespace {

void expect_verdicts(const char* right, std::initializer_list<const char*> answers, std::optional<bool> verdict) {
  for (const char* answer : answers) EXPECT_EQ(is_right_number(answer, right), verdict) << answer << " for " << right;
}

TEST(ANumberInAnAnswer, IsTheSameHoweverItIsWritten) {
  for (const char* right : {"2/7", "0.286", "28.6%"}) {
    expect_verdicts(right,
                    {"2/7", "0.286", "28.6%", "0,286", "28,6 %", ".286", "2 in 7", "2 out of 7", "4 / 14", "2/7.",
                     "About 0.29", "29 per cent", "P(red)=2/7", "2/7 = 0.2857", "2/7 (28.6%)", "２／７", "2.86e-1",
                     "2 chances in 7", "It is 2/7, I think."},
                    true);
    expect_verdicts(right, {"2/5", "0.3", "0.28", "0.30", "30%", "0.285", "2.86", "-2/7", "0", "7/2"}, false);
  }
}

TEST(ANumberInAnAnswer, MayBeWholeMixedOrNegative) {
  expect_verdicts("1,200", {"1200", "1,200", "1 200", "1,200 games", "1200.0"}, true);
  expect_verdicts("1,200", {"1.200", "1199", "1200.2", "120"}, false);
  expect_verdicts("7/2", {"3.5", "3,5", "3 1/2", "3½", "3,500"}, true);
  expect_verdicts("7/2", {"3", "4"}, false);
  expect_verdicts("−1/37", {"-0.027", "−2.7%", "-1/37"}, true);
  expect_verdicts("−1/37", {"0.027"}, false);
}

TEST(ANumberInAnAnswer, IsNotRoundedToCertaintyOrToAShortKey) {
  expect_verdicts("999/1000", {"100%", "1.0", "1"}, false);
  expect_verdicts("0.25", {"1/4", "25%"}, true);
  expect_verdicts("0.25", {"0.254", "0.2", "0.3"}, false);
  expect_verdicts("1/8", {"12%", "13%"}, true);
}

TEST(ANumberInAnAnswer, IsLeftToTheTeacherWhereOnlyAPersonCanTell) {
  expect_verdicts(
      "2/7",
      {"two sevenths", "2/7 or 1/2", "1 - 5/7", "2:7", "not 2/7", "more than 2/7", "28.6", "2/0", "1.2.3", "1e99999"},
      std::nullopt);
}

}  // namespace
}  // namespace monty
