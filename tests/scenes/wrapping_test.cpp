#include "draw/wrapping.h"

#include <gmock/gmock.h>

#include "core/unicode.h"
#include "draw/bidi.h"

namespace monty {
namespace {

using ::testing::ElementsAre;

/// Each letter is one unit wide.
std::vector<std::string> lines_of(std::string_view text, double width, LongWords long_words = LongWords::kept) {
  return wrap(
      text, width, [](std::string_view part) { return static_cast<double>(unicode::graphemes(part).size()); },
      long_words);
}

TEST(Wrapping, KeepsWordsOptionsAndNumberedNamesWhole) {
  EXPECT_THAT(lines_of("pick Door 3 or use --set 1/6", 9), ElementsAre("pick", "Door 3 or", "use --set", "1/6"));
  EXPECT_THAT(lines_of("a switching", 5), ElementsAre("a", "switching"));
  EXPECT_THAT(lines_of("a switching", 5, LongWords::split), ElementsAre("a", "switc", "hing"));
}

TEST(Wrapping, BreaksChineseAnywhereButBeforeItsPunctuation) {
  EXPECT_THAT(lines_of("某种疾病。结果呈阳性", 4), ElementsAre("某种疾", "病。结果", "呈阳性"));
}

TEST(Wrapping, BreaksThaiWithItsVowelsBesideTheirConsonants) {
  EXPECT_THAT(lines_of("ความน่าจะเป็นเท่าไร", 4), ElementsAre("ความ", "น่าจะ", "เป็น", "เท่า", "ไร"));
}

TEST(Wrapping, EveryLineRunsTheWayOfItsSentence) {
  // Escapes, since an editor would reorder the letters themselves.
  const std::string sentence = "\u05d0 A \u05d1 B, \u05d2?";
  EXPECT_EQ(visual_text(sentence), "?\u05d2 ,B \u05d1 A \u05d0");
  const auto lines = lines_of(sentence, 5);
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_EQ(visual_text(lines[1]), "?\u05d2 ,B");
  EXPECT_EQ(visual_text(lines_of("ask for \u05d0 now", 7).at(1)), "\u05d0 now");
  EXPECT_EQ(align_of(sentence, Align::left), Align::right);
}

}  // namespace
}  // namespace monty
