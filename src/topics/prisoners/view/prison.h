// Three cells and a warden. Behind them all along are the three doors and their host.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "stage/props/door_pictures.h"
#include "stage/props/person.h"

namespace monty::staged {

/// Prisoners are 0, 1 and 2 for A, B and C. A is the one who asks.
struct PrisonLook {
  std::optional<int> named;
  double naming = 1;  ///< How far the warden has gone in pointing that one out
  std::optional<int> pardoned;
  double freeing = 1;               ///< How far that gate has opened
  double unmasked = 0;              ///< From 0, the prison, to 1, the game show
  std::string asks;                 ///< What A is saying, or else
  std::string answers;              ///< what the warden is
  std::array<std::string, 3> tags;  ///< On the floor in front of each cell
};

void draw_prison(Canvas& canvas, Rect area, const PrisonLook& look, const Pictures& pictures);

inline std::string letter_of(int prisoner) { return {static_cast<char>('A' + prisoner)}; }
Person inmate(int prisoner, Person::Face face);
/// A's is that of staying, and that of C, whom A might envy, is that of switching.
Colour colour_of_prisoner(const Theme& theme, int prisoner, std::optional<int> named);

}  // namespace monty::staged
