// Made-up languages that show what a real translation would break. pseudo_languages.py makes them from the template.
#pragma once

#include <algorithm>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "core/catalogue.h"

namespace monty::testing {

enum class Pseudo {
  doubled,        ///< Every word comes twice
  right_to_left,  ///< Every letter is a Hebrew one, so a Latin word is one that no catalogue could translate
};

/// Messages are in this language while it lives.
class PseudoLanguage {
 public:
  explicit PseudoLanguage(Pseudo pseudo) {
    const std::string name = pseudo == Pseudo::doubled ? "doubled" : "right_to_left";
    std::ifstream file(MONTY_TEST_BUILD "/" + name + ".mo", std::ios::binary);
    use_catalogue(name, std::string(std::istreambuf_iterator<char>(file), {}));
  }
  ~PseudoLanguage() { use_english(); }
  PseudoLanguage(const PseudoLanguage&) = delete;
  PseudoLanguage& operator=(const PseudoLanguage&) = delete;
};

/// Those of two letters or more, since one letter is a symbol.
inline std::vector<std::string> latin_words(std::string_view text) {
  const auto is_latin = [](char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; };
  std::vector<std::string> words;
  for (const auto* end = text.begin(); end != text.end();) {
    const auto* start = std::find_if(end, text.end(), is_latin);
    end = std::find_if_not(start, text.end(), is_latin);
    if (end - start > 1) words.emplace_back(start, end);
  }
  return words;
}

}  // namespace monty::testing
