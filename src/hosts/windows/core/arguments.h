// Windows hands a program its command as one line, and its shells leave `*.py` as it is.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace monty::win32 {

/// The words after the program's name, by the rules of Microsoft's C library since 2008. The older one that mingw-w64
/// links ends a quotation at `""`, which `shell_word` relies on it not to do.
/// An unquoted word with `*` in its last part stands for the files that it matches, if there are any.
std::vector<std::string> arguments_of(std::string_view line);

}  // namespace monty::win32
