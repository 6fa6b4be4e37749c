#include "formats/encoding.h"

#include <gmock/gmock.h>

#include "support/doors_tallies.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::Contains;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using testing::refusal;
using namespace std::string_literals;

std::string sample(const std::string& name) { return read_file(MONTY_TEST_DATA "/tallies/" + name, megabyte); }

TEST(Encoding, IsAskedForAndNeverGuessed) {
  for (const char* name : {"cyrillic-1251.csv", "western-1252.csv"})
    EXPECT_THAT(refusal([&] { parse_tallies(sample(name)); }), HasSubstr("--encoding windows-1252"));
  EXPECT_EQ(parse_tallies(in_utf8(sample("cyrillic-1251.csv"), "windows-1251")).at(0).name, "Пара 1");
  EXPECT_EQ(in_utf8("\xa3\xf3\x64\x9f", "windows-1250"), "Łódź");
  EXPECT_EQ(in_utf8("\x8e\x52\x93\x63", "shift_jis"), "山田");
  EXPECT_EQ(in_utf8("a\xe0", "windows-1255"), "a\u05d0") << "the last letter is not held back";
}

TEST(Encoding, AByteOrderMarkOutranksTheNameGiven) {
  EXPECT_EQ(decode_text(in_utf8("\ufeffé", "windows-1251")), "é");
  EXPECT_EQ(decode_text(in_utf8("\xff\xfe\xe9\0"s, "windows-1251")), "é");
  EXPECT_EQ(decode_text("\xfe\xff\0\xe9"s), "é");
}

TEST(Encoding, AWrongNameIsRefused) {
  EXPECT_THAT(refusal([] { in_utf8("a", "klingon"); }), HasSubstr("no such encoding"));
  EXPECT_THAT(refusal([] { in_utf8("\xe9", "utf-8"); }), HasSubstr("not in that encoding"));
}

TEST(Encoding, WhatIsNotTextIsNotAskedAbout) {
  for (const std::string& bytes : {"%PDF-\xe9"s, "\x89PNG\0"s, sample("form.xlsx")}) {
    EXPECT_FALSE(needs_encoding(bytes));
    EXPECT_EQ(decode_text(bytes), std::nullopt);
  }
}

TEST(Encoding, TheLikelyReadingsShowTheNames) {
  EXPECT_THAT(likely_readings(sample("cyrillic-1251.csv")), Contains(FieldsAre("windows-1251", "Cyrillic", "Пара 1")));
  EXPECT_THAT(likely_readings(sample("western-1252.csv")).at(0),
              FieldsAre("windows-1252", "Western", "Équipe 1, Pareja ñ"));
  EXPECT_THAT(likely_readings("a,\x8e\x52\x93\x63"), Contains(FieldsAre("windows-31j", "Japanese", "山田")));
}

}  // namespace
}  // namespace monty
