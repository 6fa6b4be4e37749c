#include <algorithm>
#include <cmath>
#include <numbers>

#include "experiments/instruction_sets.h"
#include "support/scratch.h"
#include "topics/pi/model/circle.h"
#include "topics/pi/model/estimate.h"

namespace monty::pi {
namespace {

constexpr Seed seed{7};
constexpr double true_pi = std::numbers::pi;

std::vector<Dot> dots_of(Method method, std::uint64_t first, std::uint64_t count) {
  std::vector<Dot> dots(count);
  fill_dots(method, seed, first, dots);
  return dots;
}

Estimate run(Method method, std::uint64_t trials, Seed from = seed) {
  return estimate(method, {trials, counting_job(method, from).count(0, trials)});
}

TEST(Circle, LeavesItsEdgeOutside) {
  EXPECT_TRUE(is_point_in_circle({1, 1}, {0, 0}, 2));
  EXPECT_FALSE(is_point_in_circle({0, 2}, {0, 0}, 2));
  EXPECT_FALSE(is_point_in_circle({2, 2}, {0, 0}, 2));
  EXPECT_TRUE(is_point_in_circle({-7, -7}, {-10, -10}, 5));
  EXPECT_FALSE(is_point_in_circle({-5, -10}, {-10, -10}, 5));
  EXPECT_FALSE(is_point_in_circle({-6, -6}, {-10, -10}, 5));
  EXPECT_FALSE(is_point_in_circle({{3, 10}, {4, 10}}, {0, 0}, {1, 2}));
  EXPECT_EQ(testing::refusal([] {
              is_point_in_circle({}, {}, {-3, 2});
            }),
            "the radius -1.5 is negative; use 0 or more");
}

TEST(DotKernels, EqualThePlainDots) {
  const std::vector<std::pair<std::uint64_t, std::uint64_t>> ranges{{0, 0},           {0, 1},
                                                                    {1, 2},           {4'095, 2},
                                                                    {0, 4'096},       {4'096, 3 * 4'096},
                                                                    {333, 1'000'001}, {most_trials - 99'999, 99'999}};
  for (const Method method : {Method::random, Method::halton}) {
    for (const auto& range : ranges) {
      const auto plain = std::ranges::count_if(dots_of(method, range.first, range.second), is_inside);
      testing::on_every_instruction_set([&] {
        const Counts counts = counting_job(method, seed).count(range.first, range.first + range.second);
        EXPECT_EQ(estimate(method, {range.second, counts}).inside, plain) << name(method) << " from " << range.first;
      });
    }
  }
}

// The expected values come from a separate reading of docs/streams.md, in Python.
TEST(DotKernels, SeedsKeepTheirResults) {
  EXPECT_EQ(dots_of(Method::random, 0, 1)[0].x, 1'613'658'629);
  EXPECT_EQ(dots_of(Method::random, 0, 1)[0].y, 1'093'512'415);
  EXPECT_EQ(run(Method::random, 100'000).inside, 78'600);
  EXPECT_EQ(run(Method::halton, 100'000).inside, 78'530);
}

TEST(DotKernels, CountPastThirtyTwoBits) {
  const Estimate result = run(Method::random, 6'000'000'000);
  EXPECT_GT(*result.inside, std::uint64_t{1} << 32);
  EXPECT_NEAR(*result.value, true_pi, result.interval->high - result.interval->low);
}

TEST(Dots, AreSketchedNearTheirPlaceAndOnTheirSide) {
  const std::vector<Dot> exact = dots_of(Method::random, 4'001, 300'000);
  std::vector<Dot> sketched(exact.size());
  sketch_dots(Method::random, seed, 4'001, sketched);
  EXPECT_TRUE(std::ranges::equal(exact, sketched, [](Dot a, Dot b) {
    return is_inside(a) == is_inside(b) && std::hypot(a.unit_x() - b.unit_x(), a.unit_y() - b.unit_y()) < 0x1p-15;
  }));
}

TEST(Dots, IntervalsHoldPiNineteenTimesInTwenty) {
  Tally held;
  for (std::uint64_t key = 0; key < 4'000; ++key)
    held.add(run(Method::random, 5'000, {key}).interval->contains(true_pi));
  EXPECT_NEAR(*held.rate(), 0.95, 0.012);
}

double radical_inverse(std::uint64_t number, int base) {
  return number == 0 ? 0 : (static_cast<double>(number % base) + radical_inverse(number / base, base)) / base;
}

TEST(Halton, MirrorsDigitsInBasesTwoAndThree) {
  for (const std::uint64_t first : {std::uint64_t{0}, most_trials - 10'000}) {
    std::uint64_t number = first;
    for (const Dot dot : dots_of(Method::halton, first, 10'000)) {
      ++number;
      ASSERT_NEAR(dot.unit_x(), 2 * radical_inverse(number, 2) - 1, 0x1p-29);
      ASSERT_NEAR(dot.unit_y(), 2 * radical_inverse(number, 3) - 1, 0x1p-29);
    }
  }
  EXPECT_NEAR(*run(Method::halton, 30'000'000).value, true_pi, 1e-5);
}

TEST(Leibniz, MatchesKnownValuesAndThePlainSum) {
  EXPECT_NEAR(*run(Method::leibniz, 10).value, 3.0418396189, 1e-10);
  EXPECT_NEAR(*run(Method::leibniz, 1'000).value, 3.1405926538, 1e-10);
  long double sum = 0;
  for (std::uint64_t terms = 1; terms <= 20'000; ++terms) {
    sum += (terms % 2 == 1 ? 4.0L : -4.0L) / (2 * terms - 1);
    ASSERT_NEAR(*run(Method::leibniz, terms).value, static_cast<double>(sum), 1e-15) << terms;
  }
  EXPECT_NEAR(*run(Method::leibniz, 1'000'000'000'000).value, true_pi - 1e-12, 1e-15);
}

TEST(Race, HoldsAllThreeMethodsHoweverItIsSplit) {
  const Job race = race_job(seed);
  Checkpoint pieces;
  for (const std::uint64_t size : {1, 2, 4'093, 1, 7'777, 100'000}) {
    pieces.add(size, race.count(pieces.trials, pieces.trials + size));
  }
  for (const Method method : {Method::random, Method::halton, Method::leibniz}) {
    const Estimate result = estimate(method, pieces);
    EXPECT_EQ(result.value, run(method, pieces.trials).value);
    EXPECT_EQ(result.interval.has_value(), method == Method::random);
    EXPECT_EQ(result.inside.has_value(), method != Method::leibniz);
    EXPECT_FALSE(estimate(method, {}).value);
    EXPECT_EQ(read_method({{"method", name(method)}}), method);
  }
}

TEST(Digits, CountWhileTheyAgreeWithPi) {
  EXPECT_EQ(correct_digits(2.9), 0);
  EXPECT_EQ(correct_digits(31.4), 0);
  EXPECT_EQ(correct_digits(3), 1);
  EXPECT_EQ(correct_digits(3.1406), 3);
  EXPECT_EQ(correct_digits(3.14159), 6);
  EXPECT_EQ(correct_digits(true_pi), 16);
}

}  // namespace
}  // namespace monty::pi
