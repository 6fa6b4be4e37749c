#include "paper/default_exercises.h"

#include <algorithm>
#include <span>
#include <utility>

#include "core/messages.h"
#include "lab/catalogue.h"
#include "lesson/lesson_steps.h"
#include "lesson/questions.h"

namespace monty::paper {
namespace {

bool shows_the_same(const LessonStep& one, const LessonStep& other) {
  const SceneKind& kind = find_scene(one.scene);
  if (one.scene != other.scene || kind.topic == nullptr) return false;
  const auto rules = [&](const Settings& given) {
    return kind.rulebook == nullptr ? given : kind.rulebook->essence(given);
  };
  return rules(one.settings) == rules(other.settings);
}

/// The steps of a built-in lesson up to the one that shows the same as this. None if there is no such.
std::span<const LessonStep> built_in_steps_up_to(const LessonStep& step) {
  for (const NamedLesson& built_in : built_in_lessons()) {
    const std::vector<LessonStep>& steps = built_in.lesson.steps;
    const auto same = std::ranges::find_if(steps, [&](const LessonStep& other) { return shows_the_same(step, other); });
    if (same != steps.end()) return {steps.begin(), same + 1};
  }
  return {};
}

void add_tally_grid(LessonStep& step) {
  const auto models = built_in_steps_up_to(step);
  // The pairs play in the step before their results are pooled, or in that very step.
  for (const LessonStep& model : models.last(std::min<std::size_t>(models.size(), 2))) {
    if (step.pairs.empty()) step.pairs = model.pairs;
    if (model.tally) step.tally = model.tally;
  }
  if (step.tally) return;
  step.tally = {.boxes = 20, .totals = {tr("Ticks"), tr("Tries")}, .hint = tr("Write a tick or a cross for each try.")};
  const TableKind table = find_scene(step.scene).table->under(step.settings);
  for (const TallyColumn& column : table.columns) step.tally->rows.push_back(column.shown_label());
}

bool try_adding_tree(LessonStep& step) {
  try {
    tree_of(step);
  } catch (const InputError&) {
    return false;
  }
  step.questions.push_back({.text = tr("Fill in the tree. Multiply along each path."), .lines = 0, .tree = true});
  return true;
}

bool explains(const LessonStep& step) { return find_scene(step.scene).role == SceneKind::Role::explains; }

LessonStep asking(std::string title, std::string text, int lines) {
  return {.title = std::move(title), .scene = "question", .questions = {{.text = std::move(text), .lines = lines}}};
}

}  // namespace

LessonFile with_default_exercises(LessonFile lesson) {
  std::vector<LessonStep>& steps = lesson.steps;
  const auto any_step = [&](const auto& test) { return std::ranges::any_of(steps, test); };
  const bool has_questions = any_step([](const LessonStep& step) { return !step.questions.empty(); });
  bool has_tally = any_step([](const LessonStep& step) { return step.tally.has_value(); });
  bool has_tree =
      any_step([](const LessonStep& step) { return std::ranges::any_of(step.questions, &LessonQuestion::tree); });
  const bool has_explanation = any_step(explains);

  for (std::size_t place = 0; place < steps.size(); ++place) {
    LessonStep& step = steps[place];
    const SceneKind& kind = find_scene(step.scene);
    if (poll_of(lesson, place)) {
      const auto models = step.questions.empty() ? built_in_steps_up_to(step) : std::span<const LessonStep>();
      if (!models.empty() && !models.back().questions.empty()) step.questions = {models.back().questions.front()};
      continue;
    }
    if (kind.table != nullptr && !std::exchange(has_tally, true)) add_tally_grid(step);
    if (!has_questions && kind.run && !explains(step))
      step.questions.push_back({.text = tr("What happened? Write down the numbers, and what you notice.")});
    if (!has_tree && (has_explanation ? explains(step) : !has_questions)) has_tree = try_adding_tree(step);
  }
  if (has_questions) return lesson;
  if (!first_vote(lesson))
    steps.insert(steps.begin(), asking(tr("Predict"), tr("What do you expect to happen, and why?"), 3));
  steps.push_back(
      asking(tr("Look back"),
             tr("What did you find out? Explain why it happens, and say whether your prediction was right."), 4));
  return lesson;
}

}  // namespace monty::paper
