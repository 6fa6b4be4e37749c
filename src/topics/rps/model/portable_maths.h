// Logarithms and powers from + − × ÷ alone. The system's differ in the last digit from machine to machine, and one
// different digit would send a seeded match another way.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace monty::rps {

/// The natural logarithm of a positive number, to within 10⁻⁶.
inline double logarithm(double x) {
  constexpr std::uint64_t root_half = 0x3fe6a09e667f3bcd;
  const auto bits = std::bit_cast<std::uint64_t>(x);
  const std::int64_t doublings = static_cast<std::int64_t>(bits - root_half) >> 52;
  const auto near_one = std::bit_cast<double>(bits - (static_cast<std::uint64_t>(doublings) << 52));
  const double z = (near_one - 1) / (near_one + 1);
  const double zz = z * z;
  return static_cast<double>(doublings) * 0.6931471805599453 + 2 * z * (1 + zz * (1. / 3 + zz * (1. / 5 + zz / 7)));
}

/// eˣ to within 1 part in 10,000, with x held between −60 and 60.
inline double exponential(double x) {
  const double biased = std::clamp(x, -60.0, 60.0) * 1.4426950408889634 + 1023.5;
  const auto exponent = static_cast<std::int64_t>(biased);
  const double rest = (biased - static_cast<double>(exponent) - 0.5) * 0.6931471805599453;
  return std::bit_cast<double>(exponent << 52) *
         (1 + rest * (1 + rest * (1. / 2 + rest * (1. / 6 + rest * (1. / 24)))));
}

}  // namespace monty::rps
