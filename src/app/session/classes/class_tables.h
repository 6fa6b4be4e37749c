// The class's results coming in, by typing, pasting or a file. They go to the table that `scene_for_results` names.
#pragma once

#include <functional>
#include <optional>

#include "app/session/notices.h"
#include "app/session/stage_warnings.h"
#include "app/storage/host.h"
#include "classroom/kept_tables.h"
#include "lab/lab.h"

namespace monty {

/// A table that waits to hear which column is which.
struct UnclearTable {
  File file;  ///< With no name if it was pasted
  std::string doubt;
  TallyPreview preview;
};

class ClassTables {
 public:
  ClassTables(Lab& lab, Store& store, Notices& notices, StageWarnings& warnings);

  bool is_on_stage() const { return lab_.kind().table != nullptr; }
  const Topic& topic() const { return *scene_for_results(lab_.kind()).topic; }
  TableKey key() const { return lab_.table_of(scene_for_results(lab_.kind())); }
  const TallyTables::Tallies& table() const { return lab_.classroom().tables().of(key()); }
  const ClassSheet& sheet() const { return table().sheet; }
  const std::vector<ClassSheet::Problem>& problems() const { return table().reading.problems; }
  bool is_kept() const { return kept_.is_kept(*scene_for_results(lab_.kind()).table); }

  /// Shows the tables that are kept under names that start with `prefix`, and keeps changes there.
  void turn_to(std::string prefix);
  /// Saves the table and redraws the class after the edit.
  void edit(const std::function<void(ClassSheet&)>& edit);
  /// Takes in what another window has typed.
  void catch_up();
  /// Puts a figure's rows in place of the table, and names those that it had `before` and has no longer.
  void replace(const std::vector<ClassRow>& rows, const std::vector<SheetRow>& before);
  /// A file replaces the table, unless it `joins` the one before it in a batch. Text with no name is pasted.
  void take(const File& file, const std::vector<NamedColumn>& columns = {}, bool joins = false);

  /// A question for the user, which a dialog answers.
  std::optional<UnclearTable> unclear;

 private:
  /// Returns what was read, for the notice.
  std::string read(const File& file, const std::vector<NamedColumn>& columns, bool joins);

  Lab& lab_;
  Notices& notices_;
  StageWarnings& warnings_;
  KeptTables kept_;
};

}  // namespace monty
