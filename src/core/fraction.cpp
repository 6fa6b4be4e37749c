#include "core/fraction.h"

// GCC takes Boost's small-number storage for uninitialised.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <boost/multiprecision/cpp_int.hpp>
#include <charconv>

#include "core/text.h"

// Boost 1.74's gcd keeps a reference to a temporary functor. The functor is empty, so nothing is read through it.
// NOLINTBEGIN(clang-analyzer-core.StackAddressEscape)
namespace monty {
namespace {

namespace big = boost::multiprecision;
using Integer = big::number<big::cpp_int_backend<>, big::et_off>;
using Rational = big::number<big::cpp_rational_backend, big::et_off>;

constexpr int most_digits = 1000;

/// Removes a leading sign, and says whether it was a minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

std::optional<int> parse_exponent(std::string_view text) {
  const bool negative = take_sign(text);
  int size = 0;
  if (!is_digits(text) || std::from_chars(text.data(), text.data() + text.size(), size).ec != std::errc{}) return {};
  if (size > most_digits) return {};
  return negative ? -size : size;
}

std::optional<Rational> parse_decimal(std::string_view text) {
  const bool negative = take_sign(text);
  int exponent = 0;
  if (const auto mark = text.find_first_of("eE"); mark != std::string_view::npos) {
    const auto written = parse_exponent(text.substr(mark + 1));
    if (!written) return {};
    exponent = *written;
    text = text.substr(0, mark);
  }
  std::string digits(text);
  if (const auto point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent -= static_cast<int>(digits.size() - point);
  }
  if (!is_digits(digits) || digits.size() > most_digits) return {};

  Integer whole = 0;
  for (const char digit : digits) whole = whole * 10 + (digit - '0');
  const Rational scale(big::pow(Integer(10), static_cast<unsigned>(std::abs(exponent))));
  const Rational number(negative ? -whole : whole);
  return exponent < 0 ? number / scale : number * scale;
}

}  // namespace

struct Fraction::Number {
  Rational value;
};

Fraction::Fraction(Number number) : number_(std::make_shared<const Number>(std::move(number))) {}

Fraction::Fraction(std::int64_t numerator, std::int64_t denominator)
    : Fraction(Number{Rational(numerator) / denominator}) {}

std::optional<Fraction> Fraction::parse(std::string_view text) {
  text = trim(text);
  std::optional<Rational> below = Rational(1);
  if (const auto slash = text.find('/'); slash != std::string_view::npos) {
    below = parse_decimal(trim(text.substr(slash + 1)));
    text = text.substr(0, slash);
  } else if (text.ends_with('%')) {
    below = Rational(100);
    text.remove_suffix(1);
  }
  const auto above = parse_decimal(trim(text));
  if (!above || !below || *below == 0) return {};
  return Fraction(Number{*above / *below});
}

std::string Fraction::text() const { return number_->value.str(); }

double Fraction::value() const { return number_->value.convert_to<double>(); }

Fraction Fraction::denominator() const { return Fraction(Number{Rational(big::denominator(number_->value))}); }

std::size_t Fraction::bits() const {
  return big::msb(big::abs(big::numerator(number_->value)) | big::denominator(number_->value)) + 1;
}

std::optional<std::uint64_t> Fraction::floor() const {
  const Integer whole = big::numerator(number_->value) / big::denominator(number_->value);
  if (number_->value < 0 || whole > std::numeric_limits<std::uint64_t>::max()) return {};
  return whole.convert_to<std::uint64_t>();
}

Fraction operator+(const Fraction& a, const Fraction& b) {
  return Fraction(Fraction::Number{a.number_->value + b.number_->value});
}

Fraction operator-(const Fraction& a, const Fraction& b) {
  return Fraction(Fraction::Number{a.number_->value - b.number_->value});
}

Fraction operator*(const Fraction& a, const Fraction& b) {
  return Fraction(Fraction::Number{a.number_->value * b.number_->value});
}

Fraction operator/(const Fraction& a, const Fraction& b) {
  return Fraction(Fraction::Number{a.number_->value / b.number_->value});
}

std::strong_ordering operator<=>(const Fraction& a, const Fraction& b) {
  return a.number_->value.compare(b.number_->value) <=> 0;
}

bool operator==(const Fraction& a, const Fraction& b) { return a.number_->value == b.number_->value; }

}  // namespace monty
// NOLINTEND(clang-analyzer-core.StackAddressEscape)
