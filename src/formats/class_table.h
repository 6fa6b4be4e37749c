// A class's results in any experiment: a row for each group, with a tally in each column.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fraction.h"
#include "core/tally.h"

namespace monty {

class Settings;
struct Setting;

struct TallyColumn {
  TallyColumn(std::string_view its_key = {}, std::string_view its_label = {}, std::string_view its_title = {},
              std::string_view its_words = {}, std::optional<std::int64_t> its_number = {})
      : key(its_key), label(its_label), title(its_title), words(its_words), number(its_number) {}

  std::string shown_label() const;
  std::string shown_title() const;
  std::string english_title() const;

  /// Stored in files and in JSON, and never shown: "switch".
  std::string key;
  /// Both are `translatable`: "Switch" over its narrow cells, and "Switching wins" where there is room.
  std::string label;
  std::string title;
  /// Looked for in a file's headings, like the key and the English title, and never shown: "sevens 7s".
  std::string words;
  /// What the rules make of it, which its label and title then name: "Sum {sum}".
  std::optional<std::int64_t> number;
};

struct ClassRow {
  std::string name;
  std::vector<Tally> tallies;  ///< One for each column
  std::string sitting;  ///< If it is known to have been handed in. Recipes do not store it, and it is not compared

  bool operator==(const ClassRow& other) const { return name == other.name && tallies == other.tallies; }
};

/// What an experiment's table holds. Only its columns' labels and titles are ever shown.
struct TableKind {
  std::string name;                  ///< "doors". It is stored, so it never changes
  std::vector<TallyColumn> columns;  ///< Those of the default rules, unless this came from `under`
  /// The rules as a text that is the same just when their games may be pooled. Hand-in lines carry a hash of it.
  std::function<std::string(const Settings& rules)> rules_key;
  /// The exact chance for each column. Nothing for one whose games cannot happen.
  std::function<std::vector<std::optional<Fraction>>(const Settings& rules)> chances;
  std::vector<const Setting*> rules;  ///< Those that are read above, if they are not parameters
  /// What else a file's heading may call the trials, in English: "parties".
  std::string trial_words;
  /// The columns are switching and staying, a game counts in one of them, and a tally is of wins in games.
  /// Otherwise they are events, a trial counts in all, and a tally is of times in trials.
  bool has_strategies = false;
  /// What the command `pool` has to say about the class's total, if anything.
  std::string (*remark)(const ClassRow& total, const Settings& rules) = nullptr;
  /// The rules in the user's words: "3 dice with 6 sides each".
  std::function<std::string(const Settings& rules)> describe;
  /// Where the rules decide what is counted. There are always as many.
  std::function<std::vector<TallyColumn>(const Settings& rules)> columns_under;

  /// The same table with the columns that these rules count. Read, write and show a table only through this.
  TableKind under(const Settings& given) const;
  std::vector<std::string> column_keys() const;

  /// What files and options call the two numbers of a tally.
  std::string wins_key() const { return has_strategies ? "wins" : "times"; }
  std::string games_key() const { return has_strategies ? "games" : "trials"; }
  /// A file's heading for each cell of a row: "group", then "switch wins", "switch games" and so on.
  std::vector<std::string> headings() const;
  /// The same cell as it is shown, in the user's language: "Switch wins".
  std::string cell_label(std::size_t cell) const;
  /// "14 wins" or "14 times", and "20 games" or "20 trials".
  std::string counted_wins(std::uint64_t count) const;
  std::string counted_games(std::uint64_t count) const;
  std::size_t cell_count() const { return 1 + 2 * columns.size(); }
  bool operator==(const TableKind& other) const { return name == other.name; }
};

/// Told of a group as it stands after each row, in a file with a row for each game.
using AfterGame = std::function<void(const ClassRow& so_far)>;

/// The name, then the wins and the games of each tally.
std::vector<std::string> cells_of(const ClassRow& row);
/// Monty names the groups that have no name, in English since the names go into files: "Pair 3", "Group 3" or "Class".
/// This gives those in the user's language, and any other name as it is.
std::string shown_name(const std::string& name);
/// In all its columns.
std::uint64_t games_in(const ClassRow& row);

/// The most rows that are read into a table: far above any class, and few enough to draw.
inline constexpr std::size_t most_groups = 100'000;
std::string too_many_groups();

/// All rows added up, under the name that files give a total.
ClassRow pooled(const TableKind& kind, const std::vector<ClassRow>& rows);

}  // namespace monty
