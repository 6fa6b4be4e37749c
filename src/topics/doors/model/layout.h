// How a stream's bits become games. The kernels count by this layout and `Replay` reads by it, and a seed keeps its
// results for good, so none of it may change: see docs/streams.md.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/random.h"
#include "experiment/batches.h"
#include "topics/doors/model/rules.h"

namespace monty::doors {

/// Offers, wins with no offer, and then wins at an offer in the order of `Strategy`.
using GameSums = Sums<5>;

/// A chance, to the nearest 2⁻³¹. It happens when the top 31 bits of a draw are below `level`.
struct Odds {
  static constexpr int digits = 31;
  static constexpr std::uint32_t certain = 1U << digits;

  static Odds of(const Fraction& chance);
  bool happens(std::uint32_t draw) const { return draw >> 1 < level; }

  std::uint32_t level = 0;
};

/// Three doors, the knowing host, no priors and a random pick.
struct ClassicLayout {
  static constexpr std::uint64_t games_per_stream = 32'768;
  static bool suits(const Rules& rules);

  Seed seed;
  Odds coin;
};

struct GeneralLayout {
  static constexpr std::uint64_t games_per_stream = 4'096;
  static GeneralLayout of(const Rules& rules, Seed seed);

  Seed seed;
  std::uint32_t doors = 0;
  std::uint32_t cars = 0;
  std::uint32_t first_pick = 0;  ///< The pick is uniform on `picks` doors from this one
  std::uint32_t picks = 0;
  /// With priors: for each door, and one past the last, the level of the odds that the car is behind a lower one.
  std::vector<std::uint32_t> car_levels;
  std::array<Odds, 2> offer;        ///< When the pick is a goat, and when it is a car
  std::array<Odds, 2> switch_wins;  ///< The same, given an offer
  bool pick_stands = true;          ///< With no offer. Otherwise the game is void
  Odds coin;
};

/// With a coin that never switches, none is drawn.
GameSums count_games(const ClassicLayout& layout, StreamBatch batch);
GameSums count_games(const GeneralLayout& layout, StreamBatch batch);

}  // namespace monty::doors
