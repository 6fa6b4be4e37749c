// Keeps a class's tables at every change, and shares them with other windows. An experiment's tables are in one file.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "classroom/classroom.h"
#include "core/store.h"

namespace monty {

class KeptTables {
 public:
  /// The tables that are stored under names that start with `prefix` take the place of any that the class has.
  KeptTables(Classroom& classroom, Store& store, std::vector<const TableKind*> kinds, std::string prefix = "");

  /// The same for another prefix.
  void turn_to(std::string prefix);
  /// Takes in what another window has changed.
  void catch_up();
  void edit(const TableKey& key, const std::function<void(ClassSheet&)>& edit);
  bool is_kept(const TableKind& kind) const { return !store_.has_failed(file_of(kind)); }

 private:
  std::string file_of(const TableKind& kind) const;
  void take_in(const TableKind& kind, std::string_view text);

  Classroom& classroom_;
  Store& store_;
  std::vector<const TableKind*> kinds_;
  std::string prefix_;
  /// Each table as it was last read or saved, but for its Undo, by experiment and rules.
  std::map<std::pair<std::string, std::string>, SavedSheet> bases_;
};

}  // namespace monty
