// GCC 12.2's std::filesystem::path gives its text as UTF-8 but takes it a byte at a time, which spoils every name that
// is not ASCII. host.cmake has the linker send that one conversion here.
#include <algorithm>
#include <cwchar>
#include <locale>

#include "core/win32.h"

/// In place of `std::codecvt<wchar_t, char, std::mbstate_t>::do_in`.
extern "C" std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* from_end, const char*& from_next,
    wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
  const std::wstring text = monty::win32::to_utf16({from, from_end});
  const bool fits = std::ssize(text) <= to_end - to;
  from_next = fits ? from_end : from;
  to_next = fits ? std::ranges::copy(text, to).out : to;
  return fits ? std::codecvt_base::ok : std::codecvt_base::error;
}
