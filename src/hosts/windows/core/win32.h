// What makes Windows' own interfaces fit the rest of Monty: UTF-8, and things that are let go of by themselves.
#pragma once

#include <windows.h>
// These need the one above.
#include <shlobj.h>
#include <wrl/client.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace monty::win32 {

using Microsoft::WRL::ComPtr;

struct Close {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, Close>;

/// Null for either of the values by which Windows means "none".
inline Handle owned(HANDLE handle) { return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle); }

/// What is malformed becomes U+FFFD, in both.
std::string to_utf8(std::wstring_view text);
std::wstring to_utf16(std::string_view text);

/// Frees a path that the shell has allocated. Empty for null.
std::filesystem::path take_path(wchar_t* text);
/// Empty if the user has none.
std::filesystem::path known_folder(const KNOWNFOLDERID& which);

inline std::wstring own_program() {
  std::wstring path(32768, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), path.size()));
  return path;
}

/// Its processes end when it is closed, as it is when this one ends.
inline Handle job_within(std::size_t most_bytes) {
  Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{.ProcessMemoryLimit = most_bytes};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | (most_bytes > 0 ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0);
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

/// The new process, or null. It inherits every handle that may be inherited.
inline Handle start_in(const Handle& job, const std::wstring& program, std::wstring command, STARTUPINFOW how) {
  how.cb = sizeof how;
  PROCESS_INFORMATION started{};
  if (!CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr, nullptr, &how,
                      &started)) {
    return nullptr;
  }
  AssignProcessToJobObject(job.get(), started.hProcess);
  ResumeThread(Handle(started.hThread).get());
  return Handle(started.hProcess);
}

}  // namespace monty::win32
