#include "topics/doors/view/cups.h"

#include <algorithm>

#include "core/text.h"
#include "stage/readout.h"
#include "topics/doors/model/exact.h"
#include "topics/doors/table.h"
#include "topics/doors/view/ballot.h"

namespace monty {
namespace {

std::string hiding_the_coins(const doors::Rules& rules) {
  if (rules.priors.size() > 8)
    return tr("The host hides the coin in secret, with each cup's chance as Settings gives it.");
  if (!rules.priors.empty()) {
    std::vector<std::string> chances(rules.priors.size());
    std::ranges::transform(rules.priors, chances.begin(), brief);
    return tr("The host hides the coin in secret, with these chances, cup by cup: {chances}.", join(chances, ", "));
  }
  if (rules.doors == 3) {
    return tr(
        "The host rolls the die in secret. 1 or 2 puts the coin under the first cup, 3 or 4 the second, 5 or 6 the "
        "third.");
  }
  return trn("The host hides a coin under one of {cups}, at random and in secret.",
             "The host hides coins under {count} of {cups}, one to a cup, at random and in secret.", rules.cars,
             trn("{count} cup", "{count} cups", rules.doors));
}

/// While every cup is as likely as the next, the first pick does not matter.
std::string pointing_at_a_cup(const doors::Rules& rules) {
  if (rules.pick) return tr("The contestant points at cup {number}.", *rules.pick + 1);
  return rules.priors.empty() ? tr("The contestant points at a cup.")
                              : tr("The contestant points at a cup chosen at random.");
}

std::string lifting_cups(const doors::Rules& rules) {
  switch (rules.host) {
    case doors::Host::knowing:
      if (rules.doors == 3)
        return tr(
            "The host lifts another cup, always an empty one. With two to choose from, an odd roll means the left.");
      return trn("The host lifts another cup, chosen at random from the empty ones.",
                 "The host lifts {count} other cups, chosen at random from the empty ones.", rules.opened);
    case doors::Host::ignorant:
      return trn("The host lifts another cup, chosen at random. If a coin shows, the game does not count.",
                 "The host lifts {count} other cups, chosen at random. If a coin shows, the game does not count.",
                 rules.opened);
    case doors::Host::crawl:
      return trn("Of the other cups, the host lifts the first empty one from the left.",
                 "Of the other cups, the host lifts the first {count} empty ones from the left.", rules.opened);
    case doors::Host::biased:
      return tr(
          "The host lifts another cup, always an empty one. With two to choose from, it is the right with chance "
          "{chance}.",
          brief(rules.bias));
    case doors::Host::devil:
      return trn("If that cup has a coin, the host lifts another, an empty one. If not, the game does not count.",
                 "If that cup has a coin, the host lifts {count} others, all empty. If not, the game does not count.",
                 rules.opened);
    case doors::Host::angel: break;
  }
  return trn("If that cup is empty, the host lifts another empty one. If not, the game does not count.",
             "If that cup is empty, the host lifts {count} other empty ones. If not, the game does not count.",
             rules.opened);
}

std::string playing_the_games(const doors::Rules& rules) {
  const Fraction offer = doors::chance_of_offer(rules);
  if (offer == 0) return tr("No game can count under these rules. Change them in Settings.");
  return sentences({offer == 1 ? tr("Play 20 games switching. Swap roles, and play 20 staying.")
                               : tr("Switch until 20 games count. Swap roles, and stay until 20 count."),
                    looks_even(rules) ? "" : tr("To switch, take another cup at random."),
                    tr("Report your wins for each.")});
}

std::string rule_in_class(const doors::Rules& rules) {
  const std::string host =
      sentences({doors::describe_host(rules), rules.priors.empty() ? "" : tr("The car favours some doors.")});
  return rules.doors == 3 ? host : tr("{doors}. {rule}", doors::counted_doors(rules.doors), host);
}

ClassPlan plan_with_cups(const Settings& settings) {
  const doors::Rules rules = doors::read_rules(settings);
  return {.finding = translatable_plural("In one group, switching won {switching} and staying {staying}",
                                         "Across {count} groups, switching won {switching} and staying {staying}"),
          .instructions = {{"die", hiding_the_coins(rules)},
                           {"cups", pointing_at_a_cup(rules)},
                           {"cup-lifted", lifting_cups(rules)},
                           {"tally", playing_the_games(rules)}},
          .rule = rule_in_class(rules),
          .lane_names = {tr("Switching"), tr("Staying")},
          .marks_evens = looks_even(rules),
          .right_vote = right_vote_for_all_offers(settings)};
}

}  // namespace

Pooling playing_with_cups() {
  return {.noun = doors::game_noun,
          .invitation = translatable("Play in pairs, then put every pair's results together"),
          .colours = {&Theme::switching, &Theme::staying},
          .shows_votes = true,
          .table = &doors_table(),
          .plan_under = plan_with_cups};
}

}  // namespace monty
