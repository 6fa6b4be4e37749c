#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "experiments/instruction_sets.h"
#include "topics/buffon/model/model.h"
#include "topics/buffon/model/needles.h"

namespace monty::buffon {
namespace {

using std::numbers::pi;

std::unique_ptr<Model> model(const std::string& length) { return experiment().model({{"length", length}}); }
Checkpoint run(const Model& needles, std::uint64_t trials, Seed seed = {7}) {
  return {trials, needles.job(seed).count(0, trials)};
}
Counts counts(std::uint64_t crossings, std::uint64_t lines, std::uint64_t squares) {
  return {{"crossings", crossings}, {"lines", lines}, {"squares", squares}};
}

Counts replayed(const std::string& length, std::uint64_t first, std::uint64_t last) {
  Replay replay({7}, read_length({{"length", length}}), first);
  std::uint64_t crossings = 0, lines = 0, squares = 0;
  for (; first < last; ++first) {
    const Needle needle = replay.next();
    std::uint64_t crossed = 0;
    while (needle.gap + crossed * board < needle.span) ++crossed;
    crossings += crossed > 0 ? 1 : 0;
    lines += crossed;
    squares += crossed * crossed;
  }
  return counts(crossings, lines, squares);
}

// From a separate program, written in Python with numbers of any size.
TEST(Buffon, ASeedKeepsItsCounts) {
  EXPECT_EQ(run(*model("1"), 20'000).counts, counts(12'653, 12'653, 12'653));
  EXPECT_EQ(run(*model("1/2"), 20'000).counts, counts(6'310, 6'310, 6'310));
  EXPECT_EQ(run(*model("2.5"), 20'000).counts, counts(17'402, 31'663, 65'485));
}

TEST(Buffon, TheKernelCountsWhatAPlainReplayDoesOnEveryInstructionSet) {
  constexpr std::uint64_t far = most_trials - 20'000;
  const std::vector<std::pair<std::uint64_t, std::uint64_t>> ranges{
      {0, 0}, {0, 1}, {5, 77}, {4'095, 4'097}, {3, 10 * needles_per_stream + 5'000}, {far, most_trials}};
  for (const char* length : {"0.001", "1/3", "0.99999", "1", "1.00001", "2", "2.5", "16", "100"}) {
    const Job job = model(length)->job({7});
    for (const auto& range : ranges) {
      const Counts expected = replayed(length, range.first, range.second);
      testing::on_every_instruction_set(
          [&] { EXPECT_EQ(job.count(range.first, range.second), expected) << length << " from " << range.first; });
    }
  }
}

TEST(Buffon, TheExactChanceIsTheMeanOverAllAngles) {
  constexpr int angles = 20'000;
  for (const double length : {0.25, 1.0, 1.01, 2.0, 7.5}) {
    double sum = 0;
    for (int i = 0; i < angles; ++i) sum += std::min(1.0, length * std::sin((i + 0.5) / angles * pi / 2));
    EXPECT_NEAR(model(std::to_string(length))->answers().front().exact.value, sum / angles, 1e-8) << length;
  }
}

TEST(Buffon, ShortAndLongNeedlesCrossAsOftenAsTheyShouldAndFindPi) {
  constexpr std::uint64_t trials = 4'000'000;
  for (const char* length : {"0.05", "0.8", "1", "1.5", "10"}) {
    const auto needles = model(length);
    const Checkpoint end = run(*needles, trials);
    const double chance = needles->answers().front().exact.value;
    EXPECT_NEAR(1.0 * end.counts["crossings"] / trials, chance, 4 * std::sqrt(chance * (1 - chance) / trials));
    const Measure found = needles->measures(end).front();
    EXPECT_NEAR(*found.estimate, pi, found.interval->high - found.interval->low) << length;
    EXPECT_TRUE(needles->could_count(end));
  }
}

TEST(Buffon, NineteenIntervalsInTwentyHoldPiAtAnyLength) {
  for (const char* length : {"0.3", "1", "1.2", "5"}) {
    const auto needles = model(length);
    int held = 0;
    for (std::uint64_t key = 0; key < 2'000; ++key)
      held += needles->measures(run(*needles, 1'000, {key})).front().interval->contains(pi) ? 1 : 0;
    EXPECT_NEAR(held, 1'900, 35) << length;
  }
}

TEST(Buffon, AShortNeedlesIntervalIsWilsonsAndALongOnesKeepsAWidth) {
  const Interval wilson = wilson_interval({7, 20});
  const Interval found = *model("1/2")->measures({20, counts(7, 7, 7)}).front().interval;
  EXPECT_NEAR(found.low, 1 / wilson.high, 1e-12);
  EXPECT_NEAR(found.high, 1 / wilson.low, 1e-12);
  EXPECT_TRUE(model("3")->measures({2, counts(2, 6, 18)}).front().interval->contains(pi));
  EXPECT_FALSE(model("1")->measures({3, {}}).front().estimate);
}

TEST(Buffon, CountsThatNoRunCouldHaveAreRefused) {
  EXPECT_FALSE(model("1")->could_count({5, counts(6, 6, 6)}));
  EXPECT_FALSE(model("1")->could_count({5, counts(3, 4, 6)}));
  EXPECT_TRUE(model("2")->could_count({5, counts(3, 4, 6)}));
}

}  // namespace
}  // namespace monty::buffon
