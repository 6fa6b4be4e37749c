// A topic is described once, in src/topics/NAME/topic.cpp, and the shared activities make its scenes from that.
// docs/adding-a-topic.md has a whole example.
#pragma once

#include <string_view>
#include <vector>

#include "activities/pool/pooling.h"
#include "activities/predict/ballot.h"
#include "activities/samples/samples.h"
#include "activities/staged/stage.h"
#include "core/messages.h"
#include "experiment/program/ready_made.h"

namespace monty {

/// What a topic teaches. The home screen has a group of cards for each, in this order.
enum class Idea { start, evidence, adding_up, measuring, randomness, making };

/// A topic on the home screen.
struct Card {
  Idea idea = Idea::making;
  std::string_view question;
  std::vector<std::string_view> art;  ///< Drawings by name, side by side
  bool shows_answer = false;          ///< The art then stays off worksheets
};

/// Predict, Simulate, Explain, Class and Samples, for a topic with a stage.
std::vector<SceneKind> staged_scenes(const Topic& topic);

struct Topic {
  std::string_view id;  ///< Votes and tables are stored under it and scenes' names start with it, so it never changes
  std::string_view label;
  Noun noun = trial_noun;  ///< What one trial is called
  Card card;

  const Experiment* experiment = nullptr;
  const Example* example = nullptr;    ///< Its program, if it has a stage
  const Rulebook* rulebook = nullptr;  ///< The settings that its scenes share

  Ballot ballot;            ///< For Predict
  staged::StageKind stage;  ///< For Simulate and Explain
  Pooling pooling;          ///< For Class
  Sampled sampled;          ///< For Samples

  /// In the order of its tabs. Its card opens the first. For a topic with a stage, the default is `staged_scenes`.
  std::vector<SceneKind> (*scenes)(const Topic&) = nullptr;

  /// The name of one of its scenes: "dice-vote" for "-vote". The text lasts as long as the program.
  std::string_view scene(std::string_view ending) const;
  /// What all its activities' scenes have in common. The activity adds `make`.
  SceneKind scene_kind(std::string_view ending, std::string_view tab) const;
};

/// Completes a topic that acts out the example of the same name. Its label, experiment and rules are the example's,
/// its right answer is the stage's, and its class's table has a column for each of its events.
Topic staged_topic(Topic topic);

/// In the order of the home screen.
const std::vector<Topic>& topics();

}  // namespace monty
