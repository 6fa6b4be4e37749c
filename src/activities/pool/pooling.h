// What a class counts in a topic, and what the Class scene says about it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "activities/pool/chart.h"
#include "core/messages.h"
#include "python/python.h"
#include "stage/scene.h"

namespace monty {

struct Pooling {
  /// Something that may happen in a trial of the topic's program.
  struct Event {
    TallyColumn column;
    bool (*happens)(std::int64_t outcome, const python::Experiment& program);
  };
  /// How a column of the table is drawn.
  struct Lane {
    std::string_view name;
    Colour Theme::*colour;
  };

  std::vector<Event> events;  ///< One or two. Their keys and their order are stored, so they never change
  /// The headline for so many groups. It names each column's rate, in their order.
  Plural finding;
  std::vector<Instruction> instructions;
  Noun noun;  ///< For a trial that counts, where only some do
  std::string_view invitation = translatable("Try it in pairs, then put every pair's results together");
  std::string_view onward_text = translatable("A thousand groups  →");
  std::string_view onward_scene = "-samples";
  bool marks_evens = false;
  bool shows_votes = false;

  // `staged_topic` makes the rest from the program and the events.
  const TableKind* table = nullptr;
  std::vector<Lane> lanes;
  std::function<std::string(const Settings&)> subline;
  std::function<std::string(const Settings&)> rules;  ///< For the caption
};

/// The event that a trial returns True.
inline bool is_true(std::int64_t outcome, const python::Experiment& /*program*/) { return outcome != 0; }

}  // namespace monty
