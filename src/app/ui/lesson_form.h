// What the lesson's dialog remembers from frame to frame.
#pragma once

#include <cstddef>
#include <string>

namespace monty::ui {

struct LessonForm {
  enum class Page { lessons, steps, step, answer, hand_in };

  Page page = Page::lessons;
  std::size_t step = 0;  ///< The one being edited, among all the file's
  std::string answer;
  bool is_discarding = false;  ///< The next press is meant
  bool seeks_step = false;     ///< The list is to scroll to the step that is showing
};

}  // namespace monty::ui
