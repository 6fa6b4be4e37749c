#include "core/numbers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "core/messages.h"
#include "core/text.h"

namespace monty {
namespace {

/// Nearer than this to 0 or 1, a row of zeros or nines is too long to count.
constexpr double least_in_digits = 1e-8;
/// Stands for a distance from 0 or 1 that is too small for a double, or was lost in rounding.
constexpr double least_gap = std::numeric_limits<double>::min();

double gap_of(Probability chance) { return std::min(chance.value, chance.complement); }
bool is_likely(Probability chance) { return chance.value > chance.complement; }
bool is_beyond_digits(Probability chance) { return gap_of(chance) > 0 && gap_of(chance) < least_in_digits * 0.9999; }

/// By multiplying, since `pow` differs from host to host.
double ten_to(int power) { return power == 0 ? 1 : 10 * ten_to(power - 1); }

/// The decimal places at which a number from 0 to 1 shows this many figures.
int places_for(double number, int figures) {
  int places = 0;
  while (number > 0 && number * ten_to(places) < ten_to(figures - 1) - 0.05) ++places;
  return places;
}

bool is_half_way(Probability chance, int places) {
  const double units = gap_of(chance) * ten_to(places);
  return std::abs(units - std::floor(units) - 0.5) < 1e-9;
}

bool rounds_to_an_end(Probability chance, int places) {
  return gap_of(chance) > 0 && gap_of(chance) * ten_to(places) < 0.5 && !is_half_way(chance, places);
}

/// A chance in units of its last decimal place. The distance from the nearer end is what is rounded, so that a chance
/// and its complement are rounded alike.
class Rounded {
 public:
  Rounded(Probability chance, int places) : places_(places + (is_half_way(chance, places) ? 1 : 0)) {
    const double gap = std::round(gap_of(chance) * ten_to(places_));
    units_ = static_cast<std::uint64_t>(is_likely(chance) ? ten_to(places_) - gap : gap);
  }

  Rounded& without_last_zeros(int fewest_places) {
    for (; places_ > fewest_places && units_ % 10 == 0; --places_) units_ /= 10;
    return *this;
  }
  std::string decimal() const { return with_point(places_); }
  std::string percent() const { return with_point(places_ - 2) + '%'; }

 private:
  std::string with_point(int decimals) const {
    std::string digits = fmt::format("{:0{}}", units_, decimals + 1);
    if (decimals > 0) digits.insert(digits.end() - decimals, '.');
    return digits;
  }

  int places_;
  std::uint64_t units_ = 0;
};

/// To two figures: "4.1 × 10¹⁷".
std::string scientific(double number) {
  const std::vector<std::string> parts = split(fmt::format("{:.1e}", number), 'e');
  const std::string power = power_of_ten(std::stol(parts[1]));
  return parts[0] == "1.0" ? power : fmt::format("{} × {}", parts[0], power);
}

std::string one_in(double chance) {
  if (chance < 1e-300) return tr("under 1 in {number}", power_of_ten(300));
  const double rough = std::stod(fmt::format("{:.1e}", 1 / chance));
  const std::string number = rough < 1e12 ? with_separators(static_cast<std::uint64_t>(rough)) : scientific(rough);
  return std::abs(rough * chance - 1) < 1e-12 ? tr("1 in {number}", number) : tr("about 1 in {number}", number);
}

// Translators: "more than", of a chance.
std::string over(std::string_view number) { return tr("over {number}", number); }
// Translators: "less than", of a chance.
std::string under(std::string_view number) { return tr("under {number}", number); }

}  // namespace

Probability::Probability(const Fraction& chance) : Probability(chance.value()) {
  if (chance <= 0 || chance >= 1) return;
  value = std::max(value, least_gap);
  complement = std::max((1 - chance).value(), least_gap);
}

Probability::Probability(Tally tally) : Probability(tally.rate().value_or(0)) {
  if (tally.wins < tally.games) complement = *Tally{tally.games - tally.wins, tally.games}.rate();
}

Probability::Probability(double chance) : value(chance > 0 ? std::min(chance, 1.0) : 0), complement(1 - value) {}

Probability Probability::uncertain(double chance) {
  Probability open(chance);
  open.value = std::max(open.value, least_gap);
  open.complement = std::max(open.complement, least_gap);
  return open;
}

std::string percent(Probability chance, int decimals) {
  const int places = decimals + 2;
  if (!rounds_to_an_end(chance, places)) return Rounded(chance, places).percent();
  if (is_beyond_digits(chance)) return is_likely(chance) ? over("99.999999%") : under("0.000001%");
  return Rounded(chance, places_for(gap_of(chance), 2)).without_last_zeros(places).percent();
}

std::string percent(Tally tally, int decimals) {
  return tally.games == 0 ? no_number : percent(Probability(tally), decimals);
}

std::string percent_label(Probability chance, int decimals) {
  if (gap_of(chance) == 0) return percent(chance, 0);
  if (!rounds_to_an_end(chance, decimals + 2)) return percent(chance, decimals);
  const double unit = 1 / ten_to(decimals + 2);
  return is_likely(chance) ? '>' + percent(1 - unit, decimals) : '<' + percent(unit, decimals);
}

int share_decimals(std::uint64_t trials) { return std::max(1, estimate_decimals(trials) - 3); }

int estimate_decimals(std::uint64_t trials) { return 2 + static_cast<int>(std::to_string(trials).size()) / 2; }

std::string share_text(Tally tally) { return percent(tally, share_decimals(tally.games)); }

std::string precise_percent(Probability chance) {
  if (is_beyond_digits(chance)) return is_likely(chance) ? percent(chance) : one_in(chance.value);
  const int figures = chance.value < 1e-4 ? 2 : 4;
  const int places = std::max({places_for(chance.value, figures), places_for(chance.complement, 2), 2});
  return Rounded(chance, places).without_last_zeros(2).percent();
}

std::string chance_text(const Fraction& chance, std::size_t longest) {
  std::string fraction = chance.text();
  if (fraction.size() <= longest) return fraction;
  const std::string rounded = precise_percent(chance);
  return fraction.size() <= rounded.size() ? fraction : rounded;
}

std::string exact_text(const std::optional<Fraction>& chance, std::size_t longest) {
  if (!chance) return no_number;
  const std::string rounded =
      *chance > 0 && *chance < Fraction(1, 100) ? precise_percent(*chance) : percent(*chance, 2);
  return chance->text().size() > longest ? rounded : fmt::format("{} ({})", chance->text(), rounded);
}

std::string chance_as_decimal(Probability chance, int decimals) {
  if (is_beyond_digits(chance) && is_likely(chance)) return over("0.99999999");
  if (is_beyond_digits(chance)) return chance.value < 1e-300 ? under(power_of_ten(-300)) : scientific(chance.value);
  const int places = std::max({decimals, places_for(chance.value, 2), places_for(chance.complement, 1)});
  return Rounded(chance, places).without_last_zeros(0).decimal();
}

std::string formula_number(double value, int figures) {
  return fmt::format("{}{:.{}g}", value < 0 ? "−" : "", std::abs(value), figures);
}

std::string number_text(double value, int figures) {
  const double size = std::abs(value);
  std::string rounded = formula_number(value, figures);
  const bool is_whole = size == std::floor(size) || rounded.find("e+") != std::string::npos;
  if (!is_whole || size >= 1e15) return rounded;
  return (value < 0 ? "−" : "") + with_separators(static_cast<std::uint64_t>(std::round(size)));
}

std::string range_text(std::string_view low, std::string_view high) { return tr("{low} to {high}", low, high); }

std::string power_of_ten(long exponent) {
  constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text = "10";
  for (const char digit : std::to_string(exponent)) text += digit == '-' ? "⁻" : raised[digit - '0'];
  return text;
}

}  // namespace monty
