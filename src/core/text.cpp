#include "core/text.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "core/fraction.h"

namespace monty {
namespace {

constexpr char32_t replacement_character = 0xfffd;

/// Drops separators of thousands. "1,5" is refused, since much of the world would mean one and a half.
std::optional<std::string> without_separators(std::string_view text) {
  std::string bare;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != ',' && text[i] != '_') {
      bare += text[i];
      continue;
    }
    const auto group = text.substr(i + 1, 3);
    if (i == 0 || group.size() != 3 || !is_digits(group) || is_digits(text.substr(i + 4, 1))) return {};
  }
  return bare;
}

std::int64_t suffix_factor(char suffix) {
  switch (suffix) {
    case 'k': return 1'000;
    case 'm': return 1'000'000;
    case 'b':
    case 'g': return 1'000'000'000;
    case 't': return 1'000'000'000'000;
    default: return 1;
  }
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view blank = " \t\r\n\v\f";
  const auto first = text.find_first_not_of(blank);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blank) - first + 1);
}

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  if (trim(text).empty()) return pieces;
  for (std::size_t start = 0; start <= text.size();) {
    const auto end = std::min(text.find(separator, start), text.size());
    pieces.emplace_back(trim(text.substr(start, end - start)));
    start = end + 1;
  }
  return pieces;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string result;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i > 0) result += separator;
    result += pieces[i];
  }
  return result;
}

char32_t take_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const auto length =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
  text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  return length > 0 ? static_cast<char32_t>(character) : replacement_character;
}

void append_character(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(bytes.begin(),
              bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data()));
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const auto before = text.size();
    if (take_character(text) == replacement_character && before - text.size() == 1) return false;
  }
  return true;
}

std::string regrouped(std::string_view pieces, int from_bits, int to_bits) {
  std::string result;
  std::uint32_t held = 0;
  int count = 0;
  const auto last_bits = [&](std::uint32_t bits) { return static_cast<char>(bits & ((1U << to_bits) - 1)); };
  for (const char piece : pieces) {
    held = held << from_bits | static_cast<unsigned char>(piece);
    for (count += from_bits; count >= to_bits; count -= to_bits) result += last_bits(held >> (count - to_bits));
  }
  if (count > 0) result += last_bits(held << (to_bits - count));
  return result;
}

std::string quote(std::string_view text) {
  constexpr int longest = 200;
  std::string result = "'";
  for (int length = 0; !text.empty() && length < longest; ++length) {
    const char32_t character = take_character(text);
    if (character < 0x20 || character == 0x7f) {
      result += fmt::format("\\x{:02x}", static_cast<unsigned>(character));
    } else {
      append_character(result, character);
    }
  }
  return result + (text.empty() ? "'" : "…'");
}

std::string with_separators(std::uint64_t count) {
  std::string digits = std::to_string(count);
  for (auto end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::optional<std::uint64_t> parse_count(std::string_view text) {
  // A file may hold a million plain counts, and a fraction takes a hundred times as long to read.
  if (std::uint64_t count = 0;
      is_digits(text) && std::from_chars(text.data(), text.data() + text.size(), count).ec == std::errc())
    return count;
  auto bare = without_separators(lower(trim(text)));
  if (!bare || bare->empty() || bare->find_first_of("/%") != std::string::npos) return {};
  const std::int64_t factor = suffix_factor(bare->back());
  if (factor > 1) bare->pop_back();
  const auto number = Fraction::parse(*bare);
  if (!number || *number < 0) return {};
  const Fraction count = *number * factor;
  if (count.denominator() != 1) return {};
  return count.floor().value_or(std::numeric_limits<std::uint64_t>::max());
}

}  // namespace monty
