#include "core/win32.h"

namespace monty::win32 {

std::string to_utf8(std::wstring_view text) {
  std::string result(3 * text.size(), '\0');
  result.resize(
      WideCharToMultiByte(CP_UTF8, 0, text.data(), text.size(), result.data(), result.size(), nullptr, nullptr));
  return result;
}

std::wstring to_utf16(std::string_view text) {
  std::wstring result(text.size(), L'\0');
  result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), text.size(), result.data(), result.size()));
  return result;
}

std::filesystem::path take_path(wchar_t* text) {
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(text, CoTaskMemFree);
  return text == nullptr ? L"" : text;
}

std::filesystem::path known_folder(const KNOWNFOLDERID& which) {
  wchar_t* text = nullptr;
  SHGetKnownFolderPath(which, 0, nullptr, &text);
  return take_path(text);
}

}  // namespace monty::win32
