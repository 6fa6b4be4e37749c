// A class's results, read from the files and pastes that spreadsheets and forms produce.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/tallies/tally_columns.h"
#include "core/files.h"

namespace monty {

inline constexpr std::uint64_t most_tally_bytes = 50 * megabyte;

struct TallyOptions {
  /// Columns that are not named here go by their headings.
  std::vector<NamedColumn> columns;
  /// Hand-in lines count only if they were played under these.
  std::string rules;
  /// Told of each line or sheet that is left out, in a sentence with no full stop. With nobody to tell, that is refused
  /// instead.
  std::function<void(const std::string&)> warn;
};

/// Reads CSV, an .xlsx workbook, hand-in lines or rows and lines together. Throws `InputError`, with the row and
/// column, on what is ambiguous or impossible: `UnclearColumns` if naming the columns may mend it.
std::vector<ClassRow> parse_class(const TableKind& kind, std::string_view bytes, const TallyOptions& options);
/// The same for cells copied from a spreadsheet, which may come without headings: they are then in the order of the
/// window's table, with or without the name. Hand-in lines among them are left to the caller.
std::vector<ClassRow> parse_pasted_class(const TableKind& kind, std::string_view text, const TallyOptions& options,
                                         const AfterGame& after_game = {});
/// The same for a file's bytes, which must have some results. Its errors name the file.
std::vector<ClassRow> parse_class_file(const TableKind& kind, const std::filesystem::path& path, std::string_view bytes,
                                       const TallyOptions& options);

/// Which of the tables the file is plainly for, by its headings or by the rules in its hand-in lines. `rules_of` gives
/// each table's rules, or nothing if those in force do not suit it. Null if the file does not say.
const TableKind* table_in(std::string_view bytes, const std::vector<const TableKind*>& kinds,
                          const std::function<std::optional<std::string>(const TableKind&)>& rules_of);

/// For bytes that were refused with `UnclearColumns`.
TallyPreview preview_tallies(const TableKind& kind, std::string_view bytes, bool is_pasted = false);

/// A row a group, which `parse_class` reads back whole.
Table class_table(const TableKind& kind, const std::vector<ClassRow>& rows);

}  // namespace monty
