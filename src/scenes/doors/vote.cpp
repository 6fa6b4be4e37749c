// Vote: the question, and the class's show of hands before anything is played.
#include <fmt/core.h>

#include "core/text.h"
#include "draw/widgets.h"
#include "scenes/doors/door_view.h"
#include "scenes/doors/picture_options.h"
#include "scenes/doors/reasons.h"
#include "scenes/doors/rulebook.h"
#include "scenes/doors/votes.h"
#include "scenes/readout.h"
#include "scenes/scene.h"

namespace monty {
namespace {

/// The question is about one game, so it needs one pick.
doors::Rules read_with_a_pick(const Settings& settings) {
  doors::Rules rules = doors::read_rules(settings);
  rules.pick = rules.pick.value_or(0);
  return rules;
}

class Vote : public Scene {
 public:
  explicit Vote(const Recipe& recipe)
      : Scene(recipe),
        rules_(read_with_a_pick(recipe.settings)),
        story_(doors::explain(rules_)),
        right_(right_vote(story_.switch_wins, story_.stay_wins)) {}

  void apply(std::string_view move) override {
    const auto option = argument(move, "option");
    if (!option) return Scene::apply(move);
    selected_ = static_cast<int>(parse_count(*option).value_or(0) % 3);
  }

  std::vector<Action> actions(const View& view) const override {
    std::vector<Action> all = doors_ballot().typing(view.votes, selected_);
    all.insert(all.begin(), {{"Next answer", fmt::format("option {}", selected_ + 1), "right,return,tab"},
                             {"Answer before", fmt::format("option {}", selected_ + 2), "left"}});
    return all;
  }

  Heading heading(const View& /*view*/) const override {
    const std::string question = " Switch, stay, or is there no difference?";
    if (!right_) return {"Under these rules the host never offers a switch", rule_line(rules_)};
    // An unusual host is the whole point of the question, so he gets the headline.
    if (rules_.host != doors::Host::knowing) return {rule_line(rules_) + question, tell_sight(story_)};
    return {tell_sight(story_) + question, rule_line(rules_)};
  }

  std::string caption() const override { return doors::describe(rules_) + " · a show of hands"; }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    if (!view.is_figure) {
      label(canvas, "Type the number of hands, then Enter for the next answer", area.cut_bottom(18, 6),
            {14, canvas.theme().muted, Weight::regular, Align::centre});
    }
    draw_data(canvas, area.cut_bottom(area.height * 0.3, 12), view);
    draw_show(canvas, area, sight(canvas.theme()), view.pictures);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    draw_doors(canvas, area, sight(canvas.theme()), view.pictures);
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    for (int option = 0; option < 3; ++option)
      draw_option(canvas, area.limited(700, 170).column(option, 3, 16), view, option);
  }

  Table chart_data(const View& view) const override { return doors_ballot().data(view.votes); }

 private:
  std::vector<DoorLook> sight(const Theme& theme) const {
    if (!right_) return std::vector<DoorLook>(rules_.doors);
    const bool is_average = !story_.shown && (rules_.host == doors::Host::crawl || !rules_.priors.empty());
    return is_average ? any_offer(rules_.opened, theme) : doors_at_offer(rules_.doors, *example_seen(story_), theme);
  }

  void draw_option(Canvas& canvas, Rect card, const View& view, int option) const {
    const Theme& theme = canvas.theme();
    const Ballot& ballot = doors_ballot();
    const Colour colour = theme.*ballot.answers[option].colour;
    const int hands = view.votes[option];
    const bool is_right = view.revealed && option == right_;
    const bool is_lit = view.is_figure ? is_right : option == selected_;
    canvas.offer(card, fmt::format("option {}", option));
    canvas.box(card, 10, is_lit ? 3 : 1, is_lit ? colour : theme.line);

    Rect inside = card.inset(12, 8);
    label(canvas, fmt::format("{}{}", is_right ? "✓ " : "", ballot.answers[option].label),
          inside.cut_top(inside.height * 0.3), {20, colour, Weight::bold, Align::centre});
    const int all = view.votes.total();
    bar(canvas, inside.cut_bottom(7, 3), all > 0 ? static_cast<double>(hands) / all : 0, colour);
    if (!view.is_figure) {
      buttons(canvas, {{"−", ballot.voting(view.votes, option, hands - 1), colour, false}},
              inside.cut_left(28, 6).limited(28, 28));
      buttons(canvas, {{"+", ballot.voting(view.votes, option, hands + 1), colour, false}},
              inside.cut_right(28, 6).limited(28, 28));
    }
    label(canvas, with_separators(hands), inside, {64, theme.ink, Weight::bold, Align::centre});
  }

  doors::Rules rules_;
  doors::Explanation story_;
  std::optional<int> right_;
  int selected_ = 0;
};

}  // namespace

SceneKind doors_vote_scene() {
  return {.name = "doors-vote",
          .topic = "Doors",
          .label = "Vote",
          .secret = "doors",
          .rulebook = &doors_rulebook(),
          .make = construct<Vote>,
          .ballot = &doors_ballot(),
          .picture_options = door_picture_options};
}

}  // namespace monty
