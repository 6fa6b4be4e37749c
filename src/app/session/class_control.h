// A change of class as the room sees it: no answer is left showing, and the lesson is ready for them.
#pragma once

#include <string>

#include "app/session/classes/classes.h"
#include "app/session/lessons/lessons.h"

namespace monty {

/// A refusal ends as a notice.
class ClassControl {
 public:
  ClassControl(Lab& lab, Notices& notices, Classes& classes, Lessons& lessons)
      : lab_(lab), notices_(notices), classes_(classes), lessons_(lessons) {}

  void next_class();
  /// A running lesson stays at its step for a day that has results, and starts again for one that has none.
  void choose(const ClassDay& day);
  /// Answers `Classes::waiting_lesson`: it starts, with this class.
  void start_waiting_lesson(const ClassDay& day);
  void remove_day(const ClassDay& day);
  void remove_class(const std::string& id);

 private:
  void clear_stage();
  void follow_class();

  Lab& lab_;
  Notices& notices_;
  Classes& classes_;
  Lessons& lessons_;
  std::string added_;  ///< The class that `next_class` last had to add
};

}  // namespace monty
