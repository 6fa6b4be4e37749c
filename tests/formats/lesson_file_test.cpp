#include "formats/lessons/lesson_file.h"

#include <gmock/gmock.h>

#include "core/files.h"
#include "formats/lessons/lesson_ids.h"
#include "formats/lessons/lesson_link.h"
#include "formats/lessons/typed_toml.h"
#include "formats/link.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string every_key() { return read_file(MONTY_TEST_DATA "/lessons/format-1.toml", megabyte); }

/// A lesson whose step goes on with these lines, the first of which is line 6.
std::string lesson_with(const std::string& lines) {
  return "format = 1\ntitle = \"T\"\n[[step]]\ntitle = \"S\"\nscene = \"pi\"\n" + lines;
}

std::string mistake_in(const std::string& text) {
  return testing::refusal([&] { parse_lesson(text); });
}

TEST(LessonFile, FormatOneIsReadWholeAndWrittenBack) {
  const LessonFile lesson = parse_lesson(every_key());
  EXPECT_EQ(lesson.title + lesson.about + lesson.needs, "Two diceWhich sum is commonest?two dice");
  EXPECT_EQ(lesson.minutes(), 18);
  ASSERT_EQ(lesson.steps.size(), 6);
  EXPECT_EQ(lesson.steps[0].note, "Take hands first, and reasons after.");
  EXPECT_EQ(lesson.steps[0].questions.at(0).right, 1);
  EXPECT_EQ(lesson.steps[1].tally, (TallyGrid{{"Seven", "Other"}, 12, {"Total"}, "One mark a roll.", {"2", "10"}}));
  EXPECT_EQ(lesson.steps[2].settings,
            (Settings{{parameter_key("DICE"), "3"}, {"trials", "1,000"}, {"seed", "class 9"}, {"bare", ""}}));
  EXPECT_THAT(lesson.steps[2].moves, ElementsAre("run", "reveal"));
  const LessonQuestion& question = lesson.steps[2].questions.at(0);
  EXPECT_EQ(question.with, (decltype(question.with){{"P", {"0.5", "0.25"}}, {"N", {"2"}}}));
  EXPECT_THAT(question.program, HasSubstr("\n    return first\n"));
  EXPECT_TRUE(question.tree && lesson.steps[3].omit && lesson.steps[3].reveal);
  EXPECT_EQ(parse_lesson(lesson_text(lesson)), lesson);
}

TEST(LessonFile, AnyTextIsWrittenAsText) {
  const std::string hostile = R"(He said "no" \ ''' """ [[step]] # “é” x = 1)";
  LessonFile lesson{hostile, "", "", {{.title = hostile, .scene = "own-play", .points = {hostile}}}};
  lesson.steps[0].settings = {{"source", "\n\ta = \"\"\"\r\n\x01\\\n\""}, {"seed", "007"}, {parameter_key("low"), "1"}};
  for (int times = 0; times < 9; ++times) lesson.steps[0].note += hostile;
  EXPECT_EQ(parse_lesson(lesson_text(lesson)), with_ids(lesson));
}

TEST(LessonFile, IsReadAsNotepadAndWordSaveIt) {
  const std::string plain = every_key();
  std::string windows = "\xef\xbb\xbf";
  std::string wide = "\xff\xfe";
  for (const char byte : plain) {
    windows += byte == '\n' ? "\r\n" : std::string(1, byte);
    wide += {byte, '\0'};
  }
  EXPECT_EQ(parse_lesson(windows), parse_lesson(plain));
  EXPECT_EQ(parse_lesson(wide), parse_lesson(plain));

  const auto note_of = [](const std::string& line) { return parse_lesson(lesson_with(line)).steps[0].note; };
  EXPECT_EQ(note_of("note\u00a0= “Ask “why?” and don’t tell” # “so”"), "Ask “why?” and don’t tell");
  EXPECT_EQ(note_of("note = \"Ask “why?”\""), "Ask “why?”");
  EXPECT_EQ(note_of("note = „Warum?“"), "Warum?");
  EXPECT_EQ(note_of("note = “””Two\nlines”””"), "Two lines");
  EXPECT_EQ(note_of("note = \"\"\"a \\\n é \"b\"\"\"\""), "a é \"b\"");
}

TEST(LessonFile, ATextBetweenApostrophesIsTakenAsItStands) {
  const auto note_of = [](const std::string& text) {
    return parse_lesson(lesson_with("note = " + text)).steps[0].note;
  };
  EXPECT_EQ(note_of(R"('é \n "Ж" # “x”')"), R"(é \n "Ж" # “x”)");
  EXPECT_EQ(note_of("''"), "");
  EXPECT_EQ(note_of("'''\nl'été \"\"\" \\'''''"), "l'été \"\"\" \\''");
  EXPECT_THAT(mistake_in(lesson_with("note = 'été\nminutes = 2")), StartsWith("line 6: "));
}

TEST(LessonFile, AnApostropheInAnUnquotedValueLetsNoLetterPast) {
  for (const std::string line : {"note = 1'été", "note = l'été'", "note = 1'''été\n"}) {
    EXPECT_THAT(plain_toml(line), ::testing::Each(::testing::Truly([](unsigned char byte) { return byte < 0x80; })));
    EXPECT_THAT(mistake_in(lesson_with(line)), StartsWith("line 6: ")) << line;
  }
}

TEST(LessonFile, AMistakeIsNamedWithItsLine) {
  for (const auto& [lines, start] : std::initializer_list<std::pair<const char*, const char*>>{
           {"minuts = 5", "line 6: a step has no key 'minuts'"},
           {"minutes = 2.5", "line 6: minutes must be a whole number"},
           {"\nminutes = -1", "line 7: minutes must be a whole number"},
           {"note = Ask why", "line 6: a value cannot be read"},
           {"note = the end", "line 6: a value cannot be read"},
           {"settings = { bias = 1/2 }", "line 6: "},
           {"note = \"open\nminutes = 5", "line 6: a text has no closing quote"},
           {"note = é", "line 6: 'é' can stand only in a text"},
           {"reveal = \"yes\"", "line 6: reveal must be true or false"},
           {"scene = \"pi\"", "line 6: this is not TOML"},
           {"[[]]", "line 6: this is not TOML"},
           {"[[question]]", "line 6: a lesson has no key 'question'"},
           {"[[step]]\nscene = \"pi\"", "line 6: a step needs its title"},
           {"[[step.question]]\ntext = \"Q\"\nchoices = [\"a\", \"b\"]\nright = 3", "line 9: right must be"}}) {
    EXPECT_THAT(mistake_in(lesson_with(lines)), StartsWith(start)) << lines;
  }
  EXPECT_EQ(mistake_in("\nformat = 2\nnew = true"), "line 2: it is in format 2, from a newer Monty");
  EXPECT_THAT(mistake_in(""), StartsWith("line 1: a lesson starts with"));
  EXPECT_THAT(mistake_in(std::string("PK\3\4\0\0\0", 7)), HasSubstr("not plain text"));
}

TEST(LessonFile, WhatIsTooLargeIsRefused) {
  EXPECT_THAT(mistake_in(std::string(most_lesson_bytes + 1, ' ')), HasSubstr("200 kB"));
  std::string steps;
  std::string parts;
  for (std::size_t step = 0; step < most_lesson_steps; ++step) steps += "[[step]]\n";
  for (int part = 0; part < 90'000; ++part) parts += "a.";
  EXPECT_THAT(mistake_in(lesson_with(steps)), StartsWith("line 105: step can have 100 entries at most"));
  EXPECT_THAT(mistake_in(lesson_with(parts + "b = 1")), StartsWith("line 6: "));
  EXPECT_THAT(mistake_in(lesson_with("moves = " + std::string(90'000, '['))), StartsWith("line 6: "));
}

TEST(LessonFile, TravelsWholeInALink) {
  const std::string address = "https://example.org/#" + link_text({.lesson_text = every_key()});
  EXPECT_TRUE(is_link(address));
  EXPECT_EQ(parse_link(address).lesson_text, every_key());
  EXPECT_EQ(parse_link("#lesson=doors").lesson_name, "doors");
  EXPECT_THAT(testing::refusal([&] { parse_link(address.substr(0, address.size() - 9)); }), HasSubstr("cut short"));
  EXPECT_THAT(testing::refusal([] { unpacked_lesson(packed_lesson(std::string(2'000'000, ' '))); }),
              HasSubstr("200 kB"));
}

}  // namespace
}  // namespace monty
