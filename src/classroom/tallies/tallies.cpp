#include "classroom/tallies/tallies.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "classroom/hand_in.h"
#include "classroom/tallies/tally_reader.h"
#include "classroom/tallies/tally_totals.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/encoding.h"
#include "formats/sheets/workbook.h"

namespace monty {
namespace {

using tallies::Layout;
using tallies::TableText;

void warn(const TallyOptions& options, const std::string& warning) {
  if (!options.warn) throw InputError(warning);
  options.warn(warning);
}

/// Nothing if the text is not even CSV, or lacks a column that was named.
std::optional<Layout> layout_if_any(const TableText& table) {
  try {
    return tallies::find_layout(table);
  } catch (const InputError&) {
    return {};
  }
}

/// How plainly a sheet is meant as the class's table. One that is meant is read even if it has a mistake, since the
/// next may be last year's.
enum class Intent { none, numbers, table };

Intent intent_of(const TableKind& kind, const Sheet& sheet, const TallyOptions& options) {
  if (has_hand_ins(sheet.csv)) return Intent::table;
  const auto layout = layout_if_any({kind, sheet.csv, options.columns});
  if (!layout) return Intent::none;
  if (layout->is_bare) return layout->has_counts ? Intent::table : Intent::none;
  if (layout->problem.empty() || layout->is_borne_out || (layout->names_kind && layout->has_counts))
    return Intent::table;
  return layout->has_counts ? Intent::numbers : Intent::none;
}

std::vector<Sheet> filled_sheets(std::string_view bytes) {
  std::vector<Sheet> sheets = read_workbook(bytes);
  std::erase_if(sheets, [](const Sheet& sheet) { return trim(sheet.csv).empty(); });
  return sheets;
}

/// Sheets are not added together, since one often sums up another.
std::string best_sheet(const TableKind& kind, std::string_view bytes, const TallyOptions& options) {
  std::vector<Sheet> sheets = filled_sheets(bytes);
  if (sheets.empty()) return {};
  std::vector<Intent> intents(sheets.size());
  std::ranges::transform(sheets, intents.begin(), [&](const Sheet& sheet) { return intent_of(kind, sheet, options); });
  const auto best = static_cast<std::size_t>(std::ranges::max_element(intents) - intents.begin());
  for (std::size_t other = 0; other < sheets.size(); ++other) {
    if (other == best || intents[other] < (other < best ? Intent::numbers : Intent::table)) continue;
    const std::string sheet = quote(sheets[other].name);
    const std::string chosen = quote(sheets[best].name);
    warn(options,
         other < best
             ? tr("The sheet {sheet} may hold tallies too, but only {chosen} is read; save it as a file of its own",
                  sheet, chosen)
             : tr("The sheet {sheet} holds tallies too, but only {chosen} is read; save it as a file of its own", sheet,
                  chosen));
  }
  return std::move(sheets[best].csv);
}

std::string text_of(const TableKind& kind, std::string_view bytes, const TallyOptions& options) {
  if (bytes.size() > most_tally_bytes) throw InputError(tr("the tallies are larger than 50 MB; use a smaller file"));
  auto text = is_zip(bytes) ? best_sheet(kind, bytes, options) : decode_text(bytes);
  if (!text) throw InputError(tr("this is neither text nor an .xlsx workbook; save it as CSV"));
  if (trim(*text).empty())
    throw InputError(tr("there is nothing in it; add a row of headings and a row for each group"));
  return std::move(*text);
}

std::vector<ClassRow> read_table(const TableText& table, const AfterGame& after_game = {}) {
  const Layout layout = tallies::find_layout(table);
  if (!layout.problem.empty()) throw UnclearColumns(layout.problem);
  auto rows = tallies::read_groups(table, layout, after_game);
  for (std::size_t i = 0; i < rows.size() && !layout.name && !table.is_pasted; ++i)
    rows[i].name = layout.shape == tallies::Shape::row_a_group ? fmt::format("Group {}", i + 1) : "Class";
  return rows;
}

/// What stands round hand-in lines is mostly chat, or a form's other columns. So only under known headings does a
/// mistake refuse the whole.
std::vector<ClassRow> rows_beside_lines(const TableText& table, const TallyOptions& options,
                                        const AfterGame& after_game = {}) {
  const auto layout = layout_if_any(table);
  if (!table.columns.empty() || (layout && layout->is_borne_out)) return read_table(table, after_game);
  if (!layout || !layout->has_counts) return {};
  try {
    return read_table(table, after_game);
  } catch (const InputError& error) {
    warn(options, tr("The rows beside the hand-in lines are not counted: {cause}", error.what()));
    return {};
  }
}

/// A group that is there both as a row and as a line counts once.
void add_lines(std::vector<ClassRow>& rows, const HandIns& lines, const TallyOptions& options) {
  if (rows.empty() && lines.counted.empty()) throw InputError(join(lines.refusals, "; "));
  for (const std::string& refusal : lines.refusals) warn(options, refusal);
  const auto key_of = [](const ClassRow& row) { return cells_of({tallies::folded(row.name), row.tallies}); };
  std::multiset<Row> typed;
  std::map<std::string, std::size_t> sittings;
  for (std::size_t place = 0; place < rows.size(); ++place)
    rows[place].sitting.empty() ? void(typed.insert(key_of(rows[place]))) : void(sittings[rows[place].sitting] = place);
  for (const auto& [row, sitting] : lines.counted) {
    if (const auto known = sittings.find(sitting); known != sittings.end()) {
      if (!is_earlier(row, rows[known->second])) rows[known->second].tallies = row.tallies;
    } else if (typed.empty() || !typed.extract(key_of(row))) {
      rows.push_back({row.name, row.tallies, sitting});
    }
  }
  if (rows.size() > most_groups) throw InputError(too_many_groups());
}

/// A name that would be taken for a total is marked as text.
std::string name_cell(const ClassRow& row, const tallies::Sum& above) {
  std::string cell = text_cell(row.name);
  if (cell != row.name || !tallies::needs_mark(cell)) return cell;
  const bool safe =
      !cell.starts_with('\'') && tallies::label_of(cell) == tallies::Label::perhaps_total && !above.is_repeated_by(row);
  return safe ? cell : "'" + cell;
}

std::vector<ClassRow> with_results(std::vector<ClassRow> rows) {
  if (rows.empty()) throw InputError(tr("there are headings but no results; add a row for each group or game"));
  return rows;
}

}  // namespace

std::vector<ClassRow> parse_class(const TableKind& kind, std::string_view bytes, const TallyOptions& options) {
  const std::string text = text_of(kind, bytes, options);
  const HandIns lines(text, kind, options.rules);
  const TableText table{kind, text, options.columns, false, !lines.empty(), options.rules};
  if (lines.empty()) return read_table(table);
  std::vector<ClassRow> rows = rows_beside_lines(table, options);
  add_lines(rows, lines, options);
  return rows;
}

std::vector<ClassRow> parse_pasted_class(const TableKind& kind, std::string_view text, const TallyOptions& options,
                                         const AfterGame& after_game) {
  const std::string cells = text_of(kind, text, {});
  const TableText table{kind,         cells, options.columns, true, !HandIns(cells, kind, options.rules).empty(),
                        options.rules};
  return table.has_lines ? rows_beside_lines(table, options, after_game) : with_results(read_table(table, after_game));
}

std::vector<ClassRow> parse_class_file(const TableKind& kind, const std::filesystem::path& path, std::string_view bytes,
                                       const TallyOptions& options) {
  const auto with_name = [&](const InputError& error) {
    return fmt::format("{}: {}", quote(path.string()), error.what());
  };
  try {
    return with_results(parse_class(kind, bytes, options));
  } catch (const UnclearColumns& error) {
    throw UnclearColumns(with_name(error));
  } catch (const InputError& error) {
    throw InputError(with_name(error));
  }
}

const TableKind* table_in(std::string_view bytes, const std::vector<const TableKind*>& kinds,
                          const std::function<std::optional<std::string>(const TableKind&)>& rules_of) {
  std::vector<Sheet> sheets;
  try {
    sheets = is_zip(bytes) ? filled_sheets(bytes) : std::vector<Sheet>{{"", legible_text(bytes)}};
  } catch (const InputError&) {
    return nullptr;  // Reading it will say what is wrong
  }
  for (const Sheet& sheet : sheets) {
    const bool has_lines = has_hand_ins(sheet.csv);
    for (const TableKind* kind : kinds) {
      const auto rules = has_lines ? rules_of(*kind) : std::nullopt;
      if (rules && !HandIns(sheet.csv, *kind, *rules).counted.empty()) return kind;
    }
    for (const TableKind* kind : kinds) {
      const auto layout = layout_if_any({*kind, sheet.csv, {}, false, has_lines});
      if (layout && layout->names_kind && (layout->problem.empty() || layout->is_borne_out)) return kind;
    }
  }
  return nullptr;
}

TallyPreview preview_tallies(const TableKind& kind, std::string_view bytes, bool is_pasted) {
  constexpr std::size_t rows_shown = 6;
  const std::string text = text_of(kind, bytes, {.warn = [](const std::string&) {}});
  const bool has_lines = has_hand_ins(text);
  const Layout layout = tallies::find_layout({kind, text, {}, is_pasted, has_lines});
  TallyPreview preview{layout.headings, {}, layout.roles(), role_names(kind)};
  for (Role& role : preview.roles) {
    if (std::ranges::count(preview.choices, role, &RoleName::role) == 0) role = {};
  }
  for (CsvReader csv(text, layout.separator); preview.rows.size() < rows_shown && csv.next();) {
    if (csv.row_number() > layout.heading_row && !(has_lines && tallies::is_hand_in_row(csv.row())))
      preview.rows.emplace_back(csv.row()).resize(layout.headings.size());
  }
  return preview;
}

Table class_table(const TableKind& kind, const std::vector<ClassRow>& rows) {
  Table table{kind.headings()};
  tallies::Sum above(kind);
  for (const ClassRow& row : rows) {
    table.emplace_back(cells_of(row)).front() = name_cell(row, above);
    above.add(row);
  }
  return table;
}

}  // namespace monty
