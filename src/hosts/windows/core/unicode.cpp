// Where mingw-w64's C++ library knows only ASCII. host.cmake has the linker send these calls here.
#include <algorithm>
#include <cwchar>
#include <locale>

#include "core/win32.h"

namespace {

wchar_t in_case(DWORD which, wchar_t letter) {
  wchar_t changed = letter;
  LCMapStringW(LOCALE_INVARIANT, which, &letter, 1, &changed, 1);
  return changed;
}

}  // namespace

extern "C" std::wint_t __wrap_towupper(std::wint_t letter) { return in_case(LCMAP_UPPERCASE, letter); }
extern "C" std::wint_t __wrap_towlower(std::wint_t letter) { return in_case(LCMAP_LOWERCASE, letter); }

/// In place of `std::codecvt<wchar_t, char, std::mbstate_t>::do_in`, by which GCC 12.2's `std::filesystem::path` takes
/// its text a byte at a time, though it gives it back as UTF-8.
extern "C" std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* from_end, const char*& from_next,
    wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
  const std::wstring text = monty::win32::to_utf16({from, from_end});
  const bool fits = std::ssize(text) <= to_end - to;
  from_next = fits ? from_end : from;
  to_next = fits ? std::ranges::copy(text, to).out : to;
  return fits ? std::codecvt_base::ok : std::codecvt_base::error;
}
