// The computer's players. A player commits to its move before it is told anything of the throw, so none can cheat.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "core/messages.h"
#include "core/random.h"
#include "topics/rps/model/moves.h"

namespace monty::rps {

class Player {
 public:
  virtual ~Player() = default;

  /// Takes no argument: the other side's move cannot reach it.
  virtual Move choose() = 0;
  /// Called once after each `choose`, when both moves are on the table.
  virtual void learn(Move mine, Move theirs) = 0;
  /// What it has noticed about the other side, as a plain sentence. Only the learner has anything to say.
  virtual std::string remark(const Moves& /*moves*/) const { return {}; }
};

enum class PlayerKind { random, rock, rotate, copy, frequency, markov, learner };

/// In the order of `PlayerKind`.
inline constexpr std::array<Choice, 7> player_kinds{{{"random", translatable("Random")},
                                                     {"rock", translatable("Rock")},
                                                     {"rotate", translatable("Rotate")},
                                                     {"copy", translatable("Copy")},
                                                     {"frequency", translatable("Frequency")},
                                                     {"markov", translatable("Markov")},
                                                     {"learner", translatable("Learner")}}};

/// As it is typed and stored.
std::string name(PlayerKind kind);
/// As it is shown.
std::string title(PlayerKind kind);
std::unique_ptr<Player> make_player(PlayerKind kind, const Moves& moves, Stream luck);

}  // namespace monty::rps
