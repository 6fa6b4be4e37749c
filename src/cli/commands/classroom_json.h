// What `pool --json` and `check --json` print. Scripts rely on these keys.
#pragma once

#include "cli/results.h"
#include "formats/class_table.h"

namespace monty::cli {

/// A class's results, beside the exact chances.
struct Pool {
  TableKind kind;
  std::vector<ClassRow> rows;
  std::vector<std::optional<Fraction>> chances;
  std::vector<std::string> warnings;  ///< Of each line or sheet that was left out

  Rate rate(const ClassRow& row, std::size_t column) const { return {row.tallies[column], chances[column]}; }
};

/// A line a group, handed to `write` in pieces: a million groups as one JSON value would take gigabytes.
void write_pool_json(const Pool& pool, void (*write)(std::string_view));
std::string check_json(const std::vector<Marked>& results);

}  // namespace monty::cli
