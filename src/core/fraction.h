// Exact rational numbers of any size. Boost's heavy headers stay behind this one.
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace monty {

class Fraction {
 public:
  Fraction(std::int64_t numerator = 0, std::int64_t denominator = 1);

  /// Reads `2/3`, `-0.25`, `.5`, `1e-3` or `30%` exactly as typed. Nothing for other text, or past 1,000 digits.
  static std::optional<Fraction> parse(std::string_view text);

  /// In lowest terms: "2/3", "1", "0".
  std::string text() const;
  double value() const;
  Fraction denominator() const;
  /// Of the numerator or the denominator, whichever is longer.
  std::size_t bits() const;
  /// The whole part, where that is from 0 to 2⁶⁴ − 1.
  std::optional<std::uint64_t> floor() const;

  friend Fraction operator+(const Fraction& a, const Fraction& b);
  friend Fraction operator-(const Fraction& a, const Fraction& b);
  friend Fraction operator*(const Fraction& a, const Fraction& b);
  friend Fraction operator/(const Fraction& a, const Fraction& b);
  friend std::strong_ordering operator<=>(const Fraction& a, const Fraction& b);
  friend bool operator==(const Fraction& a, const Fraction& b);
  Fraction& operator+=(const Fraction& other) { return *this = *this + other; }
  Fraction& operator*=(const Fraction& other) { return *this = *this * other; }

 private:
  struct Number;
  explicit Fraction(Number number);
  std::shared_ptr<const Number> number_;
};

}  // namespace monty
