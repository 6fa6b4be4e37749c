#include "classroom/name_spellings.h"

#include <algorithm>
#include <set>

#include "core/text.h"
#include "core/unicode.h"

namespace monty {
namespace {

using Letters = std::u32string;

Letters replaced(Letters word, std::u32string_view from, std::u32string_view to) {
  for (auto at = word.find(from); at != Letters::npos; at = word.find(from, at + to.size()))
    word.replace(at, from.size(), to);
  return word;
}

Letters changed(Letters word, char32_t (*change)(char32_t), std::size_t count = Letters::npos) {
  for (std::size_t i = 0; i < std::min(count, word.size()); ++i) word[i] = change(word[i]);
  return word;
}

/// Capitals lose three distinctions: German's ß from ss, Turkish's ı from i, and the sigma that ends a Greek word.
std::vector<Letters> in_small_letters(const Letters& word) {
  std::vector<Letters> all{word, replaced(word, U"SS", U"ß"), replaced(word, U"I", U"ı")};
  for (Letters& each : all) {
    each = replaced(changed(each, unicode::lower), U"i\u0307", U"i");
    if (each.ends_with(U'σ')) each.back() = U'ς';
  }
  return all;
}

/// With A to Z in lower case, as the check has them, so that a plain word has just one spelling.
std::set<std::string> word_spellings(const Letters& word) {
  std::set<std::string> all;
  const auto add = [&](const Letters& letters) {
    std::string text;
    for (const char32_t letter : letters) append_character(text, letter);
    all.insert(lower(text));
  };
  add(word);
  const bool has_dotted_capital = word.starts_with(U'İ') || word.starts_with(U"i\u0307");
  for (const Letters& small : in_small_letters(word)) {
    add(small);
    add(changed(small, unicode::upper));
    add(has_dotted_capital ? U'İ' + small.substr(1) : changed(small, unicode::upper, 1));
  }
  return all;
}

}  // namespace

std::vector<std::string> name_spellings(std::string_view name) {
  constexpr std::size_t most = 1000;
  constexpr std::u32string_view gaps = U" '.-";
  const std::string composed = unicode::composed(name) + ' ';
  std::vector<std::string> all(1);
  Letters word;
  for (std::string_view rest = composed; !rest.empty();) {
    if (const char32_t letter = take_character(rest); gaps.find(letter) == std::u32string_view::npos) {
      word += letter;
      continue;
    }
    std::vector<std::string> longer;
    for (const std::string& spelling : word_spellings(word)) {
      for (std::size_t i = 0; i < all.size() && longer.size() < most; ++i) longer.push_back(all[i] + spelling);
    }
    all = std::move(longer);
    word.clear();
  }
  for (std::size_t i = 0, count = all.size(); i < count; ++i) {
    if (std::string apart = unicode::decomposed(all[i]); apart != all[i]) all.push_back(std::move(apart));
  }
  return all;
}

}  // namespace monty
