// What a class counts in a topic, and what the Class scene says about it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "activities/pool/instructions.h"
#include "activities/staged/stage.h"
#include "core/messages.h"
#include "stage/scene.h"

namespace monty {

/// What a class does under one set of rules. It is made on demand, so its words go through `tr`.
struct ClassPlan {
  /// Something that may happen in a trial of the topic's program.
  struct Event {
    TallyColumn column;
    std::function<bool(std::int64_t outcome)> happens;
  };

  /// One or two, and as many under any rules. Their keys and their order are stored, so a key always means the same.
  std::vector<Event> events;
  /// The headline for so many groups. It names each column's share in turn, and after it the column's number, if the
  /// columns have numbers.
  Plural finding;
  std::vector<Instruction> instructions;
  std::string rule;  ///< The parameters in words. Without it, the example's story stands under the headline

  // Only a topic that has no events gives these.
  std::vector<std::string> lane_names;
  bool marks_evens = false;       ///< People expect 50:50, so the way on is to the sceptic
  std::optional<int> right_vote;  ///< The answer that these games bear out, where the votes are shown
};

struct Pooling {
  ClassPlan (*plan)(const staged::Setup& setup) = nullptr;
  Noun noun;  ///< For a trial that counts, where only some do
  std::string_view invitation = translatable("Try it in pairs, then put every pair's results together");
  std::vector<Colour Theme::*> colours{&Theme::accent, &Theme::staying};  ///< Of the lanes
  bool shows_votes = false;

  // `staged_topic` makes the rest from the program and the plan.
  const TableKind* table = nullptr;
  std::function<ClassPlan(const Settings& rules)> plan_under;
};

/// The event that a trial returns True.
inline bool is_true(std::int64_t outcome) { return outcome != 0; }

}  // namespace monty
