// Typing a show of hands: which answer takes the keys, and whether a digit starts its count afresh.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "activities/predict/ballot.h"

namespace monty {

class HandCounter {
 public:
  /// The keys go through the answers in the `order` in which they stand, if that is not the ballot's.
  explicit HandCounter(std::vector<int> order = {}) : order_(std::move(order)) {}

  /// Follows the choice of an answer and any change to the votes, and says whether the move was one of those.
  bool follow(std::string_view move, const Ballot& ballot);
  std::vector<Action> actions(const Ballot& ballot, const Hands& hands) const;
  /// No answer may stand out before the counting starts.
  bool is_marked(int answer, const Hands& hands) const {
    return answer == selected() && (selected_ || hands.total() > 0);
  }

 private:
  int selected() const { return selected_.value_or(order_.empty() ? 0 : order_.front()); }

  std::vector<int> order_;
  std::optional<int> selected_;
  bool has_typed_ = false;  ///< Since the answer was selected
};

}  // namespace monty
