// A font for a PDF that holds only the glyphs that are used. It is built from their outlines, so that Inter and any
// system font, whatever its format, are embedded in the same way: as a CID-keyed CFF font.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "draw/pdf/pdf_file.h"

namespace monty::pdf {

class Font {
 public:
  /// Glyph space has this many units to the em.
  static constexpr double em = 1000;

  struct Character {
    std::size_t code = 0;
    int width = 0;
  };

  /// A glyph of this font's face, which is copied as these letters.
  Character character(const Glyph& glyph, const std::u32string& letters);
  /// One with no ink, that is there only to be selected and copied.
  Character blank(char32_t letter, double ems);

  /// Returns the number of the font's object.
  int write(File& file, std::string_view name) const;

 private:
  struct Entry {
    GlyphShape shape;
    std::u32string letters;
  };
  /// A glyph's index, or minus the width of a blank, and the letters.
  using Key = std::pair<int, std::u32string>;

  Character add(Key key, GlyphShape shape);

  std::vector<Entry> entries_{1};  ///< By code. The first is the customary empty one
  std::map<Key, Character> known_;
};

}  // namespace monty::pdf
