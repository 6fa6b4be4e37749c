#include "lesson/vote_words.h"

#include <algorithm>

#include "lab/catalogue.h"
#include "lesson/boards.h"
#include "lesson/lesson_steps.h"
#include "lesson/questions.h"

namespace monty::board {
namespace {

/// A built-in question is for paper, and spells out what its scene says in fewer words and a picture.
bool is_built_in_question(const LessonStep& step) {
  return std::ranges::any_of(built_in_lessons(), [&](const NamedLesson& each) {
    return std::ranges::any_of(each.lesson.steps, [&](const LessonStep& other) {
      return other.scene == step.scene && !other.questions.empty() &&
             other.questions.front().text == step.questions.front().text;
    });
  });
}

}  // namespace

void put_vote_words(const LessonFile& lesson, std::size_t step, Settings& settings) {
  const LessonStep& planned = lesson.steps.at(step);
  if (const auto first = repeated_vote(lesson, planned)) {
    settings.set(first_step, std::to_string(*first + 1));
    settings.set(first_title, lesson.steps[*first].title);
  }
  const bool is_topics_vote = find_scene(planned.scene).role == SceneKind::Role::takes_vote;
  if (!is_topics_vote || planned.questions.empty() || settings.has(setting::title) || is_built_in_question(planned))
    return;
  settings.set(setting::title, filled(planned.questions.front().text, planned, &planned.questions.front()));
}

}  // namespace monty::board
