// The moves of rock-paper-scissors and its larger relatives, and what beats what.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/messages.h"
#include "core/settings.h"

namespace monty::rps {

/// A place in the ring of moves. With n moves, each beats the (n − 1) / 2 that follow it round the ring.
using Move = int;

inline constexpr int most_moves = 25;

/// How far round the ring `to` lies from `from`: 0 to `move_count` − 1.
inline int steps(Move from, Move to, int move_count) { return to >= from ? to - from : to - from + move_count; }
/// The move that lies `count` steps round the ring, for a `count` from 0 to `move_count`.
inline Move stepped(Move from, int count, int move_count) {
  return from + count < move_count ? from + count : from + count - move_count;
}
/// The nearest of the moves that beat `move`.
inline Move counter(Move move, int move_count) { return stepped(move, move_count - 1, move_count); }

enum class Result { loss = -1, tie = 0, win = 1 };

/// The result for whoever played `mine`.
Result judge(Move mine, Move theirs, int move_count);

class Moves {
 public:
  /// "3", "5", or an odd list of up to 25 different names. Throws `InputError` with the reason otherwise.
  /// The order is that of `with_familiar_rules`.
  explicit Moves(std::string_view text);
  /// Where only the number matters: the standard three or five, or else moves named from "a" on.
  Moves(int count);

  int size() const;
  /// Whether these are the three or five that have pictures: then `lower(name)` + ".svg" is one.
  bool is_standard() const;
  /// As it is typed and stored: "rock", "Spock".
  const std::string& name(Move move) const;
  /// As it is shown within a sentence. The standard moves are in the user's language.
  std::string word(Move move) const;
  /// The same where it stands alone: "Rock".
  std::string title(Move move) const;
  /// What to type for it: "r", "k", or the shortest that tells a listed name from the others.
  const std::string& key(Move move) const;
  /// The order in which prompts and buttons offer them: r, p, s, l, k, or as listed.
  const std::vector<Move>& menu() const;
  /// By key or name, whatever the case and the spaces around it.
  std::optional<Move> find(std::string_view typed) const;
  /// "Rock crushes scissors", with no full stop.
  std::string why(Move winner, Move loser) const;

 private:
  void read_list(std::string_view text);

  std::vector<std::string> names_;
  std::vector<std::string> keys_;
  std::vector<Move> menu_;
  bool standard_ = false;
};

/// "Rock crushes scissors, you win!", "Scissors cut paper, sorry, you lose." or "A tie, nobody wins or loses."
std::string tell_result(const Moves& moves, Move yours, Move computers);

/// A list that would break the familiar rules, in an order that keeps them: `rock,paper,scissors` becomes `3`. Any
/// other text is left alone, and so is a list that starts with `as listed:`.
std::string with_familiar_rules(std::string_view text);

/// Says where the order of a list has been changed in a way that matters, or has been kept and breaks a familiar rule.
std::optional<Complaint> warn_of_order(std::string_view text);

/// For a stored figure or link. Only an older Monty stores a list that breaks the familiar rules, and it played the
/// list as it stood, so that is how the list is marked to be played.
void migrate_stored_moves(Settings& settings);

namespace setting {

inline constexpr Setting moves{
    .name = "moves",
    .label = translatable("Moves"),
    .fallback = "3",
    .help = translatable("3, 5 (with lizard and Spock), or an odd list in which each beats the next half"),
    .choices = "3,5",
    .in_sight = true,
    .canonical = with_familiar_rules,
    .warning = warn_of_order};

}  // namespace setting

Moves read_moves(const Settings& settings);

}  // namespace monty::rps
