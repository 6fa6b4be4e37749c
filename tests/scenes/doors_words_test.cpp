// What the doors say under unusual rules, where each sentence has several variants.
#include <gmock/gmock.h>

#include "support/pseudo_language.h"
#include "support/stages.h"
#include "topics/doors/model/session.h"
#include "topics/doors/view/reasons/reasons.h"
#include "topics/doors/view/rulebook.h"

namespace monty {
namespace {

std::vector<doors::Rules> unusual_door_rules() {
  std::vector<doors::Rules> all;
  for (std::size_t host = 0; host < doors::host_choices.size(); ++host) {
    for (doors::Rules rules : {doors::Rules{},
                               {.priors = {{1, 2}, {3, 10}, {1, 5}}},
                               {.doors = 5, .cars = 2, .opened = 1, .pick = 1},
                               {.doors = 97, .cars = 7, .opened = 30},
                               {.doors = 100, .opened = 98}}) {
      rules.host = static_cast<doors::Host>(host);
      if (rules.host != doors::Host::biased || rules.doors == 3) all.push_back(rules);
    }
  }
  return all;
}

TEST(DoorsWords, EveryVariantIsInTheCatalogue) {
  const testing::PseudoLanguage language(testing::Pseudo::right_to_left);
  for (const doors::Rules& rules : unusual_door_rules()) {
    const doors::Explanation story = doors::explain(rules);
    doors::Session session(rules, Seed{});
    session.pick(0);
    std::vector<std::string> said{doors::describe(rules), rule_line(rules), tell_sight(story), story.start.shown(),
                                  doors::tell_opening(session.game())};
    for (const doors::Case& each : story.cases) {
      said.push_back(each.label.shown());
      for (const doors::Branch& branch : each.branches) said.push_back(branch.label.shown());
    }
    for (const bool revealed : {false, true}) {
      said.push_back(narrate_tree(rules, story, revealed).headline);
      for (const Sorting stage : {Sorting::imagined, Sorting::by_car, Sorting::faded, Sorting::counted}) {
        const auto [headline, reason] = narrate_counts(rules, story, stage, revealed);
        said.insert(said.end(), {headline, reason});
      }
    }
    for (const std::string& text : said) EXPECT_THAT(testing::latin_words(text), ::testing::IsEmpty()) << text;
  }
}

TEST(DoorsWords, TheExplanationsTableStaysEnglish) {
  const testing::PseudoLanguage language(testing::Pseudo::right_to_left);
  const Table table = make_scene({"doors-explain", {{"seed", "1"}}})->chart_data({});
  EXPECT_EQ(table.at(1).at(0), "Car behind 1");
  EXPECT_EQ(table.at(1).at(1), "Host opens 2");
}

TEST(DoorsWords, TheSightNamesOneDoorAndCountsMany) {
  EXPECT_EQ(tell_sight(doors::explain({})), "You pick Door 1. The host opened Door 3 and showed a goat.");
  EXPECT_EQ(tell_sight(doors::explain({.priors = {{1, 2}, {1, 4}, {1, 4}}})),
            "You pick a door at random. The host opened a door and showed a goat.");
  EXPECT_EQ(tell_sight(doors::explain({.doors = 5, .opened = 2})),
            "You pick Door 1. The host opened 2 doors and showed only goats.");
}

}  // namespace
}  // namespace monty
