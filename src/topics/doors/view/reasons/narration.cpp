// The explanation in words, made from the same cases as its pictures.
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/readout.h"
#include "topics/doors/view/reasons/reasons.h"

namespace monty {
namespace {

using doors::Host;
using doors::Strategy;

template <typename Test>
int games_where(const doors::Explanation& story, Test test) {
  int games = 0;
  for (const auto& each : story.cases) {
    for (const auto& branch : each.branches) games += test(branch) ? branch.games : 0;
  }
  return games;
}

/// "2/3", "333/41500 (0.8024%)".
std::string spoken(const Fraction& chance) {
  return chance.denominator() > 100 ? exact_text(chance, 9) : chance.text();
}

/// A sentence about what we saw. It names the door where that matters, and otherwise counts the doors.
template <typename... Values>
std::string with_sight(const doors::Explanation& story, std::string_view named, Plural by_count,
                       const Values&... values) {
  return story.shown ? translated(named, *story.shown + 1, values...) : translated(by_count, story.opened, values...);
}

std::string sight_headline(const doors::Explanation& story) {
  return with_sight(story, translatable("The host opened Door {door} and showed a goat"),
                    translatable_plural("The host opened a door and showed a goat",
                                        "The host opened {count} doors and showed only goats"));
}

std::string sight_sentence(const doors::Explanation& story) {
  return with_sight(story, translatable("The host opened Door {door} and showed a goat."),
                    translatable_plural("The host opened a door and showed a goat.",
                                        "The host opened {count} doors and showed only goats."));
}

std::string ask_about_sight(const doors::Explanation& story) {
  return sentences({with_sight(story, translatable("Suppose the host opened Door {door} and showed a goat."),
                               translatable_plural("Suppose the host opened a door and showed a goat.",
                                                   "Suppose the host opened {count} doors and showed only goats.")),
                    tr("How often does switching win then?")});
}

std::string conclude_from_sight(const doors::Explanation& story, const Fraction& chance) {
  if (chance == 0) {
    return with_sight(
        story, translatable("The host opened Door {door} and showed a goat, so switching never wins"),
        translatable_plural("The host opened a door and showed a goat, so switching never wins",
                            "The host opened {count} doors and showed only goats, so switching never wins"));
  }
  if (chance == 1) {
    return with_sight(
        story, translatable("The host opened Door {door} and showed a goat, so switching always wins"),
        translatable_plural("The host opened a door and showed a goat, so switching always wins",
                            "The host opened {count} doors and showed only goats, so switching always wins"));
  }
  return with_sight(
      story, translatable("The host opened Door {door} and showed a goat, so switching wins {chance}"),
      translatable_plural("The host opened a door and showed a goat, so switching wins {chance}",
                          "The host opened {count} doors and showed only goats, so switching wins {chance}"),
      spoken(chance));
}

std::string tell_imagined(const doors::Explanation& story) {
  return sentences({trn("Imagine {count} game.", "Imagine {count} games.", story.games),
                    story.pick ? tr("You pick Door {door} in every one.", *story.pick + 1)
                               : tr("You pick a door at random in every one.")});
}

std::string tell_first_picks(const doors::Explanation& story) {
  const int right = games_where(story, [](const auto& branch) { return branch.example.has_car(branch.example.pick); });
  const std::string wrong = with_separators(story.games - right);
  return story.rounded
             ? trn("Your first pick is right in about {count} game, and wrong in the other {others}.",
                   "Your first pick is right in about {count} games, and wrong in the other {others}.", right, wrong)
             : trn("Your first pick is right in {count} game, and wrong in the other {others}.",
                   "Your first pick is right in {count} games, and wrong in the other {others}.", right, wrong);
}

std::string tell_what_the_host_may_do(const doors::Rules& rules) {
  if (rules.host == Host::ignorant) return tr("He opens at random, so sometimes he shows a car and spoils the game.");
  if (rules.host == Host::devil || rules.host == Host::angel)
    return tr("Whether he makes an offer at all depends on what you picked.");
  if (rules.opened < rules.doors - 2)
    return tr("He never opens a car, so the doors that he leaves shut are now likelier to hide one.");
  return tr(
      "If you picked the car, he may leave any other door shut. If you did not, he has no choice: the door he "
      "leaves is the car.");
}

Narration tell_games_left(const doors::Explanation& story) {
  if (story.seen == 1) return {sight_headline(story), tr("That happens in every game, so none drops out.")};
  const std::uint64_t left = doors::seen_wins(story, Strategy::stay).games;
  return {sentences({sight_sentence(story),
                     story.rounded ? trn("That leaves about {count} game.", "That leaves about {count} games.", left)
                                   : trn("That leaves {count} game.", "That leaves {count} games.", left)}),
          tr("Games in which something else happened cannot be ours, so they drop out.")};
}

std::string tell_switching_wins(const doors::Explanation& story, const Fraction& chance) {
  const Tally won = doors::seen_wins(story, Strategy::switch_door);
  const std::string wins = with_separators(won.wins);
  const std::string share = chance == 0     ? tr("that is never")
                            : chance == 1   ? tr("that is always")
                            : story.rounded ? tr("exactly {chance}", spoken(chance))
                                            : tr("that is {chance}", spoken(chance));
  if (story.seen == 1) {
    return story.rounded ? trn("Switching wins about {wins} of the {count} game: {share}",
                               "Switching wins about {wins} of the {count} games: {share}", won.games, wins, share)
                         : trn("Switching wins {wins} of the {count} game: {share}",
                               "Switching wins {wins} of the {count} games: {share}", won.games, wins, share);
  }
  return story.rounded ? trn("Switching wins about {wins} of the {count} game left: {share}",
                             "Switching wins about {wins} of the {count} games left: {share}", won.games, wins, share)
                       : trn("Switching wins {wins} of the {count} game left: {share}",
                             "Switching wins {wins} of the {count} games left: {share}", won.games, wins, share);
}

std::string compare_shut_doors(const doors::Rules& rules, const doors::Explanation& story) {
  const std::uint64_t yours = doors::seen_wins(story, Strategy::stay).wins;
  const std::string other = with_separators(doors::seen_wins(story, Strategy::switch_door).wins);
  if (const int shut = rules.doors - rules.opened; shut > 2) {
    return sentences(
        {trn("{count} door is still shut.", "{count} doors are still shut.", shut),
         story.rounded
             ? trn("Yours wins about {count} game, and one of the others, taken at random, about {wins}.",
                   "Yours wins about {count} games, and one of the others, taken at random, about {wins}.", yours,
                   other)
             : trn("Yours wins {count} game, and one of the others, taken at random, {wins}.",
                   "Yours wins {count} games, and one of the others, taken at random, {wins}.", yours, other)});
  }
  const std::string result = story.rounded ? trn("yours wins about {count} game, and the other {wins}",
                                                 "yours wins about {count} games, and the other {wins}", yours, other)
                                           : trn("yours wins {count} game, and the other {wins}",
                                                 "yours wins {count} games, and the other {wins}", yours, other);
  return story.switch_wins == story.stay_wins
             ? tr("Two doors to choose from, and this time they are equally likely: {result}.", result)
             : tr("Two doors to choose from, but they are not equally likely: {result}.", result);
}

Narration tell_without_counts(const doors::Explanation& story, const Fraction& chance, Sorting stage) {
  return {
      stage == Sorting::faded ? sight_headline(story)
                              : tr("After this sight, the chance that switching wins is {chance}", chance_text(chance)),
      trn("{count} game is too few to show these chances in whole games. The tree has them exactly.",
          "{count} games are too few to show these chances in whole games. The tree has them exactly.", story.games)};
}

}  // namespace

Narration narrate_counts(const doors::Rules& rules, const doors::Explanation& story, Sorting stage, bool revealed) {
  switch (stage) {
    case Sorting::imagined:
      return {tell_imagined(story),
              tr("Each little picture is one game, with nothing hidden. Your pick is underlined.")};
    case Sorting::by_car:
      return {rules.cars == 1 ? tr("Sort them by where the car is") : tr("Sort them by what you picked"),
              revealed ? tell_first_picks(story) : ""};
    case Sorting::by_host:
      return {tr("Now sort them by what the host does"), revealed ? tell_what_the_host_may_do(rules) : ""};
    default: break;
  }
  if (!revealed) return {ask_about_sight(story)};
  if (!story.switch_wins) return {tr("Under these rules the host never offers a switch")};
  if (story.counts_mislead) return tell_without_counts(story, *story.switch_wins, stage);
  if (stage == Sorting::faded) return tell_games_left(story);
  return {tell_switching_wins(story, *story.switch_wins), compare_shut_doors(rules, story)};
}

Narration narrate_tree(const doors::Rules& rules, const doors::Explanation& story, bool revealed) {
  return {revealed && story.switch_wins ? conclude_from_sight(story, *story.switch_wins)
                                        : narrate_counts(rules, story, Sorting::counted, revealed).headline,
          tr("Multiply along each path. Keep the paths that match what we saw, and divide by their total.")};
}

Narration narrate_hosts(const doors::Explanation& story, bool revealed) {
  if (!revealed) return {tr("The same sight, different hosts. The same answer?")};
  return {
      tr("The same sight, different hosts, different answers"),
      sentences({story.switch_wins ? tr("With our host the answer is {chance}.", chance_text(*story.switch_wins)) : "",
                 tr("What an open door tells you depends on why it was opened.")})};
}

std::string tell_sight(const doors::Explanation& story) {
  return sentences({story.pick ? tr("You pick Door {door}.", *story.pick + 1) : tr("You pick a door at random."),
                    sight_sentence(story)});
}

const doors::Game* example_seen(const doors::Explanation& story) {
  for (const auto& each : story.cases) {
    const auto branch = std::ranges::find(each.branches, true, &doors::Branch::seen);
    if (branch != each.branches.end()) return &branch->example;
  }
  return nullptr;
}

}  // namespace monty
