// The words that teachers and forms use for strategies, results and totals, and the ways they write a count.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "classroom/tallies/tally_columns.h"

namespace monty::tallies {

/// A heading or cell as lower-case words, however it was spaced, punctuated or capitalised.
class Words {
 public:
  explicit Words(std::string_view text);

  /// A vocabulary is a list of words with single spaces between them.
  bool has(std::string_view vocabulary) const;
  /// Whether one of its words comes straight after one of `leaders`.
  bool has_after(std::string_view leaders, std::string_view vocabulary) const;
  /// Whether there is a word, and none from outside the vocabulary.
  bool only(std::string_view vocabulary) const;

 private:
  std::string words_;
};

inline constexpr std::string_view switch_words =
    "switch switched switches switching switcher switchers swap swapped swaps swapping change changed changes changing";
inline constexpr std::string_view stay_words =
    "stay stayed stays staying stayer stayers stick stuck sticks sticking keep kept keeps keeping noswitch";
inline constexpr std::string_view win_words = "win wins won winning winner winners car cars success successes";
inline constexpr std::string_view loss_words = "lose loses loss losses lost losing loser goat goats failure failures";

/// "Swap" and "didn't stick" are both switching. Nothing if the words name neither strategy, or both.
std::optional<Event> choice_in(const Words& words);
/// Which of the table's columns the words name, if just one.
std::optional<Event> event_in(const TableKind& kind, const Words& words);
/// The key of a column and its other words, as a vocabulary.
std::string vocabulary_of(const TallyColumn& column);
/// True for "Car" or "I won", false for "Goat" or "did not win".
std::optional<bool> win_in(const Words& words);
/// Also reads true and false, 1 and 0, and ticks and crosses.
std::optional<bool> yes_or_no(std::string_view cell);

/// One game's result in any of those ways, or as W or L. `yes_is_win` is false under "Did you lose?".
std::optional<bool> result_in(std::string_view cell, bool yes_is_win = true);
/// Yes or no, or the words of Monty's own log and report.
std::optional<bool> offer_in(std::string_view cell);
/// "2" for `2`, `2.0` or `Door 2`. A door may also be a letter, or left, middle or right.
std::optional<std::string> door_in(std::string_view cell);

/// What a row's name says about the row.
enum class Label {
  group,
  /// "Total", "Class sum".
  total,
  /// "Everyone", "Total Eclipse" or no name: only the numbers can tell.
  perhaps_total,
  /// "Average", "Win rate".
  statistic,
};
Label label_of(std::string_view name);

/// Without the spaces around it, the no-break kinds too.
std::string_view bare(std::string_view cell);
/// What is left of a name when letter case, the way that accents are stored, spacing and the width of the letters are
/// set aside.
std::string folded(std::string_view name);
/// Just its letters and digits, in any script, with A to Z in lower case.
std::string letters_of(std::string_view name);
/// Empty, or a dash or "n/a".
bool is_blank(std::string_view cell);

/// A date or a time as `read_workbook` gives one, and as ISO 8601 does.
bool is_date(std::string_view cell);
/// A count, or what a workbook has in the place of one: a date, or a formula with no value.
bool stands_for_count(std::string_view cell);

/// Reads `20`, `20.0`, `20,0`, `1,200`, `1 200` or `1e3`. Where the separator of cells is a semicolon the comma is
/// likely a decimal one, so `1,200` is in doubt and is not read; `1.200` always is in doubt.
std::optional<std::uint64_t> count_in(std::string_view cell, char separator);

}  // namespace monty::tallies
