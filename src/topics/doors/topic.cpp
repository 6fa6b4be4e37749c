#include "activities/topic.h"

#include "activities/pool/scene.h"
#include "core/messages.h"
#include "topics/doors/model/model.h"
#include "topics/doors/table.h"
#include "topics/doors/view/ballot.h"
#include "topics/doors/view/rulebook.h"

namespace monty {

SceneKind doors_play_scene();
SceneKind doors_simulate_scene();
SceneKind doors_cases_scene();
SceneKind doors_explain_scene();
SceneKind doors_host_scene();
SceneKind doors_mystery_scene();
SceneKind doors_vote_scene(const Topic& topic);
SceneKind doors_sceptic_scene();

namespace {

/// Pairs play with three cups and a coin.
Pooling playing_with_cups() {
  return {.finding = translatable_plural("In one group, switching won {switching} and staying {staying}",
                                         "Across {count} groups, switching won {switching} and staying {staying}"),
          .instructions =
              {{"die",
                translatable("The host rolls the die in secret. 1 or 2 puts the coin under the first cup, 3 or 4 the "
                             "second, 5 or 6 the third.")},
               {"cups", translatable("The contestant points at a cup.")},
               {"cup-lifted",
                translatable("The host lifts another cup, always an empty one. With two to choose from, an odd roll "
                             "means the left.")},
               {"tally",
                translatable("Play 20 games switching. Swap roles, and play 20 staying. Report your wins for each.")}},
          .noun = doors::game_noun,
          .invitation = translatable("Play in pairs, then put every pair's results together"),
          .onward_text = translatable("Could it be luck?  →"),
          .onward_scene = "-sceptic",
          .marks_evens = true,
          .shows_votes = true,
          .table = &doors_table(),
          .lanes = {{translatable("Switching"), &Theme::switching}, {translatable("Staying"), &Theme::staying}},
          .subline = [](const Settings&) { return doors::describe_host({}); },
          .rules = [](const Settings&) { return doors::describe(doors::Rules{}); }};
}

std::vector<SceneKind> doors_scenes(const Topic& topic) {
  SceneKind pool = pool_scene(topic);
  // The cups are always played by the standard rules.
  pool.rulebook = nullptr;
  SceneKind samples = samples_scene(topic);
  std::erase(samples.settings, &doors::setting::strategies);
  return {doors_play_scene(),      doors_simulate_scene(),
          doors_cases_scene(),     doors_explain_scene(),
          doors_host_scene(),      doors_mystery_scene(),
          doors_vote_scene(topic), pool,
          doors_sceptic_scene(),   samples};
}

}  // namespace

Topic doors_topic() {
  return {.id = "doors",
          .label = translatable("Doors"),
          .noun = doors::game_noun,
          .card = {Idea::start, translatable("One car, two goats. Should you switch?"), {"goat", "door", "car"}},
          .experiment = &doors::experiment(),
          .rulebook = &doors_rulebook(),
          .ballot = doors_ballot(),
          .pooling = playing_with_cups(),
          .sampled = {.ball = translatable("Each ball is one sample's share of games won by switching."),
                      .axis = translatable("Share of games won by switching, in each sample"),
                      .measure = first_measure,
                      .colour = &Theme::switching},
          .scenes = doors_scenes};
}

}  // namespace monty
