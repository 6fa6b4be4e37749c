#include "classroom/hands.h"

#include <numeric>

#include "core/text.h"

namespace monty {

std::optional<Hands> Hands::parse(std::string_view text) {
  Hands hands;
  for (const std::string& piece : split(text, ',')) {
    const auto count = parse_count(piece);
    if (!count || *count > most) return {};
    hands.counts.push_back(static_cast<int>(*count));
  }
  return hands;
}

std::string Hands::text() const {
  std::string text;
  for (const int count : counts) text.append(text.empty() ? "" : ",").append(std::to_string(count));
  return text;
}

int Hands::total() const { return std::accumulate(counts.begin(), counts.end(), 0); }

}  // namespace monty
