#include "activities/predict/hand_counter.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/text.h"

namespace monty {

bool HandCounter::follow(std::string_view move, const Ballot& ballot) {
  const auto option = argument(move, "option");
  if (!option && !argument(move, lab_move::votes)) return false;
  if (option) selected_ = static_cast<int>(parse_count(*option).value_or(0) % ballot.answers.size());
  has_typed_ = !option;
  return true;
}

std::vector<Action> HandCounter::actions(const Ballot& ballot, const Hands& hands) const {
  const int selected = this->selected();
  std::vector<int> order = order_;
  const int count = static_cast<int>(ballot.answers.size());
  if (order.empty()) {
    order.resize(count);
    std::iota(order.begin(), order.end(), 0);
  }
  const auto beside = [&](int places) {
    return fmt::format("option {}", order[(std::ranges::find(order, selected) - order.begin() + places) % count]);
  };
  std::vector<Action> all{{"Next answer", beside(1), "return,tab"},
                          {"Answer to the right", beside(1), "right"},
                          {"Answer to the left", beside(count - 1), "left"}};
  for (Action& key : ballot.typing(hands, selected)) {
    // A recount replaces the number, where 20 typed after 20 would make 2,020.
    if (const auto digit = parse_count(key.keys); digit && !has_typed_)
      key.move = ballot.voting(hands, selected, static_cast<int>(*digit));
    all.push_back(std::move(key));
  }
  return all;
}

}  // namespace monty
