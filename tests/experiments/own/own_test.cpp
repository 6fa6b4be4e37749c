#include <gmock/gmock.h>

#include "core/runner.h"
#include "experiment/program/breakdown.h"
#include "experiment/program/counter.h"
#include "experiment/program/model.h"
#include "experiment/program/ready_made.h"
#include "experiment/program/reports.h"

namespace monty::program {
namespace {

using ::testing::ElementsAre;

python::Experiment returning(const std::string& outcome) {
  return python::Experiment("from random import *\ndef trial():\n    return " + outcome + "\n");
}

History run(const python::Experiment& program, std::uint64_t trials, unsigned threads = 2) {
  Runner runner(digest_job(program, Seed{7}), threads);
  runner.allow(trials);
  while (!runner.wait(std::chrono::seconds(1))) continue;
  return runner.history();
}

Breakdown breakdown_of(std::string_view example) {
  const python::Experiment program = read_program({{"source", std::string(find_example(example)->source)}});
  return break_down(python::solve(program), large_tree(program));
}

const std::vector<std::string> kinds{"random() < 0.3",
                                     "gauss(170, 9)",
                                     "randint(-500, 499)",
                                     "randint(1, 6) / 3",
                                     "1.7e308 * uniform(-1, 1)",
                                     "choice(['a;1', '', None, (1.5, ('b', None)), 2])",
                                     "(randint(1, 100), randint(1, 100))",
                                     "choice(['none', random()])"};

TEST(OwnCounts, ADigestDependsOnNeitherThreadsNorSlices) {
  for (const std::string& outcome : kinds) {
    const python::Experiment program = returning(outcome);
    const History history = run(program, 3333);
    EXPECT_EQ(history, run(program, 3333, 0)) << outcome;
    Counter counter(program, Seed{7});
    while (counter.trials() < 3333) counter.advance(std::min<std::uint64_t>(counter.trials() + 37, 3333), 50);
    EXPECT_EQ(counter.checkpoint(), latest(history)) << outcome;
  }
}

TEST(OwnCounts, CheckpointsKeepTheMeanAndSpreadAndFewNames) {
  for (const std::string& outcome : kinds) {
    const python::Experiment program = returning(outcome);
    std::set<std::string> names;
    const History history = run(program, 20'000);
    for (const Checkpoint& checkpoint : history) {
      const auto digest = read_digest(checkpoint);
      ASSERT_TRUE(digest) << outcome << " at " << checkpoint.trials;
      EXPECT_EQ(as_counts(*digest), checkpoint.counts) << outcome;
      for (const Count& count : checkpoint.counts.all()) names.insert(count.name);
    }
    EXPECT_LT(names.size(), 150) << outcome;
    const python::Frequencies all = python::count(program, Seed{7}, 0, 20'000);
    const Digest last = *read_digest(latest(history));
    EXPECT_EQ(last.mean, all.mean()) << outcome;
    EXPECT_EQ(last.sd, all.sd()) << outcome;
    for (const auto& [value, count] : last.listed) EXPECT_EQ(all.outcomes().at(value), count) << outcome;
    if (last.sd < 1e299 && last.mean) {
      EXPECT_EQ(last.others(), 0) << outcome;
    }
  }
}

TEST(OwnCounts, EachTrialLiesInItsBin) {
  const python::Experiment program = returning("gauss(0, 3)");
  const Digest digest = *read_digest(latest(run(program, 1500)));
  std::vector<python::Bin> recounted = digest.bins;
  for (python::Bin& bin : recounted) bin.count = 0;
  for (std::uint64_t trial = 0; trial < 1500; ++trial) {
    const double number = python::replay(program, Seed{7}, trial).outcome.real;
    for (python::Bin& bin : recounted) bin.count += bin.from <= number && number < bin.to ? 1 : 0;
  }
  EXPECT_EQ(recounted, digest.bins);
  EXPECT_GT(digest.bins.size(), 30);
}

TEST(OwnCounts, DamagedCountsAreKnown) {
  EXPECT_TRUE(read_digest({5, {{"counted", 5}, {"=t1;s1;a", 5}}}));
  for (const Counts& counts :
       {Counts{{"counted", 6}}, Counts{{"counted", 2}, {"=i1;", 3}}, Counts{{"counted", 2}, {"=s9;a", 1}},
        Counts{{"counted", 2}, {"=t2;i1;", 1}}, Counts{{"counted", 2}, {"bins", 3}}}) {
    EXPECT_FALSE(read_digest({5, counts}));
  }
}

TEST(OwnCounts, ARunStopsJustShortOfATrialThatFails) {
  Counter counter(returning("1 / randint(0, 300)"), Seed{7});
  try {
    while (counter.trials() < 100'000) counter.advance(100'000, python::all_the_work);
    FAIL();
  } catch (const python::ProgramError& error) {
    EXPECT_EQ(error.trial, counter.trials());
  }
}

TEST(OwnStory, TheMedicalTestComesOutInWholeTrials) {
  const Breakdown breakdown = breakdown_of("medical-test");
  EXPECT_EQ(breakdown.imagined, 10'000);
  EXPECT_EQ(breakdown.counted, 981);
  EXPECT_EQ(breakdown.piles[breakdown.lead].trials, 90);
  EXPECT_EQ(breakdown.first_draw, "ill");
  std::map<std::string, std::vector<std::uint64_t>> cases;
  for (const Breakdown::Case& each : breakdown.cases) cases[each.label] = each.by_pile;
  EXPECT_THAT(cases["True"], ElementsAre(0, 90, 10));
  EXPECT_THAT(cases["False"], ElementsAre(891, 0, 9009));
}

TEST(OwnStory, ADrawThatIsMadeAgainIsSharedOut) {
  const Breakdown breakdown = breakdown_of("three-doors");
  ASSERT_EQ(breakdown.cases.size(), 3);
  for (const Breakdown::Case& each : breakdown.cases) EXPECT_THAT(each.by_pile, ElementsAre(100, 200));
}

TEST(OwnStory, ATrialThatComesBackToTheStartKeepsItsFirstDraw) {
  // From 1, a fair walk to 0 or 3. One step up leaves a chance of 2/3, though it may come back to 1.
  const python::Experiment walk(
      "from random import *\ndef trial():\n    at = 1\n    while 0 < at < 3:\n        at += choice([-1, 1])\n    "
      "return at == 3\n");
  const Breakdown breakdown = break_down(python::solve(walk), large_tree(walk));
  ASSERT_EQ(breakdown.cases.size(), 2);
  EXPECT_THAT(breakdown.cases[0].by_pile, ElementsAre(300, 0));
  EXPECT_THAT(breakdown.cases[1].by_pile, ElementsAre(100, 200));
}

TEST(OwnStory, ManyOutcomesShareAFewPiles) {
  for (const std::string outcome :
       {"sum(randint(1, 6) for _ in range(60))", "(randint(1, 9), randint(1, 9))", "randint(1, 50) / 7"}) {
    const python::Experiment program = returning(outcome);
    const Breakdown breakdown = break_down(python::solve(program), large_tree(program));
    EXPECT_LE(breakdown.piles.size(), 12) << outcome;
    EXPECT_GE(breakdown.piles.size(), 7) << outcome;
    EXPECT_EQ(breakdown.counted, breakdown.imagined) << outcome;
  }
}

TEST(OwnStory, OutcomesThatWouldReadAlikeAreWrittenOut) {
  const auto labels_for = [](const std::string& outcome) {
    const python::Experiment program = returning(outcome);
    std::vector<std::string> labels;
    for (const Breakdown::Pile& pile : break_down(python::solve(program), large_tree(program)).piles)
      labels.push_back(pile.label);
    return labels;
  };
  EXPECT_THAT(labels_for("choice([0.3, 0.1 + 0.2, 1 / 3])"), ElementsAre("0.3", "0.300…0004", "0.3333"));
  EXPECT_THAT(labels_for("choice([0.30001000000001, 0.30002000000001])"),
              ElementsAre("0.30001000000001", "0.30002000000001"));
  EXPECT_THAT(labels_for("choice([1, '1', 'one'])"), ElementsAre("1", "'1'", "one"));
}

TEST(OwnStory, AChanceThatWasAddedUpInFloatsIsNotGivenAsAFraction) {
  const python::Experiment program = returning("randint(1, 777)");
  const std::string last_line = exact_report(program, python::solve(program)).text.back().text;
  EXPECT_THAT(last_line, ::testing::MatchesRegex("[^/]*that is about [0-9.]+%.\n"));
}

TEST(OwnModel, ConstantsBecomeControls) {
  const auto parameters = experiment().parameters(
      {{"source", "P = 0.3  # A chance\nN = 4\nfair = True\ndef trial():\n    return P * N * fair\n"}});
  const SettingList list = parameters->list();
  ASSERT_EQ(list.size(), 3);
  EXPECT_EQ(list[0]->label, "A chance");
  EXPECT_EQ(list[0]->control(), Setting::Widget::slider);
  EXPECT_EQ(list[1]->control(), Setting::Widget::stepper);
  EXPECT_TRUE(list[1]->in_sight);
  EXPECT_FALSE(list[2]->in_sight);
  EXPECT_EQ(list[2]->fallback, "true");
}

}  // namespace
}  // namespace monty::program
