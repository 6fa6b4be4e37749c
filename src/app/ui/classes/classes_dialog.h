// The teacher's classes: naming, choosing, comparing, saving and deleting them.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "app/export/exporter.h"
#include "app/session/backup.h"
#include "app/session/class_control.h"
#include "app/session/classes/comparison.h"
#include "app/ui/dialogs/file_dialog.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"

namespace monty::ui {

class ClassesDialog {
 public:
  ClassesDialog(Gui& gui, OpenDialog& dialogs, Notices& notices, Classes& classes, ClassControl& control,
                Lessons& lessons, Backup& backup, Exporter& exporter, FileDialog& files)
      : gui_(gui),
        dialogs_(dialogs),
        notices_(notices),
        classes_(classes),
        control_(control),
        lessons_(lessons),
        backup_(backup),
        exporter_(exporter),
        files_(files) {}

  void draw();

 private:
  /// Looks at what is stored, which is too slow for every frame.
  void survey();
  /// Those of the ticked classes that have results, on the chosen day or on all.
  std::vector<ComparedClass> ticked() const;
  void save_csv();

  void draw_dates();
  void draw_class(const ClassEntry& entry);
  void draw_list();
  void draw_deletion();
  void draw_comparisons();

  Gui& gui_;
  OpenDialog& dialogs_;
  Notices& notices_;
  Classes& classes_;
  ClassControl& control_;
  Lessons& lessons_;
  Backup& backup_;
  Exporter& exporter_;
  FileDialog& files_;

  bool was_open_ = false;
  std::string date_;  ///< Empty for all days
  std::vector<ClassDay> days_;
  std::map<std::string, std::string> summaries_;  ///< By the class's id, for those with results
  std::set<std::string> unticked_;
  std::string doomed_;  ///< The class whose deletion waits to be confirmed
  std::string newest_;  ///< The class that was just added, whose name wants typing
  std::vector<Comparison> comparisons_;
  float height_ = 0;  ///< Of those, in the last frame
};

}  // namespace monty::ui
