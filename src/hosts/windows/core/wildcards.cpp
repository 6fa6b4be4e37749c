// Windows' shells leave wildcards to the program, and a path with a space has to be quoted, wildcards and all.
#include "core/wildcards.h"

#include <algorithm>
#include <filesystem>
#include <string_view>

#include "core/win32.h"

namespace monty::platform {
namespace {

/// Without those that start with a full stop, as on Linux. Only the last part of the pattern may have wildcards.
std::vector<std::string> names_matching(const std::string& pattern) {
  std::vector<std::string> names;
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileW(win32::to_utf16(pattern).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return names;
  do {
    if (found.cFileName[0] != L'.') names.push_back(win32::to_utf8(found.cFileName));
  } while (FindNextFileW(search, &found));
  FindClose(search);
  std::ranges::sort(names);
  return names;
}

/// Expands the first part of the path that has a wildcard, and then the parts after it.
void add_matches(const std::string& pattern, std::vector<std::string>& paths) {
  constexpr std::string_view long_path_mark = R"(\\?\)";
  const std::size_t wildcard =
      pattern.find_first_of("*?", pattern.starts_with(long_path_mark) ? long_path_mark.size() : 0);
  if (wildcard == std::string::npos) {
    if (std::error_code unknown; std::filesystem::exists(win32::to_utf16(pattern), unknown)) paths.push_back(pattern);
    return;
  }
  const std::size_t start = pattern.find_last_of("/\\:", wildcard) + 1;
  const std::size_t end = std::min(pattern.find_first_of("/\\", wildcard), pattern.size());
  for (const std::string& name : names_matching(pattern.substr(0, end)))
    add_matches(std::string(pattern).replace(start, end - start, name), paths);
}

}  // namespace

std::vector<std::string> expand_wildcards(const std::string& word) {
  std::vector<std::string> paths;
  add_matches(word, paths);
  if (paths.empty()) paths.push_back(word);
  return paths;
}

}  // namespace monty::platform
