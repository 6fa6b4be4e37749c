// The probability tree: multiply along each path, keep the paths that match what we saw, and divide.
#include <fmt/core.h>

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "stage/readout.h"
#include "topics/doors/view/case_tree.h"
#include "topics/doors/view/reasons/reasons.h"
#include "topics/doors/view/set/pictures.h"
#include "topics/doors/view/set/small_game.h"

namespace monty {
namespace {

/// "1/3 ÷ (1/6 + 1/3) = 2/3".
std::string the_sum(const doors::Explanation& explanation, doors::Strategy strategy, const Fraction& answer) {
  std::vector<std::string> seen;
  std::vector<std::string> won;
  for (const auto& each : explanation.cases) {
    for (const auto& branch : each.branches) {
      if (branch.seen) seen.push_back(chance_text(branch.chance));
      if (branch.seen && branch.example.wins(strategy)) won.push_back(chance_text(branch.chance));
    }
  }
  const auto sum = [](const std::vector<std::string>& terms) {
    return terms.empty() ? "0" : terms.size() == 1 ? terms[0] : "(" + join(terms, " + ") + ")";
  };
  return fmt::format("{} ÷ {} = {}", sum(won), seen.size() > 2 ? chance_text(explanation.seen) : sum(seen),
                     chance_text(answer));
}

void draw_sums(Canvas& canvas, Rect area, const doors::Explanation& explanation, const View& view) {
  if (!explanation.switch_wins) return;
  for (const auto strategy : {doors::Strategy::switch_door, doors::Strategy::stay}) {
    const bool is_stay = strategy == doors::Strategy::stay;
    const std::string sum =
        view.revealed ? the_sum(explanation, strategy, is_stay ? *explanation.stay_wins : *explanation.switch_wins)
                      : "?";
    label(canvas, is_stay ? tr("Stay: {sum}", sum) : tr("Switch: {sum}", sum),
          is_narrow(canvas) ? area.row(is_stay ? 1 : 0, 2) : area.column(is_stay ? 1 : 0, 2, 20),
          {is_compact(canvas) ? 17.0 : 23.0, colour_of(strategy, canvas.theme()), Weight::bold, Align::centre});
  }
}

/// Adds who wins after the host's move, and a picture of it. Until Reveal, its chances and its colour are held back.
void finish_host_node(Tree::Node& node, const doors::Branch& branch, Canvas& canvas, const doors::Rules& rules,
                      const View& view) {
  const GameVerdict verdict = verdict_on(branch.example, canvas.theme());
  if (!view.revealed) node.chance = node.product = std::nullopt;
  if (view.revealed && branch.seen) node.colour = verdict.colour;
  node.ending = branch.seen ? Tree::Ending{verdict.text, verdict.colour}
                            : Tree::Ending{is_narrow(canvas) ? tr("not seen") : tr("not what we saw")};
  node.draw_picture = [&](Rect place) {
    draw_small_game(canvas, place, rules.doors, branch.example, pictures_in(view), {.opacity = branch.seen ? 1 : 0.35});
  };
}

}  // namespace

void draw_tree(Canvas& canvas, Rect area, const doors::Rules& rules, const doors::Explanation& explanation,
               const View& view) {
  const Colour ink = canvas.theme().ink;
  draw_sums(canvas, area.cut_bottom(is_narrow(canvas) ? 44 : is_low(canvas) ? 21 : 32, 4), explanation, view);
  Tree tree = case_tree(explanation, [&](Tree::Node& leaf, const doors::Branch& branch) {
    finish_host_node(leaf, branch, canvas, rules, view);
  });
  tree.root.colour = ink;
  for (Tree::Node& node : tree.root.branches) node.colour = ink;
  draw_tree(canvas, area, tree);
}

}  // namespace monty
