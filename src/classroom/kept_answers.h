// A student's place and answers in each lesson that was set for home. They outlive the tab.
#pragma once

#include <string>

#include "core/settings.h"
#include "core/store.h"

namespace monty {

class KeptAnswers {
 public:
  explicit KeptAnswers(Store& store) : store_(store) {}

  /// Turns to a lesson, and gives what was kept of it. A lesson goes by its title, so an edit to it loses no answers.
  Settings open(std::string_view title);
  /// Writes only what has changed since the last call, so that a second tab's answers are left alone.
  void keep(const Settings& answers);

 private:
  Settings stored() const;

  Store& store_;
  std::string file_;
  Settings last_;
};

}  // namespace monty
