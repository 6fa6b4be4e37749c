// The class's tables, one for each experiment that has one, kept at every change and shared with other windows.
#pragma once

#include "app/class_sheet.h"
#include "app/store.h"

namespace monty {

class ClassBook {
 public:
  explicit ClassBook(Store& store) : store_(store) {}

  /// Reads the table if it is new to this window or another has changed it, and says whether it was.
  bool catch_up(const TableKind& kind);
  void edit(const TableKind& kind, const std::function<void(ClassSheet&)>& edit);

  /// These want a table that has been caught up with.
  const ClassSheet& sheet(const TableKind& kind) const { return pages_.at(kind.name).sheet; }
  const std::vector<ClassRow>& rows(const TableKind& kind) const { return pages_.at(kind.name).reading.rows; }
  const std::vector<ClassSheet::Problem>& problems(const TableKind& kind) const {
    return pages_.at(kind.name).reading.problems;
  }
  bool is_kept(const TableKind& kind) const;

 private:
  struct Page {
    ClassSheet sheet;
    std::vector<SheetRow> base;  ///< As it was last read or saved
    ClassSheet::Reading reading;
  };

  bool take_in_stored(Page& page);

  Store& store_;
  std::map<std::string, Page> pages_;
};

}  // namespace monty
