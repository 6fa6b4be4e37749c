// What a class counts in each ready-made experiment.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "python/python.h"
#include "stage/scene.h"

namespace monty {

/// Each has its experiment's name.
const std::vector<TableKind>& ready_made_tables();

/// The scene `NAME-class`, with the topic, secret, rules and experiment of the scene `NAME`.
SceneKind class_scene(const SceneKind& main);

/// For Hand in: how often each outcome came, as a row of that experiment's table. Nothing if no trial counts.
std::optional<PlayedRow> played_row_of(std::string_view name, const python::Experiment& program,
                                       const std::map<python::Datum, std::uint64_t>& outcomes);

}  // namespace monty
