#include "formats/class_table.h"

#include <fmt/core.h>

#include "core/text.h"

namespace monty {

std::vector<std::string> TableKind::headings() const {
  std::vector<std::string> all{"group"};
  for (const TallyColumn& column : columns)
    all.insert(all.end(), {fmt::format("{} {}s", column.key, hit), fmt::format("{} {}s", column.key, trial)});
  return all;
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
  return fmt::format("there are more than {} groups; pool them in parts", with_separators(most_groups));
}

ClassRow pooled(const TableKind& kind, const std::vector<ClassRow>& rows) {
  ClassRow total{"Total", std::vector<Tally>(kind.columns.size())};
  for (const ClassRow& row : rows) {
    for (std::size_t i = 0; i < total.tallies.size(); ++i) total.tallies[i] += row.tallies.at(i);
  }
  return total;
}

}  // namespace monty
