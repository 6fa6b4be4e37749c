#include <gmock/gmock.h>

#include <cstdio>

#include "core/arguments.h"
#include "core/files.h"
#include "core/platform.h"
#include "core/wildcards.h"
#include "draw/system_fonts.h"
#include "lab/command_line.h"
#include "picture/picture.h"
#include "support/scratch.h"

namespace monty {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::refusal;
using ::testing::ThrowsMessage;
using win32::arguments_of;

class WindowsFiles : public ::testing::Test {
 protected:
  void SetUp() override { write_file(file, "older"); }

  void expect_refused(const fs::path& path, const std::string& cause) {
    EXPECT_THAT([&] { write_file(path, "newer"); }, ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
    EXPECT_EQ(read_file(file, megabyte), "older");
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
  }

  testing::Scratch scratch;
  fs::path file = scratch / "Größe 山羊 🐐.csv";
};

TEST_F(WindowsFiles, AreReplacedByteForByteUnderAnyName) {
  const std::string bytes("a\0\n\r\n\x1a\xff", 7);
  write_file(file, bytes);
  EXPECT_EQ(read_file(file, megabyte), bytes);
  EXPECT_EQ(fs::directory_iterator(scratch.path())->path().filename().native(), L"Größe 山羊 🐐.csv");
}

TEST_F(WindowsFiles, SayWhyTheyCannotBeWritten) {
  expect_refused(scratch / "missing/a.png", "its folder does not exist");
  expect_refused(scratch / "why?.png", "no such name");
  expect_refused(scratch / "10:30.png", "no such name");
  expect_refused(scratch.path(), "is a directory");
  fs::permissions(file, fs::perms::owner_read);
  expect_refused(file, "it is read-only");
  fs::permissions(file, fs::perms::owner_all);
}

TEST_F(WindowsFiles, ThatAnotherProgramHoldsAreKept) {
  std::FILE* held = _wfopen(file.c_str(), L"rb");
  expect_refused(file, "another program has it open");
  std::fclose(held);
}

TEST_F(WindowsFiles, SayWhyTheyCannotBeRead) {
  EXPECT_THAT(refusal([&] { read_file(scratch / "missing", megabyte); }), HasSubstr("no such file"));
  EXPECT_THAT(refusal([&] { read_file(scratch.path(), megabyte); }), HasSubstr("is a directory"));
}

TEST_F(WindowsFiles, AreNamedByWildcardsInAnyPartOfAPath) {
  using platform::expand_wildcards;
  for (const char* name : {"Class 7/b/game.py", "Class 7/a/game.py", "Class 7/c/notes.txt", "Ada.csv", ".hidden.csv"}) {
    fs::create_directories((scratch / name).parent_path());
    write_file(scratch / name, "");
  }
  const fs::path before = fs::current_path();
  fs::current_path(scratch.path());
  EXPECT_THAT(expand_wildcards(R"(.\*.csv)"), ElementsAre(R"(.\Ada.csv)", R"(.\Größe 山羊 🐐.csv)"));
  EXPECT_THAT(expand_wildcards(R"(Class ?\*\game.py)"), ElementsAre(R"(Class 7\a\game.py)", R"(Class 7\b\game.py)"));
  for (const char* word : {"*.py", "Ada.csv", "missing.csv", "-", "https://school.example/?a=1#scene=pi"})
    EXPECT_THAT(expand_wildcards(word), ElementsAre(word));
  fs::current_path(before);
}

TEST(WindowsArguments, AreSplitAsMicrosoftDocuments) {
  EXPECT_THAT(arguments_of(R"("C:\My Monty\monty.exe"  "a b c" d e )"), ElementsAre("a b c", "d", "e"));
  EXPECT_THAT(arguments_of(R"(m "ab\"c" "\\" d)"), ElementsAre("ab\"c", "\\", "d"));
  EXPECT_THAT(arguments_of(R"(m a\\\b d"e f"g h)"), ElementsAre(R"(a\\\b)", "de fg", "h"));
  EXPECT_THAT(arguments_of(R"(m a\\\"b c)"), ElementsAre(R"(a\"b)", "c"));
  EXPECT_THAT(arguments_of(R"(m a\\\\"b c" "")"), ElementsAre(R"(a\\b c)", ""));
  EXPECT_THAT(arguments_of(R"(m a"b"" c d)"), ElementsAre("ab\" c d"));
}

TEST(WindowsArguments, GiveBackWhatACopiedCommandQuotes) {
  for (const std::string text : {"", "\"Hi there\"", "a b\\", "print(\"a\\\" b\")\n\t\"\"", "\\\\\""}) {
    const std::string word = shell_word(text);
    EXPECT_THAT(arguments_of("monty " + word.substr(1, word.size() - 2) + " next"), ElementsAre(text, "next"));
  }
}

TEST(WindowsHost, KeepsItsStateInTheProfile) {
  _putenv("MONTY_HOME=");
  EXPECT_THAT(platform::state_folder().string(), ::testing::EndsWith(R"(\AppData\Roaming\Monty)"));
}

TEST(WindowsHost, FindsAFontForChineseAndNoneForWhatIsNoLetter) {
  const auto fonts = system_fonts_with(U'山');
  ASSERT_FALSE(fonts.empty());
  EXPECT_GT(read_file(fonts.front().path, 64 * megabyte).size(), megabyte);
  EXPECT_THAT(system_fonts_with(0x10fffd), IsEmpty());
}

Picture drawing(const std::string& body) {
  return decode_picture("<svg width='40' height='20'>" + body + "</svg>", "drawing.svg");
}

TEST(WindowsSvg, DrawsShapesAndWarnsOfMore) {
  const std::string left_half = "<rect width='20' height='20' fill='red'/>";
  const Picture picture = drawing(left_half);
  EXPECT_THAT(picture.warnings, IsEmpty());
  EXPECT_EQ(picture.image.width, 40 * picture.zoom);
  const Image image = scaled(picture, 80, 40);
  EXPECT_EQ(image.at(20, 20), rgb(0xff0000));
  EXPECT_EQ(image.at(60, 20).a, 0);
  EXPECT_THAT(drawing(left_half + "<text>A</text>").warnings, ElementsAre(HasSubstr("may be drawn wrongly")));
}

TEST(WindowsSvg, ThatIsCutShortOrAsksTooMuchIsRefused) {
  EXPECT_THAT(refusal([] { decode_picture("<svg width='9' height='9'><rect", "a.svg"); }), HasSubstr("damaged"));
  EXPECT_THAT(refusal([] { drawing("<path d='M0 0L9000000 9' stroke='red' stroke-dasharray='0.001'/>"); }),
              HasSubstr("too complex"));
}

}  // namespace
}  // namespace monty
