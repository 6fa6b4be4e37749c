// The moves of rock-paper-scissors and its larger relatives, and what beats what.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/settings.h"

namespace monty::rps {

/// A place in the ring of moves. With n moves, each beats the (n − 1) / 2 that follow it round the ring.
using Move = int;

enum class Result { loss = -1, tie = 0, win = 1 };

/// The result for whoever played `mine`.
Result judge(Move mine, Move theirs, int move_count);

class Moves {
 public:
  /// "3", "5", or an odd list of up to 25 different names. Throws `InputError` with the reason otherwise.
  explicit Moves(std::string_view text);

  int size() const;
  /// Whether these are the three or five that have pictures: then `lower(name)` + ".svg" is one.
  bool is_standard() const;
  /// "rock", "Spock".
  const std::string& name(Move move) const;
  /// What to type for it: "r", "k", or the shortest that tells a listed name from the others.
  const std::string& key(Move move) const;
  /// The order in which prompts and buttons offer them: r, p, s, l, k, or as listed.
  const std::vector<Move>& menu() const;
  /// By key or name, whatever the case and the spaces around it.
  std::optional<Move> find(std::string_view typed) const;
  /// "Rock crushes scissors", with no full stop.
  std::string why(Move winner, Move loser) const;
};

/// "Rock crushes scissors, you win!", "Scissors cut paper, sorry, you lose." or "A tie, nobody wins or loses."
std::string tell_result(const Moves& moves, Move yours, Move computers);

namespace setting {

inline constexpr Setting moves{.name = "moves",
                               .label = "Moves",
                               .fallback = "3",
                               .help = "3, 5 (with lizard and Spock), or an odd list in which each beats the next half",
                               .choices = "3,5"};

}  // namespace setting

Moves read_moves(const Settings& settings);

}  // namespace monty::rps
