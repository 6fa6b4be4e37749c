#include "topics/doors/view/questions.h"

#include "core/messages.h"
#include "topics/doors/model/exact.h"
#include "topics/doors/model/explanation.h"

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

QuestionTree doors_tree(const Settings& settings) {
  const doors::Explanation explanation = doors::explain(doors::read_rules(settings));
  QuestionTree tree{{}, {explanation.start.shown(), tr("Then")}, tr("Switch or stay: which wins?")};
  for (const doors::Case& each : explanation.cases) {
    QuestionTree::Branch& stem = tree.branches.emplace_back(QuestionTree::Branch{each.label.shown(), each.chance});
    for (const doors::Branch& branch : each.branches)
      stem.branches.push_back({branch.label.shown(), branch.given, winner_of(branch.example)});
  }
  return tree;
}

}  // namespace

const QuestionSource doors_questions{doors_facts, doors_tree};

}  // namespace monty
