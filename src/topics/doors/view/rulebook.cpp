#include "topics/doors/view/rulebook.h"

#include "core/messages.h"
#include "core/text.h"
#include "stage/plain_rulebook.h"
#include "stage/readout.h"

namespace monty {
namespace {

namespace rule = doors::setting;

bool matters(const Setting& setting, const SceneKind& kind, const Settings& settings) {
  if (&setting == &rule::bias) return settings.choice(rule::host) == static_cast<int>(doors::Host::biased);
  if (&setting == &rule::pick) return !kind.is_played();
  if (&setting != &rule::switch_chance) return true;
  return kind.takes(rule::strategies) &&
         std::ranges::count(doors::read_strategies(settings), doors::Strategy::random) > 0;
}

Settings essence(const Settings& settings) {
  Settings rules = without_defaults(doors::rule_settings(), settings);
  if (rules.has(rule::opened) &&
      rules.number(rule::opened) == rules.number(rule::doors) - rules.number(rule::cars) - 1) {
    rules.erase(rule::opened);
  }
  return rules;
}

}  // namespace

const Rulebook& doors_rulebook() {
  static const Rulebook book{doors::rule_settings(), doors::presets(), doors::mend_rules, matters, essence};
  return book;
}

std::string rule_line(const doors::Rules& rules) {
  std::string line = doors::describe_host(rules);
  if (rules.priors.empty()) return line;
  if (rules.priors.size() > 5) return sentences({line, tr("The car favours some doors.")});
  std::vector<std::string> chances(rules.priors.size());
  std::ranges::transform(rules.priors, chances.begin(), brief);
  return sentences({line, tr("The car's chances, door by door: {chances}.", join(chances, ", "))});
}

}  // namespace monty
