// Files, Ctrl-C and the machine. The terminal is in terminal.cpp.
#include "core/platform.h"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cerrno>
#include <mutex>
#include <optional>
#include <set>
#include <thread>
#include <tuple>

#include "core/win32.h"

namespace monty::platform {
namespace {

namespace fs = std::filesystem;

std::atomic<bool> is_catching = false;
std::atomic<bool> interrupt_seen = false;
std::atomic<int> interrupt_status = 0;

std::set<fs::path> unfinished;
std::mutex unfinished_lock;

/// Windows calls this on a thread of its own, also when the terminal is closed.
BOOL WINAPI on_signal(DWORD event) {
  if (event == CTRL_C_EVENT && is_catching) {
    interrupt_seen = true;
    return TRUE;
  }
  const std::lock_guard lock(unfinished_lock);
  for (const fs::path& path : unfinished) DeleteFileW(path.c_str());
  return TerminateProcess(GetCurrentProcess(), interrupt_status);
}

/// So that a file of ours can be removed or replaced while it is open, as on Linux.
win32::Handle open_shared(const fs::path& path, DWORD access, DWORD creation) {
  constexpr DWORD everything = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  return win32::owned(CreateFileW(path.c_str(), access, everything, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr));
}

std::FILE* as_stream(win32::Handle file, bool is_read) {
  const int number = _open_osfhandle(reinterpret_cast<std::intptr_t>(file.release()), _O_BINARY);
  return _fdopen(number, is_read ? "rb" : "wb");
}

/// What `errno` would be, for the last failure with this path.
int last_error(const fs::path& path) {
  switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_BAD_NETPATH: return ENOENT;
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_PARAMETER: return EILSEQ;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_DISK_FULL: return ENOSPC;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_ACCESS_DENIED: break;
    default: return EIO;
  }
  std::error_code unknown;
  return fs::is_directory(path, unknown) ? EISDIR : EACCES;
}

std::optional<std::tuple<DWORD, DWORD, DWORD>> identity_of(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &about)) return {};
  return std::tuple(about.dwVolumeSerialNumber, about.nFileIndexHigh, about.nFileIndexLow);
}

}  // namespace

std::FILE* open_file(const fs::path& path, const char* mode) {
  const std::string_view how = mode;
  const bool is_read = how == "rb";
  const DWORD creation = is_read ? OPEN_EXISTING : how == "wbx" ? CREATE_NEW : CREATE_ALWAYS;
  if (auto file = open_shared(path, is_read ? GENERIC_READ : GENERIC_WRITE, creation)) {
    return as_stream(std::move(file), is_read);
  }
  errno = last_error(path);
  return nullptr;
}

bool replace_file(const fs::path& from, const fs::path& to) {
  // A colon would name a hidden part of another file.
  if (to.filename().native().find(L':') != std::wstring::npos) {
    errno = EILSEQ;
    return false;
  }
  // A virus scanner holds a new file for a moment.
  for (int tries = 0; tries < 10; ++tries, Sleep(20)) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
    errno = last_error(to);
    if (errno != EACCES && errno != EBUSY) return false;
  }
  // The folder took the new file, and the old one may be written to, so this is why it is denied.
  errno = EBUSY;
  return false;
}

bool sync_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

/// `replace_file` has seen to it.
void sync_folder(const fs::path& /*folder*/) {}

bool may_write(const fs::path& path) {
  return open_shared(path, GENERIC_WRITE, OPEN_EXISTING) || GetLastError() != ERROR_ACCESS_DENIED;
}

void remove_if_killed(const fs::path& path) {
  const std::lock_guard lock(unfinished_lock);
  unfinished.insert(path);
}

void keep_if_killed(const fs::path& path) {
  const std::lock_guard lock(unfinished_lock);
  unfinished.erase(path);
}

std::FILE* join_output(const fs::path& path) {
  if (_wcsicmp(path.c_str(), L"NUL") == 0) return open_file(path, "wb");
  const auto named = identity_of(open_shared(path, 0, OPEN_EXISTING).get());
  for (const DWORD output : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    HANDLE copy = nullptr;
    HANDLE self = GetCurrentProcess();
    if (named && named == identity_of(GetStdHandle(output)) &&
        DuplicateHandle(self, GetStdHandle(output), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS)) {
      return as_stream(win32::Handle(copy), false);
    }
  }
  return nullptr;
}

void exit_on_interrupt(int status) {
  interrupt_status = status;
  SetConsoleCtrlHandler(on_signal, TRUE);
}

void catch_interrupts() { is_catching = true; }

bool interrupted() { return interrupt_seen; }

/// On Windows they are errors already.
void survive_failed_writes() {}

bool has_display() {
  // A service, or a session over SSH, has a desktop that nobody sees.
  USEROBJECTFLAGS station{};
  return !GetUserObjectInformationW(GetProcessWindowStation(), UOI_FLAGS, &station, sizeof station, nullptr) ||
         (station.dwFlags & WSF_VISIBLE) != 0;
}

void survive_display_errors() {}

fs::path state_folder() {
  if (const wchar_t* own = _wgetenv(L"MONTY_HOME"); own != nullptr && *own != L'\0') return own;
  // The roaming half of the profile follows a teacher from one of a school's computers to the next.
  return win32::known_folder(FOLDERID_RoamingAppData) / "Monty";
}

Shell usual_shell() { return Shell::powershell; }

unsigned core_count() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  return allowed != 0 ? std::popcount(allowed) : std::max(1U, std::thread::hardware_concurrency());
}

void lower_thread_priority() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL); }

}  // namespace monty::platform
