// The class's table for the doors.
#pragma once

#include <string>
#include <vector>

#include "formats/class_table.h"
#include "topics/doors/model/rules.h"

namespace monty {

/// The columns `switch` and `stay`.
const TableKind& doors_table();

/// The doors' rules as a text that is the same however they were typed, without what cannot change a tally.
std::string rules_key(const doors::Rules& rules);

/// A row of the doors' table, with its tallies by name.
struct Group {
  std::string name;
  Tally switched;
  Tally stayed;

  bool operator==(const Group&) const = default;
};

ClassRow as_row(const Group& group);
Group as_group(const ClassRow& row);
std::vector<ClassRow> as_rows(const std::vector<Group>& groups);
std::vector<Group> as_groups(const std::vector<ClassRow>& rows);

}  // namespace monty
