// A lesson that a clicker steps through. It stands between the window and the lab, so that it can keep its place.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "scenes/lab.h"

namespace monty {

struct PlannedStep {
  std::string_view title;
  std::string_view scene;
  Settings rules;
  bool revealed = false;
  std::string_view move;  ///< Made on arrival
};

class Lesson {
 public:
  /// The lab must outlive it.
  Lesson(Lab& lab, std::vector<PlannedStep> steps) : lab_(lab), steps_(std::move(steps)) {}

  /// Carries out `lesson_move`s, and hands any other move to the lab. The lesson follows a move that one of its steps
  /// nearby makes. A move that it keeps for later only takes it one step on.
  void apply(std::string_view move);

  const std::vector<PlannedStep>& steps() const { return steps_; }
  /// The place in `steps`, once the lesson has begun.
  std::optional<int> step() const { return step_; }

  /// The step and the lab's votes, for the window to keep. Empty while there are none.
  Settings saved() const;
  /// Takes them back, and shows that step. Throws `InputError`, changing nothing, if they are damaged.
  void restore(Settings saved);

 private:
  int last() const { return static_cast<int>(steps_.size()) - 1; }
  bool is_on_stage() const;
  /// Whether that step is of the same scene under the same rules as this one.
  bool is_alike(int other) const;
  /// The step that makes this move, with only such steps between it and this one, and none that reveals or hides.
  std::optional<int> step_nearby(std::string_view move) const;
  bool is_kept_for_later(std::string_view move) const;
  void next();
  void end();
  void show(int step);
  void mark(int step);

  Lab& lab_;
  std::vector<PlannedStep> steps_;
  std::optional<int> step_;
};

}  // namespace monty
