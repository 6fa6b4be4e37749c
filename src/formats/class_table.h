// A class's results in any experiment: a row for each group, with a tally in each column.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/fraction.h"
#include "core/tally.h"

namespace monty {

class Settings;
struct Setting;

struct TallyColumn {
  std::string key;    ///< In files, and in JSON: "switch"
  std::string label;  ///< Over its narrow cells: "Switch"
  std::string title;  ///< Where there is room: "Switching wins"
  std::string words;  ///< Others for it in a heading, besides the key, with spaces between: "sevens 7s"
};

struct ClassRow {
  std::string name;
  std::vector<Tally> tallies;  ///< One for each column

  bool operator==(const ClassRow&) const = default;
};

/// What an experiment's table holds.
struct TableKind {
  std::string name;  ///< "doors". It is stored, so it never changes
  std::vector<TallyColumn> columns;
  /// The rules as a text that is the same just when their games may be pooled. Hand-in lines carry a hash of it.
  std::function<std::string(const Settings& rules)> rules_key;
  /// The exact chance for each column. Nothing for one whose games cannot happen.
  std::function<std::vector<std::optional<Fraction>>(const Settings& rules)> chances;
  /// What the two numbers of a tally count. Files have these, with an s, in their headings.
  std::string hit = "win";
  std::string trial = "game";
  std::vector<const Setting*> rules;  ///< Those that are read above, if they are not parameters
  /// What else a heading may call the trials: "parties".
  std::string trial_words;
  /// The columns are switching and staying, and a game counts in one of them. Otherwise they are events, and a trial
  /// counts in all.
  bool has_strategies = false;
  /// What `pool` has to say about the class's total, if anything.
  std::string (*remark)(const ClassRow& total) = nullptr;

  /// One for each cell of a row: "group", then "switch wins", "switch games" and so on.
  std::vector<std::string> headings() const;
  std::size_t cell_count() const { return 1 + 2 * columns.size(); }
  bool operator==(const TableKind& other) const { return name == other.name; }
};

/// Told of a group as it stands after each row, in a file with a row for each game.
using AfterGame = std::function<void(const ClassRow& so_far)>;

/// The name, then the wins and the games of each tally.
std::vector<std::string> cells_of(const ClassRow& row);
/// In all its columns.
std::uint64_t games_in(const ClassRow& row);

/// The most rows that are read into a table: far above any class, and few enough to draw.
inline constexpr std::size_t most_groups = 100'000;
std::string too_many_groups();

/// All rows added up, under the name "Total".
ClassRow pooled(const TableKind& kind, const std::vector<ClassRow>& rows);

}  // namespace monty
