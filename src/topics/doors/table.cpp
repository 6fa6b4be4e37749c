#include "topics/doors/table.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/messages.h"
#include "core/text.h"
#include "experiment/evens.h"
#include "topics/doors/model/exact.h"

namespace monty {
namespace {

/// A pair can only switch or stay in a game with an offer.
std::vector<std::optional<Fraction>> chances_given_offer(const Settings& settings) {
  const doors::Rules rules = doors::read_rules(settings);
  return {doors::exact_rates(rules, doors::Strategy::switch_door).given_offer,
          doors::exact_rates(rules, doors::Strategy::stay).given_offer};
}

std::string remark_on_switching(const ClassRow& total, const Settings& settings) {
  const Tally switched = total.tallies.at(0);
  return switched.games > 0 && looks_even(doors::read_rules(settings)) ? if_it_were_evens(switched) : "";
}

}  // namespace

const TableKind& doors_table() {
  static const TableKind kind{
      .name = "doors",
      .columns = {{"switch", translatable("Switch"), translatable("Switching wins")},
                  {"stay", translatable("Stay"), translatable("Staying wins")}},
      .rules_key = [](const Settings& rules) { return rules_key(doors::read_rules(rules)); },
      .chances = chances_given_offer,
      .rules = doors::rule_settings(),
      .has_strategies = true,
      .remark = remark_on_switching,
      .describe = [](const Settings& rules) { return doors::describe(doors::read_rules(rules)); }};
  return kind;
}

bool looks_even(const doors::Rules& rules) { return rules.opened == rules.doors - 2; }

std::string rules_key(const doors::Rules& rules) {
  std::string key =
      fmt::format("doors={} cars={} opened={} host={}", rules.doors, rules.cars, rules.opened, doors::name(rules.host));
  if (rules.host == doors::Host::biased) key += " bias=" + rules.bias.text();
  // While every door is as likely as the next, the first pick does not matter.
  if (std::ranges::all_of(rules.priors, [&](const Fraction& prior) { return prior == rules.priors.front(); }))
    return key;
  std::vector<std::string> priors(rules.priors.size());
  std::ranges::transform(rules.priors, priors.begin(), &Fraction::text);
  key += " priors=" + join(priors, ",");
  return rules.pick ? fmt::format("{} pick={}", key, *rules.pick + 1) : key;
}

}  // namespace monty
