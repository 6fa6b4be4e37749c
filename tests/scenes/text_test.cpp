#include <gmock/gmock.h>

#include "draw/bidi.h"
#include "draw/font.h"

namespace monty {
namespace {

using ::testing::HasSubstr;

/// The glyphs from left to right, without their places.
std::vector<std::pair<int, int>> glyphs_of(std::string_view text) {
  std::vector<std::pair<int, int>> glyphs;
  for (const Glyph& glyph : lay_out(text, Weight::regular, false).glyphs) glyphs.emplace_back(glyph.face, glyph.index);
  return glyphs;
}

/// The same for pieces that are each laid out alone, and set side by side.
std::vector<std::pair<int, int>> side_by_side(const std::vector<std::string>& pieces) {
  std::vector<std::pair<int, int>> glyphs;
  for (const std::string& piece : pieces) std::ranges::copy(glyphs_of(piece), std::back_inserter(glyphs));
  return glyphs;
}

// Escapes, since an editor would reorder the letters themselves.
const std::string alef = "\u05d0";
const std::string bet = "\u05d1";
const std::string arabic_word = "\u0641\u0631\u064a\u0642";
const std::string arabic_one = "\u0661";
const std::string arabic_two = "\u0662";

TEST(Text, NumbersAndBracketsKeepTheirSenseAmongRightToLeftLetters) {
  EXPECT_EQ(glyphs_of(arabic_word + "-" + arabic_one + arabic_two),
            side_by_side({arabic_one, arabic_two, "-", arabic_word}));
  EXPECT_EQ(glyphs_of(alef + "(" + bet + "12)"), side_by_side({"(", "1", "2", bet, ")", alef}));
  EXPECT_EQ(glyphs_of("x" + alef + bet + "y"), side_by_side({"x", bet, alef, "y"}));
}

TEST(Text, ArabicJoinsNextToHebrew) {
  EXPECT_EQ(glyphs_of(alef + arabic_word), side_by_side({arabic_word, alef}));
  EXPECT_NE(glyphs_of(arabic_word), side_by_side({"\u0642", "\u064a", "\u0631", "\u0641"}));
}

TEST(Text, TheControlsGetItInVisualOrderAndJoined) {
  EXPECT_EQ(visual_text("Größe (1)\n"), "Größe (1)\n");
  EXPECT_EQ(visual_text(alef + " (" + bet + "12)\n" + alef + bet), "(12" + bet + ") " + alef + "\n" + bet + alef);
  EXPECT_EQ(visual_text(arabic_word + " 12"), "12 \ufed6\ufef3\ufeae\ufed3");
  EXPECT_EQ(visual_text("\u0644\u0627\u200f"), "\ufefb");
}

TEST(Text, LettersThatNoFontHasAreNamedOnce) {
  EXPECT_EQ(missing_letters_warning("Größe\n\u200d\ufe0f" + alef + arabic_word), std::nullopt);
  // Unicode has given these no meaning.
  EXPECT_TRUE(missing_letters("a\U000a0001b\U000a0002\U000a0001") == U"\U000a0001\U000a0002");
  EXPECT_THAT(missing_letters_warning("\U000a0001").value_or(""), HasSubstr("(U+A0001)"));
}

}  // namespace
}  // namespace monty
