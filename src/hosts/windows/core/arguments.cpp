#include "core/arguments.h"

#include <algorithm>

namespace monty::win32 {
namespace {

bool is_gap(char letter) { return letter == ' ' || letter == '\t'; }

/// Backslashes are themselves, except before a quote: there each pair is one, and an odd one makes the quote a letter.
std::string take_word(std::string_view& line) {
  std::string word;
  for (bool is_quoted = false; !line.empty() && (is_quoted || !is_gap(line.front()));) {
    const std::size_t slashes = std::min(line.find_first_not_of('\\'), line.size());
    if (!line.substr(slashes).starts_with('"')) {
      word += line.substr(0, std::max<std::size_t>(slashes, 1));
      line.remove_prefix(std::max<std::size_t>(slashes, 1));
      continue;
    }
    word.append(slashes / 2, '\\');
    line.remove_prefix(slashes + 1);
    const bool is_doubled = slashes % 2 == 0 && is_quoted && line.starts_with('"');
    if (is_doubled) line.remove_prefix(1);
    if (is_doubled || slashes % 2 == 1) {
      word += '"';
    } else {
      is_quoted = !is_quoted;
    }
  }
  return word;
}

}  // namespace

std::vector<std::string> arguments_of(std::string_view line) {
  std::vector<std::string> arguments;
  take_word(line);
  while (!line.empty()) {
    if (is_gap(line.front())) {
      line.remove_prefix(1);
      continue;
    }
    arguments.push_back(take_word(line));
  }
  return arguments;
}

}  // namespace monty::win32
