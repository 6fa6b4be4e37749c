#include "activities/topic.h"

#include "activities/pool/scene.h"
#include "core/messages.h"
#include "topics/doors/model/model.h"
#include "topics/doors/view/ballot.h"
#include "topics/doors/view/cups.h"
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

std::vector<SceneKind> doors_scenes(const Topic& topic) {
  SceneKind samples = samples_scene(topic);
  std::erase(samples.settings, &doors::setting::strategies);
  return {
      doors_play_scene(),    doors_simulate_scene(),  doors_cases_scene(), doors_explain_scene(), doors_host_scene(),
      doors_mystery_scene(), doors_vote_scene(topic), pool_scene(topic),   doors_sceptic_scene(), samples};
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
