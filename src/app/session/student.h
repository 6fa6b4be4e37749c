// Whoever plays at this window, and the line in which they hand in their games.
#pragma once

#include <string>
#include <string_view>

#include "core/store.h"
#include "lab/lab.h"

namespace monty {

class Student {
 public:
  Student(Lab& lab, Store& store) : lab_(lab), store_(store) {}

  bool can_hand_in() const { return lab_.scene().played_row().has_value(); }
  std::string hand_in_line(std::string_view signed_as);
  /// For when the tallies start again.
  void begin_sitting();

  std::string name;     ///< It is not kept, since school computers are shared
  std::string sitting;  ///< Tells this spell of play from others with the same seed

 private:
  Lab& lab_;
  Store& store_;
};

}  // namespace monty
