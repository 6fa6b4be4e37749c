// Vote: the question, and the class's show of hands before anything is played.
#include <fmt/core.h>

#include "activities/predict/hand_counter.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "stage/readout.h"
#include "stage/stage.h"
#include "topics/doors/view/picture_options.h"
#include "topics/doors/view/reasons.h"
#include "topics/doors/view/rulebook.h"
#include "topics/doors/view/show.h"
#include "topics/doors/view/votes.h"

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
        right_(right_vote(story_.switch_wins, story_.stay_wins)),
        counter_(left_to_right()) {}

  void apply(std::string_view move) override {
    if (!counter_.follow(move, doors_ballot())) Scene::apply(move);
  }

  std::vector<Action> actions(const View& view) const override { return counter_.actions(doors_ballot(), view.votes); }

  Heading heading(const View& /*view*/) const override {
    const std::string question = " Switch, stay, or is there no difference?";
    if (!right_) return {"Under these rules the host never offers a switch", rule_line(rules_)};
    // An unusual host is the whole point of the question, so he gets the headline.
    if (rules_.host != doors::Host::knowing) return {rule_line(rules_) + question, tell_sight(story_)};
    return {tell_sight(story_) + question, rule_line(rules_)};
  }

  std::string caption() const override { return doors::describe(rules_) + " · a show of hands"; }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    if (!view.is_figure && !is_compact(canvas)) {
      Rect foot = view.in_lesson ? cut_button_row(canvas, area, view) : area.cut_bottom(18, 4);
      if (view.in_lesson)
        buttons(canvas, {onward_button(view, "Play  →", "doors-play", has_votes(view))}, foot.cut_right(210, 8));
      paragraph(canvas, "Count hands with + and −, or type them from left to right, with Enter between", foot,
                {14, canvas.theme().muted, Weight::regular, Align::centre});
    }
    const Rect row = area.cut_bottom(is_narrow(canvas) ? 118 : is_low(canvas) ? 76 : area.height * 0.25, 7);
    const auto looks = sight(canvas.theme());
    const auto [other, pick, opened] = doors_meant(looks);
    const Lineup lineup = draw_show(canvas, draw_theatre(canvas, area, !view.bare), looks, view.pictures,
                                    {.to_door = opened, .to = Gesture::offer, .lit = other, .light = 0});

    // Switch and Stay each go under their own door, which leaves the open one for those who see no difference.
    std::vector<double> anchors;
    for (const auto door : {other, pick, lineup.grid ? std::nullopt : opened})
      anchors.push_back(door ? lineup.frames[*door].centre().x : row.centre().x);
    const auto places = beneath(
        anchors, std::clamp(lineup.height * door_aspect + lineup.gap - 6, is_low(canvas) ? 153.0 : 170.0, 240.0), row);
    for (int option = 0; option < 3; ++option) draw_option(canvas, places[option], view, option);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    draw_doors(canvas, area, sight(canvas.theme()), view.pictures);
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    for (int option = 0; option < 3; ++option)
      draw_option(canvas, area.limited(700, 170).column(option, 3, 8), view, option);
  }

  Table chart_data(const View& view) const override { return doors_ballot().data(view.votes); }

 private:
  /// The door that each answer stands under.
  static std::array<std::optional<int>, 3> doors_meant(const std::vector<DoorLook>& looks) {
    std::array<std::optional<int>, 3> meant;
    for (int door = static_cast<int>(looks.size()) - 1; door >= 0; --door) {
      if (!looks[door].tag.empty()) meant[looks[door].is_pick ? 1 : 0] = door;
      if (looks[door].open > 0) meant[2] = door;
    }
    return meant;
  }

  std::vector<int> left_to_right() const {
    const auto looks = sight(light_theme);
    // A grid of doors has the pick to its left and the other door to its right.
    std::vector order{1, 2, 0};
    if (looks.size() <= most_in_a_row)
      std::ranges::stable_sort(order, {}, [meant = doors_meant(looks)](int option) { return meant[option]; });
    return order;
  }

  std::vector<DoorLook> sight(const Theme& theme) const {
    if (!right_) return std::vector<DoorLook>(rules_.doors);
    const bool is_average = !story_.shown && (rules_.host == doors::Host::crawl || !rules_.priors.empty());
    return is_average ? any_offer(rules_.opened, theme) : doors_at_offer(rules_.doors, *example_seen(story_), theme);
  }

  void draw_option(Canvas& canvas, Rect area, const View& view, int option) const {
    const Theme& theme = canvas.theme();
    const Ballot& ballot = doors_ballot();
    const Colour colour = theme.*ballot.answers[option].colour;
    const int hands = view.votes[option];
    const std::string name(ballot.answers[option].label);
    // A vote that is still to be taken must not show its answer.
    const bool is_right = view.revealed && has_votes(view) && option == right_;
    canvas.offer(area, fmt::format("option {}", option), fmt::format("{}: {}", name, counted(hands, "hand")));
    const bool takes_typing = counter_.is_marked(option, view.votes) && !is_compact(canvas);
    card(canvas, area, colour, view.is_figure ? is_right : takes_typing);

    Rect inside = area.inset(is_compact(canvas) ? 5 : 10, is_compact(canvas) ? 4 : 7);
    label(canvas, (is_right ? "✓ " : "") + name, inside.cut_top(is_compact(canvas) ? 18 : inside.height * 0.3),
          {21, colour, Weight::bold, Align::centre});
    const int all = view.votes.total();
    bar(canvas, inside.cut_bottom(is_compact(canvas) ? 4 : 7, 2), all > 0 ? static_cast<double>(hands) / all : 0,
        colour);
    if (!view.is_figure) {
      const bool is_stacked = inside.width < 156 && inside.height > 70;
      const Rect between =
          stepper(canvas, is_stacked ? inside.cut_bottom(fingertip) : inside, name + " votes",
                  ballot.voting(view.votes, option, hands - 1), ballot.voting(view.votes, option, hands + 1), colour);
      if (!is_stacked) inside = between;
    }
    if (!view.is_figure || has_votes(view))
      label(canvas, with_separators(hands), inside,
            {is_low(canvas) ? 32.0 : 64.0, theme.ink, Weight::bold, Align::centre});
  }

  doors::Rules rules_;
  doors::Explanation story_;
  std::optional<int> right_;
  HandCounter counter_;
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
          .picture_options = door_picture_options,
          .role = SceneKind::Role::takes_vote};
}

}  // namespace monty
