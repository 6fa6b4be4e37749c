// Where the class keeps a vote: a board's among the replies to its lesson, and a topic's under its ballot and rules.
#pragma once

#include <string>
#include <vector>

#include "activities/predict/ballot.h"
#include "classroom/classroom.h"
#include "core/messages.h"

namespace monty::board {

/// Brings a board's hands in from a link or a figure, and takes them out again.
inline constexpr Setting hands{"hands", translatable("Hands"), Setting::Kind::text, "",
                               translatable("A count for each choice: 5,8,15")};

/// The ids under which the class keeps the hands.
struct VoteIds {
  std::string lesson;  ///< Empty outside any, where the hands are not stored
  std::string question;
  std::vector<std::string> choices;
};

/// "1", "2" and so on, for choices that never change their order.
std::vector<std::string> ids_by_place(std::size_t count);

/// A count for each choice, even before any vote.
Hands hands_in(const Classroom& classroom, const VoteIds& ids);
void set_hands(Classroom& classroom, const VoteIds& ids, const Hands& counted);

}  // namespace monty::board

namespace monty {

/// One vote's place in the `Classroom`. A vote in a topic's own scene has the same place in a lesson and out of it,
/// unless the lesson gives it another.
struct VotePlace {
  const SceneKind& kind;
  Settings rules;
  board::VoteIds ids;  ///< A topic's vote uses them only if they name a lesson

  board::VoteIds kept_under() const;
  Hands hands(const Classroom& classroom) const;
  void set_hands(Classroom& classroom, const Hands& counted) const;
};

}  // namespace monty
