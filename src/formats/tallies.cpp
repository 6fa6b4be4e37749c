#include "formats/tallies.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "formats/encoding.h"
#include "formats/tally_plain.h"
#include "formats/tally_reader.h"
#include "formats/tally_search.h"
#include "formats/tally_totals.h"
#include "formats/workbook.h"

namespace monty {
namespace tallies {
namespace {

void warn(const TallyOptions& options, const std::string& warning) {
  if (!options.warn) throw InputError(warning);
  options.warn(warning);
}

bool has_tallies(const Sheet& sheet, const TallyOptions& options) {
  try {
    return find_layout(sheet.csv, Headings::required, options.columns).problem.empty() ||
           !HandIns(sheet.csv, doors_table(), options.rules).empty();
  } catch (const InputError&) {
    return false;
  }
}

/// Sheets are not added together, since one often sums up another.
std::string best_sheet(std::string_view bytes, const TallyOptions& options) {
  std::vector<Sheet> sheets = read_workbook(bytes);
  std::erase_if(sheets, [](const Sheet& sheet) { return trim(sheet.csv).empty(); });
  if (sheets.empty()) return {};
  const auto rest =
      std::ranges::stable_partition(sheets, [&](const Sheet& sheet) { return has_tallies(sheet, options); });
  for (auto other = sheets.begin() + 1; other < rest.begin(); ++other) {
    warn(options, fmt::format("the sheet {} holds tallies too, but only {} is read; save it as a file of its own",
                              quote(other->name), quote(sheets.front().name)));
  }
  return std::move(sheets.front().csv);
}

std::string text_of(std::string_view bytes, const TallyOptions& options) {
  if (bytes.size() > most_tally_bytes) throw InputError("the tallies are larger than 50 MB; use a smaller file");
  auto text = is_zip(bytes) ? best_sheet(bytes, options) : decode_text(bytes);
  if (!text) throw InputError("this is neither text nor an .xlsx workbook; save it as CSV");
  if (trim(*text).empty()) throw InputError("there is nothing in it; add a row of headings and a row for each group");
  return std::move(*text);
}

std::vector<Group> groups_in(std::string_view text, const Layout& layout, const AfterGame& after_game = {}) {
  if (!layout.problem.empty()) throw UnclearColumns(layout.problem);
  return read_groups(text, layout, after_game);
}

std::vector<ClassRow> rows_in(const HandIns& lines, const TallyOptions& options) {
  if (lines.counted.empty()) throw InputError(join(lines.refusals, "; "));
  for (const std::string& refusal : lines.refusals) warn(options, refusal);
  std::vector<ClassRow> rows(lines.counted.size());
  std::ranges::transform(lines.counted, rows.begin(), &HandIn::row);
  return rows;
}

std::string name_cell(const Group& group, const Sum& above) {
  std::string cell = text_cell(group.name);
  if (cell != group.name || !needs_mark(cell)) return cell;
  const bool safe = !cell.starts_with('\'') && label_of(cell) == Label::perhaps_total && !above.is_repeated_by(group);
  return safe ? cell : "'" + cell;
}

}  // namespace
}  // namespace tallies

std::vector<Group> parse_tallies(std::string_view bytes, const TallyOptions& options) {
  using namespace tallies;
  const std::string text = text_of(bytes, options);
  if (const HandIns lines(text, doors_table(), options.rules); !lines.empty())
    return as_groups(rows_in(lines, options));
  const Layout layout = find_layout(text, Headings::required, options.columns);
  auto groups = groups_in(text, layout);
  for (std::size_t i = 0; i < groups.size() && !layout.name; ++i) {
    groups[i].name = layout.shape == Shape::row_a_group ? fmt::format("Group {}", i + 1) : "Class";
  }
  return groups;
}

std::vector<Group> parse_pasted_tallies(std::string_view text, const std::vector<NamedColumn>& columns,
                                        const AfterGame& after_game) {
  using namespace tallies;
  const std::string cells = text_of(text, {});
  auto groups = groups_in(cells, find_layout(cells, Headings::optional, columns), after_game);
  require_results(groups.size());
  return groups;
}

std::vector<Group> load_tallies(const std::filesystem::path& path, const TallyOptions& options) {
  return as_groups(load_class(doors_table(), path, options));
}

std::vector<ClassRow> parse_class(const TableKind& kind, std::string_view bytes, const TallyOptions& options) {
  using namespace tallies;
  if (kind == doors_table()) return as_rows(parse_tallies(bytes, options));
  if (!options.columns.empty())
    throw InputError(fmt::format("--column is only for the doors; use the columns {}", listed(kind.headings(), "and")));
  const std::string text = text_of(bytes, options);
  if (const HandIns lines(text, kind, options.rules); !lines.empty()) return rows_in(lines, options);
  auto rows = read_plain_rows(kind, text);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].name.empty()) rows[i].name = fmt::format("Group {}", i + 1);
  }
  return rows;
}

std::vector<ClassRow> parse_pasted_class(const TableKind& kind, std::string_view text,
                                         const std::vector<NamedColumn>& columns, const AfterGame& after_game) {
  if (kind == doors_table()) return as_rows(parse_pasted_tallies(text, columns, after_game));
  auto rows = tallies::read_plain_rows(kind, tallies::text_of(text, {}));
  require_results(rows.size());
  return rows;
}

std::vector<ClassRow> load_class(const TableKind& kind, const std::filesystem::path& path,
                                 const TallyOptions& options) {
  std::vector<ClassRow> rows;
  read_tally_file(path, [&](std::string_view bytes) {
    rows = parse_class(kind, bytes, options);
    require_results(rows.size());
  });
  return rows;
}

void read_tally_file(const std::filesystem::path& path, const std::function<void(std::string_view)>& read) {
  const std::string bytes = read_file(path, most_tally_bytes);
  const auto with_name = [&](const InputError& error) {
    return fmt::format("{}: {}", quote(path.string()), error.what());
  };
  try {
    read(bytes);
  } catch (const UnclearColumns& error) {
    throw UnclearColumns(with_name(error));
  } catch (const InputError& error) {
    throw InputError(with_name(error));
  }
}

void require_results(std::size_t rows) {
  if (rows == 0) throw InputError("there are headings but no results; add a row for each group or game");
}

TallyPreview preview_tallies(std::string_view bytes, bool is_pasted) {
  using namespace tallies;
  constexpr std::size_t rows_shown = 6;
  const std::string text = text_of(bytes, {.warn = [](const std::string&) {}});
  const Layout layout = find_layout(text, is_pasted ? Headings::optional : Headings::required);
  TallyPreview preview{layout.headings, {}, layout.roles()};
  for (CsvReader csv(text, layout.separator); preview.rows.size() < rows_shown && csv.next();) {
    if (csv.row_number() > layout.heading_row) preview.rows.emplace_back(csv.row()).resize(layout.headings.size());
  }
  return preview;
}

Table tallies_table(const std::vector<Group>& groups) {
  Table table{doors_table().headings()};
  tallies::Sum above;
  for (const Group& group : groups) {
    table.push_back(cells_of(as_row(group)));
    table.back().front() = tallies::name_cell(group, above);
    above.add(group);
  }
  return table;
}

Table class_table(const TableKind& kind, const std::vector<ClassRow>& rows) {
  if (kind == doors_table()) return tallies_table(as_groups(rows));
  Table table{kind.headings()};
  for (const ClassRow& row : rows) {
    std::string& name = table.emplace_back(cells_of(row)).front();
    name = text_cell(row.name) == row.name && tallies::needs_mark(row.name) && !row.name.empty() ? "'" + row.name
                                                                                                 : text_cell(row.name);
  }
  return table;
}

std::string tallies_csv(const std::vector<Group>& groups) { return csv_text(tallies_table(groups)); }

Group pooled(const std::vector<Group>& groups) {
  tallies::Sum sum{{"Total"}};
  for (const Group& group : groups) sum.add(group);
  return sum.group;
}

}  // namespace monty
