#include "classroom/tallies/tally_words.h"

#include <algorithm>
#include <charconv>

#include "core/text.h"
#include "core/unicode.h"
#include "formats/sheets/workbook.h"

namespace monty::tallies {
namespace {

/// Longer text is a remark, and reading all of it would only cost time.
constexpr std::size_t longest_phrase = 200;
constexpr std::u32string_view spaces = U"\t\u00a0\u2009\u200b\u202f\u3000\ufeff";

bool is_upper(char32_t character) { return character >= 'A' && character <= 'Z'; }
bool is_lower(char32_t character) { return character >= 'a' && character <= 'z'; }

/// East Asian keyboards type ASCII at full width, and web pages bring spaces of their own.
char32_t take_plain(std::string_view& text) {
  const char32_t character = take_character(text);
  if (character > ' ' && character < 0x80) return character;
  if (character >= U'！' && character <= U'～') return character - U'！' + '!';
  return spaces.find(character) == std::u32string_view::npos ? character : ' ';
}

char32_t lowered(char32_t character) { return is_upper(character) ? character - 'A' + 'a' : character; }

bool is_in_word(char32_t character) {
  if (character < 0xc0) return is_upper(character) || is_lower(character) || (character >= '0' && character <= '9');
  const bool symbol = (character >= 0x2000 && character <= 0x3000) || (character >= 0xfe00 && character <= 0xfeff);
  return !symbol && character < 0x1f000;
}

std::string_view take_word(std::string_view& words) {
  const auto word = words.substr(0, words.find(' '));
  words.remove_prefix(std::min(word.size() + 1, words.size()));
  return word;
}

bool is_among(std::string_view word, std::string_view vocabulary) {
  for (auto at = vocabulary.find(word); at != std::string_view::npos; at = vocabulary.find(word, at + 1)) {
    const auto end = at + word.size();
    if ((at == 0 || vocabulary[at - 1] == ' ') && (end == vocabulary.size() || vocabulary[end] == ' ')) return true;
  }
  return false;
}

/// True if the words are for the first of two opposites, false if for the second.
/// "No" denies only the first: "no switch" means staying, but so does "No (stay)".
std::optional<bool> side_taken(const Words& words, std::string_view first, std::string_view second) {
  const bool for_first = words.has(first);
  if (for_first == words.has(second)) return {};
  const bool denied = words.has("not never without non didn didnt don dont") || words.has_after("no", first);
  return for_first != denied;
}

std::optional<std::uint64_t> plain_count(std::string_view digits) {
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), count);
  if (error != std::errc() || end != digits.data() + digits.size()) return {};
  return count;
}

std::string_view without_zero_decimals(std::string_view number) {
  const auto mark = number.find_last_not_of('0');
  if (mark == std::string_view::npos || (number[mark] != '.' && number[mark] != ',')) return number;
  const bool may_be_thousands = number.size() - mark == 4;
  return may_be_thousands ? number : number.substr(0, mark);
}

/// Every way of grouping thousands becomes the comma that `parse_count` knows.
std::string with_commas(std::string_view number) {
  const bool points_group = std::ranges::count(number, '.') > 1;
  std::string result;
  while (!number.empty()) {
    const char32_t character = take_plain(number);
    const bool groups =
        character == ' ' || character == '\'' || character == U'’' || (points_group && character == '.');
    append_character(result, groups ? ',' : character);
  }
  return result;
}

}  // namespace

Words::Words(std::string_view text) {
  text = text.substr(0, longest_phrase);
  const auto end_word = [&] {
    if (!words_.empty() && words_.back() != ' ') words_ += ' ';
  };
  for (char32_t previous = 0; !text.empty();) {
    const char32_t character = take_plain(text);
    const bool camel_hump = is_lower(previous) && is_upper(character) && !text.empty() && is_lower(text.front());
    if (!is_in_word(character) || camel_hump) end_word();
    if (is_in_word(character)) append_character(words_, lowered(character));
    if (character == '%') words_ += "percent ";
    if (character == ',') words_ += ", ";
    previous = character;
  }
  end_word();
}

bool Words::has(std::string_view vocabulary) const {
  for (std::string_view rest = words_; !rest.empty();) {
    if (is_among(take_word(rest), vocabulary)) return true;
  }
  return false;
}

bool Words::has_after(std::string_view leaders, std::string_view vocabulary) const {
  for (std::string_view rest = words_; !rest.empty();) {
    const bool leads = is_among(take_word(rest), leaders);
    if (leads && !rest.empty() && is_among(rest.substr(0, rest.find(' ')), vocabulary)) return true;
  }
  return false;
}

bool Words::only(std::string_view vocabulary) const {
  for (std::string_view rest = words_; !rest.empty();) {
    if (!is_among(take_word(rest), vocabulary)) return false;
  }
  return !words_.empty();
}

std::optional<Event> choice_in(const Words& words) {
  const auto switched = side_taken(words, switch_words, stay_words);
  if (!switched) return {};
  return *switched ? switching : staying;
}

std::string vocabulary_of(const TallyColumn& column) { return column.key + ' ' + column.words; }

std::optional<Event> event_in(const TableKind& kind, const Words& words) {
  if (kind.has_strategies) return choice_in(words);
  const auto is_named = [&](const TallyColumn& column) { return words.has(vocabulary_of(column)); };
  if (std::ranges::count_if(kind.columns, is_named) != 1) return {};
  return std::ranges::find_if(kind.columns, is_named) - kind.columns.begin();
}

std::optional<bool> win_in(const Words& words) {
  if (words.has("goat goats") && !words.has("car cars not no")) return false;  // As in "I won a goat".
  return side_taken(words, win_words, loss_words);
}

std::optional<bool> yes_or_no(std::string_view cell) {
  const std::string answer = lower(without_zero_decimals(bare(cell)));
  if (answer.empty() || answer.find(' ') != std::string::npos) return {};
  if (is_among(answer, "yes y true t 1 ✓ ✔ ✅")) return true;
  if (is_among(answer, "no n false f 0 ✗ ✘ ❌")) return false;
  return {};
}

std::optional<bool> result_in(std::string_view cell, bool yes_is_win) {
  const Words words(cell);
  if (const auto named = win_in(words)) return named;
  if (const auto yes = yes_or_no(cell)) return *yes == yes_is_win;
  return words.only("w l correct incorrect wrong") ? std::optional(words.has("w correct")) : std::nullopt;
}

std::optional<bool> offer_in(std::string_view cell) {
  if (cell == "offer" || cell == "given_offer") return true;
  if (cell == "no offer" || cell == "car shown" || cell == "overall") return false;
  return yes_or_no(cell);
}

std::optional<std::string> door_in(std::string_view cell) {
  std::string door = folded(bare(cell));
  if (door.starts_with("door")) door = std::string(trim(std::string_view(door).substr(4)));
  if (door.starts_with('#')) door.erase(0, 1);
  if (const auto number = count_in(door, ',')) return std::to_string(*number);
  if (door == "centre" || door == "center") return "middle";
  const bool is_letter = door.size() == 1 && is_lower(door.front());
  return is_letter || door == "left" || door == "middle" || door == "right" ? std::optional(door) : std::nullopt;
}

Label label_of(std::string_view name) {
  if (bare(name).empty()) return Label::perhaps_total;
  const Words words(name);
  if (words.has("total totals subtotal sum sums")) {
    const bool plainly = words.only("total totals subtotal sum sums grand sub class whole overall all of for groups");
    return plainly ? Label::total : Label::perhaps_total;
  }
  if (words.only("average averages avg mean median percent percentage rate win class") && !words.only("win class")) {
    return Label::statistic;
  }
  const bool sweeping = words.has("all overall everyone everybody class combined pooled together altogether") ||
                        words.has("gesamt summe totaal totale suma");
  return sweeping ? Label::perhaps_total : Label::group;
}

std::string_view bare(std::string_view cell) {
  const char* first = nullptr;
  const char* last = nullptr;
  for (cell = trim(cell); !cell.empty();) {
    const char* start = cell.data();
    if (take_plain(cell) == ' ') continue;
    if (first == nullptr) first = start;
    last = cell.data();
  }
  return {first, last};
}

std::string folded(std::string_view name) {
  std::string result;
  while (!name.empty()) {
    const char32_t character = take_plain(name);
    if (character != ' ' || !result.ends_with(' ')) append_character(result, lowered(character));
  }
  return std::ranges::all_of(result, [](unsigned char byte) { return byte < 0x80; }) ? result
                                                                                     : unicode::case_folded(result);
}

std::string letters_of(std::string_view name) {
  std::string result;
  while (!name.empty()) {
    if (const char32_t character = take_plain(name); is_in_word(character))
      append_character(result, lowered(character));
  }
  return result;
}

bool is_blank(std::string_view cell) {
  cell = bare(cell);
  return cell.empty() || (cell.size() <= 4 && is_among(lower(cell), "- – — n/a na #n/a"));
}

bool is_date(std::string_view cell) {
  const auto starts_like = [&](std::string_view pattern) {
    return std::ranges::equal(cell.substr(0, pattern.size()), pattern,
                              [](char byte, char wanted) { return wanted == '0' ? is_digit(byte) : byte == wanted; });
  };
  return starts_like("0000-00-00") || starts_like("00:00:00");
}

bool stands_for_count(std::string_view cell) { return count_in(cell, ',') || is_date(cell) || cell == unsaved_formula; }

std::optional<std::uint64_t> count_in(std::string_view cell, char separator) {
  const auto number = without_zero_decimals(bare(cell));
  if (const auto count = plain_count(number)) return count;
  const auto mark = number.find_first_of(".,");
  const bool before_three_digits = mark != std::string_view::npos && number.size() - mark == 4;
  if (before_three_digits && (number[mark] == '.' || separator == ';')) return {};
  if (number.empty() || number.size() > longest_phrase) return {};
  // A letter at the end would be `parse_count`'s thousand or billion, but "3b" in a tally is a slip.
  const std::string grouped = with_commas(number);
  return is_digits(grouped.substr(grouped.size() - 1)) ? parse_count(grouped) : std::nullopt;
}

}  // namespace monty::tallies
