#include "core/messages.h"

#include <gmock/gmock.h>

#include "core/catalogue.h"
#include "core/error.h"
#include "core/files.h"

namespace monty {
namespace {

TEST(Messages, ValuesGoToNamesInTheOrderOfTheEnglish) {
  EXPECT_EQ(tr("{name} has {mean:.{digits}f}, says {name}", "Row 1", 1.236, 2), "Row 1 has 1.24, says Row 1");
  EXPECT_EQ(tr("{{1, 2}} holds {item}", 2), "{1, 2} holds 2");
}

TEST(Messages, AUsersBracesStayText) {
  EXPECT_EQ(tr("No column {name}", "{name} {0} {"), "No column {name} {0} {");
  EXPECT_EQ(translated("{mine"), "{mine");
}

TEST(Messages, EnglishHasTwoPluralForms) {
  const auto goats = [](std::uint64_t count) { return trn("{who}: a goat", "{who}: {count} goats", count, "Stay"); };
  EXPECT_EQ(goats(0), "Stay: 0 goats");
  EXPECT_EQ(goats(1), "Stay: a goat");
  EXPECT_EQ(goats(2000), "Stay: 2,000 goats");
}

TEST(Messages, ListsAndSentences) {
  EXPECT_EQ(and_list({"a"}), "a");
  EXPECT_EQ(or_list({"a", "b", "c"}), "a, b or c");
  EXPECT_EQ(sentences({"One.", "", "Two."}), "One. Two.");
}

/// tests/data/polish.po, as gettext's own msgfmt compiles it.
class InPolish : public ::testing::Test {
 protected:
  void SetUp() override { use_catalogue("pl", read_file(MONTY_TEST_BUILD "/polish.mo", megabyte)); }
  void TearDown() override { use_english(); }
};

TEST_F(InPolish, ACountTakesTheLanguagesOwnFormAtAnySize) {
  const auto goats = [](std::uint64_t count) { return trn("{count} goat", "{count} goats", count); };
  EXPECT_EQ(goats(1), "1 koza");
  EXPECT_EQ(goats(22), "22 kozy");
  EXPECT_EQ(goats(12), "12 kóz");
  EXPECT_EQ(goats(1'000'000'000'001), "1,000,000,000,001 kóz");
  EXPECT_EQ(goats(1'000'000'000'003), "1,000,000,000,003 kozy");
}

TEST_F(InPolish, ATranslationOrdersTheArgumentsAsItLikes) {
  EXPECT_EQ(tr("Door {door} hides {prize}", 2, "koza"), "koza za drzwiami 2");
}

TEST_F(InPolish, AContextTellsMeaningsApart) {
  EXPECT_EQ(trc("result", "Draw"), "Remis");
  EXPECT_EQ(tr("Draw"), "Draw");
}

TEST_F(InPolish, WhatIsMissingOrMistakenStaysEnglish) {
  EXPECT_EQ(trn("{count} car", "{count} cars", 2), "2 cars");
  EXPECT_EQ(tr("Seed {seed}", 7), "Seed 7");
  EXPECT_EQ(translated(""), "");
}

TEST_F(InPolish, EnglishCanBeAskedForAWhile) {
  {
    const InEnglish english;
    EXPECT_EQ(language(), "en");
    EXPECT_EQ(trc("result", "Draw"), "Draw");
  }
  EXPECT_EQ(language(), "pl");
}

TEST_F(InPolish, BytesThatAreNoCatalogueChangeNothing) {
  EXPECT_THROW(use_catalogue("xx", "msgid \"\""), InputError);
  EXPECT_THROW(use_catalogue("xx", ""), InputError);
  EXPECT_EQ(trc("result", "Draw"), "Remis");
}

}  // namespace
}  // namespace monty
