// The pages of the gradebook's dialog. They only draw, and leave in the view what was asked for.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "app/ui/widgets/gui.h"
#include "homework/gradebook/grades.h"

namespace monty::ui {

/// What the dialog remembers from frame to frame.
struct GradebookView {
  enum class Page { scores, answers, marking, student };

  void turn_to(Page next) {
    page = next;
    first = 0;
  }

  Page page = Page::scores;
  std::string student;       ///< The identity of the return that is showing
  std::size_t question = 0;  ///< The one that is being marked
  std::size_t first = 0;     ///< Of a list that is too long to show at once
  /// It waits for the frame's end, since it replaces the grades that are being drawn.
  std::function<void(Gradebook&)> change;
};

void draw_scores(Gui& gui, const Grades& grades, GradebookView& view);
void draw_student(Gui& gui, const Gradebook& book, const GradedStudent& student);
/// How the class answered each question that has choices or a number.
void draw_answers(Gui& gui, const Gradebook& book, const Grades& grades, GradebookView& view);
/// The answers to one question, side by side, each with its marks to choose from.
void draw_marking(Gui& gui, const Gradebook& book, const Grades& grades, GradebookView& view);

/// "3. Again: Should you switch?"
std::string numbered_question(const Gradebook& book, std::size_t place);

}  // namespace monty::ui
