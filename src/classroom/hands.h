// A show of hands, and the text in which moves, recipes and kept files hold it: "5,8,15".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace monty {

/// How many went up for each answer of a ballot.
struct Hands {
  static constexpr int most = 9999;

  /// Nothing for any text but counts up to `most` with commas between.
  static std::optional<Hands> parse(std::string_view text);
  std::string text() const;

  int operator[](std::size_t answer) const { return answer < counts.size() ? counts[answer] : 0; }
  int total() const;
  bool operator==(const Hands&) const = default;

  std::vector<int> counts;  ///< Empty before any vote
};

}  // namespace monty
