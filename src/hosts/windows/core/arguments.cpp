#include "core/arguments.h"

#include <algorithm>

#include "core/text.h"
#include "core/win32.h"

namespace monty::win32 {
namespace {

struct Word {
  std::string text;
  bool has_quotes = false;
};

bool is_gap(char letter) { return letter == ' ' || letter == '\t'; }

/// Backslashes are themselves, except before a quote: there each pair is one, and an odd one makes the quote a letter.
Word take_word(std::string_view& line) {
  Word word;
  for (bool is_quoted = false; !line.empty() && (is_quoted || !is_gap(line.front()));) {
    const std::size_t slashes = std::min(line.find_first_not_of('\\'), line.size());
    if (!line.substr(slashes).starts_with('"')) {
      word.text += line.substr(0, std::max<std::size_t>(slashes, 1));
      line.remove_prefix(std::max<std::size_t>(slashes, 1));
      continue;
    }
    word.text.append(slashes / 2, '\\');
    word.has_quotes = true;
    line.remove_prefix(slashes + 1);
    const bool is_doubled = slashes % 2 == 0 && is_quoted && line.starts_with('"');
    if (is_doubled) line.remove_prefix(1);
    if (is_doubled || slashes % 2 == 1) {
      word.text += '"';
    } else {
      is_quoted = !is_quoted;
    }
  }
  return word;
}

/// PowerShell takes the quotes off a formula such as '2*x', so a pattern is also known by its end: a star, or a file's
/// ending after one.
bool is_pattern(const Word& word) {
  const std::size_t star = word.text.rfind('*');
  if (word.has_quotes || star == std::string::npos) return false;
  const std::size_t stop = word.text.rfind('.');
  return word.text.ends_with('*') || (stop != std::string::npos && stop > star && !is_digit(word.text[stop + 1]));
}

/// In order, and without those whose names start with a full stop, as on Linux.
std::vector<std::string> files_matching(const std::string& pattern) {
  const std::string folder = pattern.substr(0, pattern.find_last_of("/\\:") + 1);
  std::vector<std::string> files;
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileW(to_utf16(pattern).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return files;
  do {
    if (found.cFileName[0] != L'.') files.push_back(folder + to_utf8(found.cFileName));
  } while (FindNextFileW(search, &found));
  FindClose(search);
  std::ranges::sort(files);
  return files;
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
    const Word word = take_word(line);
    std::vector<std::string> words = is_pattern(word) ? files_matching(word.text) : std::vector<std::string>{};
    if (words.empty()) words.push_back(word.text);
    arguments.insert(arguments.end(), words.begin(), words.end());
  }
  return arguments;
}

}  // namespace monty::win32
