#include "formats/tallies.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "formats/encoding.h"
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

std::vector<Group> groups_in(std::string_view text, const Layout& layout) {
  if (!layout.problem.empty()) throw UnclearColumns(layout.problem);
  return read_groups(text, layout);
}

std::vector<Group> groups_in(const HandIns& lines, const TallyOptions& options) {
  if (lines.counted.empty()) throw InputError(join(lines.refusals, "; "));
  for (const std::string& refusal : lines.refusals) warn(options, refusal);
  std::vector<Group> groups(lines.counted.size());
  std::ranges::transform(lines.counted, groups.begin(), [](const HandIn& each) { return as_group(each.row); });
  return groups;
}

/// For what would replace the table on screen.
std::vector<Group> at_least_one(std::vector<Group> groups) {
  if (groups.empty()) throw InputError("there are headings but no results; add a row for each group or game");
  return groups;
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
  if (const HandIns lines(text, doors_table(), options.rules); !lines.empty()) return groups_in(lines, options);
  const Layout layout = find_layout(text, Headings::required, options.columns);
  auto groups = groups_in(text, layout);
  for (std::size_t i = 0; i < groups.size() && !layout.name; ++i) {
    groups[i].name = layout.shape == Shape::row_a_group ? fmt::format("Group {}", i + 1) : "Class";
  }
  return groups;
}

std::vector<Group> parse_pasted_tallies(std::string_view text, const std::vector<NamedColumn>& columns) {
  using namespace tallies;
  const std::string cells = text_of(text, {});
  return at_least_one(groups_in(cells, find_layout(cells, Headings::optional, columns)));
}

std::vector<Group> load_tallies(const std::filesystem::path& path, const TallyOptions& options) {
  const std::string bytes = read_file(path, most_tally_bytes);
  const auto with_name = [&](const InputError& error) {
    return fmt::format("{}: {}", quote(path.string()), error.what());
  };
  try {
    return tallies::at_least_one(parse_tallies(bytes, options));
  } catch (const UnclearColumns& error) {
    throw UnclearColumns(with_name(error));
  } catch (const InputError& error) {
    throw InputError(with_name(error));
  }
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

std::string tallies_csv(const std::vector<Group>& groups) { return csv_text(tallies_table(groups)); }

Group pooled(const std::vector<Group>& groups) {
  tallies::Sum sum{{"Total"}};
  for (const Group& group : groups) sum.add(group);
  return sum.group;
}

}  // namespace monty
