// Typing a show of hands: which answer takes the keys, and whether a digit starts its count afresh.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "scenes/ballot.h"

namespace monty {

class HandCounter {
 public:
  /// Follows the choice of an answer and any change to the votes, and says whether the move was one of those.
  bool follow(std::string_view move, const Ballot& ballot);
  /// Left and Right go to the answers before and after, unless the cards stand in another `order`.
  std::vector<Action> actions(const Ballot& ballot, const Hands& hands, std::vector<int> order = {}) const;
  /// No answer may stand out before the counting starts.
  bool is_marked(int answer, const Hands& hands) const {
    return answer == selected_.value_or(0) && (selected_ || hands.total() > 0);
  }

 private:
  std::optional<int> selected_;
  bool has_typed_ = false;  ///< Since the answer was selected
};

}  // namespace monty
