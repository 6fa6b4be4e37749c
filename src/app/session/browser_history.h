// A browser's history has an entry for each scene and for each step of a lesson, which Back and Forward go through.
#pragma once

#include <string>
#include <string_view>

#include "app/session/links.h"

namespace monty {

class BrowserHistory {
 public:
  BrowserHistory(Lab& lab, Notices& notices, Lessons& lessons, StageControl& stage, Links& links)
      : lab_(lab), notices_(notices), lessons_(lessons), stage_(stage), links_(links) {}

  /// The scene's name, and in a lesson a space and the step's id. Each change of it makes an entry.
  std::string place() const;
  /// Goes to the scene as it is now. The entry's `address` would put back the games that there were then, so
  /// it is followed only where the place does not say enough.
  void return_to(std::string_view place, std::string_view address);

 private:
  Lab& lab_;
  Notices& notices_;
  Lessons& lessons_;
  StageControl& stage_;
  Links& links_;
};

}  // namespace monty
