#include "formats/class_table.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"

#include "formats/hand_in.h"

namespace monty {

std::vector<std::string> TableKind::headings() const {
  std::vector<std::string> all{"group"};
  for (const TallyColumn& column : columns) all.insert(all.end(), {column.key + " wins", column.key + " games"});
  return all;
}

std::vector<std::string> cells_of(const ClassRow& row) {
  std::vector<std::string> cells{row.name};
  for (const Tally tally : row.tallies)
    cells.insert(cells.end(), {std::to_string(tally.wins), std::to_string(tally.games)});
  return cells;
}

std::string too_many_groups() {
  return fmt::format("there are more than {} groups; pool them in parts", with_separators(most_groups));
}

ClassRow pooled(const TableKind& kind, const std::vector<ClassRow>& rows) {
  ClassRow total{"Total", std::vector<Tally>(kind.columns.size())};
  for (const ClassRow& row : rows) {
    for (std::size_t i = 0; i < total.tallies.size(); ++i) total.tallies[i] += row.tallies.at(i);
  }
  return total;
}

const TableKind& doors_table() {
  static const TableKind kind{"doors", {{"switch", "Switch"}, {"stay", "Stay"}}, [](const Settings& rules) {
                                return rules_key(doors::read_rules(rules));
                              }};
  return kind;
}

ClassRow as_row(const Group& group) { return {group.name, {group.switched, group.stayed}}; }

Group as_group(const ClassRow& row) { return {row.name, row.tallies.at(0), row.tallies.at(1)}; }

std::vector<ClassRow> as_rows(const std::vector<Group>& groups) {
  std::vector<ClassRow> rows(groups.size());
  std::ranges::transform(groups, rows.begin(), as_row);
  return rows;
}

std::vector<Group> as_groups(const std::vector<ClassRow>& rows) {
  std::vector<Group> groups(rows.size());
  std::ranges::transform(rows, groups.begin(), as_group);
  return groups;
}

}  // namespace monty
