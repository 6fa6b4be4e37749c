// Sums inside a sentence: "{GAMES * switch} of {GAMES}". They are exact wherever they can be. docs/teachers/paper.md
// has the language.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fraction.h"

namespace monty {

inline constexpr std::size_t most_placeholder_letters = 300;

/// What a sum comes to: a fraction, another real number, or a word.
struct Amount {
  Amount(const Fraction& number) : exact(number), value(number.value()) {}
  static Amount real(double number);
  /// Above 0 and below 1, though a double may have rounded it to either.
  static Amount uncertain(double chance);
  /// A number if it reads as one. On its own it is shown as it was typed.
  static Amount typed(std::string_view text);

  std::optional<Fraction> exact;
  std::optional<double> value;  ///< Nothing for a word
  std::string text;             ///< As typed, if it was
  std::vector<Amount> ties;     ///< Where the word names several outcomes that are equally likely: "10 or 11"

  /// Throws `InputError` for a word.
  double number() const;

 private:
  Amount() = default;
};

/// What a name stands for, given what is in its brackets. Throws `InputError` for one that it does not know.
using Names = std::function<Amount(const std::string& name, const std::vector<Amount>& arguments)>;

/// "2/3" and "1,200", or a decimal where the fraction is too long to read.
std::string amount_text(const Amount& amount);

/// Throws `InputError` that quotes the placeholder at fault.
std::string fill_placeholders(std::string_view text, const Names& names);

/// A number as it is typed, or one placeholder, whose format rounds its `text` alone. Throws `InputError`.
Amount one_number(std::string_view text, const Names& names);

}  // namespace monty
