#include <cmath>
#include <thread>

#include "python/library/maths.h"
#include "python/support.h"

namespace monty::python {
namespace {

using ::testing::HasSubstr;

constexpr Seed seed{42};

void expect_same(const Frequencies& a, const Frequencies& b) {
  EXPECT_EQ(a.trials(), b.trials());
  EXPECT_EQ(a.counted(), b.counted());
  EXPECT_EQ(a.outcomes(), b.outcomes());
  EXPECT_EQ(a.bins(), b.bins());
  EXPECT_EQ(a.mean(), b.mean());
  EXPECT_EQ(a.sd(), b.sd());
}

TEST(Sampler, ASeedKeepsItsResults) {
  const Experiment every_draw(
      with_body("a = [1, 2, 3, 4]\nshuffle(a)\nreturn (randint(1, 100), randrange(10 ** 15), choice('abcdef'), "
                "tuple(a), random() < 0.5,"
                " choices('xyz', [1, 2, 3])[0], sample(range(50), 2)[1], sample(range(50), 20)[19], uniform(1, 2), "
                "gauss(0, 1), expovariate(2))"));
  EXPECT_EQ(replay(every_draw, seed, 5'000'000'000).outcome.repr(),
            "(15, 749622199861650, 'b', (4, 3, 2, 1), False, 'z', 33, 21, 1.4186091814822932, 0.24481818926021043, "
            "0.8902052097951102)");
  EXPECT_EQ(count(Experiment(data_file("known/craps.py")), seed, 0, 100'000).outcomes().at(Datum::of_bool(true)),
            49'047U);
}

TEST(Sampler, ThreadsAndSlicesChangeNothing) {
  for (const char* body :
       {"return randint(1, 6) if random() < 0.9 else None", "return gauss(5, 2) ** 3", "return randint(-3000, 3000)",
        "return choice('ab'), randint(1, 3)", "return choice([True, 1, 1.0, 'x', random()])"}) {
    const Experiment experiment(with_body(body));
    const Frequencies at_once = count(experiment, seed, 0, 9000);
    const std::array<std::uint64_t, 5> cuts{0, 7, 1500, 1501, 9000};
    std::array<Frequencies, 4> parts;
    std::vector<std::thread> threads;
    for (std::size_t at = 0; at < parts.size(); ++at) {
      threads.emplace_back([&, at] { parts[at] = count(experiment, seed, cuts[at], cuts[at + 1]); });
    }
    for (std::thread& thread : threads) thread.join();
    Frequencies merged;
    for (const std::size_t at : {2U, 0U, 3U, 1U}) merged += parts[at];
    expect_same(merged, at_once);
    Sampler sliced(experiment, seed, 0, 9000);
    while (!sliced.advance(100)) {
    }
    expect_same(sliced.frequencies(), at_once);
  }
}

TEST(Sampler, MeanAndSpreadAreExact) {
  Frequencies far;
  for (int at = 0; at <= 2000; ++at) far.add(Datum::of_real(1e15 + at));
  EXPECT_EQ(far.mean(), 1e15 + 1000);
  EXPECT_DOUBLE_EQ(*far.sd(), std::sqrt(2001.0 * 2002 / 12));
  ASSERT_TRUE(far.binned());
  EXPECT_EQ(far.bins().front(), (Bin{1e15, 1e15 + 32, 32}));
  EXPECT_EQ(far.bins().size(), 63U);

  Frequencies wide;
  for (const double number : {1e300, 3.0, -1e300, 5e-324}) wide.add(Datum::of_real(number), 1'000'000'000'000);
  EXPECT_EQ(wide.mean(), 0.75);
  EXPECT_NEAR(*wide.sd() / 1e300, std::sqrt(0.5), 1e-9);
  wide.add({Datum::Type::string});
  EXPECT_FALSE(wide.mean());
}

TEST(Sampler, BinsBeginPastAThousandNumbers) {
  EXPECT_EQ(count(Experiment(with_body("return randint(1, 1000)")), seed, 0, 30'000).outcomes().size(), 1000U);
  EXPECT_TRUE(count(Experiment(with_body("return randint(0, 1000)")), seed, 0, 30'000).binned());
  EXPECT_THROW(count(Experiment(with_body("return random(), 1")), seed, 0, 110'000), ProgramError);
}

TEST(Sampler, ContinuousDrawsHaveTheirMoments) {
  struct Case {
    const char* draw;
    double mean, sd;
  };
  for (const Case& one : {Case{"gauss(3, 2)", 3, 2},
                          {"expovariate(4)", 0.25, 0.25},
                          {"uniform(5, -1)", 2, std::sqrt(3)},
                          {"sample(range(30), 20)[19]", 14.5, 8.655}}) {
    const Frequencies counts = count(Experiment(with_body(std::string("return ") + one.draw)), seed, 0, 100'000);
    EXPECT_NEAR(*counts.mean(), one.mean, 0.015 * one.sd) << one.draw;
    EXPECT_NEAR(*counts.sd(), one.sd, 0.02 * one.sd) << one.draw;
  }
}

TEST(Sampler, ALongTrialPausesAndShedsItsGarbage) {
  const Experiment experiment(
      "kept = {}\ndef fill(n):\n  own = [n]\n  if n: return fill(n - 1) + own[0]\n  for i in range(100000):\n"
      "    kept[i % 20] = [i] * 200\n  return kept[19][0]\ndef trial(): return fill(3)\n");
  Sampler sampler(experiment, seed, 0, 2);
  int slices = 1;
  while (!sampler.advance(millisecond_of_work)) ++slices;
  EXPECT_GT(slices, 10);
  EXPECT_EQ(sampler.frequencies().outcomes().at(Datum::of_whole(100'005)), 2U);
  EXPECT_EQ(replay(experiment, seed, 0).outcome, Datum::of_whole(100'005));
}

TEST(Replay, IsTheTrialThatWasCounted) {
  const Experiment experiment(data_file("known/drop_lowest.py"));
  for (std::uint64_t trial = 1020; trial < 1030; ++trial) {
    EXPECT_EQ(replay(experiment, seed, trial).outcome,
              count(experiment, seed, trial, trial + 1).outcomes().begin()->first);
  }
}

TEST(Replay, NamesItsDrawsAndKeepsTheVariables) {
  const Replay played = replay(
      Experiment(with_body("def roll(): return randint(4, 4)\ncar = roll()\ntotal = 1\ntotal += choice([2])\n"
                           "ill = random() < 1.0\ndeck = [7]\nshuffle(deck)\nif randrange(1): pass\nreturn total")),
      seed, 0);
  EXPECT_EQ(played.draws_text(), "car = 4, choice([2]) gave 2 for total, ill = True, deck = [7], randrange(1) gave 0");
  EXPECT_EQ(played.draws[1].line, 7);
  std::string after;
  for (const Variable& variable : played.draws[1].variables) after += variable.name + '=' + variable.value.repr() + ' ';
  EXPECT_EQ(after, "car=4 total=3 ");
  EXPECT_EQ(played.outcome, Datum::of_whole(3));
}

TEST(Replay, ShowsTheTrialThatFailed) {
  const Experiment experiment(with_body("n = randint(0, 99)\nreturn 1 / n"));
  Sampler sampler(experiment, seed, 0, 10'000);
  try {
    sampler.advance();
    FAIL();
  } catch (const ProgramError& error) {
    EXPECT_EQ(sampler.frequencies().trials(), error.trial);
    const Replay played = replay(experiment, seed, *error.trial);
    EXPECT_EQ(played.draws_text(), "n = 0");
    EXPECT_THAT(played.problem->text(), HasSubstr("line 5, column 12: This divides by zero"));
  }
}

TEST(Maths, NearlyAlwaysGivesTheNearestFloat) {
  Stream stream(seed, Purpose::decoration);
  int misses = 0;
  const auto compare = [&](double ours, long double wider) {
    EXPECT_NEAR(ours, static_cast<double>(wider), std::abs(ours) * 3e-16);
    misses += ours != static_cast<double>(wider) ? 1 : 0;
  };
  for (int round = 0; round < 5000; ++round) {
    const double x = (stream.unit() - 0.5) * 200;
    const double y = stream.unit() * 3;
    compare(maths::exp(x), std::exp(static_cast<long double>(x)));
    compare(maths::log(y), std::log(static_cast<long double>(y)));
    compare(maths::sin(x), std::sin(static_cast<long double>(x)));
    compare(maths::cos(x), std::cos(static_cast<long double>(x)));
    compare(maths::tan(x), std::tan(static_cast<long double>(x)));
    compare(maths::pow(y, x), std::pow(static_cast<long double>(y), static_cast<long double>(x)));
    compare(maths::hypot(x, y), std::hypot(static_cast<long double>(x), static_cast<long double>(y)));
  }
  EXPECT_LT(misses, 35);  // The wider answer is itself rounded twice about once in 2,000
}

}  // namespace
}  // namespace monty::python
