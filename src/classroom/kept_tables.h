// Keeps a class's tables at every change, and shares them with other windows.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "classroom/classroom.h"
#include "core/store.h"

namespace monty {

class KeptTables {
 public:
  /// The stored tables take the place of any that the class has.
  KeptTables(Classroom& classroom, Store& store);

  /// Takes in what another window has changed.
  void catch_up();
  void edit(const TableKind& kind, const std::function<void(ClassSheet&)>& edit);
  bool is_kept(const TableKind& kind) const;

 private:
  /// The stored table, if another window has changed it.
  std::optional<SavedSheet> load(const TableKind& kind);
  void take_in(ClassSheet& sheet, SavedSheet theirs);

  Classroom& classroom_;
  Store& store_;
  std::map<std::string, std::vector<SheetRow>> bases_;  ///< Each table as it was last read or saved
};

}  // namespace monty
