// The installed fonts, through DirectWrite, which knows each one's letters without opening its file.
#include "draw/system_fonts.h"

#include "core/win32.h"
// This needs <windows.h>.
#include <dwrite.h>

namespace monty {
namespace {

using win32::ComPtr;

/// Chinese, Japanese and Korean share characters but not their shapes, so the user's own language goes first.
const wchar_t* family_for_han() {
  const LANGID language = GetUserDefaultUILanguage();
  if (PRIMARYLANGID(language) == LANG_JAPANESE) return L"Yu Gothic UI";
  if (PRIMARYLANGID(language) == LANG_KOREAN) return L"Malgun Gothic";
  const bool is_traditional =
      PRIMARYLANGID(language) == LANG_CHINESE && SUBLANGID(language) != SUBLANG_CHINESE_SIMPLIFIED;
  return is_traditional ? L"Microsoft JhengHei UI" : L"Microsoft YaHei UI";
}

/// The regular face of each family: first those in which Windows sets its own text, and then the rest.
std::vector<ComPtr<IDWriteFont>> installed_fonts() {
  ComPtr<IDWriteFactory> factory;
  ComPtr<IDWriteFontCollection> families;
  if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                 reinterpret_cast<IUnknown**>(factory.GetAddressOf()))) ||
      FAILED(factory->GetSystemFontCollection(families.GetAddressOf(), FALSE))) {
    return {};
  }
  std::vector<UINT32> order;
  for (const wchar_t* name : {L"Segoe UI", family_for_han(), L"Malgun Gothic", L"Nirmala UI", L"Leelawadee UI",
                              L"Ebrima", L"Segoe UI Symbol"}) {
    UINT32 index = 0;
    BOOL exists = FALSE;
    if (SUCCEEDED(families->FindFamilyName(name, &index, &exists)) && exists) order.push_back(index);
  }
  for (UINT32 index = 0; index < families->GetFontFamilyCount(); ++index) order.push_back(index);

  std::vector<ComPtr<IDWriteFont>> fonts;
  for (const UINT32 index : order) {
    ComPtr<IDWriteFontFamily> family;
    ComPtr<IDWriteFont> font;
    if (SUCCEEDED(families->GetFontFamily(index, family.GetAddressOf())) &&
        SUCCEEDED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_NORMAL, DWRITE_FONT_STRETCH_NORMAL,
                                               DWRITE_FONT_STYLE_NORMAL, font.GetAddressOf()))) {
      fonts.push_back(font);
    }
  }
  return fonts;
}

std::optional<SystemFont> file_of(IDWriteFont& font) {
  ComPtr<IDWriteFontFace> face;
  ComPtr<IDWriteFontFile> file;
  ComPtr<IDWriteFontFileLoader> loader;
  ComPtr<IDWriteLocalFontFileLoader> disk;
  UINT32 count = 1;
  const void* key = nullptr;
  UINT32 key_size = 0;
  std::wstring path(1024, L'\0');
  if (FAILED(font.CreateFontFace(face.GetAddressOf())) || FAILED(face->GetFiles(&count, file.GetAddressOf())) ||
      FAILED(file->GetReferenceKey(&key, &key_size)) || FAILED(file->GetLoader(loader.GetAddressOf())) ||
      FAILED(loader->QueryInterface(IID_PPV_ARGS(disk.GetAddressOf()))) ||
      FAILED(disk->GetFilePathFromKey(key, key_size, path.data(), path.size()))) {
    return {};
  }
  path.resize(path.find(L'\0'));
  return SystemFont{win32::to_utf8(path), static_cast<int>(face->GetIndex())};
}

}  // namespace

std::vector<SystemFont> system_fonts_with(char32_t character) {
  constexpr std::size_t enough = 3;
  static const std::vector<ComPtr<IDWriteFont>> fonts = installed_fonts();
  std::vector<SystemFont> found;
  for (const ComPtr<IDWriteFont>& font : fonts) {
    if (BOOL has = FALSE; FAILED(font->HasCharacter(character, &has)) || !has) continue;
    if (auto file = file_of(*font.Get())) found.push_back(std::move(*file));
    if (found.size() == enough) break;
  }
  return found;
}

std::optional<double> measure_run(const TextRun&) { return {}; }

GlyphImage draw_run(const TextRun&, double, double) { return {}; }

}  // namespace monty
