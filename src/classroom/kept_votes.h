// Keeps a class's votes and its answers in lessons, and shares them with other windows.
#pragma once

#include <string>

#include "classroom/classroom.h"
#include "core/store.h"

namespace monty {

class KeptVotes {
 public:
  /// Those stored under the prefix take the place of any that the class has.
  KeptVotes(Classroom& classroom, Store& store, const std::string& prefix);

  /// Stores what has changed, if anything has.
  void keep();
  /// The same, and takes in what another window has changed.
  void catch_up();

 private:
  Classroom& classroom_;
  Store& store_;
  std::string file_;
  Settings last_;  ///< As they were last read or saved
};

}  // namespace monty
