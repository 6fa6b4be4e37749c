#include "topics/doors/view/questions.h"

#include "core/messages.h"
#include "topics/doors/model/exact.h"
#include "topics/doors/model/explanation.h"
#include "topics/doors/view/case_tree.h"

namespace monty {
namespace {

Facts doors_facts(const Settings& settings) {
  const doors::Rules rules = doors::read_rules(settings);
  Facts facts{{"offer", doors::chance_of_offer(rules)}, {"opened", Fraction(rules.opened)}};
  for (const doors::Strategy strategy : doors::all_strategies) {
    if (const auto wins = doors::exact_rates(rules, strategy).given_offer) facts.emplace(doors::name(strategy), *wins);
  }
  return facts;
}

std::string winner_of(const doors::Game& game) {
  const bool stay_wins = game.wins(doors::Strategy::stay);
  if (game.wins(doors::Strategy::switch_door)) return stay_wins ? tr("Both") : tr("Switch");
  return stay_wins ? tr("Stay") : tr("Neither");
}

Tree doors_tree(const Settings& settings) {
  Tree tree = case_tree(doors::explain(doors::read_rules(settings)), [](Tree::Node& leaf, const doors::Branch& branch) {
    leaf.ending.text = winner_of(branch.example);
  });
  tree.headings = {tree.root.label, tr("Then")};
  tree.ending_heading = tr("Switch or stay: which wins?");
  return tree;
}

}  // namespace

const QuestionSource doors_questions{doors_facts, doors_tree};

}  // namespace monty
