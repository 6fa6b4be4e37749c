#include "lesson/new_steps.h"

#include <algorithm>

#include "core/messages.h"
#include "lab/catalogue.h"
#include "lesson/boards.h"
#include "lesson/lesson.h"

namespace monty {
namespace {

LessonStep new_board_step(const SceneKind& kind) {
  LessonStep step{.title = translated(kind.label), .scene = std::string(kind.name), .minutes = 2};
  if (kind.name == board::vote) {
    step.title = tr("A vote");
    step.questions = {{.text = tr("Which do you expect?"), .choices = {tr("This"), tr("That")}}};
  } else if (kind.name == board::question) {
    step.title = tr("A question");
    step.questions = {{tr("What did you notice?")}};
  } else if (kind.name == board::vote_again) {
    step.moves = {lab_move::reveal};
  } else if (kind.name == board::recap) {
    step.title = tr("What we found");
    step.points = {tr("Many trials settle on the chance.")};
  } else if (kind.name == board::pairs) {
    step.pairs = {tr("One of you plays, and the other keeps the tally.")};
  }
  return step;
}

}  // namespace

LessonStep new_step(const SceneKind& kind) {
  if (kind.topic == nullptr) return new_board_step(kind);
  Lab lab({std::string(kind.name)}, false);
  LessonStep step = step_from_stage(lab);
  step.settings = with_starting_rules(kind, {});
  if (kind.role != SceneKind::Role::explains) return step;
  step.reveal = true;
  step.moves.clear();
  lab.reveal(true);
  for (auto move = lab.move_for_key("right");
       move && move->starts_with("page ") && step.moves.size() + 1 < most_list_items;
       move = lab.move_for_key("right")) {
    // The first move is made on arrival, and must stay on the first page.
    if (step.moves.empty()) step.moves.emplace_back("page 0");
    step.moves.push_back(*move);
    lab.apply(*move);
  }
  return step;
}

LessonStep new_number_question() {
  LessonStep step = new_step(find_scene(board::question));
  step.questions = {{.text = tr("What is the chance of heads?"), .number = "1/2"}};
  step.moves = {lab_move::reveal};
  return step;
}

LessonStep copy_of_step(LessonStep step) {
  step.id.clear();
  for (LessonQuestion& question : step.questions) question.id.clear();
  return step;
}

LessonFile new_lesson() { return {.title = tr("My lesson"), .steps = {new_step(find_scene(board::vote))}}; }

bool asks_before(const LessonStep& added, const LessonStep& showing) {
  const auto asks = [](const LessonStep& step) { return step.scene == board::vote || step.scene == board::question; };
  return asks(added) && !asks(showing) && std::ranges::count(showing.moves, lab_move::reveal) > 0;
}

}  // namespace monty
