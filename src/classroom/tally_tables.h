// A class's tables: one for each experiment and each set of rules, so that results under different rules never mix.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "classroom/class_sheet.h"
#include "core/settings.h"

namespace monty {

/// Names a table.
struct TableKey {
  const TableKind* kind = nullptr;
  std::string rules;  ///< As `rules_key` gives them
  Settings settings;  ///< One way to set those rules

  bool operator==(const TableKey& other) const { return *kind == *other.kind && rules == other.rules; }
};

/// This may compile a program, so it is not for every frame.
TableKey table_key(const TableKind& kind, const Settings& rules);

class TallyTables {
 public:
  /// One table, as it was typed and as it counts.
  struct Tallies {
    TableKey key;
    ClassSheet sheet;
    ClassSheet::Reading reading;
    /// Changes whenever the rows that count do. No two tables share one, in any class, except 0 while they are new.
    std::uint64_t revision = 0;
  };

  /// A table is empty until it is edited.
  const Tallies& of(const TableKey& key) const { return entry(key); }
  /// The one way in for typing, pasting and files.
  void edit(const TableKey& key, const std::function<void(ClassSheet&)>& edit);
  /// One experiment's, empty or not.
  std::vector<const Tallies*> of_kind(const TableKind& kind) const;
  /// Those with rows.
  std::vector<const Tallies*> filled() const;

 private:
  Tallies& entry(const TableKey& key) const;

  /// By experiment and rules. Looking at a table makes it, since its columns depend on its rules.
  mutable std::map<std::pair<std::string, std::string>, Tallies> tables_;
};

}  // namespace monty
