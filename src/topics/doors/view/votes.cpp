#include "topics/doors/view/votes.h"

#include "topics/doors/model/exact.h"

namespace monty {

const Ballot& doors_ballot() {
  static const Ballot ballot{"doors",
                             {{"switch", "Switch", &Theme::switching},
                              {"stay", "Stay", &Theme::staying},
                              {"no difference", "No difference", &Theme::third}},
                             "use three counts up to 9999, for switch, stay and no difference: 5,8,15",
                             [](const Settings& settings) { return right_vote(doors::read_rules(settings)); }};
  return ballot;
}

std::optional<int> right_vote(const std::optional<Fraction>& switching, const std::optional<Fraction>& staying) {
  if (!switching || !staying) return {};
  return *switching > *staying ? 0 : *switching < *staying ? 1 : 2;
}

std::optional<int> right_vote(const doors::Rules& rules) {
  return right_vote(doors::exact_rates(rules, doors::Strategy::switch_door).given_offer,
                    doors::exact_rates(rules, doors::Strategy::stay).given_offer);
}

}  // namespace monty
