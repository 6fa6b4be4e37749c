#include "python/solve/exact_numbers.h"

#include <algorithm>
#include <cmath>

namespace monty::python {
namespace {

/// A longer chain of arithmetic, or a larger fraction, is read from its float.
constexpr int most_depth = 400;
constexpr std::size_t most_bits = 4096;

bool stands_for_itself(double number) { return std::abs(number) < 0x1p53 && number == std::floor(number); }

Fraction exactly(double number) {
  int exponent = 0;
  const auto digits = static_cast<std::int64_t>(std::frexp(number, &exponent) * 0x1p53);
  return digits * power_of_two(exponent - 53);
}

/// By continued fractions: the two ends share their first terms, and the first term that differs decides.
Fraction simplest_between(const Fraction& low, const Fraction& high) {
  const auto whole_part = low.floor();
  if (!whole_part || *whole_part >> 62 != 0) return low;
  Fraction below = static_cast<std::int64_t>(*whole_part);
  if (below == low) return below;
  if (below + 1 <= high) return below + 1;
  return below + 1 / simplest_between(1 / (high - below), 1 / (low - below));
}

Fraction simplest_within_rounding(double size) {
  Fraction middle = exactly(size);
  if (size == std::floor(size) || size < 0x1p-50) return middle;
  const Fraction reach = middle * power_of_two(-51);
  return simplest_between(middle - reach, middle + reach);
}

Fraction raised(const Fraction& base, std::int64_t exponent) {
  if (exponent < 0) return 1 / raised(base, -exponent);
  if (exponent == 0) return 1;
  const Fraction root = raised(base, exponent / 2);
  return exponent % 2 == 0 ? root * root : root * root * base;
}

}  // namespace

Fraction power_of_two(int exponent) { return raised(2, exponent); }

ExactNumbers::ExactNumbers() {
  of(Fraction(0));
  of(Fraction(1));
}

void ExactNumbers::note_written(double number, const Fraction& meaning) {
  if (std::isfinite(number) && !stands_for_itself(number))
    origins_.try_emplace(std::abs(number), Origin{of(number < 0 ? 0 - meaning : meaning)});
}

/// Enters an operand before its result, so that no float can come to be explained by itself.
int ExactNumbers::depth_of(Value operand) {
  if (operand.is_integer() || stands_for_itself(operand.real())) return 0;
  return std::isfinite(operand.real()) ? origins_[std::abs(operand.real())].depth : most_depth;
}

void ExactNumbers::note_result(double result, Sign sign, Value a, Value b) {
  if (room_ == 0 || !std::isfinite(result) || stands_for_itself(result) || origins_.contains(std::abs(result))) return;
  --room_;
  const int depth = 1 + std::max(depth_of(a), depth_of(b));
  if (depth <= most_depth) origins_.try_emplace(std::abs(result), Origin{{}, depth, sign, a, b});
}

std::optional<Fraction> ExactNumbers::recalculated(const Origin& origin) {
  if (origin.depth == 0) return {};
  const ExactNumber a = of(origin.a);
  const ExactNumber b = of(origin.b);
  if ((origin.sign == Sign::divide && b == zero) || (origin.sign == Sign::power && a == zero)) return {};
  if (origin.sign <= Sign::divide) return (*this)[calculate(origin.sign, a, b)];
  if (origin.sign != Sign::power || (*this)[b].denominator() != 1) return {};
  const double exponent = nearest(b);
  if (std::abs(exponent) * static_cast<double>((*this)[a].bits()) > most_bits) return {};
  return raised((*this)[a], static_cast<std::int64_t>(exponent));
}

ExactNumber ExactNumbers::of_size(double size) {
  Origin& origin = origins_[size];
  if (origin.meaning) return *origin.meaning;
  std::optional<Fraction> meaning = recalculated(origin);
  if (meaning && *meaning < 0) meaning = 0 - *meaning;
  // A crumb such as 1 - 0.7 - 0.3 is nothing. But where rounding has swamped a larger result, Python really goes on
  // with something else.
  const bool is_faithful =
      meaning && meaning->bits() <= most_bits && std::abs(meaning->value() - size) <= std::max(1e-6 * size, 1e-13);
  ticks_ += is_faithful ? 1000 : 20'000;
  origin.meaning = of(is_faithful ? *meaning : simplest_within_rounding(size));
  return *origin.meaning;
}

ExactNumber ExactNumbers::of(Value number) {
  if (!number.is_integer() && !stands_for_itself(number.real())) {
    const ExactNumber size = of_size(std::abs(number.real()));
    return number.real() < 0 ? calculate(Sign::subtract, zero, size) : size;
  }
  const std::int64_t integer = number.is_integer() ? number.bits : static_cast<std::int64_t>(number.real());
  const auto [found, fresh] = wholes_.try_emplace(integer);
  if (fresh) found->second = of(Fraction(integer));
  return found->second;
}

ExactNumber ExactNumbers::of(const Fraction& fraction) {
  const auto [found, fresh] = by_fraction_.try_emplace(fraction, static_cast<ExactNumber>(numbers_.size()));
  if (fresh) numbers_.push_back({fraction, fraction.value()});
  ticks_ += 2000 + 20 * static_cast<std::int64_t>(fraction.bits());
  return found->second;
}

ExactNumber ExactNumbers::calculate(Sign sign, ExactNumber a, ExactNumber b) {
  const auto [found, fresh] = results_.try_emplace({sign, a, b});
  ticks_ += 10;
  if (!fresh) return found->second;
  const Fraction& x = (*this)[a];
  const Fraction& y = (*this)[b];
  found->second = of(sign == Sign::add        ? x + y
                     : sign == Sign::subtract ? x - y
                     : sign == Sign::multiply ? x * y
                                              : x / y);
  return found->second;
}

bool ExactNumbers::less(ExactNumber a, ExactNumber b) const {
  if (a == b) return false;
  const double gap = nearest(b) - nearest(a);
  return std::abs(gap) > 1e-9 * std::abs(nearest(a)) ? gap > 0 : (*this)[a] < (*this)[b];
}

std::vector<Fraction> ExactNumbers::chances_of(const Odds& odds) const {
  std::vector<Fraction> chances;
  Fraction total;
  for (std::size_t at = 0; at < odds.options; ++at) {
    const Fraction& weight = (*this)[odds.weights[at]];
    total +=
        chances.emplace_back(odds.running ? std::max<Fraction>((*this)[odds.weights[at + 1]] - weight, 0) : weight);
  }
  for (Fraction& chance : chances) chance = chance / total;
  return chances;
}

}  // namespace monty::python
