// What the scenes of a ready-made experiment share: its program and solution, its stage, and the trials to show.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "activities/staged/subject.h"
#include "activities/topic.h"
#include "stage/code.h"

namespace monty::staged {

/// A base of each of those scenes.
class Staged : public program::Subject, public program::HasCode {
 public:
  Staged(const Topic& topic, const Settings& settings);

  Settings as_code() const override;

 protected:
  const Topic& topic() const { return topic_; }
  const Stage& stage() const { return *stage_; }
  const Trials& trials() const { return trials_; }
  /// "Dice · DICE = 2, SIDES = 6".
  std::string rules() const;

  /// Nothing for a move that is not the stage's.
  std::optional<Change> apply_to_stage(const Move& move);
  /// These, and then the stage's and Open as code.
  std::vector<Action> with_shared_actions(std::vector<Action> actions, const View& view) const;

  /// One frame's share of the work.
  void work(bool may_solve);
  bool has_work() const { return is_solving() || trials_.is_behind(); }

  /// The place of the right answer on the ballot, once it is revealed.
  std::optional<int> right_answer(const View& view) const;
  /// The set before any trial.
  void draw_empty_set(Canvas& canvas, Rect area, const View& view) const;

 private:
  const Topic& topic_;
  Settings settings_;
  std::unique_ptr<Stage> stage_;
  Trials trials_;
};

std::unique_ptr<Scene> make_vote(const Topic& topic, const Recipe& recipe);
std::unique_ptr<Scene> make_run(const Topic& topic, const Recipe& recipe);
std::unique_ptr<Scene> make_explanation(const Topic& topic, const Recipe& recipe);

}  // namespace monty::staged
