// A class's results, read from the files and pastes that spreadsheets and forms produce.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/files.h"
#include "formats/csv.h"
#include "formats/doors_table.h"
#include "formats/hand_in.h"
#include "formats/tally_columns.h"

namespace monty {

inline constexpr std::uint64_t most_tally_bytes = 50 * megabyte;

struct TallyOptions {
  /// Columns that are not named here go by their headings.
  std::vector<NamedColumn> columns;
  /// Hand-in lines count only if they were played under these.
  std::string rules = rules_key({});
  /// Told of each line or sheet that is left out. With nobody to tell, that is refused instead.
  std::function<void(const std::string&)> warn;
};

/// Reads CSV, an .xlsx workbook or hand-in lines. Throws `InputError`, with the row and column, on what is ambiguous or
/// impossible: `UnclearColumns` if naming the columns may mend it.
std::vector<Group> parse_tallies(std::string_view bytes, const TallyOptions& options = {});
/// The same for cells copied from a spreadsheet, which may come without headings: they are then in the order of the
/// window's table (name, switch wins, switch games, stay wins, stay games), with or without the name. No names are
/// made up.
std::vector<Group> parse_pasted_tallies(std::string_view text, const std::vector<NamedColumn>& columns = {},
                                        const AfterGame& after_game = {});
/// The same for a file, which must have some results.
std::vector<Group> load_tallies(const std::filesystem::path& path, const TallyOptions& options = {});

/// The same three for any table. Other tables than the doors' have one shape: a row for each group, in the order of
/// their columns.
std::vector<ClassRow> parse_class(const TableKind& kind, std::string_view bytes, const TallyOptions& options);
std::vector<ClassRow> parse_pasted_class(const TableKind& kind, std::string_view text,
                                         const std::vector<NamedColumn>& columns, const AfterGame& after_game = {});
std::vector<ClassRow> load_class(const TableKind& kind, const std::filesystem::path& path, const TallyOptions& options);
/// Does the reading of a file's bytes, and names the file in its errors. Refuses one past 50 MB at once.
void read_tally_file(const std::filesystem::path& path, const std::function<void(std::string_view bytes)>& read);
/// Throws `InputError` for a table with no rows.
void require_results(std::size_t rows);

/// For a teacher to say which column is which. Read the same bytes with `by_position(roles)` afterwards.
struct TallyPreview {
  Row headings;             ///< Empty texts if the table has none
  Table rows;               ///< The first few, each as wide as the headings
  std::vector<Role> roles;  ///< Monty's guess for each
};
TallyPreview preview_tallies(std::string_view bytes, bool is_pasted = false);

/// A row a group, which `parse_tallies` reads back whole.
Table tallies_table(const std::vector<Group>& groups);
Table class_table(const TableKind& kind, const std::vector<ClassRow>& rows);
std::string tallies_csv(const std::vector<Group>& groups);

/// All groups added up, under the name "Total".
Group pooled(const std::vector<Group>& groups);

}  // namespace monty
