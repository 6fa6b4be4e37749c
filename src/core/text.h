// Small helpers for reading what people type and writing what they read. All text is UTF-8.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace monty {

std::string_view trim(std::string_view text);
/// Lowers ASCII letters only.
std::string lower(std::string_view text);
constexpr bool is_digit(char32_t letter) { return letter >= '0' && letter <= '9'; }
/// Whether the text is one or more of 0 to 9.
bool is_digits(std::string_view text);
/// The trimmed pieces between separators. Empty text has none.
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

/// Removes and returns the first character. A byte that is not valid UTF-8 comes back as U+FFFD.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
bool is_utf8(std::string_view text);

/// The same bits in pieces of another size, one piece to a byte, as for base 64. The last is padded with zeros.
std::string regrouped(std::string_view pieces, int from_bits, int to_bits);

/// A user's text as it appears in a one-line message: in quotes, with control characters escaped, and cut if long.
std::string quote(std::string_view text);

/// 1234567 as "1,234,567".
std::string with_separators(std::uint64_t count);

/// Reads a whole number written as `1000`, `1e9`, `1,000,000`, `1_000_000`, `10k` or `2.5M` (also B, G and T).
/// A number past 2⁶⁴ − 1 comes back as that, so that the caller can name its own limit.
std::optional<std::uint64_t> parse_count(std::string_view text);

}  // namespace monty
