#include "topics/doors/view/ballot.h"

#include "core/messages.h"
#include "topics/doors/model/exact.h"

namespace monty {

const Ballot& doors_ballot() {
  static const Ballot ballot{.answers = {{"switch", translatable("Switch")},
                                         {"stay", translatable("Stay")},
                                         {"no difference", translatable("No difference")}},
                             // Stay is then under the usual pick, which is Door 1.
                             .order = {1, 0, 2},
                             .name = "doors",
                             .right = [](const Settings& settings) { return right_vote(doors::read_rules(settings)); }};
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
