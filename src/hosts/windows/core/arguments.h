// Windows hands a program its command as one line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace monty::win32 {

/// The words after the program's name, by the rules of Microsoft's C library since 2008. The older one that mingw-w64
/// links ends a quotation at `""`, which `shell_word` relies on it not to do.
std::vector<std::string> arguments_of(std::string_view line);

}  // namespace monty::win32
