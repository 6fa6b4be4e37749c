#include "app/class_sheet.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <unordered_map>

#include "core/text.h"

namespace monty {
namespace {

constexpr std::size_t most_undone = 20;
/// The file is rewritten at every keystroke, so huge tables are not kept twenty times over.
constexpr std::size_t most_earlier_rows = 100'000;

SheetRow as_row(const Group& group) {
  return {group.name, std::to_string(group.switched.wins), std::to_string(group.switched.games),
          std::to_string(group.stayed.wins), std::to_string(group.stayed.games)};
}

std::optional<std::uint64_t> read_cell(std::string_view text) {
  // Nearly every cell is plain digits, which need no exact arithmetic.
  std::uint64_t count = 0;
  const bool is_plain =
      is_digits(text) && std::from_chars(text.data(), text.data() + text.size(), count).ec == std::errc{};
  const auto read = is_plain ? count : parse_count(text);
  return read <= most_trials ? read : std::nullopt;
}

/// The wins are in `column` and the games in the next.
Tally read_tally(const SheetRow& cells, std::size_t row, std::size_t column,
                 std::vector<ClassSheet::Problem>& problems) {
  const auto fault = [&](std::size_t at, std::string_view cause) {
    problems.push_back({row, at, fmt::format("Row {}, {}: {}", row + 1, ClassSheet::headings[at], cause)});
    return Tally{};
  };
  if (trim(cells[column]).empty() && trim(cells[column + 1]).empty()) return {};
  std::array<std::uint64_t, 2> counts{};
  for (const std::size_t at : {column, column + 1}) {
    if (trim(cells[at]).empty()) return fault(at, "still empty");
    const auto count = read_cell(cells[at]);
    if (!count) return fault(at, quote(cells[at]) + " is not a count");
    counts[at - column] = *count;
  }
  if (counts[0] > counts[1])
    return fault(column, fmt::format("{} in only {}", counted(counts[0], "win"), counted(counts[1], "game")));
  return {counts[0], counts[1]};
}

}  // namespace

ClassSheet::Reading ClassSheet::read() const {
  Reading reading;
  for (std::size_t row = 0; row < rows().size(); ++row) {
    const SheetRow& cells = rows()[row];
    if (cells == SheetRow{}) continue;
    const std::size_t known = reading.problems.size();
    Group group{cells[0].empty() ? fmt::format("Pair {}", row + 1) : cells[0],
                read_tally(cells, row, 1, reading.problems), read_tally(cells, row, 3, reading.problems)};
    const bool is_all_faults = reading.problems.size() > known && group.switched.games + group.stayed.games == 0;
    if (!is_all_faults) reading.groups.push_back(std::move(group));
  }
  return reading;
}

void ClassSheet::set_cell(std::size_t row, std::size_t column, std::string text) {
  if (!is_typing_) keep_for_undo(rows());
  is_typing_ = true;
  auto& all = saved_.rows;
  if (row >= all.size()) all.resize(row + 1);
  all[row][column] = std::move(text);
  while (!all.empty() && all.back() == SheetRow{}) all.pop_back();
}

void ClassSheet::replace(const std::vector<Group>& groups) {
  std::vector<SheetRow> wanted(groups.size());
  std::ranges::transform(groups, wanted.begin(), as_row);
  if (wanted == rows()) return;
  keep_for_undo(rows());
  saved_.rows = std::move(wanted);
}

void ClassSheet::merge(const std::vector<Group>& groups) {
  keep_for_undo(rows());
  std::unordered_map<std::string, std::size_t> places;
  for (std::size_t row = 0; row < rows().size(); ++row) places.emplace(rows()[row][0], row);
  for (const Group& group : groups) {
    const auto place = places.extract(group.name);
    (place ? saved_.rows[place.mapped()] : saved_.rows.emplace_back()) = as_row(group);
  }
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
