// How chances and shares are worded, everywhere. Rounding never makes one look impossible or certain.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/fraction.h"
#include "core/tally.h"

namespace monty {

/// Stands where there is no number to show, such as the rate of no games.
inline constexpr const char* no_number = "–";

/// A number from 0 to 1. It keeps its distance from both ends, since a double alone rounds 1 − 10⁻²⁰ to 1.
struct Probability {
  Probability(const Fraction& chance);
  /// Of at least one game.
  Probability(Tally tally);
  /// 0 and 1 are taken to be exact.
  Probability(double chance);
  /// Of what may or may not happen, even if the arithmetic has come to 0 or 1.
  static Probability uncertain(double chance);

  double value = 0;
  double complement = 0;
};

/// To this many decimals: "66.7%". An exact half takes one more, as "62.5%" does. What would round to either end takes
/// as many as it needs: "0.04%", "99.9988%", and at last "under 0.000001%". Complements always add up to 100%.
std::string percent(Probability chance, int decimals = 1);
/// With no games it is `no_number`.
std::string percent(Tally tally, int decimals = 1);
/// The same for a label with no room for many decimals, where the ends are "<0.1%" and ">99.9%".
std::string percent_label(Probability chance, int decimals);

/// The decimals of a percentage that so many trials can bear: a hundred times the trials settles one more.
int share_decimals(std::uint64_t trials);
/// The same for an estimate of a number near 1, such as π.
int estimate_decimals(std::uint64_t trials);
/// An estimate in per cent, with the decimals that its games can bear.
std::string share_text(Tally tally);

/// To four figures, with no zeros at the end: "9%", "33.33%", "99.999%". The rarest are "about 1 in 4.1 × 10¹⁷".
std::string precise_percent(Probability chance);
/// A fraction if it is short enough to read, and otherwise `precise_percent`.
std::string chance_text(const Fraction& chance, std::size_t longest = 9);
/// Both, as "2/3 (66.67%)". A fraction too long to read is left out, and no chance is `no_number`.
std::string exact_text(const std::optional<Fraction>& chance, std::size_t longest = 40);

/// With at least these decimals and two figures, and no zeros at the end: "0.507", "0.9999997", "8.9 × 10⁻¹⁶".
std::string chance_as_decimal(Probability chance, int decimals);

/// Any number, to this many figures, as it would stand in a formula: "−2500", "1.5e+07".
std::string formula_number(double value, int figures);
/// The same for prose, with every whole digit, separators and no exponent below 10¹⁵.
std::string number_text(double value, int figures);

/// "3 to 7".
std::string range_text(std::string_view low, std::string_view high);

/// "10⁻⁶".
std::string power_of_ten(long exponent);

}  // namespace monty
