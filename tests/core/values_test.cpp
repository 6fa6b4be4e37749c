#include <gmock/gmock.h>

#include <cmath>

#include <limits>

#include "core/embedded.h"
#include "core/fraction.h"
#include "core/random.h"
#include "core/settings.h"
#include "core/tally.h"
#include "core/text.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::refusal;

TEST(Seed, IsANumberOrTheHashOfItsText) {
  EXPECT_EQ(Seed::from_text("7").key, 7);
  EXPECT_EQ(Seed::from_text("18446744073709551615").key, std::numeric_limits<std::uint64_t>::max());
  EXPECT_EQ(Seed::from_text("a").key, 0xaf63dc4c8601ec8c);
  EXPECT_EQ(Seed::from_text("foobar").key, 0x85944171f73967e8);
  for (const char* text : {"18446744073709551616", "-1", "7up"}) EXPECT_GT(Seed::from_text(text).key, 1'000'000);
  EXPECT_EQ(Seed{7}.independent(1).key, 0x3ea376aeff3ba017);
  EXPECT_TRUE(is_digits(fresh_seed()));
}

TEST(Philox, MatchesItsPublishedVectors) {
  EXPECT_THAT(philox({0}, Purpose{}, 0), ElementsAre(0xe169c58d6627e8d5, 0x9b00dbd8bc57ac4c));
  EXPECT_THAT(philox({0x299f31d0a4093822}, Purpose{0x13198a2e}, 0x85a308d3243f6a88, 0x03707344),
              ElementsAre(0x94fdccebd16cfe09, 0x24126ea15001e420));
}

TEST(Stream, KeepsItsWordsForGood) {
  Stream stream({7}, Purpose::dots, (std::uint64_t{1} << 40) + 3);
  EXPECT_EQ(stream.next(), 0x98f5c056eb730fc1);
  EXPECT_EQ(stream.next(), 0xf959cac6f814327d);
  EXPECT_EQ(stream.next(), 0xdb8d51d6d9b1eb2d);
}

TEST(Stream, IsEvenBelowABoundThatMultiplyShiftAloneWouldSkew) {
  Stream stream({1}, Purpose::digits);
  Tally multiples_of_three;
  Tally lower_half;
  for (int draw = 0; draw < 30'000; ++draw) {
    multiples_of_three.add(stream.below(3U << 30) % 3 == 0);
    lower_half.add(stream.unit() < 0.5);
  }
  EXPECT_NEAR(*multiples_of_three.rate(), 1.0 / 3, 0.01);
  EXPECT_NEAR(*lower_half.rate(), 0.5, 0.01);
}

TEST(Wilson, MatchesKnownIntervals) {
  EXPECT_NEAR(wilson_interval({81, 263}).low, 0.2553, 5e-5);
  EXPECT_NEAR(wilson_interval({81, 263}).high, 0.3662, 5e-5);
  EXPECT_EQ(wilson_interval({0, 20}).low, 0);
  EXPECT_NEAR(wilson_interval({0, 20}).high, 0.1611, 5e-5);
  EXPECT_EQ(wilson_interval({20, 20}).high, 1);
  EXPECT_TRUE(wilson_interval({}).contains(0) && wilson_interval({}).contains(1));
  EXPECT_FALSE(Tally{}.rate());
}

TEST(Fraction, ReadsExactlyWhatWasTyped) {
  const std::map<std::string, std::string> readings{{"4/6", "2/3"},     {"-0.25", "-1/4"}, {".5", "1/2"},
                                                    {"1e-3", "1/1000"}, {"30%", "3/10"},   {" 010 / 2 ", "5"},
                                                    {"+2.", "2"},       {"1/-2", "-1/2"},  {"0/5", "0"}};
  for (const auto& [text, lowest] : readings) EXPECT_EQ(Fraction::parse(text).value().text(), lowest);
  for (const char* text : {"", ".", "1/0", "1/2/3", "1.2.3", "nan", "0x10", "1e", "1e9999", "--1", "1 2", "%"}) {
    EXPECT_FALSE(Fraction::parse(text)) << text;
  }
}

TEST(Fraction, CalculatesWithoutLimit) {
  EXPECT_TRUE(Fraction(1, 10) + Fraction(2, 10) == Fraction(3, 10));
  EXPECT_EQ(((1 - Fraction(1, 3)) * 9 / -4).text(), "-3/2");
  EXPECT_EQ(Fraction(3, -6).text(), "-1/2");
  EXPECT_TRUE(Fraction(1, 3) < Fraction(1, 2));
  EXPECT_EQ(Fraction(7, 2).floor(), 3);
  EXPECT_FALSE(Fraction(-1, 2).floor());
  const Fraction huge = *Fraction::parse("1e400");
  EXPECT_FALSE(huge.floor());
  EXPECT_DOUBLE_EQ(((huge + 1) / (huge * 3)).value(), 1.0 / 3);
}

TEST(Text, ReadsCountsAsPeopleWriteThem) {
  for (const char* text : {"2500000", "2,500,000", "2_500_000", "2.5e6", "2.5M", "2500k", " +2500000 "}) {
    EXPECT_EQ(parse_count(text), 2'500'000) << text;
  }
  for (const char* text : {"", "k", "2.5", "-3", "1,5", "1,0000", ",100", "4/2", "100%", "12abc", "1e-1"}) {
    EXPECT_FALSE(parse_count(text)) << text;
  }
  EXPECT_EQ(parse_count("1T"), 1'000'000'000'000);
  EXPECT_EQ(parse_count("1e30"), std::numeric_limits<std::uint64_t>::max());
}

TEST(Text, WritesForPeople) {
  EXPECT_EQ(with_separators(999), "999");
  EXPECT_EQ(with_separators(1'234'567), "1,234,567");
  EXPECT_EQ(lower("ÜBER Goat"), "Über goat");
  EXPECT_EQ(join(split(" a, b ,c", ','), "|"), "a|b|c");
  EXPECT_THAT(split("a,,", ','), ElementsAre("a", "", ""));
  EXPECT_EQ(quote("a\nb\xff"), "'a\\x0ab\uFFFD'");
  EXPECT_LT(quote(std::string(9'999, 'x')).size(), 210);
}

TEST(Text, KnowsUtf8) {
  const std::string sample = "aß山🐐\uFFFD";
  std::string copy;
  for (std::string_view rest = sample; !rest.empty();) append_character(copy, take_character(rest));
  EXPECT_EQ(copy, sample);
  EXPECT_TRUE(is_utf8(sample));
  for (const char* text : {"\x80", "\xc3", "\xc0\x80", "\xe0\x80\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80"}) {
    EXPECT_FALSE(is_utf8(text));
  }
}

constexpr Setting games = setting::trials("Games", "10,000");
constexpr Setting odds{.name = "odds", .kind = Setting::Kind::chance, .fallback = "1/2"};
constexpr Setting pets{.name = "pets", .kind = Setting::Kind::several, .fallback = "goat", .choices = "turtle,goat"};

TEST(Settings, FallBackAndRead) {
  EXPECT_EQ(Settings().count(games), 10'000);
  EXPECT_EQ(Settings().choice(pets), 1);
  const Settings given{{"trials", "1e15"}, {"odds", "25%"}, {"pets", "Goat, turtle,goat"}, {"threads", "3"}};
  EXPECT_EQ(given.count(games), most_trials);
  EXPECT_EQ(given.chance(odds).text(), "1/4");
  EXPECT_THAT(given.several(pets), ElementsAre(1, 0));
  EXPECT_EQ(read_threads(given), 3);
  EXPECT_GE(read_threads({}), 1);
}

TEST(Settings, NameTheValueTheCauseAndTheMend) {
  const auto verdict = [](const Setting& setting, const std::string& value) {
    return refusal([&] { Settings{{std::string(setting.name), value}}.check(setting); });
  };
  EXPECT_EQ(verdict(games, "0"), "--trials '0': out of range; use a whole number from 1 to 1,000,000,000,000,000");
  EXPECT_THAT(verdict(games, "many"), HasSubstr("not a count"));
  EXPECT_THAT(verdict(odds, "3/2"), HasSubstr("not a chance"));
  EXPECT_THAT(verdict(pets, "goat,cat"), HasSubstr("use turtle or goat"));
  EXPECT_THAT(verdict(pets, ""), HasSubstr("at least one"));
  EXPECT_THAT(verdict(setting::seed, "\xff"), HasSubstr("UTF-8"));
  EXPECT_THAT(refusal([] { read_seed({}); }), HasSubstr("empty"));
}

TEST(Embedded, HoldsTheArtAndTheFonts) {
  EXPECT_THAT(std::string(embedded("goat.svg")), HasSubstr("</svg>"));
  EXPECT_GT(embedded("Inter-Regular").size(), 10'000);
}

TEST(SpreadOfLuck, CoversAtLeast95InAHundredAndLittleMore) {
  for (const double n : {1, 7, 20, 400, 401, 451, 500, 1200, 10'200, 100'200, 3'000'000}) {
    for (const double chance : {1e-6, 0.001, 0.01, 0.1, 1.0 / 3, 0.5, 2.0 / 3, 0.99, 0.999}) {
      const auto mass = [&](double wins) {
        return std::exp(std::lgamma(n + 1) - std::lgamma(wins + 1) - std::lgamma(n - wins + 1) +
                        wins * std::log(chance) + (n - wins) * std::log1p(-chance));
      };
      const Interval spread = spread_of_luck(static_cast<std::uint64_t>(n), chance);
      const auto fewest = std::llround(spread.low * n);
      const auto most = std::llround(spread.high * n);
      double covered = 0;
      double without_ends = 0;
      for (auto wins = fewest; wins <= most; ++wins) {
        covered += mass(static_cast<double>(wins));
        if (wins > fewest + 1 && wins < most - 1) without_ends += mass(static_cast<double>(wins));
      }
      EXPECT_GE(covered, 0.95) << n << " at " << chance;
      EXPECT_LT(without_ends, 0.95) << n << " at " << chance;
    }
  }
}

TEST(SpreadOfLuck, HoldsTheMiddleOfTheBinomial) {
  // For 20 games at 2/3, fewer than 9 wins has chance 0.0130 and more than 17 has 0.0176.
  EXPECT_DOUBLE_EQ(spread_of_luck(20, 2.0 / 3).low, 9.0 / 20);
  EXPECT_DOUBLE_EQ(spread_of_luck(20, 2.0 / 3).high, 17.0 / 20);
  EXPECT_NEAR(spread_of_luck(400, 0.5).low, spread_of_luck(401, 0.5).low, 0.002);
}

}  // namespace
}  // namespace monty
