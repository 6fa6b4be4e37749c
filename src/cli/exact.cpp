// `monty exact doors`: the chances as fractions, and the reason for them as counts of games.
#include "experiments/doors/exact.h"

#include <fmt/core.h>

#include <utility>

#include "cli/command.h"
#include "cli/json.h"
#include "cli/terminal.h"
#include "core/text.h"
#include "experiments/doors/explanation.h"

namespace monty::cli {
namespace {

using doors::Strategy;

constexpr Setting strategies = [] {
  Setting setting = doors::setting::strategies;
  setting.help = "Taken as in `simulate`, though all three are always given";
  return setting;
}();

std::vector<StrategyRates> all_rates(const doors::Rules& rules) {
  std::vector<StrategyRates> rates;
  for (const Strategy strategy : {Strategy::switch_door, Strategy::stay, Strategy::random}) {
    const auto [overall, given_offer] = doors::exact_rates(rules, strategy);
    rates.push_back({strategy, {.exact = overall}, {.exact = given_offer}});
  }
  return rates;
}

Table chances(const doors::Rules& rules, Row headings, std::string (*cell)(const std::optional<Fraction>&)) {
  Table table{std::move(headings)};
  for (const auto& [strategy, overall, given_offer] : all_rates(rules)) {
    table.push_back({doors::name(strategy), cell(overall.exact), cell(given_offer.exact)});
  }
  return table;
}

std::string opened_table(const doors::Rules& rules) {
  Table table{{"Host opens", "Chance of this offer", "Then switching wins", "Then staying wins"}};
  for (const auto& [opened, chance, switch_wins, stay_wins] : doors::by_opened(rules)) {
    table.push_back({doors_text(opened), exact_text(chance), exact_text(switch_wins), exact_text(stay_wins)});
  }
  return table.size() > 1 ? '\n' + aligned(table) : "";
}

std::string winners(const doors::Game& game) {
  const bool switching = game.wins(Strategy::switch_door);
  const bool staying = game.wins(Strategy::stay);
  return switching && staying ? "either" : switching ? "switch" : staying ? "stay" : "neither";
}

std::string cases_table(const doors::Explanation& explanation) {
  Table table{{"Case", "What happens", "Who wins", "Matches", "Games"}};
  for (const doors::Case& each : explanation.cases) {
    std::string label = fmt::format("{} ({})", each.label, with_separators(each.games));
    for (const doors::Branch& branch : each.branches) {
      table.push_back({std::exchange(label, ""), branch.label, winners(branch.example), branch.seen ? "yes" : "no",
                       with_separators(branch.games)});
    }
  }
  return aligned(table, 4);
}

/// Of the games that match what we saw.
Tally seen_wins(const doors::Explanation& explanation, Strategy strategy) {
  Tally tally;
  for (const doors::Case& each : explanation.cases) {
    for (const doors::Branch& branch : each.branches) {
      const auto games = static_cast<std::uint64_t>(branch.seen ? branch.games : 0);
      tally += {branch.example.wins(strategy) ? games : 0, games};
    }
  }
  return tally;
}

std::string conclusion(const doors::Explanation& explanation) {
  if (explanation.seen == 0) return "Under these rules what we saw cannot happen.\n";
  const Tally switching = seen_wins(explanation, Strategy::switch_door);
  const Tally staying = seen_wins(explanation, Strategy::stay);
  return fmt::format("What we saw happens in {}.\nSwitching wins {} of them: {}.\nStaying wins {} of them: {}.\n",
                     counted(switching.games, "game"), with_separators(switching.wins),
                     exact_text(explanation.switch_wins), with_separators(staying.wins),
                     exact_text(explanation.stay_wins));
}

std::string reasoning(const doors::Explanation& explanation) {
  return fmt::format("\nImagine {}{}. {} in each.\nSay we saw that {}.\n\n{}\n{}", counted(explanation.games, "game"),
                     explanation.rounded ? ", with rounded counts" : "", explanation.start, explanation.sight,
                     cases_table(explanation), conclusion(explanation));
}

std::string report(const doors::Rules& rules) {
  return fmt::format("{}\n{}\n\n{}{}{}", painted(doors::describe(rules), Paint::strong), doors::describe_host(rules),
                     aligned(chances(rules, {"Strategy", "Wins, of all games", "Wins, given an offer"}, exact_text)),
                     opened_table(rules), reasoning(doors::explain(rules)));
}

Status exact_doors(const Call& call) {
  const doors::Rules rules = doors::read_rules(call.settings);
  call.settings.check(strategies);
  switch (read_style(call.settings)) {
    case Style::json: print(exact_json(rules, all_rates(rules))); break;
    case Style::csv: print(csv_text(chances(rules, {"strategy", "overall", "given_offer"}, fraction_cell))); break;
    case Style::table: print(report(rules));
  }
  return success;
}

}  // namespace

Command exact_doors_command() {
  return {.name = "exact doors",
          .summary = "Give the exact chances, and the reasoning in counts",
          .example = "monty exact doors --host crawl --pick 1",
          .options = doors::rule_settings() + SettingList{&strategies, &option::json, &option::csv},
          .run = exact_doors};
}

}  // namespace monty::cli
