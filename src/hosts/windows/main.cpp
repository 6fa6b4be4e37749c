// monty.exe. It brings no terminal with it, so a double click opens only the window.
#include "cli/program.h"
#include "core/arguments.h"
#include "core/terminal.h"
#include "core/win32.h"
#include "picture/drawing_process.h"

int main() {
  using namespace monty;
  std::vector<std::string> arguments = win32::arguments_of(win32::to_utf8(GetCommandLineW()));
  if (const auto status = serve_as_drawing_process(arguments)) return *status;

  // Pictures are first offered to the current folder, which after a double click is the program's own.
  if (!win32::join_terminal() && arguments.empty())
    SetCurrentDirectoryW(win32::known_folder(FOLDERID_Documents).c_str());

  const int status = cli::run_program(std::move(arguments));
  if (status != 0 && !win32::unseen_errors().empty()) {
    MessageBoxW(nullptr, win32::to_utf16(win32::unseen_errors()).c_str(), L"Monty", MB_ICONERROR);
  }
  return status;
}
