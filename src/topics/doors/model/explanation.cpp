#include "topics/doors/model/explanation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/messages.h"
#include "topics/doors/model/exact.h"
#include "topics/doors/model/play.h"

namespace monty::doors {
namespace {

constexpr int most_games = 1200;
constexpr std::string_view no_offer_label = translatable("No offer");

/// The examples are the same every time, so that a figure is.
StreamLuck example_luck() { return StreamLuck({Seed{}, Purpose::decoration}); }

/// The labels that say "the car" where there is one, and "a car" where there are several.
struct CarLabels {
  std::string_view shown, picked, behind_other_door, found_by_switching;
};

CarLabels car_labels(const Rules& rules) {
  if (rules.cars == 1) {
    return {translatable("Host shows the car"), translatable("Your pick is the car"),
            translatable("The other door has the car"), translatable("Switching finds the car")};
  }
  return {translatable("Host shows a car"), translatable("Your pick is a car"),
          translatable("The other door has a car"), translatable("Switching finds a car")};
}

/// With uneven priors, no one door can stand for a random pick.
bool pick_matters(const Rules& rules) {
  return !rules.pick && std::ranges::adjacent_find(rules.priors, std::not_equal_to()) != rules.priors.end();
}

Case case_of_car(const Rules& rules, int pick, int car) {
  Case result{.label = {translatable("Car behind {door}"), car}, .chance = chance_of_car(rules, car)};
  StreamLuck luck = example_luck();
  for (const auto& opened : std::vector<std::vector<int>>{{0}, {1}, {2}, {}}) {
    Game game{.cars = {car}, .pick = pick};
    open_doors(rules, game, opened, luck);
    const Fraction given = chance_of_opening(rules, game);
    if (given == 0) continue;
    const NodeLabel label =
        game.outcome == Outcome::offer
            ? NodeLabel{translatable("Host opens {door}"), opened.front()}
            : NodeLabel{game.outcome == Outcome::no_offer ? no_offer_label : car_labels(rules).shown};
    result.branches.push_back({.label = label, .given = given, .example = game});
  }
  return result;
}

std::vector<Case> cases_by_car(const Rules& rules, int pick) {
  std::vector<Case> cases;
  for (const int car : doors_where(rules, [&](int door) { return chance_of_car(rules, door) > 0; })) {
    cases.push_back(case_of_car(rules, pick, car));
  }
  return cases;
}

Case folded_case(const Rules& rules, bool pick_is_car, const Fraction& chance) {
  const CarLabels car = car_labels(rules);
  Case result{.label = {pick_is_car ? car.picked : translatable("Your pick is a goat")}, .chance = chance};
  int pick = rules.pick.value_or(0);
  // A random pick's example needs a door at which this case can happen.
  while (chance_of_car(rules, pick) == (pick_is_car ? 0 : 1)) ++pick;

  StreamLuck luck = example_luck();
  const auto add = [&](std::string_view label, const Fraction& given, bool offer, bool switch_wins) {
    if (given == 0) return;
    const Game example = fill_in(rules, {pick, pick_is_car, offer, switch_wins}, luck, luck);
    result.branches.push_back({.label = {label}, .given = given, .example = example});
  };
  const auto [offer, switch_wins] = prospects(rules, pick_is_car);
  const bool leaves_one = rules.opened == rules.doors - 2;
  add(leaves_one ? car.behind_other_door : car.found_by_switching, offer * switch_wins, true, true);
  add(leaves_one ? translatable("The other door has a goat") : translatable("Switching finds a goat"),
      offer * (1 - switch_wins), true, false);
  add(rules.host == Host::ignorant ? car.shown : no_offer_label, 1 - offer, false, false);
  return result;
}

std::vector<Case> folded_cases(const Rules& rules) {
  const Fraction car = chance_pick_is_car(rules);
  std::vector<Case> cases;
  if (car > 0) cases.push_back(folded_case(rules, true, car));
  if (car < 1) cases.push_back(folded_case(rules, false, 1 - car));
  return cases;
}

std::vector<Branch*> branches_of(Explanation& explanation) {
  std::vector<Branch*> branches;
  for (Case& each : explanation.cases) {
    for (Branch& branch : each.branches) branches.push_back(&branch);
  }
  return branches;
}

/// Where there is never an offer, it is the sight that a knowing host could give.
int highest_door_shown(Explanation& explanation) {
  int highest = -1;
  for (const Branch* branch : branches_of(explanation)) {
    if (branch->example.outcome == Outcome::offer) highest = std::max(highest, branch->example.opened.front());
  }
  return highest >= 0 ? highest : explanation.pick == 2 ? 1 : 2;
}

void weigh_branches(Explanation& explanation) {
  Fraction switch_wins;
  Fraction stay_wins;
  for (Case& each : explanation.cases) {
    for (Branch& branch : each.branches) {
      const Game& game = branch.example;
      branch.chance = each.chance * branch.given;
      branch.seen = game.outcome == Outcome::offer && (!explanation.shown || game.is_opened(*explanation.shown));
      if (!branch.seen) continue;
      explanation.seen += branch.chance;
      if (game.wins(Strategy::switch_door)) switch_wins += branch.chance;
      if (game.wins(Strategy::stay)) stay_wins += branch.chance;
    }
  }
  if (explanation.seen == 0) return;
  explanation.switch_wins = switch_wins / explanation.seen;
  explanation.stay_wins = stay_wins / explanation.seen;
}

std::optional<int> games_for_whole_counts(const std::vector<Branch*>& branches, int about_games) {
  int fewest = 1;
  for (const Branch* branch : branches) {
    const Fraction denominator = branch->chance.denominator();
    if (denominator > most_games) return {};
    fewest = std::lcm(fewest, static_cast<int>(*denominator.floor()));
    if (fewest > most_games) return {};
  }
  return fewest * std::max(1, (about_games + fewest / 2) / fewest);
}

void share_out_games(Explanation& explanation, int about_games) {
  std::vector<Branch*> branches = branches_of(explanation);
  const auto whole = games_for_whole_counts(branches, about_games);
  const bool any_rare = std::ranges::any_of(branches, [&](auto* branch) { return branch->chance * about_games < 1; });
  explanation.rounded = !whole;
  explanation.games = whole.value_or(any_rare ? most_games : about_games);

  int left = explanation.games;
  for (Branch* branch : branches) {
    branch->games = static_cast<int>(*(branch->chance * explanation.games).floor());
    left -= branch->games;
  }
  const auto shortfall = [&](const Branch* branch) { return branch->chance * explanation.games - branch->games; };
  for (; left > 0; --left) ++std::ranges::max(branches, {}, shortfall)->games;
  for (Case& each : explanation.cases) {
    for (const Branch& branch : each.branches) each.games += branch.games;
  }
}

bool misleads(const Explanation& explanation, Strategy strategy, const std::optional<Fraction>& exact) {
  constexpr double tolerance = 0.02;
  if (!exact) return false;
  const Tally tally = seen_wins(explanation, strategy);
  return tally.games == 0 || std::abs(*tally.rate() - exact->value()) > tolerance ||
         (tally.wins == 0) != (*exact == 0) || (tally.wins == tally.games) != (*exact == 1);
}

Explanation explain_sight(const Rules& rules, std::optional<int> shown, int about_games) {
  Explanation explanation{.start = {translatable("You pick a door at random")}, .opened = rules.opened};
  if (!pick_matters(rules)) {
    explanation.pick = rules.pick.value_or(0);
    explanation.start = {translatable("You pick Door {door}"), *explanation.pick};
  }
  if (rules.doors == 3 && explanation.pick) {
    explanation.cases = cases_by_car(rules, *explanation.pick);
    explanation.shown = shown ? *shown : highest_door_shown(explanation);
  } else {
    explanation.cases = folded_cases(rules);
  }
  weigh_branches(explanation);
  share_out_games(explanation, about_games);
  explanation.counts_mislead = misleads(explanation, Strategy::switch_door, explanation.switch_wins) ||
                               misleads(explanation, Strategy::stay, explanation.stay_wins);
  return explanation;
}

}  // namespace

std::string NodeLabel::shown() const { return translated(message, door + 1); }

Explanation explain(const Rules& rules, int about_games) { return explain_sight(rules, std::nullopt, about_games); }

Tally seen_wins(const Explanation& explanation, Strategy strategy) {
  Tally tally;
  for (const Case& each : explanation.cases) {
    for (const Branch& branch : each.branches) {
      const auto games = static_cast<std::uint64_t>(branch.seen ? branch.games : 0);
      tally += {branch.example.wins(strategy) ? games : 0, games};
    }
  }
  return tally;
}

std::vector<HostCase> compare_hosts(const Rules& rules) {
  const std::optional<int> shown = explain(rules).shown;
  std::vector<HostCase> hosts;
  for (std::size_t position = 0; position < host_choices.size(); ++position) {
    const auto host = static_cast<Host>(position);
    if (host == Host::biased && rules.doors != 3) continue;
    Rules his = rules;
    his.host = host;
    if (host == Host::biased && rules.host != Host::biased) his.bias = {1, 4};
    hosts.push_back({his, explain_sight(his, shown, usual_games)});
  }
  return hosts;
}

}  // namespace monty::doors
