// "Your own": the editor, and files that change on the disk.
#include <gmock/gmock.h>

#include "app/driver.h"
#include "core/files.h"
#include "experiment/program/model.h"
#include "support/pixels.h"

namespace monty {
namespace {

using ::testing::HasSubstr;

class Editor : public testing::Driven {
 protected:
  void start_empty() {
    start({"own-simulate", {{"seed", "7"}}});
    press("Your program");
    key(SDLK_a, KMOD_LCTRL);
    key(SDLK_BACKSPACE);
  }
  /// Until the text has been run.
  void pause() {
    frame(1);
    rest();
  }
  std::string staged() { return lab().settings().text(program::setting::source); }
};

TEST(Indent, GoesInAfterAColonAndOutAfterAReturn) {
  EXPECT_EQ(indent_after("def f():"), "    ");
  EXPECT_EQ(indent_after("def f():\n    if x:  # why"), "        ");
  EXPECT_EQ(indent_after("def f():\n    x = 'a:'"), "    ");
  EXPECT_EQ(indent_after("def f():\n    if x:\n        return 1"), "    ");
  EXPECT_EQ(indent_after("\tif x:"), "\t\t");
}

TEST(Colours, KeepEveryLetterOfTextThatIsNotPython) {
  const auto lines = coloured_lines("if '''a\nb''' $ len # c\n");
  ASSERT_EQ(lines.size(), 3);
  std::string second;
  for (const Stretch& stretch : lines[1]) second += stretch.text;
  EXPECT_EQ(second, "b''' $ len # c");
  EXPECT_EQ(lines[0][0].ink, Ink::keyword);
  EXPECT_EQ(lines[1].front().ink, Ink::string);
  EXPECT_EQ(lines[1].back().ink, Ink::comment);
}

TEST_F(Editor, IndentsAndRunsWhatIsTypedOnceItSettles) {
  start_empty();
  type("n = 3\ndef trial():\nif n:\nreturn 1\nreturn 2");
  EXPECT_EQ(session().program.draft().text(), "n = 3\ndef trial():\n    if n:\n        return 1\n    return 2");
  key(SDLK_HOME);
  type("x = 1; ");
  EXPECT_THAT(session().program.draft().text(), HasSubstr("\n    x = 1; return 2"));
  pause();
  EXPECT_EQ(staged(), session().program.draft().text());
  EXPECT_EQ(latest(*lab().recipe().history).trials, 10'000);
}

TEST_F(Editor, MarksAMistakeAtItsLineKeepsTheStageAndUndoes) {
  start_empty();
  type("def trial():\nreturn 1");
  pause();
  const std::string good = staged();
  type(" +");
  pause();
  EXPECT_EQ(session().program.problem().value().line, 2);
  EXPECT_EQ(staged(), good);
  key(SDLK_z, KMOD_LCTRL);
  type("0");
  key(SDLK_ESCAPE);
  pause();
  EXPECT_EQ(staged(), good + "0");
  EXPECT_FALSE(session().program.problem());
}

TEST_F(Editor, TheTextSurvivesACrashAndALinkLeavesItToUndo) {
  start_empty();
  type("def trial(");
  start({"own-play"});
  EXPECT_EQ(session().program.draft().text(), "def trial(");
  start({"own-play", {{"source", "def trial(): return 5"}}});
  EXPECT_EQ(session().program.draft().text(), "def trial(): return 5");
  press("Your program");
  type("0");
  start({"own-play"});
  EXPECT_EQ(session().program.draft().text(), "def trial(): return 50");
  press("Undo");
  EXPECT_EQ(session().program.draft().text(), "def trial(");
}

TEST_F(Editor, ADroppedFileKeepsItsEmojiReloadsAndBringsControls) {
  start();
  const auto path = folder / "game.py";
  write_file(path, "N = 2  # Goats\r\ndef trial():\r\n    return '🐐' * N");
  drop(path);
  pause();
  EXPECT_TRUE(find("Goats"));
  press("Your program");
  type(" ");
  EXPECT_THAT(session().program.draft().text(), HasSubstr("🐐"));
  write_file(path, "def trial():\n    return 7\n");
  std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) + std::chrono::seconds(2));
  pause();
  EXPECT_EQ(staged(), "def trial():\n    return 7\n");
  EXPECT_FALSE(find("Goats"));
}

}  // namespace
}  // namespace monty
