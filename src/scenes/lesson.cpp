#include "scenes/lesson.h"

#include <algorithm>

namespace monty {

void Lesson::apply(std::string_view move) {
  if (move == lesson_move::next) return next();
  if (move == lesson_move::back) return step_ ? show(std::max(*step_ - 1, 0)) : next();
  if (move == lesson_move::end) return end();
  if (!is_on_stage()) return lab_.apply(move);

  const auto nearby = step_nearby(move);
  if (!nearby && is_kept_for_later(move)) return show(*step_ + 1);
  lab_.apply(move);
  if (nearby) mark(*nearby);
  const bool reveals_next = is_alike(*step_ + 1) && steps_[*step_ + 1].revealed && !steps_[*step_].revealed;
  if (move == lab_move::reveal && reveals_next) mark(*step_ + 1);
}

Settings Lesson::saved() const {
  Settings saved = lab_.votes();
  if (step_) saved.set(setting::step(steps_.size()), std::to_string(*step_ + 1));
  return saved;
}

void Lesson::restore(Settings saved) {
  const Setting place = setting::step(steps_.size());
  const std::optional<int> step = saved.has(place) ? std::optional(saved.number(place) - 1) : std::nullopt;
  saved.erase(place);
  lab_.restore_votes(saved);
  if (step) show(*step);
}

bool Lesson::is_on_stage() const {
  return step_ && steps_[*step_].scene == lab_.kind().name && steps_[*step_].rules == lab_.rules();
}

bool Lesson::is_alike(int other) const {
  return other >= 0 && other <= last() && steps_[other].scene == steps_[*step_].scene &&
         steps_[other].rules == steps_[*step_].rules;
}

std::optional<int> Lesson::step_nearby(std::string_view move) const {
  for (const int direction : {-1, 1}) {
    for (int other = *step_; is_alike(other) && steps_[other].revealed == steps_[*step_].revealed; other += direction) {
      if (steps_[other].move == move) return other;
    }
  }
  return {};
}

bool Lesson::is_kept_for_later(std::string_view move) const {
  const auto makes_it = [&](const PlannedStep& step) { return step.scene == lab_.kind().name && step.move == move; };
  // The steps that follow on in this scene hide nothing, and neither does a move that the class has seen.
  int further = *step_;
  while (is_alike(further)) ++further;
  return std::none_of(steps_.begin(), steps_.begin() + further, makes_it) &&
         std::any_of(steps_.begin() + further, steps_.end(), makes_it);
}

void Lesson::next() {
  if (const auto move = lab_.scene().unfinished_move(); move && is_on_stage()) return lab_.apply(*move);
  if (step_) return show(std::min(*step_ + 1, last()));
  // A lesson starts clean, whatever was tried out before it.
  lab_.forget([this](const SceneKind& kind) { return std::ranges::count(steps_, kind.name, &PlannedStep::scene) > 0; });
  show(0);
}

void Lesson::end() {
  step_.reset();
  lab_.set_lesson_scene(nullptr);
}

void Lesson::show(int step) {
  const auto& [title, scene, rules, revealed, move] = steps_[step];
  lab_.go(find_scene(scene));
  lab_.use_rules(rules);
  lab_.reveal(revealed);
  mark(step);
  if (!move.empty()) lab_.apply(move);
}

void Lesson::mark(int step) {
  step_ = step;
  lab_.set_lesson_scene(step < last() ? &lab_.kind() : nullptr);
}

}  // namespace monty
