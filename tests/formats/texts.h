// Ways to save a text differently, or to damage it.
#pragma once

#include <string>
#include <string_view>

#include "core/random.h"
#include "core/text.h"

namespace monty::testing {

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline std::string utf16(std::string_view text, std::endian order) {
  std::string bytes;
  const auto add = [&](char32_t unit) {
    bytes += static_cast<char>(order == std::endian::big ? unit >> 8 : unit);
    bytes += static_cast<char>(order == std::endian::big ? unit : unit >> 8);
  };
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character > 0xffff) add(0xd800 + ((character - 0x10000) >> 10));
    add(character > 0xffff ? 0xdc00 + (character & 0x3ff) : character);
  }
  return bytes;
}

/// With a few bytes changed, dropped or copied from elsewhere in it.
inline std::string damaged(std::string text, Stream& random) {
  constexpr std::string_view awkward = "\"',;\t\r\n .-:019\xff";
  for (auto edits = 1 + random.below(4); edits > 0 && !text.empty(); --edits) {
    const auto at = random.below(text.size());
    switch (random.below(3)) {
      case 0: text[at] = awkward[random.below(awkward.size())]; break;
      case 1: text.erase(at, random.below(12)); break;
      default: text.insert(at, text.substr(random.below(text.size()), 20));
    }
  }
  return text;
}

}  // namespace monty::testing
