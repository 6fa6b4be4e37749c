#include "lesson/step_notes.h"

#include "lesson/boards.h"
#include "lesson/lesson_steps.h"
#include "lesson/questions.h"

namespace monty {
namespace {

StepNotes::Question answered(const LessonStep& step, const LessonQuestion& question) {
  StepNotes::Question worked{filled(question.text, step, &question), "", filled(question.answer, step, &question)};
  if (const auto number = right_number(step, question)) worked.right = amount_text(*number);
  if (question.right) worked.right = filled(question.choices.at(*question.right), step, &question);
  return worked;
}

}  // namespace

StepNotes notes_of(const LessonFile& lesson, std::size_t step) {
  const LessonStep& planned = lesson.steps.at(step);
  StepNotes notes;
  for (std::size_t before = 0; before < step; ++before) notes.from_minute += lesson.steps[before].minutes;
  notes.to_minute = notes.from_minute + planned.minutes;
  for (const auto* list : {&planned.pairs, &planned.points}) {
    for (const std::string& point : *list) notes.points.push_back(filled(point, planned));
  }

  const auto poll = poll_of(lesson, step);
  if (poll) notes.questions.push_back({poll->text, poll->right ? poll->choices.at(*poll->right) : "", poll->why});
  const bool is_first_polled = poll && votes_on_first_question(planned);
  for (std::size_t place = is_first_polled ? 1 : 0; place < planned.questions.size(); ++place)
    notes.questions.push_back(answered(planned, planned.questions[place]));
  return notes;
}

}  // namespace monty
