// The Leibniz series 1 − 1/3 + 1/5 − …, in whole numbers so that its ranges add up the same however they are split.
#pragma once

#include <cstdint>

namespace monty::pi {

inline constexpr std::uint64_t leibniz_one = std::uint64_t{1} << 62;

/// The sum of the first `terms` terms, in units of 1 / `leibniz_one`. It takes the same time for any number of them.
std::uint64_t leibniz_sum(std::uint64_t terms);

}  // namespace monty::pi
