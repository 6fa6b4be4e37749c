#include <utility>

#include "core/runner.h"

#include <gtest/gtest.h>

#include "core/settings.h"
#include "support/scratch.h"

namespace monty {
namespace {

/// Any trial that is missed, repeated or swapped for another changes the counts.
Counts fingerprint(std::uint64_t first, std::uint64_t last) {
  const auto mark = [](std::uint64_t trials) { return trials * trials * trials; };
  return {{"trials", last - first}, {"mark", mark(last) - mark(first)}};
}

/// Slow enough for threads to overtake each other, and never to finish a long run.
Counts dawdle(std::uint64_t first, std::uint64_t last) {
  std::this_thread::sleep_for(std::chrono::microseconds(first % 7 * 20 + (last - first) / 1'000));
  return fingerprint(first, last);
}

History history_of(std::uint64_t trials) {
  History history;
  for (std::uint64_t mark = 1; mark < trials; mark = next_checkpoint(mark)) {
    history.push_back({mark, fingerprint(0, mark)});
  }
  history.push_back({trials, fingerprint(0, trials)});
  return history;
}

History run_to(Runner& runner, std::uint64_t trials) {
  runner.allow(trials);
  EXPECT_TRUE(runner.wait(std::chrono::minutes(1)));
  return runner.history();
}

TEST(Checkpoints, AreEveryCountToAHundredAndThenSeventyFiveToADecade) {
  EXPECT_EQ(history_of(100).size(), 100);
  EXPECT_EQ(history_of(most_trials).size(), 100 + 13 * 75);
  EXPECT_EQ(next_checkpoint(999), 1'000);
}

TEST(Runner, GivesOneHistoryAtAnyThreadCountAndGrain) {
  for (const unsigned threads : {1, 2, 7}) {
    for (const std::uint64_t grain : {1, 4'096}) {
      Runner runner({dawdle, grain}, threads);
      EXPECT_EQ(run_to(runner, 1'234'567), history_of(1'234'567));
    }
  }
}

TEST(Runner, GivesOneHistoryAtAnySpeed) {
  Runner runner({fingerprint, 64}, 3);
  for (std::uint64_t trials = 1; trials < 100'000; trials += 1 + trials / 3) {
    ASSERT_EQ(run_to(runner, trials), history_of(trials));
  }
  EXPECT_EQ(run_to(runner, most_trials), history_of(most_trials));
  EXPECT_EQ(run_to(runner, 5), history_of(most_trials));
}

TEST(Runner, HaltsOnAnExactPrefixAndGoesOn) {
  Runner runner({dawdle, 1'000}, 4);
  runner.halt();
  EXPECT_TRUE(runner.history().empty());
  for (int pause = 0; pause < 5; ++pause) {
    const std::uint64_t before = runner.reached().trials;
    runner.allow(most_trials);
    while (runner.reached().trials == before) runner.wait(std::chrono::milliseconds(5));
    runner.halt();
    EXPECT_EQ(runner.history(), history_of(runner.reached().trials));
    EXPECT_LT(runner.reached().trials, most_trials);
  }
}

TEST(Runner, ResumesASavedHistoryWithoutCountingItAgain) {
  const auto only_later = [](std::uint64_t first, std::uint64_t last) {
    EXPECT_GE(first, 12'345);
    return fingerprint(first, last);
  };
  Runner runner({only_later, 100}, 2, history_of(12'345));
  EXPECT_EQ(run_to(runner, 50'001), history_of(50'001));
}

TEST(Runner, TakesAJobInOrderFromItsStartEvenWhenResumed) {
  for (const History& saved : {History{}, history_of(1'234)}) {
    std::uint64_t next = 0;
    const auto in_turn = [&](std::uint64_t first, std::uint64_t last) {
      EXPECT_EQ(first, next);
      next = last;
      return fingerprint(first, last);
    };
    Runner runner({.count = in_turn, .grain = 10, .in_order = true}, 4, saved);
    EXPECT_EQ(run_to(runner, 9'999), history_of(9'999));
  }
}

TEST(Runner, TellsTheCallerOfTheFirstTrialThatFailsAtAnyThreadCount) {
  const auto failing = [](std::uint64_t first, std::uint64_t last) {
    Counts counts = dawdle(first, last);
    if (last > 777) throw InputError("trial " + std::to_string(std::max<std::uint64_t>(first, 777)));
    return counts;
  };
  for (const unsigned threads : {0, 1, 7}) {
    Runner runner({failing}, threads);
    for (int attempt = 0; attempt < 2; ++attempt) {
      EXPECT_EQ(testing::refusal([&] { run_to(runner, 1'000'000); }), "trial 777");
      runner.halt();
      EXPECT_LE(runner.reached().trials, 777);
      EXPECT_EQ(runner.history(), history_of(runner.reached().trials));
    }
  }
}

TEST(Runner, BringsACopyOfTheHistoryUpToDate) {
  Runner runner({fingerprint}, 2);
  History copy;
  for (const std::uint64_t trials : {1, 50, 102, 103, 9'999}) {
    run_to(runner, trials);
    runner.update(copy);
    EXPECT_EQ(copy, history_of(trials));
  }
}

TEST(History, StartsAlikeOnlyForTheJobThatMadeIt) {
  History history = history_of(5'000);
  EXPECT_TRUE(starts_alike(history, {fingerprint}));
  ++history.back().counts["mark"];
  EXPECT_TRUE(starts_alike(history, {fingerprint}));
  EXPECT_FALSE(starts_alike(history, {fingerprint, 8'192}));
  ++history[99].counts["mark"];
  EXPECT_FALSE(starts_alike(history, {fingerprint}));
}

TEST(Counts, AddUpByNameAndANameNeverCountedIsZero) {
  Counts counts{{"tails", 2}, {"heads", 1}, {"edge", 0}};
  counts += {{"heads", 4}, {"lost", 1}};
  counts -= {{"tails", 2}};
  EXPECT_EQ(counts, (Counts{{"lost", 1}, {"heads", 5}}));
  EXPECT_EQ(counts.all(), (std::vector<Count>{{"heads", 5}, {"lost", 1}}));
  EXPECT_EQ(std::as_const(counts)["never"], 0);
}

}  // namespace
}  // namespace monty
