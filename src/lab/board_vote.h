// A vote on a lesson's board. Its choices come from its settings, where a topic's vote has the topic's ballot.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "activities/predict/ballot.h"
#include "classroom/classroom.h"
#include "core/messages.h"

namespace monty::board {

/// Brings a board's hands in from a link or a figure, and takes them out again.
inline constexpr Setting hands{"hands", translatable("Hands"), Setting::Kind::text, "",
                               translatable("A count for each choice: 5,8,15")};

/// What the lab needs of the scene, to which it gives the class's hands in the `View`.
class HasChoices {
 public:
  virtual ~HasChoices() = default;
  virtual const Ballot& ballot() const = 0;
  /// Throws `InputError` unless the text is empty or has a count for each choice.
  virtual Hands read_hands(std::string_view text) const = 0;
};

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
