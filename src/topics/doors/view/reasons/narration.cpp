// The explanation in words, made from the same cases as its pictures.
#include <fmt/core.h>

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

/// "2/3", "always", "333/41500 (0.8024%)".
std::string spoken(const Fraction& chance) {
  if (chance == 0 || chance == 1) return chance == 0 ? "never" : "always";
  return chance.denominator() > 100 ? exact_text(chance, 9) : chance.text();
}

std::string tell_the_hosts_hand(const doors::Rules& rules) {
  if (rules.host == Host::ignorant) return "He opens at random, so sometimes he shows a car and spoils the game.";
  if (rules.host == Host::devil || rules.host == Host::angel)
    return "Whether he makes an offer at all depends on what you picked.";
  if (rules.opened < rules.doors - 2)
    return "He never opens a car, so the doors that he leaves shut are now likelier to hide one.";
  return "If you picked the car, he may leave any other door shut. If you did not, he has no choice: the door he "
         "leaves is the car.";
}

std::string tell_the_count(const doors::Rules& rules, const doors::Explanation& story) {
  const std::string about = story.rounded ? "about " : "";
  const std::string staying = about + counted(doors::seen_wins(story, Strategy::stay).wins, "game");
  const std::string switching = with_separators(doors::seen_wins(story, Strategy::switch_door).wins);
  if (const int shut = rules.doors - rules.opened; shut > 2) {
    return fmt::format("{} doors are still shut. Yours wins {}, and one of the others, taken at random, {}{}.", shut,
                       staying, about, switching);
  }
  if (story.switch_wins == story.stay_wins) {
    return fmt::format(
        "Two doors to choose from, and this time they are equally likely: yours wins {}, and the other {}.", staying,
        switching);
  }
  return fmt::format("Two doors to choose from, but they are not equally likely: yours wins {}, and the other {}.",
                     staying, switching);
}

Narration tell_without_counts(const doors::Explanation& story, Sorting stage) {
  const std::string reason = fmt::format(
      "{} are too few to show these chances in whole games. The tree has them exactly.", counted(story.games, "game"));
  if (stage == Sorting::faded) return {capitalised(story.sight), reason};
  return {fmt::format("After this sight, the chance that switching wins is {}", chance_text(*story.switch_wins)),
          reason};
}

}  // namespace

Narration narrate_counts(const doors::Rules& rules, const doors::Explanation& story, Sorting stage, bool revealed) {
  const std::string about = story.rounded ? "about " : "";
  const std::uint64_t seen = doors::seen_wins(story, Strategy::stay).games;
  const int right = games_where(story, [](const auto& branch) { return branch.example.has_car(branch.example.pick); });
  const auto if_revealed = [revealed](const std::string& reason) { return revealed ? reason : ""; };
  switch (stage) {
    case Sorting::imagined:
      return {fmt::format("Imagine {}. {} in every one.", counted(story.games, "game"), story.start),
              "Each little picture is one game, with nothing hidden. Your pick is underlined."};
    case Sorting::by_car:
      return {rules.cars == 1 ? "Sort them by where the car is" : "Sort them by what you picked",
              if_revealed(fmt::format("Your first pick is right in {}{}, and wrong in the other {}.", about,
                                      counted(right, "game"), with_separators(story.games - right)))};
    case Sorting::by_host: return {"Now sort them by what the host does", if_revealed(tell_the_hosts_hand(rules))};
    default: break;
  }
  if (!revealed) return {fmt::format("Suppose {}. How often does switching win then?", story.sight)};
  if (!story.switch_wins) return {"Under these rules the host never offers a switch"};
  if (story.counts_mislead) return tell_without_counts(story, stage);
  const bool keeps_all = story.seen == 1;
  if (stage == Sorting::faded) {
    return {
        capitalised(story.sight) + (keeps_all ? "" : fmt::format(". That leaves {}{}.", about, counted(seen, "game"))),
        keeps_all ? "That happens in every game, so none drops out."
                  : "Games in which something else happened cannot be ours, so they drop out."};
  }
  return {fmt::format("Switching wins {}{} of the {}{}: {}{}", about,
                      with_separators(doors::seen_wins(story, Strategy::switch_door).wins), counted(seen, "game"),
                      keeps_all ? "" : " left", story.rounded ? "exactly " : "that is ", spoken(*story.switch_wins)),
          tell_the_count(rules, story)};
}

Narration narrate_tree(const doors::Rules& rules, const doors::Explanation& story, bool revealed) {
  const std::string method =
      "Multiply along each path. Keep the paths that match what we saw, and divide by their total.";
  if (!revealed || !story.switch_wins)
    return {narrate_counts(rules, story, Sorting::counted, revealed).headline, method};
  const bool is_sure = *story.switch_wins == 0 || *story.switch_wins == 1;
  return {fmt::format("{}, so switching {}", capitalised(story.sight),
                      is_sure ? spoken(*story.switch_wins) + " wins" : "wins " + spoken(*story.switch_wins)),
          method};
}

Narration narrate_hosts(const doors::Explanation& story, bool revealed) {
  if (!revealed) return {"The same sight, different hosts. The same answer?"};
  const std::string ours =
      story.switch_wins ? fmt::format("With our host the answer is {}. ", chance_text(*story.switch_wins)) : "";
  return {"The same sight, different hosts, different answers",
          ours + "What an open door tells you depends on why it was opened."};
}

std::string tell_sight(const doors::Explanation& story) { return story.start + ". " + capitalised(story.sight) + "."; }

const doors::Game* example_seen(const doors::Explanation& story) {
  for (const auto& each : story.cases) {
    const auto branch = std::ranges::find(each.branches, true, &doors::Branch::seen);
    if (branch != each.branches.end()) return &branch->example;
  }
  return nullptr;
}

}  // namespace monty
