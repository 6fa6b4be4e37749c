// The mystery host's evidence and the six suspects.
#pragma once

#include <optional>
#include <span>

#include "topics/doors/model/game.h"
#include "topics/doors/view/set/pictures.h"

namespace monty {

struct Suspect {
  doors::Rules rules;
  double chance = 0;
  std::uint64_t ruled_out_by = 0;  ///< The number of the first game that he could not have played
  doors::Game ruling_game;         ///< That game
};

/// The latest games, numbered, each with what the host did. `played` counts the earlier ones too.
void draw_evidence(Canvas& canvas, Rect area, std::span<const doors::Game> latest, std::uint64_t played,
                   const Pictures& pictures);

/// A card for each. Until the `culprit` is given they show no chances, and a click on one means `guess NAME`.
void draw_suspects(Canvas& canvas, Rect area, std::span<const Suspect> suspects, std::optional<int> guess,
                   std::optional<int> culprit, const Pictures& pictures);

}  // namespace monty
