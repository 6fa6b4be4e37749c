// Predict: a show of hands. Every vote has the same cards, taps and keys, and brings only its question and its picture.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "activities/predict/ballot.h"

namespace monty {

class Vote : public Scene {
 public:
  /// `next_scene` is where its button leads outside a lesson. With none, it has a button only in a lesson.
  explicit Vote(const Recipe& recipe, std::string_view next_scene = {}) : Scene(recipe), next_scene_(next_scene) {}

  virtual const Ballot& ballot() const = 0;

  Change apply(const Move& move) override;
  std::vector<Action> actions(const View& view) const override;
  void draw_data(Canvas& canvas, Rect area, const View& view) const override;
  Table chart_data(const View& view) const override { return ballot().data(shown(view).hands); }

 protected:
  /// What the cards show.
  struct Shown {
    Hands hands;
    std::optional<int> right;
    Hands before;           ///< Of the first vote, where this one repeats it
    bool is_alone = false;  ///< One student chooses, where otherwise a class is counted
  };

  virtual Shown shown(const View& view) const = 0;
  /// The view's hands. The answer is held back until there are some, since the vote is still to be taken.
  static Shown class_vote(const View& view, std::optional<int> right);

  int answers() const { return static_cast<int>(ballot().answers.size()); }
  /// The way on and a hint, in room cut from the foot of `area`.
  void draw_foot(Canvas& canvas, Rect& area, const View& view) const;
  /// Cuts room for the cards from the foot of `area`: `height` for a row, or on an upright phone enough for a list.
  Rect cut_cards(const Canvas& canvas, Rect& area, double height) const;
  /// In a row, or in a list where `area` is too narrow for one.
  void draw_cards(Canvas& canvas, Rect area, const View& view) const;

  static constexpr double card_gap = 8;

 private:
  int selected() const { return selected_.value_or(ballot().left_to_right().front()); }
  Button onward(const View& view) const;

  std::string_view next_scene_;
  std::optional<int> selected_;  ///< The answer that takes the keys
  bool has_typed_ = false;       ///< Since it was selected
};

/// The scene `ID-vote`, but for its `make`, which gives a `Vote` with the topic's picture.
SceneKind predict_scene(const Topic& topic);

}  // namespace monty
