#include "core/sentence_ends.h"

#include <algorithm>
#include <array>
#include <string>

#include "core/text.h"
#include "core/unicode.h"

namespace monty {
namespace {

/// These end a sentence and do nothing else.
constexpr std::u32string_view sure_stops = U"。？！।؟";
constexpr std::u32string_view opening_marks = U"([“„«「『（";
constexpr std::u32string_view closing_marks = U")]”»」』）";

/// Those of three small letters or more that may stand before a capital. Any other fails the test of its shape.
constexpr std::array<std::u32string_view, 26> abbreviations{
    U"approx", U"avg",  U"bzw",  U"capt", U"dept", U"dott", U"env",  U"esp", U"est",  U"etc", U"evtl", U"excl", U"fig",
    U"ggf",    U"incl", U"inkl", U"max",  U"min",  U"mrs",  U"prof", U"ref", U"resp", U"sog", U"sra",  U"vgl",  U"viz"};

bool is_one_of(char32_t letter, std::u32string_view marks) { return marks.find(letter) != std::u32string_view::npos; }
bool is_capital(char32_t letter) { return unicode::lower(letter) != letter; }
bool is_small_letter(char32_t letter) { return unicode::upper(letter) != letter; }
/// Of a script that has no capitals, such as Hebrew or Korean.
bool is_caseless(char32_t letter) {
  const bool is_sign = letter < 0x370 || (letter >= 0x2000 && letter < 0x3040);
  return !is_sign && !is_capital(letter) && !is_small_letter(letter);
}

/// Whether a full stop, a question mark or an exclamation mark after this word can be nothing but a sentence's end.
bool closes_a_sentence(std::u32string_view word, AfterNumber after_number) {
  if (word.empty()) return false;
  if (is_one_of(word.back(), closing_marks) || is_one_of(word.back(), U"%\"“π")) return true;
  if (is_digit(word.back())) return after_number == AfterNumber::ends || !std::ranges::all_of(word, is_digit);
  const auto is_plain = [](char32_t letter) {
    return is_small_letter(letter) || is_caseless(letter) || is_one_of(letter, U"-'’");
  };
  return word.size() > 2 && std::ranges::all_of(word, is_plain) && std::ranges::count(abbreviations, word) == 0;
}

bool opens_a_sentence(std::string_view rest) {
  const char32_t letter = take_character(rest);
  return is_capital(letter) || is_caseless(letter) || letter == U'¿';
}

}  // namespace

PartedText parted_at_last_sentence(std::string_view text, AfterNumber after_number) {
  text = trim(text);
  PartedText parted{{}, text};
  std::u32string word;
  int depth = 0;
  bool is_quoted = false;
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t letter = take_character(rest);
    // The mark that opens an English quotation closes a German one.
    const bool closes = is_one_of(letter, closing_marks) || (letter == U'“' && depth > 0);
    depth = closes ? std::max(depth - 1, 0) : depth + int{is_one_of(letter, opening_marks)};
    is_quoted = is_quoted != (letter == '"');
    const std::string_view next = trim(rest);
    if (depth == 0 && !is_quoted && !next.empty()) {
      std::string_view following = next;
      const bool is_sure = is_one_of(letter, sure_stops) && !is_one_of(take_character(following), sure_stops);
      const bool has_gap = next.size() < rest.size();
      if (is_sure ||
          (is_one_of(letter, U".?!") && has_gap && opens_a_sentence(next) && closes_a_sentence(word, after_number)))
        parted = {text.substr(0, text.size() - rest.size()), next};
    }
    is_one_of(letter, U" \t\n") ? word.clear() : word.push_back(letter);
  }
  return parted;
}

}  // namespace monty
