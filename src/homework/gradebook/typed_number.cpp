#include "homework/gradebook/typed_number.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/text.h"

namespace monty {
namespace {

/// In small letters, with ASCII for the digits and signs that other keyboards have.
std::string with_plain_signs(std::string_view text) {
  constexpr std::u32string_view vulgar = U"½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑";
  constexpr std::string_view spelt = "1/21/32/31/43/41/52/53/54/51/65/61/71/83/85/87/81/9";
  constexpr std::u32string_view signs = U"−–⁄∕÷\u00a0\u2009\u202f٫٪";
  constexpr std::string_view plain_signs = "--///   .%";
  std::string result;
  while (!text.empty()) {
    char32_t character = take_character(text);
    if (character >= U'！' && character <= U'～') character -= U'！' - '!';
    for (const char32_t zero : {U'\u0660', U'\u06f0', U'\u0966'}) {
      if (character >= zero && character <= zero + 9) character -= zero - '0';
    }
    if (const auto sign = signs.find(character); sign != std::string_view::npos) character = plain_signs[sign];
    if (const auto place = vulgar.find(character); place != std::string_view::npos) {
      result.append(result.ends_with(' ') ? "" : " ").append(spelt.substr(3 * place, 3));
    } else {
      append_character(result, character);
    }
  }
  return lower(result);
}

bool has_digit_at(std::string_view text, std::size_t place) { return place < text.size() && is_digit(text[place]); }

bool is_small_letter(char byte) { return byte >= 'a' && byte <= 'z'; }

/// Takes one of these words from the front, with the spaces round it.
bool take_one_of(std::string_view& text, std::initializer_list<std::string_view> words) {
  const std::string_view rest = trim(text);
  for (const std::string_view word : words) {
    if (!rest.starts_with(word)) continue;
    text = trim(rest.substr(word.size()));
    return true;
  }
  return false;
}

/// Digits with any points, commas and thousands' spaces among them.
std::string take_digits(std::string_view& text) {
  std::string digits;
  while (!text.empty()) {
    const bool is_gap = (text[0] == ' ' || text[0] == '\'') && digits.find_first_of(".,") == std::string::npos &&
                        text.size() > 3 && is_digits(text.substr(1, 3)) && !has_digit_at(text, 4);
    const bool is_mark = (text[0] == '.' || text[0] == ',') && has_digit_at(text, 1);
    if (!is_digit(text[0]) && !is_mark && !is_gap) break;
    if (!is_gap) digits += text[0];
    text.remove_prefix(1);
  }
  return digits;
}

/// With this decimal mark. The other may only stand between thousands.
std::optional<TypedNumber> read_digits(std::string digits, char point, std::string_view exponent) {
  const char separator = point == '.' ? ',' : '.';
  const std::size_t whole = std::min(digits.find(point), digits.size());
  if (const auto first = digits.find(separator); first != std::string::npos) {
    if (first == 0 || first > 3 || first > whole || digits[0] == '0' || (whole - first) % 4 != 0) return {};
    for (std::size_t at = first; at < digits.size(); ++at) {
      if ((digits[at] == separator) != (at < whole && (whole - at) % 4 == 0)) return {};
    }
  }
  const std::size_t decimals = whole < digits.size() ? digits.size() - whole - 1 : 0;
  std::erase(digits, separator);
  std::ranges::replace(digits, point, '.');
  const auto value = Fraction::parse(digits + std::string(exponent));
  const auto scale = Fraction::parse(fmt::format("1{}", exponent));
  const auto unit = Fraction::parse(fmt::format("1e-{}", decimals));
  if (!value || !scale || !unit) return {};
  std::erase(digits, '.');
  return TypedNumber{*value, *unit * *scale,
                     static_cast<int>(digits.size() - std::min(digits.find_first_not_of('0'), digits.size()))};
}

NumberReadings take_decimal(std::string_view& text) {
  const std::string digits = take_digits(text);
  std::string_view exponent;
  const std::size_t sign = text.starts_with("e-") || text.starts_with("e+") ? 2 : 1;
  if (text.starts_with('e') && has_digit_at(text, sign))
    exponent = text.substr(0, text.find_first_not_of("0123456789", sign));
  text.remove_prefix(exponent.size());
  NumberReadings readings;
  if (auto reading = read_digits(digits, '.', exponent)) readings.push_back(std::move(*reading));
  // A lone point is always a decimal point, or 1.200 would be right for 1,200.
  if (digits.find(',') == std::string::npos && !readings.empty()) return readings;
  if (auto reading = read_digits(digits, ',', exponent)) readings.push_back(std::move(*reading));
  return readings;
}

/// Takes "/7", "in 7" or "out of 7" from the front, if that is not 0.
std::optional<Fraction> take_denominator(std::string_view& text) {
  std::string_view rest = text;
  take_one_of(rest, {"times", "time", "chances", "chance"});
  if (!take_one_of(rest, {"/", "in every", "in", "out of every", "out of", "of", "over"}) || !has_digit_at(rest, 0))
    return {};
  const NumberReadings below = take_decimal(rest);
  if (below.empty() || below.front().value == 0) return {};
  text = rest;
  return below.front().value;
}

NumberReadings take_number(std::string_view& text) {
  NumberReadings readings = take_decimal(text);
  if (readings.empty()) return readings;
  // The fraction of a mixed number, such as 3 1/2.
  if (std::string_view rest = trim(text); text.starts_with(' ') && has_digit_at(rest, 0) && readings[0].unit == 1) {
    const NumberReadings above = take_decimal(rest);
    const auto below = !above.empty() && rest.starts_with('/') ? take_denominator(rest) : std::nullopt;
    if (below && above[0].value < *below) {
      readings = {{readings[0].value + above[0].value / *below}};
      text = rest;
    }
  } else if (const auto below = take_denominator(text)) {
    readings = {{readings[0].value / *below}};
  }
  if (take_one_of(text, {"%", "percent", "per cent"})) {
    for (TypedNumber& each : readings) each = {each.value / 100, each.unit / 100, each.figures, true};
  }
  return readings;
}

/// "Not 2/7" and "more than 2/7" have the right number in them.
bool is_qualified(std::string_view answer) {
  constexpr std::array<std::string_view, 8> qualifiers{"not",   "isn",   "than",  "under",
                                                       "above", "below", "least", "most"};
  std::string text = lower(answer);
  if (trim(text).starts_with("over ") || text.find_first_of("<>") != std::string::npos) return true;
  std::ranges::replace_if(
      text, [](char byte) { return !is_small_letter(byte); }, ' ');
  return std::ranges::any_of(split(text, ' '),
                             [&](const std::string& word) { return std::ranges::count(qualifiers, word) > 0; });
}

bool is_same_number(const TypedNumber& given, const TypedNumber& right) {
  const bool is_rounded = right.figures >= 3 && right.unit < 1;
  return given.stands_for(right.value) || (is_rounded && right.stands_for(given.value));
}

}  // namespace

bool TypedNumber::stands_for(const Fraction& exact) const {
  const Fraction twice_off = (std::max(value, exact) - std::min(value, exact)) * 2;
  // Rounding may not make a chance certain.
  const bool may_be_rounded = figures >= 2 && !(value == 1 && exact < 1);
  return twice_off == 0 || (may_be_rounded && twice_off <= unit);
}

std::vector<NumberReadings> numbers_in(std::string_view given) {
  const std::string whole = with_plain_signs(given);
  std::vector<NumberReadings> numbers;
  for (std::string_view text = whole; !text.empty();) {
    const auto at = static_cast<std::size_t>(text.data() - whole.data());
    const auto is_joined = [&](std::size_t place) {
      return place > 0 && (is_small_letter(whole[place - 1]) || is_digit(whole[place - 1]) || whole[place - 1] == '%');
    };
    const bool starts_with_point = text[0] == '.' && has_digit_at(text, 1) && !is_joined(at);
    if (!is_digit(text[0]) && !starts_with_point) {
      text.remove_prefix(1);
      continue;
    }
    NumberReadings& readings = numbers.emplace_back(take_number(text));
    if (at == 0 || whole[at - 1] != '-' || is_joined(at - 1)) continue;
    for (TypedNumber& each : readings) each.value *= -1;
  }
  return numbers;
}

std::optional<bool> is_right_number(std::string_view answer, std::string_view right) {
  const std::vector<NumberReadings> wanted = numbers_in(right);
  const std::vector<NumberReadings> numbers = numbers_in(answer);
  if (wanted.empty() || wanted[0].empty() || numbers.empty()) return {};
  const TypedNumber& key = wanted[0][0];
  const auto is_right = [&](const NumberReadings& readings) {
    return std::ranges::any_of(readings, [&](const TypedNumber& each) { return is_same_number(each, key); });
  };
  if (std::ranges::all_of(numbers, is_right)) return is_qualified(answer) ? std::nullopt : std::optional(true);
  if (numbers.size() > 1 || numbers[0].empty()) return {};
  // The question may have asked for a percentage, and so the sign may be on either side alone.
  const TypedNumber& given = numbers[0][0];
  const Fraction scale = given.is_percentage ? Fraction(100) : Fraction(1, 100);
  const bool may_be_percentage = given.is_percentage ? key.value > 1 : key.value < 1;
  if (may_be_percentage && is_same_number({given.value * scale, given.unit * scale, given.figures}, key)) return {};
  return false;
}

}  // namespace monty
