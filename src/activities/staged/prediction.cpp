// The vote of a topic with a stage: the question over the empty set.
#include <algorithm>

#include "activities/predict/vote.h"
#include "activities/staged/staged.h"
#include "core/messages.h"

namespace monty::staged {
namespace {

class Prediction : public Vote, public Staged {
 public:
  Prediction(const Topic& topic, const Recipe& recipe)
      : Vote(recipe, topic.scene("")), Staged(topic, recipe.settings) {}

  Change apply(const Move& move) override {
    const auto change = apply_to_stage(move);
    return change ? *change : Vote::apply(move);
  }
  std::vector<Action> actions(const View& view) const override {
    return with_shared_actions(Vote::actions(view), view);
  }

  void advance(double /*seconds*/, const View& /*view*/) override { work(true); }
  bool animating() const override { return has_work(); }

  Heading heading(const View& /*view*/) const override { return stage().question(); }
  std::string caption() const override { return tr("{rules} · a show of hands", rules()); }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    // On its side, a phone has the ballot beside the set, and the way on under the set.
    const bool is_beside = is_low(canvas) && !view.is_figure;
    Rect cards = is_beside ? area.cut_right(area.width * 0.46, 8) : Rect{};
    draw_foot(canvas, area, view);
    if (!is_beside) cards = cut_cards(canvas, area, std::clamp(area.height * 0.22, 64.0, 96.0));
    draw_empty_set(canvas, area, view);
    draw_cards(canvas, cards, view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override { draw_empty_set(canvas, area, view); }

 private:
  const Ballot& ballot() const override { return topic().ballot; }
  /// A figure would wait for the solver, so the answer is asked for only when it can be shown.
  Shown shown(const View& view) const override {
    return class_vote(view, has_votes(view) ? right_answer(view) : std::nullopt);
  }
};

}  // namespace

std::unique_ptr<Scene> make_vote(const Topic& topic, const Recipe& recipe) {
  return std::make_unique<Prediction>(topic, recipe);
}

}  // namespace monty::staged
