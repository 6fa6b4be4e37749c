// Predict: the question over the empty set, and a show of hands before any trial is played.
#include <fmt/core.h>

#include "activities/predict/hand_counter.h"
#include "activities/staged/staged.h"
#include "core/text.h"
#include "stage/stage.h"

namespace monty::unit {
namespace {

class Prediction : public Scene, public Staged {
 public:
  Prediction(const Topic& topic, const Recipe& recipe) : Scene(recipe), Staged(topic, recipe.settings) {}

  void apply(std::string_view move) override {
    if (!counter_.follow(move, ballot()) && !touch(move)) Scene::apply(move);
  }

  std::vector<Action> actions(const View& view) const override {
    std::vector<Action> all = counter_.actions(ballot(), view.votes);
    all.push_back({"Try it", onward(view).move, "space"});
    return with_shared_actions(all, view);
  }

  void advance(double /*seconds*/, const View& /*view*/) override { work(true); }
  bool animating() const override { return has_work(); }

  Heading heading(const View& /*view*/) const override { return stage().question(); }
  std::string caption() const override { return rules() + " · a show of hands"; }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    Rect foot = cut_button_row(canvas, area, view);
    Rect cards;
    if (is_low(canvas) && !view.is_figure) {
      // On its side, a phone has the ballot beside the set, and the way on under the set.
      area.height = foot.bottom() - area.y;
      cards = area.cut_right(area.width * 0.46, 8);
      foot = cut_button_row(canvas, area, view);
    } else {
      cards = area.cut_bottom(!is_narrow(canvas) ? std::clamp(area.height * 0.22, 64.0, 96.0) : 49.0 * answers(), 8);
    }
    draw_empty_set(canvas, area, view);
    draw_cards(canvas, cards, view, is_narrow(canvas) || (is_low(canvas) && !view.is_figure));
    if (view.is_figure) return;
    buttons(canvas, {onward(view)}, is_compact(canvas) ? foot : foot.cut_right(230, 8));
    if (!is_compact(canvas)) {
      paragraph(canvas, "Press + on your own answer, or type the class's hands with Enter between", foot,
                {15, canvas.theme().muted, Weight::regular, Align::centre});
    }
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override { draw_empty_set(canvas, area, view); }
  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    draw_cards(canvas, area.limited(900, is_narrow(canvas) ? 220 : 130), view, is_narrow(canvas));
  }
  Table chart_data(const View& view) const override { return ballot().data(view.votes); }
  Recipe recipe() const override { return as_touched(Scene::recipe()); }

 private:
  const Ballot& ballot() const { return topic().stage.ballot; }
  int answers() const { return static_cast<int>(ballot().answers.size()); }
  Button onward(const View& view) const { return onward_button(view, "Try it  →", topic().scene(""), has_votes(view)); }

  void draw_cards(Canvas& canvas, Rect area, const View& view, bool is_list) const {
    area = area.limited(is_list ? area.width : 250.0 * answers(), area.height);
    // A vote that is still to be taken must not show its answer.
    const auto right = has_votes(view) ? right_answer(view) : std::nullopt;
    for (int option = 0; option < answers(); ++option) {
      draw_card(canvas, is_list ? area.row(option, answers(), 3) : area.column(option, answers(), 8), view, option,
                option == right, is_list);
    }
  }

  void draw_card(Canvas& canvas, Rect area, const View& view, int option, bool is_right, bool is_line) const {
    const Theme& theme = canvas.theme();
    const Colour colour = theme.*ballot().answers[option].colour;
    const std::string name(ballot().answers[option].label);
    const int hands = view.votes[option];
    const int all = view.votes.total();
    // With no keys to type a number, there is nothing to choose an answer for but to vote for it.
    const std::string move =
        is_compact(canvas) ? ballot().voting(view.votes, option, hands + 1) : fmt::format("option {}", option);
    canvas.offer(area, move, fmt::format("Answer {}: {}", name, counted(hands, "hand")));
    const bool takes_typing = counter_.is_marked(option, view.votes) && !is_compact(canvas);
    card(canvas, area, colour, view.is_figure ? is_right : takes_typing);

    Rect inside = area.inset(10, is_line ? 0 : 5);
    const Rect title = is_line ? inside.cut_left(inside.width - 136, 4) : inside.cut_top(inside.height * 0.36);
    paragraph(canvas, (is_right ? "✓ " : "") + name, title,
              {is_line ? 17.0 : 21.0, colour, Weight::bold, is_line ? Align::left : Align::centre});
    if (!is_line) bar(canvas, inside.cut_bottom(6, 2), all > 0 ? static_cast<double>(hands) / all : 0, colour);
    if (!view.is_figure) {
      inside = stepper(canvas, inside, "Votes for " + name, ballot().voting(view.votes, option, hands - 1),
                       ballot().voting(view.votes, option, hands + 1), colour);
    }
    if (!view.is_figure || all > 0)
      label(canvas, with_separators(hands), inside, {is_line ? 24.0 : 40.0, theme.ink, Weight::bold, Align::centre});
  }

  HandCounter counter_;
};

}  // namespace

std::unique_ptr<Scene> make_vote(const Topic& topic, const Recipe& recipe) {
  return std::make_unique<Prediction>(topic, recipe);
}

}  // namespace monty::unit
