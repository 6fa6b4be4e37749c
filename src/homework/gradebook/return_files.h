// The returns in a file or in what was pasted: one or many as plain text, or a form's column, CSV or workbook.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "homework/gradebook/gradebook.h"

namespace monty {

inline constexpr std::uint64_t most_returns_bytes = 10'000'000;

struct FoundReturns {
  /// Takes any bytes. A file with no return in it is among `unread`, and so is each such row of a table.
  void read(const std::string& file, std::string_view bytes);

  std::vector<std::pair<ReturnSource, Return>> returns;
  std::vector<UnreadReturn> unread;
};

/// Whether there is a return in these bytes, sound or not.
bool holds_returns(std::string_view bytes);

}  // namespace monty
