#include "topics/rps/model/recall.h"

#include <algorithm>

namespace monty::rps {
namespace {

constexpr int longest_match = 31;
/// Dull play matches everywhere, and more cases than this would only take time.
constexpr int most_cases = 400;

using Powers = std::array<Lanes, memory_span>;

Powers powers_of(Lanes fade) {
  Powers powers{in_every_lane(1)};
  for (int i = 1; i < memory_span; ++i) powers[i] = larger(powers[i - 1] * fade, in_every_lane(trace));
  return powers;
}

}  // namespace

Recall::Recall(int move_count, int symbol_count, int longest_counted)
    : move_count_(move_count),
      last_seen_(symbol_count, -memory_span),
      lengths_(memory_span),
      followers_(longest_counted) {}

void Recall::add(int symbol, Pair moves) {
  entries_.add({symbol, static_cast<int>(std::min<std::int64_t>(now_ - last_seen_[symbol], memory_span)), moves});
  last_seen_[symbol] = now_++;
  for (Followers& found : followers_) {
    found.cases = 0;
    for (auto& counts : found.counts) std::fill_n(counts.begin(), move_count_, Lanes{});
  }
  longest_ = {};
  look_back();
}

void Recall::look_back() {
  static const Powers by_later_cases = powers_of(Lanes{1, 0.9F, 1, 0.45F});
  static const Powers by_age = powers_of(Lanes{1, 1, 0.99F, 1});
  const int longest_counted = static_cast<int>(followers_.size());
  const int symbol_before = entries_[1].symbol;
  for (int back = entries_[0].gap; back < memory_span - 1; back += entries_[back].gap) {
    const int grown_from = std::min(lengths_[back], longest_match - 1) * (entries_[back + 1].symbol == symbol_before);
    const Echo echo{lengths_[back] = grown_from + 1, entries_[back - 1].moves};
    if (echo.length >= longest_[earliest].length) {
      longest_[earliest] = echo;
      if (echo.length > longest_[latest].length) longest_[latest] = echo;
      if (back < 100) longest_[within_100_throws] = longest_[latest];
    }
    for (int i = 0; i < std::min(echo.length, longest_counted); ++i) {
      Followers& found = followers_[i];
      const Lanes weight = by_later_cases[found.cases++] * by_age[back];
      found.counts[theirs][echo.next[theirs]] += weight;
      found.counts[mine][echo.next[mine]] += weight;
    }
    if (followers_.back().cases == most_cases) break;
  }
}

}  // namespace monty::rps
