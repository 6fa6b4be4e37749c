#include "classroom/hand_in.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/crc.hpp>
#include <optional>
#include <set>
#include <unordered_map>

#include "classroom/name_spellings.h"
#include "classroom/tallies/tally_words.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/settings.h"
#include "core/text.h"
#include "core/unicode.h"

namespace monty {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view marker = "monty";
constexpr std::string_view version = "1";
constexpr std::size_t longest_name = 40;
/// How far past its marker a line can reach, in bytes.
constexpr std::size_t longest_line = 1000;
/// Crockford's base 32, which has no letters that pass for digits.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t rules_length = 4;
constexpr std::size_t sitting_length = 6;
constexpr std::size_t check_length = 6;
constexpr std::size_t code_length = rules_length + 1 + sitting_length + 1 + check_length;

bool is_alphanumeric(char byte) {
  return is_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

std::string base_32(std::uint64_t bits, std::size_t length) {
  std::string text(length, '0');
  for (auto i = length; i > 0; --i, bits /= 32) text[i - 1] = alphabet[bits % 32];
  return text;
}

std::string digest(std::string_view text, std::size_t length) {
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  return base_32(crc.checksum(), length);
}

std::string rules_code(const TableKind& kind, std::string_view rules) {
  return digest(fmt::format("{} {}", kind.name, rules), rules_length);
}

std::string tallies_text(const ClassRow& row) {
  std::string text;
  for (const Tally tally : row.tallies) text += fmt::format(" {}/{}", tally.wins, tally.games);
  return text;
}

/// The check covers only the name's letters, since chat changes its quotes, spaces and capitals.
std::string code_of(const HandIn& hand_in, std::string_view rules) {
  const std::string checked = fmt::format("{}{} {}-{}", tallies::letters_of(hand_in.row.name),
                                          tallies_text(hand_in.row), rules, hand_in.sitting);
  return fmt::format("{}-{}-{}", rules, hand_in.sitting, digest(checked, check_length));
}

/// Undoes what chat, mail and spreadsheets do to a line: its words have single spaces between them, and no marks
/// but these.
std::string plain(std::string_view text, std::string_view marks, std::size_t most_characters = npos) {
  constexpr std::u32string_view unseen =
      U"\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069\ufeff";
  constexpr std::u32string_view joiners = U"\u200c\u200d";
  std::string result;
  for (std::size_t length = 0; !text.empty() && length < most_characters; ++length) {
    char32_t character = take_character(text);
    if (character >= U'！' && character <= U'～') character -= U'！' - '!';
    if (character >= U'\u2010' && character <= U'\u2015') character = '-';
    if (character == U'‘' || character == U'’') character = '\'';
    if (unseen.find(character) != npos) continue;
    std::string letter;
    append_character(letter, character);
    if (!tallies::letters_of(letter).empty() || marks.find(letter) != npos || joiners.find(character) != npos) {
      result += letter;
    } else if (!result.ends_with(' ')) {
      result += ' ';
    }
  }
  return std::string(trim(result));
}

/// The next "MONTY" with a digit after it, in either case.
std::size_t find_marker(std::string_view text, std::size_t from = 0) {
  for (auto at = from; at + marker.size() < text.size(); ++at) {
    if ((text[at] | 0x20) == marker[0] && is_digit(text[at + marker.size()]) &&
        lower(text.substr(at, marker.size())) == marker)
      return at;
  }
  return npos;
}

std::optional<Tally> tally_in(std::string_view word) {
  const auto slash = word.find('/');
  if (slash == npos || !is_digits(word.substr(0, slash)) || !is_digits(word.substr(slash + 1))) return {};
  const auto wins = parse_count(word.substr(0, slash));
  const auto games = parse_count(word.substr(slash + 1));
  return wins && games ? std::optional(Tally{*wins, *games}) : std::nullopt;
}

bool starts_with_code(std::string_view word) {
  for (std::size_t i = 0; i < code_length; ++i) {
    const bool is_gap = i == rules_length || i == rules_length + 1 + sitting_length;
    if (i >= word.size() || (is_gap ? word[i] != '-' : !is_alphanumeric(word[i]))) return false;
  }
  return true;
}

std::string as_written(std::string_view code) {
  std::string text = lower(code.substr(0, code_length));
  for (char& letter : text) {
    if (letter == 'o') letter = '0';
    if (letter == 'i' || letter == 'l') letter = '1';
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return text;
}

/// What follows a marker, as far as it can be read.
struct Attempt {
  std::string version;
  ClassRow row;
  std::string code;       ///< Empty if there is none in its place
  bool is_whole = false;  ///< Its code is one word, and so was not cut short
  /// Whether it has the looks of a hand-in line, where "Monty1 results 12/03" does not.
  bool is_meant = false;
  /// As a refusal shows it.
  std::string text;
};

Attempt read_attempt(std::string_view text, std::size_t columns) {
  const auto words = split(plain(text, "'.-/"), ' ');
  Attempt attempt{words.front().substr(marker.size())};
  const auto has_slash = [](const std::string& word) { return word.find('/') != npos; };
  const auto name_end = std::find_if(words.begin() + 1, words.end(), has_slash);
  attempt.row.name = join({words.begin() + 1, name_end}, " ");
  auto word = name_end;
  for (; word != words.end() && tally_in(*word); ++word) attempt.row.tallies.push_back(*tally_in(*word));
  // A line is often wrapped at one of the code's hyphens.
  std::string ending;
  for (auto piece = word; piece != words.end() && ending.size() < code_length; ++piece) ending += *piece;
  if (starts_with_code(ending)) attempt.code = as_written(ending);
  attempt.is_whole = word != words.end() && starts_with_code(*word);

  const auto first_line = split(plain(text.substr(0, text.find_first_of("\r\n")), "'.-/"), ' ');
  const auto slashes = static_cast<std::size_t>(std::ranges::count_if(first_line, has_slash));
  const auto is_like_code = [](const std::string& each) { return each.size() > code_length - 4 && each.find('-') < 6; };
  const auto code = std::ranges::find_if(first_line, is_like_code);
  attempt.is_meant = !attempt.code.empty() || slashes >= columns || (slashes > 0 && code != first_line.end());
  attempt.text = attempt.code.empty()
                     ? join({first_line.begin(), code + (code == first_line.end() ? 0 : 1)}, " ")
                     : fmt::format("{} {}", join({words.begin(), word}, " "), ending.substr(0, code_length));
  return attempt;
}

std::string sitting_in(const std::string& code) { return code.substr(rules_length + 1, sitting_length); }

/// Whether the check is right for the name as it came, or as it may have been typed.
bool checks_out(const Attempt& attempt) {
  if (attempt.code.empty()) return false;
  const auto fits = [&](const std::string& name) {
    return code_of({{name, attempt.row.tallies}, sitting_in(attempt.code)}, attempt.code.substr(0, rules_length)) ==
           attempt.code;
  };
  return fits(attempt.row.name) || std::ranges::any_of(name_spellings(attempt.row.name), fits);
}

/// The text with each choice of its first few line breaks closed up, along with any marks of quotation after them.
std::vector<std::string> unwrappings(std::string_view text) {
  constexpr int most_breaks = 4;
  std::vector<std::string> all(1);
  for (int breaks = 0; breaks < most_breaks && !text.empty(); ++breaks) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(text.find_first_not_of("\r\n\t >", line.size()), text.size()));
    for (std::size_t i = 0, count = all.size(); i < count; ++i) {
      all[i] += line;
      if (!text.empty()) all.push_back(all[i] + '\n');
    }
  }
  for (std::string& each : all) each += text.substr(0, text.find_first_of("\r\n"));
  return all;
}

/// A terminal or a narrow column wraps a line anywhere, even within a number. The check says where that was.
std::optional<Attempt> mended(std::string_view text, std::size_t columns) {
  for (const std::string& each : unwrappings(text)) {
    if (Attempt attempt = read_attempt(each, columns); checks_out(attempt)) return attempt;
  }
  return {};
}

class Finder {
 public:
  Finder(HandIns& found, const TableKind& kind, std::string_view rules)
      : found_(found), columns_(kind.columns.size()), rules_(rules_code(kind, rules)) {}

  void read(std::string_view text) {
    const Attempt first = read_attempt(text, columns_);
    const std::optional<Attempt> sound = checks_out(first) ? first : mended(text, columns_);
    const Attempt& attempt = sound ? *sound : first;
    if (!attempt.is_meant) return;
    if (!sound && !attempt.is_whole) return refuse(attempt.text, cut_short);
    codes_.insert(attempt.code);
    if (attempt.version != version && is_digits(attempt.version))
      return refuse(attempt.text, translatable("{line} is from a newer Monty, and is not counted"));
    const HandIn hand_in{{unicode::composed(attempt.row.name), attempt.row.tallies}, sitting_in(attempt.code)};
    const std::string rules = attempt.code.substr(0, rules_length);
    const auto is_possible = [](Tally tally) { return tally.wins <= tally.games && tally.games <= most_trials; };
    if (attempt.version != version || !sound || !std::ranges::all_of(hand_in.row.tallies, is_possible)) {
      return refuse(attempt.text, translatable("{line} is mistyped, and is not counted"));
    }
    if (rules != rules_ || hand_in.row.tallies.size() != columns_)
      return refuse(attempt.text, translatable("{line} was played under other rules, and is not counted"));
    count(hand_in);
  }

  /// A line whose marker is mistyped or missing still ends in a tally and a code.
  void read_unmarked(std::string_view text) {
    for (auto slash = text.find('/'); slash != npos; slash = text.find('/', slash + 1)) {
      const auto end = text.find_first_not_of("0123456789", slash + 1);
      if (end == npos || end == slash + 1 || text[end] != ' ' || !starts_with_code(text.substr(end + 1))) continue;
      if (codes_.contains(as_written(text.substr(end + 1)))) continue;
      const auto near = slash - std::min<std::size_t>(slash, 100);
      const auto line = text.substr(near, end + 1 + code_length - near);
      const std::string shown = plain(line.substr(line.find_last_of("\r\n") + 1), "'.-/");
      if (find_marker(shown) == npos) refuse(shown, cut_short);
    }
  }

 private:
  static constexpr std::string_view cut_short = translatable("{line} is mistyped or cut short, and is not counted");

  void count(const HandIn& hand_in) {
    const auto [place, is_new] = places_.try_emplace(hand_in.sitting, found_.counted.size());
    if (is_new && found_.counted.size() == most_groups) throw InputError(too_many_groups());
    if (is_new) found_.counted.push_back(hand_in);
    HandIn& known = found_.counted[place->second];
    if (!is_earlier(hand_in.row, known.row)) known = hand_in;
    games_ += games_in(hand_in.row);
    if (games_ > 1'000 * most_trials) throw InputError(tr("the class's games add up past the limit of 10^18"));
  }

  void refuse(std::string_view line, std::string_view refusal) {
    if (refused_.emplace(quote(line), refusal).second) found_.refusals.push_back(translated(refusal, quote(line)));
  }

  HandIns& found_;
  std::size_t columns_;
  std::string rules_;
  std::unordered_map<std::string, std::size_t> places_;
  std::set<std::string> codes_;
  std::set<std::pair<std::string, std::string_view>> refused_;
  std::uint64_t games_ = 0;
};

}  // namespace

std::string sitting_from(std::uint64_t random_bits) { return base_32(random_bits, sitting_length); }

std::string hand_in_line(const HandIn& hand_in, const TableKind& kind, std::string_view rules) {
  HandIn tidy = hand_in;
  std::string& name = tidy.row.name;
  name = plain(plain(name, "'.-"), "'.-", longest_name);
  if (tallies::letters_of(name).empty())
    throw InputError(tr("the name is empty; type yours, so that your teacher knows whose games these are"));
  for (auto at = find_marker(name); at != npos; at = find_marker(name, at)) name.insert(at + marker.size(), " ");
  return fmt::format("MONTY{} {}{} {}", version, name, tallies_text(tidy.row), code_of(tidy, rules_code(kind, rules)));
}

bool is_earlier(const ClassRow& row, const ClassRow& other) { return games_in(row) < games_in(other); }

HandIns::HandIns(std::string_view text, const TableKind& kind, std::string_view rules) {
  Finder finder(*this, kind, rules);
  for (auto at = find_marker(text); at != npos;) {
    const auto next = find_marker(text, at + 1);
    finder.read(text.substr(at, std::min(next - at, longest_line)));
    at = next;
  }
  finder.read_unmarked(text);
}

bool has_hand_ins(std::string_view text) {
  // One tally with no code could be a date, so it takes two.
  constexpr std::size_t columns = 2;
  const std::size_t first = find_marker(text);
  if (first != npos && read_attempt(text.substr(first, longest_line), columns).is_meant) return true;
  // A line for another table is refused, and so is found too.
  return !HandIns(text, {.columns = std::vector<TallyColumn>(columns)}, "").empty();
}

}  // namespace monty
