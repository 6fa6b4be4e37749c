// The doors' table, read and written by the names of its tallies.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/doors_table.h"
#include "formats/tallies/tallies.h"

namespace monty {

inline std::vector<Group> parse_tallies(std::string_view bytes, TallyOptions options = {}) {
  options.rules = rules_key({});
  return as_groups(parse_class(doors_table(), bytes, options));
}

inline std::vector<Group> parse_pasted_tallies(std::string_view text) {
  return as_groups(parse_pasted_class(doors_table(), text, {}));
}

inline std::vector<Group> load_tallies(const std::filesystem::path& path) {
  return as_groups(parse_class_file(doors_table(), path, read_file(path, most_tally_bytes), {.rules = rules_key({})}));
}

inline Table tallies_table(const std::vector<Group>& groups) { return class_table(doors_table(), as_rows(groups)); }
inline std::string tallies_csv(const std::vector<Group>& groups) { return csv_text(tallies_table(groups)); }
inline Group pooled(const std::vector<Group>& groups) { return as_group(pooled(doors_table(), as_rows(groups))); }

}  // namespace monty
