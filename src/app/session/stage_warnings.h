// Warns of settings that are probably not what was meant, and of letters that will show as boxes.
#pragma once

#include <string>

#include "app/session/notices.h"
#include "lab/lab.h"

namespace monty {

class StageWarnings {
 public:
  StageWarnings(Lab& lab, Notices& notices) : lab_(lab), notices_(notices) {}

  /// Call it after a change to the stage. The same warning is not given twice running.
  void check();
  bool has_any() const { return !last_.empty(); }

 private:
  Lab& lab_;
  Notices& notices_;
  std::string last_;
};

}  // namespace monty
