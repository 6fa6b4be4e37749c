#include "classroom/class_sheet.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <utility>

#include "classroom/hand_in.h"
#include "classroom/merging.h"
#include "classroom/pasting.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty {
namespace {

constexpr std::size_t most_undone = 20;
/// The file is rewritten at every keystroke, so huge tables are not kept twenty times over.
constexpr std::size_t most_earlier_rows = 100'000;

std::optional<std::uint64_t> read_cell(std::string_view text) {
  // Nearly every cell is plain digits, which need no exact arithmetic.
  std::uint64_t count = 0;
  const bool is_plain =
      is_digits(text) && std::from_chars(text.data(), text.data() + text.size(), count).ec == std::errc{};
  const auto read = is_plain ? count : parse_count(text);
  return read <= most_trials ? read : std::nullopt;
}

/// The wins are in `column` and the games in the next.
Tally read_tally(const TableKind& kind, const SheetRow& cells, std::size_t row, std::size_t column,
                 std::vector<ClassSheet::Problem>& problems) {
  const auto fault = [&](std::size_t at, std::string_view cause) {
    problems.push_back({row, at, tr("Row {row}, {column}: {cause}", row + 1, kind.cell_label(at), cause)});
    return Tally{};
  };
  if (trim(cells[column]).empty() && trim(cells[column + 1]).empty()) return {};
  std::array<std::uint64_t, 2> counts{};
  for (const std::size_t at : {column, column + 1}) {
    if (trim(cells[at]).empty()) return fault(at, tr("still empty"));
    const auto count = read_cell(cells[at]);
    if (!count) return fault(at, tr("{text} is not a count", quote(cells[at])));
    counts[at - column] = *count;
  }
  if (counts[0] > counts[1]) {
    // Translators: "30 wins in only 20 games".
    return fault(column, tr("{wins} in only {games}", kind.counted_wins(counts[0]), kind.counted_games(counts[1])));
  }
  return {counts[0], counts[1]};
}

ClassRow read_group(const TableKind& kind, const std::vector<SheetRow>& rows, std::size_t row,
                    std::vector<ClassSheet::Problem>& problems) {
  ClassRow group{.name = row_name(rows, row), .sitting = rows[row].sitting};
  for (std::size_t column = 1; column < kind.cell_count(); column += 2)
    group.tallies.push_back(read_tally(kind, rows[row], row, column, problems));
  return group;
}

}  // namespace

std::vector<ClassRow> latest_of_each_sitting(const std::vector<ClassRow>& groups) {
  std::vector<ClassRow> once;
  std::map<std::string, std::size_t> places;
  for (const ClassRow& group : groups) {
    const auto [place, is_new] = places.try_emplace(group.sitting, once.size());
    if (is_new || group.sitting.empty()) {
      once.push_back(group);
    } else if (!is_earlier(group, once[place->second])) {
      once[place->second] = group;
    }
  }
  return once;
}

ClassSheet::Reading ClassSheet::read() const {
  Reading reading;
  for (std::size_t row = 0; row < rows().size(); ++row) {
    if (rows()[row].is_empty()) continue;
    const std::size_t known = reading.problems.size();
    ClassRow group = read_group(kind_, rows(), row, reading.problems);
    if (games_in(group) > 0 || reading.problems.size() == known) reading.rows.push_back(std::move(group));
  }
  return reading;
}

void ClassSheet::set_cell(std::size_t row, std::size_t column, std::string text) {
  if (!is_typing_) keep_for_undo(rows());
  is_typing_ = true;
  auto& all = saved_.rows;
  const Row no_cells(kind_.cell_count());
  while (row >= all.size()) all.push_back(new_row(no_cells));
  all[row].cells[column] = std::move(text);
  // What is typed into an emptied row is another group's.
  if (all[row].is_empty()) all[row] = new_row(no_cells);
  while (!all.empty() && all.back().is_empty()) all.pop_back();
}

void ClassSheet::replace(const std::vector<ClassRow>& groups) {
  // A figure made from this very table must not fill in the names and cells that were left empty.
  const auto is_there = [](const ClassRow& group, const ClassRow& row) {
    return group == row && (group.sitting.empty() || group.sitting == row.sitting);
  };
  const Reading now = read();
  if (now.problems.empty() && groups.size() == rows().size() && std::ranges::equal(groups, now.rows, is_there)) return;

  std::set<std::string> sittings;
  for (const ClassRow& group : groups) sittings.insert(group.sitting);
  std::map<std::string, const SheetRow*> by_sitting;
  std::multimap<Row, const SheetRow*> by_cells;
  std::vector<Problem> problems;
  for (std::size_t place = 0; place < rows().size(); ++place) {
    const SheetRow& row = rows()[place];
    if (!row.sitting.empty() && sittings.contains(row.sitting)) {
      by_sitting.emplace(row.sitting, &row);
    } else {
      by_cells.emplace(cells_of(read_group(kind_, rows(), place, problems)), &row);
    }
  }
  std::vector<SheetRow> wanted;
  for (const ClassRow& group : latest_of_each_sitting(groups)) {
    SheetRow& row = wanted.emplace_back(new_row(cells_of(group)));
    if (!group.sitting.empty()) {
      // The file's name may be the teacher's correction, so the row has no author that a later line could replace.
      row.id = row.sitting = group.sitting;
      const auto same = by_sitting.find(group.sitting);
      if (same != by_sitting.end()) row = {same->second->id, row.cells, row.sitting, same->second->author};
    } else if (const auto same = by_cells.lower_bound(row.cells); same != by_cells.end() && same->first == row.cells) {
      row = {same->second->id, same->first, same->second->sitting, same->second->author};
      by_cells.erase(same);
    } else {
      row.author = group.name;
    }
  }
  if (wanted != rows()) keep_for_undo(std::exchange(saved_.rows, std::move(wanted)));
}

std::string ClassSheet::paste(std::string_view text, std::string_view rules, const std::vector<NamedColumn>& columns) {
  std::vector<SheetRow> after = rows();
  const Pasted pasted = paste_into(after, kind_, text, rules, columns);
  if (after != rows()) keep_for_undo(std::exchange(saved_.rows, std::move(after)));
  return pasted.summary();
}

void ClassSheet::merge(const std::vector<SheetRow>& base, const std::vector<SheetRow>& theirs) {
  if (theirs == base) return;
  saved_.rows = merged(base, rows(), theirs);
  if (rows() != theirs) keep_for_undo(theirs);
}

void ClassSheet::undo() {
  auto& earlier = saved_.earlier;
  if (!can_undo()) return;
  std::swap(saved_.rows, earlier.back());
  std::ranges::rotate(earlier, earlier.end() - 1);
  ++undone_;
  is_typing_ = false;
}

void ClassSheet::redo() {
  auto& earlier = saved_.earlier;
  if (!can_redo()) return;
  std::swap(saved_.rows, earlier.front());
  std::ranges::rotate(earlier, earlier.begin() + 1);
  --undone_;
  is_typing_ = false;
}

void ClassSheet::keep_for_undo(std::vector<SheetRow> rows) {
  auto& earlier = saved_.earlier;
  is_typing_ = false;
  undone_ = 0;
  if (earlier.empty() || earlier.back() != rows) earlier.push_back(std::move(rows));
  while (earlier.size() > most_undone) earlier.erase(earlier.begin());
  if (earlier.size() > 1) {
    const auto is_huge = [](const auto& table) { return table.size() > most_earlier_rows; };
    earlier.erase(std::remove_if(earlier.begin(), earlier.end() - 1, is_huge), earlier.end() - 1);
  }
}

}  // namespace monty
