#include "core/numbers.h"

#include <gmock/gmock.h>

namespace monty {
namespace {

Fraction exactly(std::string_view text) { return *Fraction::parse(text); }

TEST(Percent, RoundsToTheDecimalsAsked) {
  EXPECT_EQ(percent(Tally{2, 3}), "66.7%");
  EXPECT_EQ(percent(Fraction(1, 3), 2), "33.33%");
  EXPECT_EQ(percent(0.5, 0), "50%");
  EXPECT_EQ(percent(Tally{1, 10000}, 2), "0.01%");
  EXPECT_EQ(percent(Tally{0, 9}), "0.0%");
  EXPECT_EQ(percent(Tally{9, 9}, 0), "100%");
  EXPECT_EQ(percent(Tally{}), "–");
}

TEST(Percent, GivesAnExactHalfOneMorePlace) {
  EXPECT_EQ(percent(Tally{5, 8}, 0), "62.5%");
  EXPECT_EQ(percent(Fraction(1, 16)), "6.25%");
  EXPECT_EQ(percent(0.145, 0), "14.5%");
  EXPECT_EQ(percent(Tally{6685, 10000}), "66.85%");
  EXPECT_EQ(percent(Tally{199, 200}, 0), "99.5%");
}

TEST(Percent, NeverRoundsToImpossibleOrCertain) {
  EXPECT_EQ(percent(0.0004), "0.04%");
  EXPECT_EQ(percent(0.9996), "99.96%");
  EXPECT_EQ(percent(Fraction(1, 13'983'816), 2), "0.0000072%");
  EXPECT_EQ(percent(2.46e-18), "under 0.000001%");
  EXPECT_EQ(percent(exactly("1e-900")), "under 0.000001%");
  EXPECT_EQ(percent(1 - exactly("1e-900")), "over 99.999999%");
  EXPECT_EQ(percent(Tally{~0ULL - 1, ~0ULL}, 3), "over 99.999999%");
  EXPECT_EQ(percent(Probability::uncertain(1)), "over 99.999999%");
  EXPECT_EQ(percent_label(0.0004, 1), "<0.1%");
  EXPECT_EQ(percent_label(0.9996, 0), ">99%");
  EXPECT_EQ(percent_label(1.0, 1), "100%");
}

TEST(Percent, AndItsComplementMakeAHundred) {
  for (const std::uint64_t games : {8, 2000, 30'001}) {
    for (std::uint64_t wins = 1; wins < games; ++wins) {
      for (const int decimals : {0, 1}) {
        const double won = std::stod(percent(Tally{wins, games}, decimals));
        ASSERT_TRUE(won > 0 && won < 100) << wins;
        ASSERT_NEAR(won + std::stod(percent(Tally{games - wins, games}, decimals)), 100, 1e-9) << wins;
      }
    }
  }
}

TEST(PrecisePercent, HasTheFiguresThatAChanceNeeds) {
  EXPECT_EQ(precise_percent(0.0), "0%");
  EXPECT_EQ(precise_percent(1.0), "100%");
  EXPECT_EQ(precise_percent(0.09), "9%");
  EXPECT_EQ(precise_percent(Fraction(1, 3)), "33.33%");
  EXPECT_EQ(precise_percent(Fraction(1, 221)), "0.4525%");
  EXPECT_EQ(precise_percent(0.99999), "99.999%");
  EXPECT_EQ(precise_percent(1e-7), "0.00001%");
  EXPECT_EQ(precise_percent(1e-9), "1 in 1,000,000,000");
  EXPECT_EQ(precise_percent(2.46e-18), "about 1 in 4.1 × 10¹⁷");
  EXPECT_EQ(precise_percent(exactly("1e-900")), "under 1 in 10³⁰⁰");
}

TEST(ChanceText, IsAFractionWhereThatCanBeRead) {
  EXPECT_EQ(chance_text(Fraction(2, 3)), "2/3");
  EXPECT_EQ(chance_text(Fraction(1, 13'983'816)), "1/13983816");
  EXPECT_EQ(chance_text(Fraction(123'457, 235'000)), "52.53%");
  EXPECT_EQ(chance_text(Fraction(9'999'997, 10'000'000)), "99.99997%");
  EXPECT_EQ(exact_text(Fraction(2, 3)), "2/3 (66.67%)");
  EXPECT_EQ(exact_text(Fraction(1, 1LL << 50)), "1/1125899906842624 (about 1 in 1.1 × 10¹⁵)");
  EXPECT_EQ(exact_text(1 - exactly("1e-60")), "over 99.999999%");
}

TEST(ChanceAsDecimal, IsNeverRoundedToNoughtOrOne) {
  EXPECT_EQ(chance_as_decimal(0.507297, 3), "0.507");
  EXPECT_EQ(chance_as_decimal(0.5, 3), "0.5");
  EXPECT_EQ(chance_as_decimal(0.99999969, 3), "0.9999997");
  EXPECT_EQ(chance_as_decimal(0.000123, 3), "0.00012");
  EXPECT_EQ(chance_as_decimal(0x1p-50, 3), "8.9 × 10⁻¹⁶");
  EXPECT_EQ(chance_as_decimal(1 - exactly("1e-30"), 3), "over 0.99999999");
}

TEST(Numbers, AShareGainsADecimalWithEachHundredTimesTheTrials) {
  EXPECT_EQ(share_text({66'666, 99'999}), "66.7%");
  EXPECT_EQ(share_text({66'806, 100'000}), "66.81%");
  EXPECT_EQ(share_text({6'666'612, 10'000'000}), "66.666%");
  EXPECT_EQ(share_text({4, 10'000}), "0.04%");
}

}  // namespace
}  // namespace monty
