#include "app/storage/file_stem.h"

#include <algorithm>
#include <cctype>

#include "core/text.h"
#include "core/unicode.h"

namespace monty {
namespace {

/// Any script's letters may, but not controls, spaces and punctuation, which has the marks that turn text round.
bool may_be_in_file_name(std::string_view letter) {
  const auto is_sign = [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; };
  if (std::ranges::any_of(letter, is_sign)) return false;
  const char32_t first = take_character(letter);
  return first < 0x80 || (first > 0xa0 && first != 0xfffd && (first < 0x2000 || first > 0x206f));
}

}  // namespace

std::string file_stem_of(std::initializer_list<std::string_view> parts) {
  constexpr std::size_t most_bytes = 80;
  std::string stem;
  const auto end_word = [&] {
    if (!stem.empty() && !stem.ends_with('-')) stem += '-';
  };
  for (const std::string_view part : parts) {
    const std::size_t limit = stem.size() + most_bytes;
    for (const std::string_view letter : unicode::graphemes(part)) {
      if (stem.size() + letter.size() > limit) break;
      if (may_be_in_file_name(letter)) {
        stem += lower(letter);
      } else {
        end_word();
      }
    }
    end_word();
  }
  if (!stem.empty()) stem.pop_back();
  return stem;
}

}  // namespace monty
