#include "formats/class_table.h"

#include <algorithm>

#include "core/catalogue.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty {

std::string TallyColumn::shown_label() const { return translated(label, number.value_or(0)); }

std::string TallyColumn::shown_title() const { return translated(title, number.value_or(0)); }

std::string TallyColumn::english_title() const {
  const InEnglish english;
  return shown_title();
}

TableKind TableKind::under(const Settings& given) const {
  TableKind kind = *this;
  if (columns_under) kind.columns = columns_under(given);
  return kind;
}

std::vector<std::string> TableKind::column_keys() const {
  std::vector<std::string> keys(columns.size());
  std::ranges::transform(columns, keys.begin(), &TallyColumn::key);
  return keys;
}

std::vector<std::string> TableKind::headings() const {
  std::vector<std::string> all{"group"};
  for (const TallyColumn& column : columns)
    all.insert(all.end(), {column.key + ' ' + wins_key(), column.key + ' ' + games_key()});
  return all;
}

std::string TableKind::cell_label(std::size_t cell) const {
  if (cell == 0) return tr("group");
  const std::string column = columns.at((cell - 1) / 2).shown_label();
  if (has_strategies) {
    // Translators: the number of wins in a column of the class's table, such as "Switch".
    return cell % 2 == 1 ? tr("{column} wins", column) : tr("{column} games", column);
  }
  // Translators: how many times an event happened, such as "Seven".
  return cell % 2 == 1 ? tr("{column} times", column) : tr("{column} trials", column);
}

std::string TableKind::counted_wins(std::uint64_t count) const {
  return has_strategies ? trn("{count} win", "{count} wins", count) : trn("{count} time", "{count} times", count);
}

std::string TableKind::counted_games(std::uint64_t count) const {
  return has_strategies ? trn("{count} game", "{count} games", count) : trn("{count} trial", "{count} trials", count);
}

std::string shown_name(const std::string& name) {
  const std::string number = name.substr(name.find(' ') + 1);
  if (name.starts_with("Pair ") && is_digits(number)) return tr("Pair {number}", number);
  if (name.starts_with("Group ") && is_digits(number)) return tr("Group {number}", number);
  return name == "Class" ? tr("Class") : name;
}

std::vector<std::string> cells_of(const ClassRow& row) {
  std::vector<std::string> cells{row.name};
  for (const Tally tally : row.tallies)
    cells.insert(cells.end(), {std::to_string(tally.wins), std::to_string(tally.games)});
  return cells;
}

std::uint64_t games_in(const ClassRow& row) {
  std::uint64_t games = 0;
  for (const Tally tally : row.tallies) games += tally.games;
  return games;
}

std::string too_many_groups() {
  return trn("there is more than {count} group; pool them in parts",
             "there are more than {count} groups; pool them in parts", most_groups);
}

ClassRow pooled(const TableKind& kind, const std::vector<ClassRow>& rows) {
  ClassRow total{"Total", std::vector<Tally>(kind.columns.size())};
  for (const ClassRow& row : rows) {
    for (std::size_t i = 0; i < total.tallies.size(); ++i) total.tallies[i] += row.tallies.at(i);
  }
  return total;
}

}  // namespace monty
