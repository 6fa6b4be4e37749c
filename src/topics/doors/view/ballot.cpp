#include "topics/doors/view/ballot.h"

#include "core/messages.h"
#include "topics/doors/model/exact.h"

namespace monty {
namespace {

/// Nothing when there is never an offer to vote on.
std::optional<int> better_choice(const std::optional<Fraction>& switching, const std::optional<Fraction>& staying) {
  if (!switching || !staying) return {};
  return *switching > *staying ? 0 : *switching < *staying ? 1 : 2;
}

std::optional<int> right_choice_at_the_offer(const Settings& settings) {
  const auto offer = doors::explain(read_with_a_pick(settings));
  return better_choice(offer.switch_wins, offer.stay_wins);
}

}  // namespace

const Ballot& doors_ballot() {
  static const Ballot ballot{.answers = {{"switch", translatable("Switch")},
                                         {"stay", translatable("Stay")},
                                         {"no difference", translatable("No difference")}},
                             // Stay is then under the usual pick, which is Door 1.
                             .order = {1, 0, 2},
                             .name = "doors",
                             .right = right_choice_at_the_offer};
  return ballot;
}

doors::Rules read_with_a_pick(const Settings& settings) {
  doors::Rules rules = doors::read_rules(settings);
  rules.pick = rules.pick.value_or(0);
  return rules;
}

std::optional<int> right_vote_for_all_offers(const Settings& settings) {
  const doors::Rules rules = doors::read_rules(settings);
  const auto overall = better_choice(doors::exact_rates(rules, doors::Strategy::switch_door).given_offer,
                                     doors::exact_rates(rules, doors::Strategy::stay).given_offer);
  return overall == right_choice_at_the_offer(settings) ? overall : std::nullopt;
}

}  // namespace monty
