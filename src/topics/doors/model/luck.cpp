#include "topics/doors/model/luck.h"

#include <algorithm>

namespace monty::doors {

std::vector<int> Luck::some_of(std::vector<int> doors, int count) {
  // Going through the doors in order, and taking each with the chance that it deserves, leaves nothing to sort.
  int left = static_cast<int>(doors.size());
  int taken = 0;
  for (const int door : doors) {
    if (taken == count) break;
    if (below(left--) < count - taken) doors[taken++] = door;
  }
  doors.resize(count);
  return doors;
}

int StreamLuck::weighted(const std::vector<Fraction>& weights) {
  std::vector<Fraction> sums;
  sums.reserve(weights.size());
  for (const auto& weight : weights) sums.push_back(sums.empty() ? weight : sums.back() + weight);
  const Fraction point = sums.back() * Fraction(static_cast<std::int64_t>(stream_.next() >> 2), std::int64_t{1} << 62);
  return static_cast<int>(std::ranges::upper_bound(sums, point) - sums.begin());
}

}  // namespace monty::doors
