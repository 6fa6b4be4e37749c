#include "app/storage/file_stem.h"

#include <gtest/gtest.h>

#include "core/text.h"

namespace monty {
namespace {

TEST(AFileStem, KeepsTheLettersOfAnyScriptAndNothingThatASystemRefuses) {
  EXPECT_EQ(file_stem_of({"gradebook", "9A/B", "Stay or switch?"}), "gradebook-9a-b-stay-or-switch");
  EXPECT_EQ(file_stem_of({"answers", "Größe 山羊 O’Neil"}), "answers-größe-山羊-o-neil");
  EXPECT_EQ(file_stem_of({"answers", "..\\<>:\"/|?*\t. "}), "answers");
  // An Arabic number sign makes one letter with whatever follows it.
  EXPECT_EQ(file_stem_of({"answers", "a\u0600/b"}).find('/'), std::string::npos);
}

TEST(AFileStem, CutsEachPartBetweenLetters) {
  std::string name;
  for (int letters = 0; letters < 200; ++letters) name += "山";
  const std::string stem = file_stem_of({"gradebook", name, "Dice"});
  EXPECT_LE(stem.size(), 100);
  EXPECT_TRUE(is_utf8(stem));
  EXPECT_TRUE(stem.ends_with("山-dice"));
}

}  // namespace
}  // namespace monty
