// monty.com. A shell does not wait for a program with a window, but it prefers this name to monty.exe, and waits for
// this. It runs monty.exe with the same words and streams, and ends as that does.
#include <cstdio>

#include "core/win32.h"

int main() {
  using namespace monty::win32;
  std::wstring program = own_program();
  program.replace(program.find_last_of(L'\\') + 1, std::wstring::npos, L"monty.exe");

  // Ctrl-C reaches monty.exe too, which decides what it means.
  SetConsoleCtrlHandler([](DWORD) { return TRUE; }, TRUE);
  const Handle job = job_within(0);
  const Handle process = start_in(job, program, GetCommandLineW(),
                                  {.dwFlags = STARTF_USESTDHANDLES,
                                   .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                                   .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                                   .hStdError = GetStdHandle(STD_ERROR_HANDLE)});
  if (!process) {
    std::fputs("monty: cannot start monty.exe; keep it in the same folder as monty.com\n", stderr);
    return 1;
  }
  DWORD status = 1;
  WaitForSingleObject(process.get(), INFINITE);
  GetExitCodeProcess(process.get(), &status);
  return static_cast<int>(status);
}
