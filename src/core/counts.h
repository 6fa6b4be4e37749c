// Whole numbers that add up over trials, each under a name. A run may meet new names as it goes.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace monty {

struct Count {
  std::string name;
  std::uint64_t value = 0;

  bool operator==(const Count&) const = default;
};

/// A name that was never counted has the count 0.
class Counts {
 public:
  Counts() = default;
  Counts(std::initializer_list<Count> counts);

  std::uint64_t operator[](std::string_view name) const;
  std::uint64_t& operator[](std::string_view name);

  /// Those that are not 0, in the order of their names.
  std::vector<Count> all() const;

  /// Both wrap round at 2⁶⁴, so a count can hold a sum whose terms have either sign.
  Counts& operator+=(const Counts& more);
  Counts& operator-=(const Counts& fewer);
  bool operator==(const Counts& other) const { return all() == other.all(); }

 private:
  std::vector<Count> by_name_;
};

}  // namespace monty
