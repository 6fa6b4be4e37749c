// The probability tree: multiply along each path, keep the paths that match what we saw, and divide.
#include <fmt/core.h>

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "draw/charts/tree.h"
#include "draw/widgets.h"
#include "stage/readout.h"
#include "topics/doors/view/reasons/reasons.h"
#include "topics/doors/view/set/pictures.h"
#include "topics/doors/view/set/small_game.h"

namespace monty {
namespace {

/// "1/3 ÷ (1/6 + 1/3) = 2/3".
std::string the_sum(const doors::Explanation& story, doors::Strategy strategy, const Fraction& answer) {
  std::vector<std::string> seen;
  std::vector<std::string> won;
  for (const auto& each : story.cases) {
    for (const auto& branch : each.branches) {
      if (branch.seen) seen.push_back(chance_text(branch.chance));
      if (branch.seen && branch.example.wins(strategy)) won.push_back(chance_text(branch.chance));
    }
  }
  const auto sum = [](const std::vector<std::string>& terms) {
    return terms.empty() ? "0" : terms.size() == 1 ? terms[0] : "(" + join(terms, " + ") + ")";
  };
  return fmt::format("{} ÷ {} = {}", sum(won), seen.size() > 2 ? chance_text(story.seen) : sum(seen),
                     chance_text(answer));
}

void draw_sums(Canvas& canvas, Rect area, const doors::Explanation& story, const View& view) {
  if (!story.switch_wins) return;
  for (const auto strategy : {doors::Strategy::switch_door, doors::Strategy::stay}) {
    const bool is_stay = strategy == doors::Strategy::stay;
    const std::string sum =
        view.revealed ? the_sum(story, strategy, is_stay ? *story.stay_wins : *story.switch_wins) : "?";
    label(canvas, is_stay ? tr("Stay: {sum}", sum) : tr("Switch: {sum}", sum),
          is_narrow(canvas) ? area.row(is_stay ? 1 : 0, 2) : area.column(is_stay ? 1 : 0, 2, 20),
          {is_compact(canvas) ? 17.0 : 23.0, colour_of(strategy, canvas.theme()), Weight::bold, Align::centre});
  }
}

/// What the host does in one case, and who wins after it. Until Reveal, its chances and its colour are held back.
Tree::Node host_node(Canvas& canvas, const doors::Rules& rules, const doors::Branch& branch, const View& view) {
  const GameVerdict verdict = verdict_on(branch.example, canvas.theme());
  Tree::Node node{.label = branch.label.shown(), .is_left_out = !branch.seen};
  if (view.revealed) {
    node.chance = branch.given;
    node.product = branch.chance;
    if (branch.seen) node.colour = verdict.colour;
  }
  node.ending = branch.seen ? Tree::Ending{verdict.text, verdict.colour}
                            : Tree::Ending{is_narrow(canvas) ? tr("not seen") : tr("not what we saw")};
  node.draw_picture = [&](Rect place) {
    draw_small_game(canvas, place, rules.doors, branch.example, pictures_in(view), {.opacity = branch.seen ? 1 : 0.35});
  };
  return node;
}

}  // namespace

void draw_tree(Canvas& canvas, Rect area, const doors::Rules& rules, const doors::Explanation& story,
               const View& view) {
  const Colour ink = canvas.theme().ink;
  draw_sums(canvas, area.cut_bottom(is_narrow(canvas) ? 44 : is_low(canvas) ? 21 : 32, 4), story, view);
  Tree tree{.root = {.label = story.start.shown(), .colour = ink}};
  for (const auto& each : story.cases) {
    Tree::Node& node = tree.root.branches.emplace_back(Tree::Node{each.label.shown(), each.chance, ink});
    for (const auto& branch : each.branches) node.branches.push_back(host_node(canvas, rules, branch, view));
  }
  draw_tree(canvas, area, tree);
}

}  // namespace monty
