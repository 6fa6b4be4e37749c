// What the user does to the stage: a move, a change of setting, or opening something else.
#pragma once

#include <string>

#include "app/session/classes/class_tables.h"
#include "app/session/lessons/lessons.h"
#include "app/session/notices.h"
#include "app/session/stage_warnings.h"
#include "lab/lab.h"

namespace monty {

class StageControl {
 public:
  StageControl(Lab& lab, Notices& notices, StageWarnings& warnings, ClassTables& tables, Lessons& lessons)
      : lab_(lab), notices_(notices), warnings_(warnings), tables_(tables), lessons_(lessons) {}

  /// For these two, a refusal ends as a notice.
  void apply(const Move& move);
  void change(const Setting& setting, const std::string& text);
  /// As `Lab::open`. A class's results that come with the recipe are kept as its table.
  void open(Recipe recipe, bool is_figure);
  /// If the vote in sight came with what was opened, says that the class's is kept.
  void tell_of_brought_vote();

 private:
  Lab& lab_;
  Notices& notices_;
  StageWarnings& warnings_;
  ClassTables& tables_;
  Lessons& lessons_;
};

}  // namespace monty
