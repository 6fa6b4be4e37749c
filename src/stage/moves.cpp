#include "stage/moves.h"

#include <algorithm>
#include <utility>

#include "core/fraction.h"
#include "core/text.h"

namespace monty {
namespace {

std::optional<Point> place_at_end(std::string_view move) {
  const std::size_t comma = move.rfind(',');
  const std::size_t space = move.rfind(' ', comma);
  if (comma == std::string_view::npos || space == std::string_view::npos) return {};
  const auto x = Fraction::parse(move.substr(space + 1, comma - space - 1));
  const auto y = Fraction::parse(trim(move.substr(comma + 1)));
  if (!x || !y) return {};
  return Point{std::clamp(x->value(), 0.0, 1.0), std::clamp(y->value(), 0.0, 1.0)};
}

}  // namespace

Move::Move(std::string text) : text_(std::move(text)), words_(split(text_, ' ')), place_(place_at_end(text_)) {}

std::optional<std::string_view> Move::argument(std::string_view start) const {
  const std::string_view whole = text_;
  if (!whole.starts_with(start) || whole.substr(start.size(), 1) != " ") return {};
  return whole.substr(start.size() + 1);
}

std::optional<std::uint64_t> Move::number(std::string_view start) const {
  const auto rest = argument(start);
  return rest ? parse_count(*rest) : std::nullopt;
}

std::string with_argument(std::string_view verb, std::string_view rest) {
  return std::string(verb).append(" ").append(rest);
}

}  // namespace monty
