#include "lesson/placeholders.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <limits>
#include <numbers>

#include "core/error.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/unicode.h"

namespace monty {
namespace {

/// A longer fraction carries on as a real number, so that no sum takes long.
constexpr std::size_t most_exact_digits = 1000;

bool is_whole(const Amount& amount) { return amount.exact && amount.exact->denominator() == 1; }

Amount finite(double number) {
  if (!std::isfinite(number)) throw InputError(tr("it does not come to a number"));
  return Amount::real(number);
}

/// Nothing for an amount that could not be a chance, or would be that of something impossible or certain.
std::optional<Probability> open_chance(const Amount& amount) {
  if (amount.exact)
    return *amount.exact > 0 && *amount.exact < 1 ? std::optional(Probability(*amount.exact)) : std::nullopt;
  return amount.number() > 0 && amount.number() < 1 ? std::optional(Probability(amount.number())) : std::nullopt;
}

Amount kept_short(const Fraction& number) {
  if (number.text().size() <= most_exact_digits) return number;
  return open_chance(number) ? Amount::uncertain(number.value()) : finite(number.value());
}

Amount combined(const Amount& left, char sign, const Amount& right) {
  const auto apply = [sign](const auto& a, const auto& b) {
    return sign == '+' ? a + b : sign == '-' ? a - b : sign == '*' ? a * b : a / b;
  };
  if (sign == '/' && right.number() == 0) throw InputError(tr("it divides by zero"));
  if (left.exact && right.exact) return kept_short(apply(*left.exact, *right.exact));
  const double result = apply(left.number(), right.number());
  const bool is_open =
      open_chance(right) && ((sign == '-' && left.number() == 1) || (sign == '*' && open_chance(left)));
  return is_open ? Amount::uncertain(result) : finite(result);
}

Amount raised(const Amount& base, const Amount& exponent) {
  const double times = std::abs(exponent.number());
  if (!base.exact || !is_whole(exponent) ||
      times * static_cast<double>(base.exact->text().size()) > most_exact_digits) {
    const double result = std::pow(base.number(), exponent.number());
    return open_chance(base) && exponent.number() > 0 ? Amount::uncertain(result) : finite(result);
  }
  Fraction power = 1;
  for (int done = 0; done < times; ++done) power *= *base.exact;
  return exponent.number() < 0 ? combined(Fraction(1), '/', power) : Amount(power);
}

/// To the nearest whole number, and a half away from zero.
Fraction nearest(const Amount& amount) {
  if (std::abs(amount.number()) > 1e18) throw InputError(tr("it is too large to round"));
  if (!amount.exact) return std::llround(amount.number());
  const Fraction sign = *amount.exact < 0 ? -1 : 1;
  return sign * static_cast<std::int64_t>(*(*amount.exact * sign + Fraction(1, 2)).floor());
}

Amount ways_to_choose(const Amount& all, const Amount& some) {
  if (!is_whole(all) || !is_whole(some) || all.number() < 0 || some.number() < 0 || all.number() > 1000)
    throw InputError(tr("choose takes whole numbers up to 1,000"));
  Fraction ways = some.number() <= all.number() ? 1 : 0;
  for (int taken = 0; taken < some.number() && ways != 0; ++taken) ways *= (*all.exact - taken) / (taken + 1);
  return ways;
}

class SumReader {
 public:
  SumReader(std::string_view text, const Names& names) : rest_(text), names_(names) {}

  Amount whole() {
    Amount result = sum();
    if (!trim(rest_).empty()) throw InputError(tr("{text} is not expected there", quote(trim(rest_))));
    return result;
  }

 private:
  /// The next sign, if it is one of these, and otherwise 0.
  char take(std::string_view signs) {
    rest_ = trim(rest_);
    if (rest_.empty() || signs.find(rest_.front()) == std::string_view::npos) return 0;
    const char sign = rest_.front();
    rest_.remove_prefix(1);
    return sign;
  }

  void close_bracket() {
    if (take(")") == 0) throw InputError(tr("a bracket is not closed"));
  }

  Amount sum() {
    Amount total = product();
    while (const char sign = take("+-")) total = combined(total, sign, product());
    return total;
  }

  Amount product() {
    Amount total = power();
    while (const char sign = take("*/")) total = combined(total, sign, power());
    return total;
  }

  Amount power() {
    if (take("-") != 0) return combined(Fraction(0), '-', power());
    const Amount base = atom();
    return take("^") != 0 ? raised(base, power()) : base;
  }

  Amount atom() {
    if (take("(") != 0) {
      Amount inner = sum();
      close_bracket();
      return inner;
    }
    if (const char mark = take("'\"")) {
      const std::string_view word = rest_.substr(0, rest_.find(mark));
      if (word.size() == rest_.size()) throw InputError(tr("a quotation mark is not closed"));
      rest_.remove_prefix(word.size() + 1);
      return Amount::typed(word);
    }
    const auto ends_word = [](unsigned char next) {
      return next < 0x80 && std::isalnum(next) == 0 && next != '_' && next != '.';
    };
    const std::string word(rest_.begin(), std::ranges::find_if(rest_, ends_word));
    if (word.empty()) throw InputError(tr("a number or a name is missing"));
    rest_.remove_prefix(word.size());
    if (const auto number = Fraction::parse(word)) return *number;

    std::vector<Amount> arguments;
    if (take("(") != 0) {
      do arguments.push_back(sum());
      while (take(",") != 0);
      close_bracket();
    }
    return named(word, arguments);
  }

  Amount named(const std::string& name, const std::vector<Amount>& arguments) const {
    const auto is = [&](std::string_view wanted, std::size_t count) {
      return name == wanted && arguments.size() == count;
    };
    if (is("pi", 0)) return Amount::real(std::numbers::pi);
    if (is("True", 0) || is("False", 0)) return Fraction(name == "True" ? 1 : 0);
    if (is("sqrt", 1)) return finite(std::sqrt(arguments[0].number()));
    if (is("round", 1)) return nearest(arguments[0]);
    if (is("choose", 2)) return ways_to_choose(arguments[0], arguments[1]);
    return names_(name, arguments);
  }

  std::string_view rest_;
  const Names& names_;
};

/// A half rounds up, as it does at school.
std::string with_decimals(const Amount& amount, int decimals) {
  const Fraction unit = *raised(Fraction(10), Fraction(decimals)).exact;
  const Fraction scaled = nearest(combined(amount, '*', unit));
  const std::uint64_t digits = *(scaled < 0 ? 0 - scaled : scaled).floor();
  const std::string whole = (scaled < 0 ? "−" : "") + with_separators(digits / *unit.floor());
  return decimals == 0 ? whole : fmt::format("{}.{:0{}}", whole, digits % *unit.floor(), decimals);
}

std::string without_last_zeros(std::string digits) {
  if (digits.find('.') == std::string::npos) return digits;
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits;
}

std::string as_percentage(const Amount& amount, std::optional<int> decimals) {
  if (const auto chance = open_chance(amount)) {
    // Within half a tenth of a whole percentage, the one decimal would be a zero.
    const bool is_whole_percentage = std::abs(std::remainder(100 * chance->value, 1)) < 0.05 - 1e-9;
    return percent(*chance, decimals.value_or(is_whole_percentage ? 0 : 1));
  }
  const std::string digits = with_decimals(combined(amount, '*', Fraction(100)), decimals.value_or(1));
  return (decimals ? digits : without_last_zeros(digits)) + '%';
}

std::string as_decimal(const Amount& amount, int decimals) {
  const auto chance = open_chance(amount);
  std::string digits = with_decimals(amount, decimals);
  const std::string value = without_last_zeros(digits);
  return chance && (value == "0" || value == "1") ? chance_as_decimal(*chance, decimals) : digits;
}

std::string formatted(const Amount& amount, std::string_view format) {
  if (format.empty()) return amount_text(amount);
  if (format == "%") return as_percentage(amount, {});
  const bool is_percentage = format.ends_with('%');
  const std::string_view decimals = format.substr(0, format.size() - (is_percentage ? 1 : 0));
  if (decimals.size() != 2 || decimals.front() != '.' || !is_digits(decimals.substr(1)))
    throw InputError(tr("after the colon write %, or the decimals as .2 or .0%"));
  return is_percentage ? as_percentage(amount, decimals.back() - '0') : as_decimal(amount, decimals.back() - '0');
}

}  // namespace

Amount Amount::real(double number) {
  Amount amount;
  amount.value = number;
  return amount;
}

Amount Amount::uncertain(double chance) {
  return real(std::clamp(chance, std::numeric_limits<double>::min(), std::nextafter(1.0, 0.0)));
}

Amount Amount::typed(std::string_view text) {
  auto number = Fraction::parse(text);
  if (!number && text.find(',') != std::string_view::npos && parse_count(text))
    number = Fraction::parse(std::to_string(*parse_count(text)));
  Amount amount = number ? Amount(*number) : Amount();
  if (!is_digits(text)) amount.text = text;
  return amount;
}

double Amount::number() const {
  if (!ties.empty()) throw InputError(tr("the likeliest is {outcomes}, which tie, so no sum can use it", text));
  if (!value) throw InputError(tr("{text} is not a number", quote(text)));
  return *value;
}

std::string amount_text(const Amount& amount) {
  constexpr std::int64_t most_readable_denominator = 99'999;
  if (!amount.text.empty() || !amount.value) return amount.text;
  if (std::abs(amount.number()) >= 1e15) return fmt::format("{:.3g}", amount.number());
  if (is_whole(amount)) return with_decimals(amount, 0);
  if (amount.exact ? *amount.exact < 0 : amount.number() < 0)
    return "−" + amount_text(combined(Fraction(0), '-', amount));
  if (amount.exact && amount.exact->denominator() <= most_readable_denominator) return amount.exact->text();
  const auto chance = open_chance(amount);
  return chance ? chance_as_decimal(*chance, 3) : without_last_zeros(with_decimals(amount, 3));
}

std::string fill_placeholders(std::string_view text, const Names& names) {
  std::string result;
  for (;;) {
    const auto brace = text.find_first_of("{}");
    result += text.substr(0, brace);
    if (brace == std::string_view::npos) return result;
    text.remove_prefix(brace);
    if (text.starts_with("{{") || text.front() == '}') {
      result += text.front();
      text.remove_prefix(text.size() > 1 && text[1] == text[0] ? 2 : 1);
      continue;
    }
    const auto end = text.find('}');
    try {
      if (end == std::string_view::npos) throw InputError(tr("it is not closed; for a brace itself, write {{{{"));
      if (unicode::graphemes(text.substr(1, end - 1)).size() > most_placeholder_letters)
        throw InputError(
            trn("it is longer than {count} letter", "it is longer than {count} letters", most_placeholder_letters));
      const std::string_view inside = text.substr(1, end - 1);
      const auto colon = std::min(inside.find(':'), inside.size());
      result += formatted(SumReader(inside.substr(0, colon), names).whole(),
                          trim(inside.substr(std::min(colon + 1, inside.size()))));
    } catch (const InputError& error) {
      throw InputError(tr("cannot work out {placeholder}: {cause}",
                          quote(text.substr(0, std::min(end, text.size()) + 1)), error.by_label()));
    }
    text.remove_prefix(end + 1);
  }
}

Amount one_number(std::string_view text, const Names& names) {
  constexpr std::string_view minus = "−";
  const std::string shown = fill_placeholders(text, names);
  const bool is_sum = text.rfind('{') == 0 && text.find('}') + 1 == text.size();
  Amount amount = is_sum ? SumReader(text.substr(1, text.find_first_of(":}") - 1), names).whole()
                         : Amount::typed(text.starts_with(minus) ? '-' + std::string(text.substr(minus.size()))
                                                                 : std::string(text));
  // "0,286" is a decimal to its writer, and would be read as 286.
  if (!amount.value || text.starts_with("0,"))
    throw InputError(
        tr("{text} is not one number; write it as 2/7, 0.25 or 30%, or as one sum in braces", quote(shown)));
  amount.text = shown;
  return amount;
}

}  // namespace monty
