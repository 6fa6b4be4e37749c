// How bits become needles, with no π and no trigonometry. A seed keeps its results for good, so none of this may
// change: see docs/streams.md.
//
// A *dart* is a point in the unit square. One that falls in the quarter circle makes a needle, and the rest are thrown
// away. Its angle θ is even, so the needle is laid at 2θ, whose cosine (x² − y²)/(x² + y²) takes no root. Its x² + y²
// is even too, and independent of θ, so that gives the needle's place on its board.
#pragma once

#include <cstdint>
#include <optional>

#include "core/random.h"

namespace monty::buffon {

/// Distances are whole numbers, of which this many make the width of a board.
inline constexpr std::uint64_t board = std::uint64_t{1} << 32;
inline constexpr int longest = 100;  ///< In boards. The squares of the lines crossed must add up within 64 bits

constexpr double in_boards(std::uint64_t distance) { return static_cast<double>(distance) / board; }
/// The most lines that a needle of this length can cross.
constexpr std::uint64_t most_lines(std::uint64_t length) { return (length + board - 1) / board; }

inline constexpr Purpose darts = purpose_named("buffon darts");
/// A stream's words are cut into quarters. A *strand* reads one quarter of each, until it has made its needles.
inline constexpr std::uint64_t strands_per_stream = 4;
inline constexpr std::uint64_t needles_per_strand = 4'096;
inline constexpr std::uint64_t needles_per_stream = strands_per_stream * needles_per_strand;

struct Needle {
  std::uint64_t gap = 0;   ///< From its upper end down to the next line
  std::uint64_t span = 0;  ///< From its upper end down to its lower end
  bool leans_left = false;

  /// An end that only touches a line does not cross it.
  std::uint64_t lines() const { return (span + board - 1 - gap) / board; }
};

/// A dart as its stream gives it: the top 16 bits of each coordinate. The rest come from its place in the run.
struct Dart {
  std::uint64_t strand = 0;
  std::uint32_t number = 0;
  std::uint16_t x = 0;
  std::uint16_t y = 0;
};

/// Nothing for a dart outside the circle.
std::optional<Needle> needle_from(Seed seed, Dart dart, std::uint64_t length);

/// The needles of a run one by one: the very ones that are counted.
class Replay {
 public:
  Replay(Seed seed, std::uint64_t length, std::uint64_t first = 0);

  Needle next();

 private:
  Seed seed_;
  std::uint64_t length_;
  std::uint64_t index_;
  Stream stream_;
  std::uint32_t darts_thrown_ = 0;
};

}  // namespace monty::buffon
