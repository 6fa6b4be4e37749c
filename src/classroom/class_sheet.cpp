#include "classroom/class_sheet.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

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
  ClassRow group{row_name(rows, row)};
  for (std::size_t column = 1; column < kind.cell_count(); column += 2)
    group.tallies.push_back(read_tally(kind, rows[row], row, column, problems));
  return group;
}

}  // namespace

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
  if (const Reading now = read(); now.problems.empty() && now.rows == groups && groups.size() == rows().size()) return;
  // Figures and files carry no ids, so a group is the row that has its name and its numbers.
  std::multimap<Row, const SheetRow*> known;
  std::vector<Problem> problems;
  for (std::size_t row = 0; row < rows().size(); ++row)
    known.emplace(cells_of(read_group(kind_, rows(), row, problems)), &rows()[row]);
  std::vector<SheetRow> wanted;
  for (const ClassRow& group : groups) {
    SheetRow& row = wanted.emplace_back(new_row(cells_of(group)));
    const auto same = known.lower_bound(row.cells);
    if (same == known.end() || same->first != row.cells) continue;
    row = {same->second->id, same->first, same->second->sitting, same->second->author};
    known.erase(same);
  }
  if (!std::ranges::equal(wanted, rows(), {}, &SheetRow::cells, &SheetRow::cells))
    keep_for_undo(std::exchange(saved_.rows, std::move(wanted)));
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
