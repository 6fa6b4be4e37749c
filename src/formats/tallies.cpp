#include "formats/tallies.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "formats/encoding.h"
#include "formats/hand_in.h"
#include "formats/workbook.h"

namespace monty {
namespace {

void warn(const TallyOptions& options, const std::string& warning) {
  if (!options.warn) throw InputError(warning);
  options.warn(warning);
}

bool has_tallies(const TableKind& kind, const Sheet& sheet, const TallyOptions& options) {
  try {
    return has_hand_ins(sheet.csv) || kind.shapes->fits(kind, {sheet.csv, options.columns});
  } catch (const InputError&) {
    return false;
  }
}

/// Sheets are not added together, since one often sums up another.
std::string best_sheet(const TableKind& kind, std::string_view bytes, const TallyOptions& options) {
  std::vector<Sheet> sheets = read_workbook(bytes);
  std::erase_if(sheets, [](const Sheet& sheet) { return trim(sheet.csv).empty(); });
  if (sheets.empty()) return {};
  const auto rest =
      std::ranges::stable_partition(sheets, [&](const Sheet& sheet) { return has_tallies(kind, sheet, options); });
  for (auto other = sheets.begin() + 1; other < rest.begin(); ++other) {
    warn(options, fmt::format("the sheet {} holds tallies too, but only {} is read; save it as a file of its own",
                              quote(other->name), quote(sheets.front().name)));
  }
  return std::move(sheets.front().csv);
}

std::string text_of(const TableKind& kind, std::string_view bytes, const TallyOptions& options) {
  if (bytes.size() > most_tally_bytes) throw InputError("the tallies are larger than 50 MB; use a smaller file");
  auto text = is_zip(bytes) ? best_sheet(kind, bytes, options) : decode_text(bytes);
  if (!text) throw InputError("this is neither text nor an .xlsx workbook; save it as CSV");
  if (trim(*text).empty()) throw InputError("there is nothing in it; add a row of headings and a row for each group");
  return std::move(*text);
}

std::vector<ClassRow> rows_in(const HandIns& lines, const TallyOptions& options) {
  if (lines.counted.empty()) throw InputError(join(lines.refusals, "; "));
  for (const std::string& refusal : lines.refusals) warn(options, refusal);
  std::vector<ClassRow> rows(lines.counted.size());
  std::ranges::transform(lines.counted, rows.begin(), &HandIn::row);
  return rows;
}

std::vector<ClassRow> with_results(std::vector<ClassRow> rows) {
  if (rows.empty()) throw InputError("there are headings but no results; add a row for each group or game");
  return rows;
}

}  // namespace

std::vector<ClassRow> parse_class(const TableKind& kind, std::string_view bytes, const TallyOptions& options) {
  const std::string text = text_of(kind, bytes, options);
  if (const HandIns lines(text, kind, options.rules); !lines.empty()) return rows_in(lines, options);
  return kind.shapes->read(kind, {text, options.columns});
}

std::vector<ClassRow> parse_pasted_class(const TableKind& kind, std::string_view text,
                                         const std::vector<NamedColumn>& columns, const AfterGame& after_game) {
  return with_results(kind.shapes->read(kind, {text_of(kind, text, {}), columns, true, after_game}));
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

TallyPreview preview_tallies(const TableKind& kind, std::string_view bytes, bool is_pasted) {
  return kind.shapes->preview({text_of(kind, bytes, {.warn = [](const std::string&) {}}), {}, is_pasted});
}

Table class_table(const TableKind& kind, const std::vector<ClassRow>& rows) { return kind.shapes->write(kind, rows); }

}  // namespace monty
