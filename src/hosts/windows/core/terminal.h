// monty.exe is a program with a window, so Windows gives it no terminal. It borrows the one that started it.
#pragma once

#include <string>

namespace monty::win32 {

/// Connects each standard stream that is not redirected, and says whether there was a terminal.
bool join_terminal();

/// What has been written to stderr while that led nowhere, as after a double click.
const std::string& unseen_errors();

}  // namespace monty::win32
