#include <algorithm>
#include <bit>
#include <cmath>

#include "core/messages.h"
#include "python/solve/exact_numbers.h"

namespace monty::python {
namespace {

constexpr double most_bins = 100;
/// The place of the units in an exact sum, in bits. It leaves room below for the square of the least float.
constexpr int units = 68 * 32;

/// Exact, since the width is a power of two, but for a tiny negative number whose quotient rounds to zero.
double bin_of(double number, double width) { return std::min(std::floor(number / width), number < 0 ? -1 : HUGE_VAL); }

}  // namespace

void Frequencies::ExactSum::add(std::uint64_t a, std::uint64_t b, std::uint64_t times, int exponent, bool negative) {
  // Long multiplication of a, b, times and the odd doublings, in digits of 32 bits.
  std::array<std::uint64_t, 10> product{std::uint64_t{1} << (exponent + units) % 32};
  std::size_t size = 1;
  for (const std::uint64_t factor : {a, b, times}) {
    if (factor == 1) continue;
    std::array<std::uint64_t, 10> next{};
    for (std::size_t half = 0; half < 2; ++half) {
      std::uint64_t carried = 0;
      for (std::size_t at = 0; at <= size; ++at) {
        carried += next[at + half] + product[at] * (factor >> 32 * half & 0xffffffff);
        next[at + half] = carried & 0xffffffff;
        carried >>= 32;
      }
    }
    product = next;
    size += 2;
  }
  for (std::size_t at = 0; at < size; ++at) {
    digits[static_cast<std::size_t>(exponent + units) / 32 + at] +=
        static_cast<std::int64_t>(product[at]) * (negative ? -1 : 1);
  }
  if (++uncarried >= 1 << 30) carry();
}

/// Leaves each digit between −2³¹ and 2³¹.
void Frequencies::ExactSum::carry() {
  for (std::size_t at = 0; at + 1 < digits.size(); ++at) {
    const std::int64_t over = (digits[at] + 0x80000000) >> 32;
    digits[at] -= over * 0x100000000;
    digits[at + 1] += over;
  }
  uncarried = 0;
}

Fraction Frequencies::ExactSum::value() const {
  Fraction sum;
  for (std::size_t at = 0; at < digits.size(); ++at) {
    if (digits[at] != 0) sum += digits[at] * power_of_two(static_cast<int>(at) * 32 - units);
  }
  return sum;
}

void Frequencies::Sums::add(const Datum& number, std::uint64_t times) {
  const auto bits = static_cast<std::uint64_t>(number.whole);
  std::uint64_t size = number.whole < 0 ? 0 - bits : bits;
  int exponent = 0;
  if (number.type == Datum::Type::real) {
    const auto pattern = std::bit_cast<std::uint64_t>(std::abs(number.real));
    const auto biased = static_cast<int>(pattern >> 52);
    size = biased == 0 ? pattern : (pattern & ((std::uint64_t{1} << 52) - 1)) | std::uint64_t{1} << 52;
    exponent = std::max(biased, 1) - 1075;
  }
  numbers.add(size, 1, times, exponent, number.real < 0);
  squares.add(size, size, times, 2 * exponent, false);
}

void Frequencies::add(const Datum& outcome, std::uint64_t times) {
  trials_ += times;
  if (outcome.type == Datum::Type::none || times == 0) return;
  counted_ += times;
  if (outcome.is_number() && binned()) {
    binned_sums_->add(outcome, times);
    return add_to_bin(outcome.real, times);
  }
  const auto [found, fresh] = outcomes_.try_emplace(outcome, 0);
  found->second += times;
  if (!fresh && plainer(outcome, found->first)) {
    auto entry = outcomes_.extract(found);
    entry.key() = outcome;
    outcomes_.insert(std::move(entry));
  }
  if (fresh && outcome.is_number() && ++numbers_ > most_numbers) start_bins();
  if (fresh && !outcome.is_number()) others_size_ += 1 + (outcome.items.size() + outcome.string.size() / 64) / 10;
  if (others_size_ > most_others) {
    throw ProgramError(
        {tr("There are too many different outcomes to count. Return a single number, or round what you return.")});
  }
}

void Frequencies::start_bins() {
  binned_sums_ = Sums{};
  std::erase_if(outcomes_, [&](const auto& entry) {
    if (!entry.first.is_number()) return false;
    binned_sums_->add(entry.first, entry.second);
    add_to_bin(entry.first.real, entry.second);
    return true;
  });
  numbers_ = 0;
}

void Frequencies::add_to_bin(double number, std::uint64_t times) {
  if (bins_.empty() || number < low_ || number > high_) widen(number, number);
  bins_[static_cast<std::size_t>(bin_of(number, width_) - first_bin_)] += times;
}

/// The width is the least that covers the lowest and the highest number, so it depends on nothing else. Bins start at
/// multiples of it, so each narrower bin lies within one wider one.
void Frequencies::widen(double low, double high) {
  low_ = bins_.empty() ? low : std::min(low_, low);
  high_ = bins_.empty() ? high : std::max(high_, high);
  double width = std::max({width_, 0x1p-1000, std::ldexp(1, std::ilogb(std::max({-low_, high_, 1e-300})) - 51)});
  while (bin_of(high_, width) - bin_of(low_, width) >= most_bins) width *= 2;
  const double first = bin_of(low_, width);
  std::vector<std::uint64_t> wider(static_cast<std::size_t>(bin_of(high_, width) - first) + 1);
  for (const Bin& bin : bins())
    wider[static_cast<std::size_t>(std::max(bin_of(bin.from, width) - first, 0.0))] += bin.count;
  bins_ = std::move(wider);
  width_ = width;
  first_bin_ = first;
}

Frequencies& Frequencies::operator+=(const Frequencies& other) {
  const std::uint64_t trials = trials_ + other.trials_;
  const std::uint64_t counted = counted_ + other.counted_;
  if (other.binned()) {
    if (!binned()) start_bins();
    widen(other.low_, other.high_);
    for (const Bin& bin : other.bins()) add_to_bin(std::max(bin.from, other.low_), bin.count);
    for (const auto sum : {&Sums::numbers, &Sums::squares}) {
      ExactSum more = (*other.binned_sums_).*sum;
      more.carry();
      ExactSum& own = (*binned_sums_).*sum;
      for (std::size_t at = 0; at < own.digits.size(); ++at) own.digits[at] += more.digits[at];
      own.carry();
    }
  }
  for (const auto& [outcome, times] : other.outcomes_) add(outcome, times);
  trials_ = trials;
  counted_ = counted;
  return *this;
}

std::vector<Bin> Frequencies::bins() const {
  std::vector<Bin> all;
  for (const std::uint64_t count : bins_) {
    const double place = first_bin_ + static_cast<double>(all.size());
    all.push_back({place * width_, (place + 1) * width_, count});
  }
  return all;
}

std::optional<Frequencies::Sums> Frequencies::sums() const {
  if (counted_ == 0 || outcomes_.size() != numbers_) return {};
  Sums all = binned_sums_.value_or(Sums{});
  for (const auto& [outcome, times] : outcomes_) all.add(outcome, times);
  return all;
}

std::optional<double> Frequencies::mean() const {
  const auto all = sums();
  if (!all) return {};
  return (all->numbers.value() / static_cast<std::int64_t>(counted_)).value();
}

std::optional<double> Frequencies::sd() const {
  const auto all = sums();
  if (!all || counted_ < 2) return {};
  const Fraction n = static_cast<std::int64_t>(counted_);
  const Fraction sum = all->numbers.value();
  const Fraction variance = (all->squares.value() - sum * sum / n) / (n - 1);
  // The variance of huge numbers is past the largest float, although its root is not.
  return variance > power_of_two(1000) ? std::sqrt((variance / power_of_two(1200)).value()) * 0x1p600
                                       : std::sqrt(variance.value());
}

}  // namespace monty::python
