#include "lesson/for_home.h"

#include <algorithm>
#include <utility>

#include "core/messages.h"
#include "formats/lessons/lesson_ids.h"
#include "lab/catalogue.h"
#include "lesson/boards.h"
#include "lesson/lesson_steps.h"
#include "lesson/place.h"
#include "lesson/questions.h"

namespace monty {
namespace {

bool needs_class_table(const LessonStep& step) { return find_scene(step.scene).table != nullptr; }

std::vector<std::string> filled_for_good(std::vector<std::string> texts, const LessonStep& step) {
  for (std::string& text : texts) text = with_plain_braces(filled(text, step));
  return texts;
}

/// Later questions may speak of what the pairs did, so its rules stay even where the step does not.
LessonStep rules_for_home(const LessonStep& step) {
  const bool is_whole_step = step.scene == board::pairs || needs_class_table(step);
  return {.title = step.title,
          .scene = board::pairs,
          .minutes = is_whole_step ? step.minutes : 0,
          .pairs = filled_for_good(step.pairs, step),
          .id = is_whole_step ? step.id : id_from("rules of", step.id)};
}

LessonStep vote_for_home(const LessonFile& lesson, std::size_t place, Poll poll) {
  const LessonStep& step = lesson.steps[place];
  LessonStep vote{.title = step.title,
                  .scene = step.scene == board::vote_again ? board::vote_again : board::vote,
                  .minutes = step.minutes,
                  .id = step.id};
  if (const auto first = repeated_vote(lesson, step)) vote.repeats = lesson.steps[*first].id;
  board::put_order(poll.order, vote.settings);
  // The answer waits for the last time that the question is asked.
  const auto asks_again = [&](const LessonStep& later) {
    const auto first = repeated_vote(lesson, later);
    return first && (first == place || first == repeated_vote(lesson, step));
  };
  if (std::any_of(lesson.steps.begin() + static_cast<std::ptrdiff_t>(place) + 1, lesson.steps.end(), asks_again)) {
    poll.right.reset();
    poll.why.clear();
  }
  vote.questions = {as_question(std::move(poll), answer_id(step))};
  if (has_vote_to_reveal(vote) && beats_of(step).back().revealed) vote.moves = {lab_move::reveal};
  return vote;
}

LessonStep stage_for_home(const LessonStep& step) {
  LessonStep stage{step.title, step.scene, step.settings, step.reveal, step.moves, step.minutes};
  stage.points = filled_for_good(step.points, step);
  stage.id = step.id;
  return stage;
}

std::string id_of_reveal(const LessonStep& step) { return id_from("reveal of", step.id); }

/// Cuts the step short before its reveal, and returns the rest of it, which can then follow its questions.
std::optional<LessonStep> part_from_reveal(LessonStep& stage) {
  const auto reveal = std::ranges::find(stage.moves, lab_move::reveal);
  if (stage.reveal || reveal == stage.moves.end()) return {};
  LessonStep rest{.title = stage.title,
                  .scene = stage.scene,
                  .settings = stage.settings,
                  .reveal = true,
                  .id = id_of_reveal(stage)};
  // It arrives by the move before, so as to show the stage as it was left.
  if (reveal != stage.moves.begin()) rest.moves.push_back(*(reveal - 1));
  rest.moves.insert(rest.moves.end(), reveal + 1, stage.moves.end());
  stage.moves.erase(reveal, stage.moves.end());
  return rest;
}

LessonStep question_for_home(const LessonStep& step, std::size_t number) {
  const LessonQuestion& question = step.questions[number];
  const bool is_whole_step = step.scene == board::question && number == 0;
  Poll poll{.text = filled(question.text, step, &question), .choice_ids = question.choice_ids};
  poll.choices.reserve(question.choices.size());
  for (const std::string& choice : question.choices) poll.choices.push_back(filled(choice, step, &question));
  LessonStep asking{.title = step.title,
                    .scene = question.choices.empty() ? board::question : board::vote,
                    .minutes = is_whole_step ? step.minutes : 0,
                    .questions = {as_question(std::move(poll), question.id)},
                    .id = id_from("step of", question.id)};
  const auto ask_for = [&](const Setting& flag, bool is_wanted) {
    if (question.choices.empty() && (is_wanted || (is_whole_step && step.settings.has(flag))))
      asking.settings.set(flag, "");
  };
  ask_for(board::number, !question.number.empty());
  ask_for(board::tree, question.tree);
  return asking;
}

void add_for_home(const LessonFile& lesson, std::size_t place, std::vector<LessonStep>& steps) {
  const LessonStep& step = lesson.steps[place];
  if (!step.pairs.empty()) steps.push_back(rules_for_home(step));
  if (needs_class_table(step)) return;
  const auto poll = poll_of(lesson, place);
  std::optional<LessonStep> reveal;
  if (poll) {
    steps.push_back(vote_for_home(lesson, place, *poll));
  } else if (step.scene != board::question && step.scene != board::pairs) {
    steps.push_back(stage_for_home(step));
    if (!step.questions.empty()) reveal = part_from_reveal(steps.back());
  }
  for (std::size_t number = 0; number < step.questions.size(); ++number) {
    if (!poll || step.questions[number].id != answer_id(step)) steps.push_back(question_for_home(step, number));
  }
  if (reveal) steps.push_back(std::move(*reveal));
}

}  // namespace

LessonFile for_home(const LessonFile& lesson) {
  const LessonFile whole = taught(with_ids(lesson));
  LessonFile result{.title = whole.title, .about = whole.about, .id = whole.id};
  for (std::size_t place = 0; place < whole.steps.size(); ++place) add_for_home(whole, place, result.steps);
  if (result.steps.empty()) throw InputError(tr("every step of this lesson takes a class, so none is left for home"));
  if (result.steps.size() > most_lesson_steps)
    throw InputError(tr("a lesson for home can have 100 steps and questions at most; omit some"));
  return result;
}

LessonFile without_right_choices(LessonFile home) {
  for (LessonStep& step : home.steps) {
    if (!has_vote_to_reveal(step)) continue;
    step.questions.front().right.reset();
    step.questions.front().answer.clear();
    step.moves.clear();
  }
  return home;
}

bool has_vote_to_reveal(const LessonStep& step) {
  return !step.questions.empty() && (step.questions.front().right || !step.questions.front().answer.empty());
}

std::optional<PartedStep> parted_step_at(const LessonFile& home, std::size_t step) {
  const auto asks = [&](std::size_t place) { return !home.steps[place].questions.empty(); };
  const auto between = [&](std::size_t start) -> std::optional<PartedStep> {
    std::size_t reveal = start + 1;
    while (reveal < home.steps.size() && asks(reveal)) ++reveal;
    if (reveal == home.steps.size() || home.steps[reveal].id != id_of_reveal(home.steps[start])) return {};
    return PartedStep{start, reveal};
  };
  if (const auto parted = between(step); parted || step == 0) return parted;
  std::size_t start = step - 1;
  while (start > 0 && asks(start)) --start;
  return between(start);
}

Settings with_former_place_at_home(Settings saved, const LessonFile& home) {
  if (!saved.has(lesson_place::step) || saved.has(lesson_place::step_id)) return saved;
  int rest = saved.number(lesson_place::step);
  for (const LessonStep& step : home.steps) {
    const bool is_reveal = std::ranges::count(home.steps, step.id, id_of_reveal) > 0;
    if (step.scene != board::pairs && !step.settings.has(board::tree) && !is_reveal && rest-- > 0)
      saved.set(lesson_place::step_id, step.id);
  }
  return saved;
}

std::vector<LeftOut> left_out_at_home(const LessonFile& lesson) {
  std::vector<LeftOut> all;
  for (const LessonStep& step : lesson.steps) {
    if (!step.omit && !needs_class_table(step)) continue;
    LeftOut& each =
        all.emplace_back(LeftOut{step.title, step.omit ? LeftOut::Reason::omitted : LeftOut::Reason::needs_class_table,
                                 !step.omit && !step.pairs.empty()});
    each.questions.reserve(step.questions.size());
    for (const LessonQuestion& question : step.questions)
      each.questions.push_back(filled(question.text, step, &question));
  }
  return all;
}

}  // namespace monty
