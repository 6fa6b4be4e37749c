// The doors' table, read and written.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/tallies/tallies.h"
#include "topics/doors/table.h"

namespace monty {

inline void PrintTo(const ClassRow& row, std::ostream* out) {
  *out << row.name;
  for (const Tally& tally : row.tallies) *out << ' ' << tally.wins << '/' << tally.games;
}

inline std::vector<ClassRow> parse_tallies(std::string_view bytes, TallyOptions options = {}) {
  options.rules = rules_key({});
  return parse_class(doors_table(), bytes, options);
}

inline std::vector<ClassRow> parse_pasted_tallies(std::string_view text) {
  return parse_pasted_class(doors_table(), text, {});
}

inline std::vector<ClassRow> load_tallies(const std::filesystem::path& path) {
  return parse_class_file(doors_table(), path, read_file(path, most_tally_bytes), {.rules = rules_key({})});
}

inline Table tallies_table(const std::vector<ClassRow>& rows) { return class_table(doors_table(), rows); }
inline std::string tallies_csv(const std::vector<ClassRow>& rows) { return csv_text(tallies_table(rows)); }
inline ClassRow pooled(const std::vector<ClassRow>& rows) { return pooled(doors_table(), rows); }

}  // namespace monty
