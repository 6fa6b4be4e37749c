// The one shape in which any class's table can be read: a row for each group, in the order of the table's columns.
// The names and the headings may be left out.
#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "core/error.h"
#include "core/settings.h"
#include "core/text.h"
#include "formats/csv.h"
#include "formats/table_shapes.h"
#include "formats/tally_totals.h"

namespace monty {
namespace tallies {
namespace {

class PlainReader {
 public:
  PlainReader(const TableKind& kind, std::string_view text)
      : kind_(kind), separator_(separator_of(text)), csv_(text, separator_), sum_(kind.columns.size()) {}

  bool starts_well() && {
    while (rows_.empty() && csv_.next()) take(whole_row());
    return !rows_.empty();
  }

  std::vector<ClassRow> read() && {
    while (csv_.next()) take(whole_row());
    return std::move(rows_);
  }

 private:
  static char separator_of(std::string_view text) {
    const std::string_view line = trim(text).substr(0, trim(text).find_first_of("\r\n"));
    if (line.find('\t') != std::string_view::npos) return '\t';
    return std::ranges::count(line, ';') > std::ranges::count(line, ',') ? ';' : ',';
  }

  InputError fault(std::string_view cause) const {
    return InputError(fmt::format("row {}: {}", csv_.row_number(), cause));
  }
  std::string columns_wanted() const { return fmt::format("use the columns {}", listed(headings_, "and")); }

  Row whole_row() const {
    Row cells = csv_.row();
    while (cells.size() > headings_.size() && bare(cells.back()).empty()) cells.pop_back();
    if (cells.size() + 1 == headings_.size()) cells.insert(cells.begin(), "");
    if (cells.size() != headings_.size())
      throw fault(fmt::format("it has {}; {}", counted(csv_.row().size(), "cell"), columns_wanted()));
    return cells;
  }

  Tally tally_at(const Row& cells, std::size_t column) const {
    const auto count = [&](std::size_t at) {
      const auto number = is_blank(cells[at]) ? 0 : count_in(cells[at], separator_);
      if (!number) throw fault(fmt::format("{} is not a count; {}", quote(cells[at]), columns_wanted()));
      return *number;
    };
    const Tally tally{count(column), count(column + 1)};
    if (tally.games > 0 && is_blank(cells[column]))
      throw fault(fmt::format("{} is empty; fill it in, with 0 for none", quote(headings_[column])));
    if (tally.wins > tally.games) throw fault(fmt::format("there are more {}s than {}s", kind_.hit, kind_.trial));
    return tally;
  }

  void take(const Row& cells) {
    const auto numbers = std::span(cells).subspan(1);
    const Label label = label_of(cells[0]);
    const bool is_marked = cells[0].starts_with('\'');
    if (std::ranges::equal(numbers, std::span(headings_).subspan(1), {}, letters_of, letters_of) ||
        std::ranges::all_of(numbers, is_blank) || (label == Label::statistic && !is_marked)) {
      return;
    }
    ClassRow row{std::string(name_in(cells[0]))};
    for (std::size_t column = 1; column < cells.size(); column += 2) row.tallies.push_back(tally_at(cells, column));
    if (label == Label::total && !is_marked) {
      if (row.tallies != sum_) throw fault("the total is not that of the rows above it; mend it, or leave it out");
    } else if (label != Label::perhaps_total || is_marked || row.name.empty() || rows_.size() < 2 ||
               row.tallies != sum_) {
      add(std::move(row));
    }
  }

  void add(ClassRow row) {
    if (rows_.size() == most_groups) throw InputError(too_many_groups());
    for (std::size_t i = 0; i < sum_.size(); ++i) {
      if (row.tallies[i].games > most_trials) throw fault("a count is past the limit of 10^15");
      sum_[i] += row.tallies[i];
      if (sum_[i].games > 1'000 * most_trials) throw fault("the class's counts add up past the limit of 10^18");
    }
    rows_.push_back(std::move(row));
  }

  const TableKind& kind_;
  const Row headings_ = kind_.headings();
  const char separator_;
  CsvReader csv_;
  std::vector<Tally> sum_;
  std::vector<ClassRow> rows_;
};

bool fits_plainly(const TableKind& kind, const TableText& table) { return PlainReader(kind, table.text).starts_well(); }

std::vector<ClassRow> read_plainly(const TableKind& kind, const TableText& table) {
  if (!table.columns.empty()) {
    throw InputError(
        fmt::format("--column is not for {}; use the columns {}", kind.name, listed(kind.headings(), "and")));
  }
  auto rows = PlainReader(kind, table.text).read();
  for (std::size_t i = 0; i < rows.size() && !table.is_pasted; ++i) {
    if (rows[i].name.empty()) rows[i].name = fmt::format("Group {}", i + 1);
  }
  return rows;
}

Table write_plainly(const TableKind& kind, const std::vector<ClassRow>& rows) {
  Table table{kind.headings()};
  for (const ClassRow& row : rows) {
    const std::string name = text_cell(row.name);
    const bool is_marked = name == row.name && !name.empty() && needs_mark(name);
    table.emplace_back(cells_of(row)).front() = is_marked ? "'" + name : name;
  }
  return table;
}

}  // namespace
}  // namespace tallies

const TableShapes& plain_shape() {
  static constexpr TableShapes shape{tallies::fits_plainly, tallies::read_plainly, tallies::write_plainly};
  return shape;
}

}  // namespace monty
