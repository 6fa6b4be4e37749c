#include "topics/doors/model/solution.h"

#include <fmt/core.h>

#include <utility>

#include "core/numbers.h"
#include "core/text.h"
#include "topics/doors/model/exact.h"
#include "topics/doors/model/explanation.h"

namespace monty::doors {
namespace {

constexpr int most_doors_listed = 8;

Value opened_value(const OpenedCase& each) {
  return object({{"opened", list_of(each.opened, [](int door) { return door + 1; })},
                 {"chance", each.chance},
                 {"switch", each.switch_wins},
                 {"stay", each.stay_wins}});
}

Passage opened_passage(const std::vector<OpenedCase>& cases) {
  Passage passage{"\n", {{"Host opens", "Chance of this offer", "Then switching wins", "Then staying wins"}}};
  for (const auto& [opened, chance, switch_wins, stay_wins] : cases) {
    passage.table.push_back({doors_text(opened), exact_text(chance), exact_text(switch_wins), exact_text(stay_wins)});
  }
  return passage;
}

std::string winners(const Game& game) {
  const bool switching = game.wins(Strategy::switch_door);
  const bool staying = game.wins(Strategy::stay);
  return switching && staying ? "either" : switching ? "switch" : staying ? "stay" : "neither";
}

Passage cases_passage(const Explanation& explanation) {
  const std::string opened = explanation.shown         ? fmt::format("Door {}", *explanation.shown + 1)
                             : explanation.opened == 1 ? "a door"
                                                       : counted_doors(explanation.opened);
  Passage passage{fmt::format("\nImagine {}{}. {} in each.\nSay we saw that the host opened {} and showed {}.\n\n",
                              counted(explanation.games, game_noun), explanation.rounded ? ", with rounded counts" : "",
                              explanation.start.shown(), opened, explanation.opened == 1 ? "a goat" : "only goats"),
                  {{"Case", "What happens", "Who wins", "Matches", "Games"}},
                  4};
  for (const Case& each : explanation.cases) {
    std::string label = fmt::format("{} ({})", each.label.shown(), with_separators(each.games));
    for (const Branch& branch : each.branches) {
      passage.table.push_back({std::exchange(label, ""), branch.label.shown(), winners(branch.example),
                               branch.seen ? "yes" : "no", with_separators(branch.games)});
    }
  }
  return passage;
}

std::string conclusion(const Explanation& explanation) {
  if (explanation.seen == 0) return "Under these rules what we saw cannot happen.\n";
  const std::string switch_wins = exact_text(explanation.switch_wins);
  const std::string stay_wins = exact_text(explanation.stay_wins);
  if (explanation.counts_mislead) {
    return fmt::format(
        "Some of these cases are too rare to count in whole games, so the answer is worked in fractions.\n"
        "After what we saw, switching wins with chance {}, and staying with chance {}.\n",
        switch_wins, stay_wins);
  }
  const Tally switching = seen_wins(explanation, Strategy::switch_door);
  const Tally staying = seen_wins(explanation, Strategy::stay);
  return fmt::format("What we saw happens in {}.\nSwitching wins {} of them: {}.\nStaying wins {} of them: {}.\n",
                     counted(switching.games, game_noun), with_separators(switching.wins), switch_wins,
                     with_separators(staying.wins), stay_wins);
}

}  // namespace

Report solution(const Rules& rules) {
  Report report{.headline = describe(rules)};
  Passage chances{describe_host(rules) + "\n\n", {{"Strategy", "Wins, of all games", "Wins, given an offer"}}};
  Record strategies;
  for (const Strategy strategy : all_strategies) {
    const auto [overall, given_offer] = exact_rates(rules, strategy);
    chances.table.push_back({name(strategy), exact_text(overall), exact_text(given_offer)});
    report.csv.push_back({{"strategy", name(strategy)}, {"overall", overall}, {"given_offer", given_offer}});
    strategies.emplace_back(name(strategy), object({{"overall", object({{"exact", overall}})},
                                                    {"given_offer", object({{"exact", given_offer}})}}));
  }
  report.text = {chances};
  report.json = {{"rules", rules_value(rules)}, {"strategies", object(strategies)}};

  const std::vector<OpenedCase> cases = by_opened(rules);
  if (rules.pick && rules.doors <= most_doors_listed)
    report.json.emplace_back("by_opened", list_of(cases, opened_value));
  if (!cases.empty()) report.text.push_back(opened_passage(cases));

  const Explanation explanation = explain(rules);
  report.text.push_back(cases_passage(explanation));
  report.text.push_back({'\n' + conclusion(explanation)});
  return report;
}

Value rules_value(const Rules& rules) {
  return object(
      {{"doors", rules.doors},
       {"cars", rules.cars},
       {"opened", rules.opened},
       {"host", name(rules.host)},
       {"bias", rules.host == Host::biased ? Value(rules.bias) : Value()},
       {"priors", rules.priors.empty() ? Value() : list_of(rules.priors, [](const Fraction& prior) { return prior; })},
       {"pick", rules.pick ? Value(*rules.pick + 1) : Value()},
       {"switch_chance", rules.switch_chance}});
}

std::string doors_text(const std::vector<int>& doors) {
  std::string text;
  for (const int door : doors) text.append(text.empty() ? "" : " ").append(std::to_string(door + 1));
  return text;
}

}  // namespace monty::doors
