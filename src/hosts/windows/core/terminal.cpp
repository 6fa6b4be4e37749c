// A console is read and written in UTF-16, which leaves its code page as it is. Pipes and files get plain bytes.
#include "core/terminal.h"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <cerrno>
#include <future>
#include <thread>

#include "core/platform.h"
#include "core/win32.h"

namespace monty {
namespace {

std::string unseen;

HANDLE handle_of(std::FILE* stream) {
  return GetStdHandle(stream == stdin ? STD_INPUT_HANDLE : stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool leads_nowhere(HANDLE stream) { return GetFileType(stream) == FILE_TYPE_UNKNOWN; }

/// One line. Ctrl-D ends the input at once, as on Linux, and so does Ctrl-Z with Enter.
std::string read_console(HANDLE console) {
  constexpr wchar_t control_d = 4;
  CONSOLE_READCONSOLE_CONTROL control{.nLength = sizeof control, .dwCtrlWakeupMask = 1U << control_d};
  std::array<wchar_t, 16384> letters{};
  DWORD count = 0;
  // Ctrl-C cuts a read short, with nothing in it.
  while (count == 0) {
    if (!ReadConsoleW(console, letters.data(), letters.size(), &count, &control) &&
        GetLastError() != ERROR_OPERATION_ABORTED) {
      return {};
    }
  }
  const std::wstring_view line(letters.data(), count);
  return win32::to_utf8(line.substr(0, line.find_first_of(L"\x04\x1a")));
}

std::string wait_for_input() {
  if (platform::is_terminal(stdin)) return read_console(handle_of(stdin));
  std::string bytes(4096, '\0');
  DWORD count = 0;
  ReadFile(handle_of(stdin), bytes.data(), bytes.size(), &count, nullptr);
  bytes.resize(count);
  return bytes;
}

/// Windows cannot say whether a read would wait, so a thread does the waiting.
std::future<std::string>& coming_input() {
  static std::future<std::string> coming;
  if (!coming.valid()) {
    std::packaged_task<std::string()> read(wait_for_input);
    coming = read.get_future();
    std::thread(std::move(read)).detach();
  }
  return coming;
}

bool write_console(HANDLE console, std::string_view text) {
  const std::wstring letters = win32::to_utf16(text);
  DWORD count = 0;
  return letters.empty() || WriteConsoleW(console, letters.data(), letters.size(), &count, nullptr);
}

bool write_bytes(HANDLE file, std::string_view bytes) {
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    if (!WriteFile(file, bytes.data(), std::min<std::size_t>(bytes.size(), 1 << 20), &count, nullptr)) return false;
  }
  return true;
}

}  // namespace

bool win32::join_terminal() {
  constexpr std::array<DWORD, 3> streams{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  const std::array<HANDLE, 3> given{handle_of(stdin), handle_of(stdout), handle_of(stderr)};
  _setmode(_fileno(stdin), _O_BINARY);
  if (!AttachConsole(ATTACH_PARENT_PROCESS)) return false;
  for (std::size_t i = 0; i < streams.size(); ++i) {
    HANDLE stream = given[i];
    if (leads_nowhere(stream)) {
      stream = CreateFileW(i == 0 ? L"CONIN$" : L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                           FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
    }
    SetStdHandle(streams[i], stream);
    if (DWORD mode = 0; i > 0 && GetConsoleMode(stream, &mode)) {
      SetConsoleMode(stream, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
  return true;
}

const std::string& win32::unseen_errors() { return unseen; }

namespace platform {

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode);
}

bool input_is_ready(int milliseconds) {
  return coming_input().wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
}

std::string read_input() { return coming_input().get(); }

bool write_output(std::FILE* stream, std::string_view text) {
  HANDLE output = handle_of(stream);
  if (leads_nowhere(output)) {
    if (stream == stderr) unseen += text;
    return true;
  }
  if (is_terminal(stream) ? write_console(output, text) : write_bytes(output, text)) return true;
  const DWORD error = GetLastError();
  const bool has_no_reader = error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED;
  errno = has_no_reader ? EPIPE : error == ERROR_DISK_FULL ? ENOSPC : EIO;
  return false;
}

}  // namespace platform
}  // namespace monty
