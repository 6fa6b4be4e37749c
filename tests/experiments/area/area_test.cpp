#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "topics/area/model/model.h"
#include "topics/area/model/quadrature.h"

namespace monty::area {
namespace {

using std::numbers::e;
using std::numbers::pi;
using ::testing::HasSubstr;

std::unique_ptr<Model> model_of(const std::string& curve, const std::string& from, const std::string& to) {
  return experiment().model({{"curve", curve}, {"from", from}, {"to", to}});
}

std::string refusal(const std::string& curve, const std::string& from = "0", const std::string& to = "3") {
  try {
    model_of(curve, from, to);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

Checkpoint run(const Model& model, std::uint64_t dots, std::uint64_t seed = 7) {
  return {dots, model.job({seed}).count(0, dots)};
}

TEST(Formula, IsReadAsStudentsWriteIt) {
  constexpr double x = 0.7;
  const std::vector<std::pair<const char*, double>> readings{
      {"2x", 2 * x},
      {"x**2", x * x},
      {"-x^2", -x * x},
      {"2^3^2", 512},
      {"e^-x", std::exp(-x)},
      {"e^-x^2/2", std::exp(-x * x) / 2},
      {"xe^x", x * std::exp(x)},
      {"sin x", std::sin(x)},
      {"sin 2x + 1", std::sin(2 * x) + 1},
      {"2sinxcosx", std::sin(2 * x)},
      {"sin x^2", std::sin(x * x)},
      {"sin(x)^2", std::pow(std::sin(x), 2)},
      {"sin^2 x", std::pow(std::sin(x), 2)},
      {"SIN²(X)", std::pow(std::sin(x), 2)},
      {"sin x / x", std::sin(x) / x},
      {"ln x + log(100) + log2(8) + log10(10)", std::log(x) + 6},
      {"|x - 1| + abs(-x)", 1},
      {"2|x||1 - |x||", 2 * x * (1 - x)},
      {"y = x³ − 2x⁻¹", x * x * x - 2 / x},
      {"f(x) = √(1−x²)", std::sqrt(1 - x * x)},
      {"2πx × 3 ÷ pi", 6 * x},
      {"(x+1)(x-1)", x * x - 1},
      {"x(1-x)", x * (1 - x)},
      {"2e-3 + .5 + 2e-x", 0.502 + 2 * e - x},
      {"1/2x", x / 2},

      {"asin x + 2acos x + 4arctan(3x)", std::asin(x) + 2 * std::acos(x) + 4 * std::atan(3 * x)},
      {"sinh x + 2cosh x + 4tanh x", std::sinh(x) + 2 * std::cosh(x) + 4 * std::tanh(x)},
      {"sec x + 2cosec x + cbrt(-8) + floor x + 2ceil x", 1 / std::cos(x) + 2 / std::sin(x)}};
  for (const auto& [text, value] : readings) {
    EXPECT_NEAR(parse_formula(text)(x), value, 1e-13) << text;
  }
}

TEST(Formula, SaysHowItReadWhatHasTwoReadings) {
  for (const char* text : {"1/2x", "e^2x", "log x"}) EXPECT_EQ(parse_formula(text).doubts.size(), 1U) << text;
  EXPECT_EQ(parse_formula("log(x)/2x + log x").doubts.size(), 2U);
  for (const char* text : {"x/2", "e^(2x)", "x^2sin x", "ln x", "2x/3"})
    EXPECT_TRUE(parse_formula(text).doubts.empty()) << text;
}

TEST(Formula, AMistakeIsNamedWithItsPlace) {
  EXPECT_THAT(refusal("2 + sine(x)/t"), HasSubstr("at character 13, 't' is not known"));
  EXPECT_THAT(refusal("π + sqr(x)"), HasSubstr("at character 5, 'sqr' is not known"));
  EXPECT_THAT(refusal("sin(x"), HasSubstr("at character 4, this is never closed"));
  EXPECT_THAT(refusal("x + 1)"), HasSubstr("at character 6, this closes nothing"));
  EXPECT_THAT(refusal("x * * 2"), HasSubstr("at character 5, something is missing"));
  EXPECT_THAT(refusal("x2"), HasSubstr("at character 2, a number follows"));
  EXPECT_THAT(refusal("0,5x"), HasSubstr("at character 2, there is a comma"));
  EXPECT_THAT(refusal("1.2.3"), HasSubstr("'1.2.3' is not a number"));
  EXPECT_THAT(refusal("sin^-1 x"), HasSubstr("two meanings"));
  EXPECT_THAT(refusal("x^"), HasSubstr("at the end"));
  EXPECT_THAT(refusal(""), HasSubstr("at the end"));
  EXPECT_THAT(refusal(std::string(2000, '(')), HasSubstr("at most 200 characters"));
  EXPECT_THAT(refusal("x", "2x"), HasSubstr("--from '2x': an end has no x"));
  EXPECT_THAT(refusal("x", "0", "1/0"), HasSubstr("out of range"));
  EXPECT_THAT(refusal("x", "3"), HasSubstr("too close"));
}

TEST(Curve, SaysWhereItIsUndefinedOrUnbounded) {
  EXPECT_THAT(refusal("1/(x-1/3)"), HasSubstr("unbounded at x = 0.333333;"));
  EXPECT_THAT(refusal("tan(x)"), HasSubstr("unbounded at x = 1.5708;"));
  EXPECT_THAT(refusal("tan(x)", "0", "pi/2"), HasSubstr("unbounded at x = 1.5708;"));
  EXPECT_THAT(refusal("sec x", "0", "1000"), HasSubstr("unbounded at x = 1.5708;"));
  EXPECT_THAT(refusal("1/sin x", "1", "pi"), HasSubstr("unbounded at x = 3.14159;"));
  EXPECT_THAT(refusal("1/(1+cos x)", "0", "4"), HasSubstr("x = 3.14159;"));
  EXPECT_THAT(refusal("1/(x^2-2)"), HasSubstr("unbounded at x = 1.41421;"));
  EXPECT_THAT(refusal("1/(x^2-2x+1)"), HasSubstr("x = 1;"));
  EXPECT_THAT(refusal("x + 1e-9/(x-1/7)"), HasSubstr("unbounded at x = 0.142857;"));
  for (const char* curve : {"ln(x)", "1/x", "x^-0.5"}) EXPECT_THAT(refusal(curve), HasSubstr("unbounded at x = 0;"));
  EXPECT_THAT(refusal("ln|x - e|"), HasSubstr("unbounded at x = 2.71828;"));
  EXPECT_THAT(refusal("x/x^2", "-1"), HasSubstr("at x = 0;"));
  EXPECT_THAT(refusal("sin(1/x)", "-1"), HasSubstr("undefined"));
  for (const char* curve : {"sqrt(x)", "ln(x)", "x^x"})
    EXPECT_THAT(refusal(curve, "-1"), HasSubstr("undefined between x = −1 and x = 0;")) << curve;
  EXPECT_THAT(refusal("sqrt((x-1/3)^2 - 1e-8)"), HasSubstr("between x = 0.333233 and x = 0.333433"));
  EXPECT_THAT(refusal("asin x"), HasSubstr("between x = 1 and x = 3"));
  EXPECT_THAT(refusal("0/0"), HasSubstr("between x = 0 and x = 3"));
  EXPECT_THAT(refusal("e^x", "0", "100"), HasSubstr("further than 10¹⁵"));
  EXPECT_THAT(refusal("e^x", "0", "1000"), HasSubstr("further than 10¹⁵"));
}

struct Known {
  const char *curve, *from, *to;
  double area;
};

const std::vector<Known>& known_areas() {
  static const std::vector<Known> all{{"sin(x)^2", "0", "3", 1.5 - std::sin(6) / 4},
                                      {"sin x", "0", "2pi", 0},
                                      {"sin x", "pi", "0", -2},
                                      {"x^3 - x", "-1", "2", 2.25},
                                      {"-x^2", "0", "3", -9},
                                      {"1/x", "1", "e", 1},
                                      {"1/x", "1e-6", "1", 6 * std::numbers::ln10},
                                      {"sqrt(2-x^2)", "-sqrt 2", "sqrt 2", pi},
                                      {"sqrt(x-x^2)", "0", "1", pi / 8},
                                      {"sqrt(x^2-2x+1)", "0", "3", 2.5},
                                      {"e^(-x^2)", "-1000", "1000", std::sqrt(pi)},
                                      {"floor x", "0", "pi", 3 + 3 * (pi - 3)},
                                      {"sin(100x)", "0", "1", (1 - std::cos(100)) / 100},
                                      {"sin^2 x + cos^2 x", "0", "2", 2},
                                      {"1/(1+e^(-1000x))", "-1", "1", 1},
                                      {"1/(x^2-2x+1.01)", "0", "2", 20 * std::atan(10)},
                                      {"x^x", "0", "1", 0.7834305107},
                                      {"0", "0", "1", 0},
                                      {"5", "-2", "2", 20},
                                      // These have a hole.
                                      {"sin(x)/x", "-pi", "pi", 2 * 1.8519370520},
                                      {"(1-cos x)/x^2", "0", "1", 0.9460830704 - 1 + std::cos(1)},
                                      {"x ln x", "0", "1", -0.25},
                                      {"(x^2-1)/(x-1)", "0", "3", 7.5},
                                      {"|x|/x", "-1", "3", 2}};
  return all;
}

TEST(Area, QuadratureGivesKnownIntegralsAndDotsAgree) {
  for (const auto& [curve, from, to, area] : known_areas()) {
    ASSERT_EQ(refusal(curve, from, to), "accepted");
    const auto model = model_of(curve, from, to);
    const Measure found = model->measures(run(*model, 40'000)).front();
    ASSERT_TRUE(found.exact) << curve;
    EXPECT_NEAR(found.exact->value, area, 1e-8) << curve;
    EXPECT_NEAR(*found.estimate, area, length(*found.interval)) << curve;
  }
}

TEST(Area, ANarrowSpikeEscapesNeitherTheBoxNorTheQuadrature) {
  for (const char* text : {"x + 50e^(-1e12(x-1/3)^2)", "x + 50e^(-1e12(x-0.500002)^2)"}) {
    const Curve curve(parse_formula(text), {0, 1});
    EXPECT_EQ(curve.heights().high, 51) << text;
    EXPECT_NEAR(integral(curve).value(), 0.5 + 50e-6 * std::sqrt(pi), 1e-11) << text;
  }
}

TEST(Area, TheBoxIsRoundAndTight) {
  const auto heights = [](const char* text, double from, double to) {
    const Interval box = Curve(parse_formula(text), {from, to}).heights();
    return std::pair(box.low, box.high);
  };
  EXPECT_EQ(heights("sin(x)^2", 0, 3), std::pair(0.0, 1.0));
  EXPECT_EQ(heights("sin x", pi, 2 * pi), std::pair(-1.0, 0.0));
  EXPECT_EQ(heights("x(1 - x)(2 - x)", 0, 1), std::pair(0.0, 0.39));
  EXPECT_EQ(heights("sin(x)/x", -10, 10), std::pair(-0.22, 1.1));
  EXPECT_EQ(heights("x^3 - x", -1, 2), std::pair(-0.39, 6.0));
  EXPECT_EQ(heights("e^x", 0, 10), std::pair(0.0, 23'000.0));
}

TEST(Area, ACurveThatWigglesTooFastHasNoExactValue) {
  const auto model = model_of("sin(1e6x)", "0", "3");
  EXPECT_FALSE(model->measures({}).front().exact);
  EXPECT_THROW(model->solution(), std::runtime_error);
}

TEST(Area, TheQuickTestOfADotAgreesWithThePlainOne) {
  std::vector<Dot> dots(10'000);
  fill_dots({7}, 0, dots);
  for (const auto& [curve, from, to, area] : known_areas()) {
    const Question question({{"curve", curve}, {"from", from}, {"to", to}});
    const Target target(Curve(question.formula, question.range()));
    EXPECT_TRUE(std::ranges::all_of(dots, [&](Dot dot) { return target.side_of(dot) == target.plain_side_of(dot); }))
        << curve;
  }
}

TEST(Area, ASeedKeepsItsCountsHoweverTheRunIsCutUp) {
  const auto model = model_of("e^-x sin(3x) + ln(x+1)/9", "0", "3");
  const Counts whole = run(*model, 100'000).counts;
  EXPECT_EQ(whole["above"], 27'217);
  EXPECT_EQ(whole["below"], 2216);
  Counts pieces = model->job({7}).count(0, 4097);
  pieces += model->job({7}).count(4097, 100'000);
  EXPECT_EQ(pieces, whole);

  const TrialLog log = model->log({7});
  std::int64_t score = 0;
  for (std::uint64_t dot = 0; dot < 5000; ++dot) score += std::get<std::int64_t>(log.row(dot).back().scalar);
  const Counts logged = run(*model, 5000).counts;
  EXPECT_EQ(score, logged["above"] - logged["below"]);
}

TEST(Area, NineteenIntervalsInTwentyHoldTheIntegral) {
  for (const char* curve : {"sin(x)^2", "cos(2x)", "-x"}) {
    const auto model = model_of(curve, "3", "0");
    int held = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
      const Measure found = model->measures(run(*model, 300, seed)).front();
      held += found.interval->contains(found.exact->value) ? 1 : 0;
    }
    EXPECT_NEAR(held, 950, 25) << curve;
  }
}

}  // namespace
}  // namespace monty::area
