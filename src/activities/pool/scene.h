// Class, for any experiment: each group's rates against the spread that chance predicts, and the whole class pooled.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "activities/pool/chart.h"
#include "stage/scene.h"

namespace monty {

/// What the scene says of one experiment, under the rules in force.
struct Pooling {
  struct Lane {
    std::string name;
    Colour Theme::*colour;
  };

  const TableKind* table = nullptr;
  std::vector<Lane> lanes;  ///< One for each column of the table, and at most two
  std::string noun;         ///< One trial
  std::string nouns;
  std::string invitation;  ///< The headline while the table is empty
  /// A headline with a {} for the groups, and then one for each column's rate.
  std::string_view finding;
  std::string rule;   ///< Under the headline
  std::string rules;  ///< In the caption
  std::vector<Instruction> instructions;
  bool marks_evens = false;
  /// Its columns count different trials, where otherwise they are events in the same ones.
  bool adds_columns = false;

  std::string onward_text;
  std::string onward_scene;
  const Ballot* ballot = nullptr;
  std::optional<int> right_vote;
};

std::unique_ptr<Scene> make_class_scene(const Recipe& recipe, Pooling pooling);

}  // namespace monty
