#include "stage/moves.h"

namespace monty {

std::string with_argument(std::string_view verb, std::string_view rest) {
  return std::string(verb).append(" ").append(rest);
}

std::optional<std::string_view> argument(std::string_view move, std::string_view verb) {
  if (!move.starts_with(verb) || move.substr(verb.size(), 1) != " ") return {};
  return move.substr(verb.size() + 1);
}

}  // namespace monty
