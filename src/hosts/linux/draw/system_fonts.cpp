#include "draw/system_fonts.h"

#include <fontconfig/fontconfig.h>

#include <span>

namespace monty {
namespace {

/// Every installed font, in the user's order of preference for sans-serif text.
std::span<FcPattern*> installed_fonts() {
  static const FcFontSet* const fonts = [] {
    FcPattern* wanted = FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:color=false"));
    FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result{};
    FcFontSet* sorted = FcFontSort(nullptr, wanted, FcFalse, nullptr, &result);
    FcPatternDestroy(wanted);
    return sorted;
  }();
  if (fonts == nullptr) return {};
  return {fonts->fonts, static_cast<std::size_t>(fonts->nfont)};
}

}  // namespace

std::vector<SystemFont> system_fonts_with(char32_t character) {
  constexpr std::size_t enough = 3;
  std::vector<SystemFont> found;
  for (FcPattern* font : installed_fonts()) {
    FcCharSet* letters = nullptr;
    FcChar8* path = nullptr;
    int index = 0;
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &letters) != FcResultMatch) continue;
    if (FcCharSetHasChar(letters, character) == FcFalse) continue;
    if (FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch) continue;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    // The upper half names an instance of a variable font, which stb_truetype cannot draw.
    found.push_back({reinterpret_cast<const char*>(path), index & 0xffff});
    if (found.size() == enough) break;
  }
  return found;
}

std::optional<double> measure_run(const TextRun&) { return {}; }

GlyphImage draw_run(const TextRun&, double, double) { return {}; }

}  // namespace monty
