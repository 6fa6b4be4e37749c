// Class, for the doors: pairs play with three cups and a coin.
#include "activities/pool/scene.h"
#include "formats/doors_table.h"
#include "topics/doors/view/votes.h"

namespace monty {
namespace {

std::unique_ptr<Scene> make_doors_class(const Recipe& recipe) {
  const doors::Rules rules;
  return make_class_scene(
      recipe,
      {.table = &doors_table(),
       .lanes = {{"Switching", &Theme::switching}, {"Staying", &Theme::staying}},
       .noun = "game",
       .nouns = "games",
       .invitation = "Play in pairs, then put every pair's results together",
       .finding = "{}, switching won {} and staying {}",
       .rule = doors::describe_host(rules),
       .rules = doors::describe(rules),
       .instructions = {{"die",
                         "The host rolls the die in secret. 1 or 2 puts the coin under the first cup, 3 or 4 the "
                         "second, 5 or 6 the third."},
                        {"cups", "The contestant points at a cup."},
                        {"cup-lifted",
                         "The host lifts another cup, always an empty one. With two to choose from, an odd roll "
                         "means the left."},
                        {"tally",
                         "Play 20 games switching. Swap roles, and play 20 staying. Report your wins for each."}},
       .marks_evens = true,
       .adds_columns = true,
       .onward_text = "Could it be luck?  →",
       .onward_scene = "doors-sceptic",
       .ballot = &doors_ballot(),
       .right_vote = right_vote(rules)});
}

}  // namespace

SceneKind doors_class_scene() {
  return {.name = "doors-class",
          .topic = "Doors",
          .label = "Class",
          .secret = "doors",
          .make = make_doors_class,
          .table = &doors_table(),
          .ballot = &doors_ballot()};
}

}  // namespace monty
