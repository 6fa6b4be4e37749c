#include "topics/pi/model/leibniz.h"

#include <vector>

namespace monty::pi {
namespace {

constexpr std::uint64_t terms_added_singly = 4'096;

/// Unsigned numbers wrap, so adding a negated one subtracts it.
std::uint64_t with_sign_of_term(std::uint64_t term, std::uint64_t size) { return term % 2 == 0 ? size : 0 - size; }

/// What the terms from the `n`th on add up to, by Euler–Boole summation: ±(1/4n − 1/16n³ + 5/64n⁵ − …). Past the
/// terms that are added singly, the third part is below one unit.
std::uint64_t tail(std::uint64_t n) { return with_sign_of_term(n, leibniz_one / 4 / n - leibniz_one / 16 / n / n / n); }

}  // namespace

std::uint64_t leibniz_sum(std::uint64_t terms) {
  static const std::vector<std::uint64_t> first_sums = [] {
    std::vector<std::uint64_t> sums{0};
    for (std::uint64_t term = 0; term < terms_added_singly; ++term) {
      sums.push_back(sums.back() + with_sign_of_term(term, (leibniz_one + term) / (2 * term + 1)));
    }
    return sums;
  }();
  if (terms <= terms_added_singly) return first_sums[terms];
  return first_sums.back() + tail(terms_added_singly) - tail(terms);
}

}  // namespace monty::pi
