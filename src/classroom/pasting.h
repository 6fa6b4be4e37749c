// Pasting into the class's table, by one rule: each pasted tally goes to the row that it is about, and nothing else
// changes. A hand-in line knows its row by its sitting. Cells have no id, and go by their name or else their numbers.
// The name that a row came with still finds it once the teacher has corrected it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/tallies/tally_columns.h"
#include "formats/saved.h"

namespace monty {

/// For a notice, from sentences that have no full stop. Each but the last gets one.
std::string one_after_another(std::vector<std::string> each);

/// What a paste did, by the names of the rows.
struct Pasted {
  std::vector<std::string> added;
  std::vector<std::string> filled;     ///< These only gained what they lacked
  std::vector<std::string> replaced;   ///< With the tallies that went: "Ana (was 3 of 5)"
  std::vector<std::string> unchanged;  ///< The table had these already
  std::vector<std::string> refusals;   ///< A sentence for each line that is not counted

  /// One or more sentences, the last without its full stop.
  std::string summary() const;
};

/// Takes cells and hand-in lines, which count if they were played under `rules`. Throws `InputError`, and changes
/// nothing, if the text cannot be read.
Pasted paste_into(std::vector<SheetRow>& rows, const TableKind& kind, std::string_view text, std::string_view rules,
                  const std::vector<NamedColumn>& columns = {});

/// Names the results that a table had `before` a file or a figure took its place, and has no longer. It is empty if
/// there are none, and otherwise as a paste's summary.
std::string taken_out(const std::vector<SheetRow>& before, const std::vector<SheetRow>& after);

/// A row with no name goes by its place: "Pair 3". This is its name in files, and `shown_name` translates it.
std::string row_name(const std::vector<SheetRow>& rows, std::size_t row);

}  // namespace monty
