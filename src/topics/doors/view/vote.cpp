// The vote on the doors: the moment of the offer, in the theatre.
#include "activities/predict/vote.h"

#include <algorithm>

#include "core/messages.h"
#include "stage/readout.h"
#include "topics/doors/view/ballot.h"
#include "topics/doors/view/reasons/reasons.h"
#include "topics/doors/view/rulebook.h"
#include "topics/doors/view/set/pictures.h"
#include "topics/doors/view/set/show.h"

namespace monty {
namespace {

class DoorsVote : public Vote {
 public:
  explicit DoorsVote(const Recipe& recipe)
      : Vote(recipe, "doors-play"),
        rules_(read_with_a_pick(recipe.settings)),
        story_(doors::explain(rules_)),
        right_(doors_ballot().right(recipe.settings)) {}

  Heading heading(const View& /*view*/) const override {
    const std::string question = tr("Switch, stay, or is there no difference?");
    if (!right_) return {tr("Under these rules the host never offers a switch"), rule_line(rules_)};
    // An unusual host is the whole point of the question, so he gets the headline.
    if (rules_.host != doors::Host::knowing) return {sentences({rule_line(rules_), question}), tell_sight(story_)};
    return {sentences({tell_sight(story_), question}), rule_line(rules_)};
  }

  std::string caption() const override { return tr("{rules} · a show of hands", doors::describe(rules_)); }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    // A phone on its side has no room for the way on.
    if (!is_low(canvas)) draw_foot(canvas, area, view);
    const Rect cards = cut_cards(canvas, area, is_low(canvas) ? 76 : area.height * 0.25);
    const auto looks = sight(canvas.theme());
    const auto first = [&](auto is_it) {
      const auto found = std::ranges::find_if(looks, is_it);
      return found == looks.end() ? std::nullopt : std::optional(static_cast<int>(found - looks.begin()));
    };
    draw_show(canvas, draw_theatre(canvas, area, !view.bare), looks, pictures_in(view),
              {.to_door = first([](const DoorLook& door) { return door.open > 0; }),
               .to = Gesture::offer,
               .lit = first([](const DoorLook& door) { return !door.tag.empty() && !door.is_pick; }),
               .light = 0});
    draw_cards(canvas, cards.limited(690, cards.height), view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    draw_doors(canvas, area, sight(canvas.theme()), pictures_in(view));
  }

 private:
  const Ballot& ballot() const override { return doors_ballot(); }
  Shown shown(const View& view) const override { return class_vote(view, right_); }

  std::vector<DoorLook> sight(const Theme& theme) const {
    if (!right_) return std::vector<DoorLook>(rules_.doors);
    const bool is_average = !story_.shown && (rules_.host == doors::Host::crawl || !rules_.priors.empty());
    return is_average ? any_offer(rules_.opened, theme) : doors_at_offer(rules_.doors, *example_seen(story_), theme);
  }

  doors::Rules rules_;
  doors::Explanation story_;
  std::optional<int> right_;
};

}  // namespace

SceneKind doors_vote_scene(const Topic& topic) {
  SceneKind kind = predict_scene(topic);
  kind.make = construct<DoorsVote>;
  kind.shows_own_art = true;
  return kind;
}

}  // namespace monty
