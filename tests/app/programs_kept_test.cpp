// No way of getting another program into the editor loses the user's, and links carry what they should.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "app/driver.h"
#include "core/files.h"
#include "experiment/program/model.h"
#include "formats/saved.h"

namespace monty {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

const std::string mine = "def trial():\n    return 'this took me a whole evening'\n";
const std::string theirs = "def trial(): return 5";

class KeptPrograms : public testing::Driven {
 protected:
  void SetUp() override { start({"own-play"}); }

  void write(const std::string& text) {
    app->take(Deed{find("Your program").value().id, Deed::Kind::write, text});
    rest();
  }
  void follow_link_to(const std::string& source) {
    desk().open_link(link_text({"own-play", {{"source", source}}}));
    rest();
  }
  /// All that Undo reaches, the newest first.
  std::vector<std::string> history() {
    std::vector<std::string> texts{desk().draft().text()};
    while (desk().draft().can_undo()) {
      desk().edit_draft(&Draft::undo);
      texts.push_back(desk().draft().text());
    }
    return texts;
  }
  std::vector<std::string> history_after_restart() {
    start({"own-play"});
    return history();
  }
};

TEST_F(KeptPrograms, OutliveALinkUndoRedoAndARestart) {
  write(mine);
  follow_link_to(theirs);
  EXPECT_THAT(notice(), HasSubstr("replaced the program"));
  press("Undo");
  press("Redo");
  EXPECT_EQ(desk().draft().text(), theirs);
  for (int restarts = 0; restarts < 2; ++restarts) EXPECT_THAT(history_after_restart(), Contains(mine));
}

TEST_F(KeptPrograms, OutliveAnyNumberOfOthersInOrder) {
  std::vector<std::string> written;
  for (int number = 0; number < 13; ++number) {
    follow_link_to(fmt::format("def trial(): return {}", number));
    written.insert(written.begin(), desk().draft().text() + " + 1");
    write(written.front());
  }
  EXPECT_EQ(history_after_restart(), written);
}

TEST_F(KeptPrograms, OutliveBeingPastedOverOrUndoneAndTypedOver) {
  write(mine);
  write(theirs);
  EXPECT_THAT(history_after_restart(), Contains(mine));
  write(desk().draft().text() + "#");
  EXPECT_THAT(history(), Contains(theirs));
}

TEST_F(KeptPrograms, DoNotPileUpAsOneIsTyped) {
  for (const char* more : {"", "#", "# a", "# ab"}) write(mine + more);
  EXPECT_EQ(history_after_restart(), std::vector{mine + "# ab"});
}

TEST_F(KeptPrograms, ComeFromTheLastRelease) {
  write_file(home / "own.py", mine);
  write_file(home / "own-earlier.json", preferences_text({{"0", "first"}, {"1", "second"}}));
  start({"own-play"});
  follow_link_to(theirs);
  write(theirs + "0");
  EXPECT_EQ(history_after_restart(), (std::vector<std::string>{theirs + "0", mine, "second", "first"}));
}

TEST_F(KeptPrograms, ThatCannotBeStoredAreOfferedAsAFileUntilTheyCan) {
  desk().edit_preferences([&](Preferences& preferences) { preferences.export_folder = folder.path(); });
  std::filesystem::remove_all(home.path());
  write_file(home.path(), "a file where the folder should be");
  write(mine);
  EXPECT_THAT(notice(), HasSubstr("cannot keep your program"));
  press("Save a copy");
  EXPECT_EQ(read_file(folder / "experiment.py", megabyte), mine);
  std::filesystem::remove(home.path());
  write(mine + "#");
  EXPECT_FALSE(find("Save a copy"));
}

TEST_F(KeptPrograms, AreSharedAsTheyStandMistakesAndAll) {
  const std::string example = link_text(desk().shared_link(false, false));
  write("N = 2\n" + mine);
  desk().change(*lab().parameters()->list().front(), "3");
  const std::string broken = "def trial(:\n    return 1 & 2 # 100%";
  write(broken);
  const std::string shared = link_text(desk().shared_link(false, false));
  EXPECT_EQ(parse_link(desk().address()).settings.text(own::setting::source), broken);

  write(mine);
  app.reset();
  app.emplace(window.handle(), desktop, Opening{.link = shared});
  rest();
  EXPECT_EQ(desk().draft().text(), broken);
  EXPECT_EQ(desk().source_problem().value().line, 1);
  press("Undo");
  EXPECT_EQ(desk().draft().text(), mine);

  start();
  desk().open_link(example);
  EXPECT_EQ(desk().draft().text(), own::setting::source.fallback);
}

TEST_F(KeptPrograms, StayWhenALinkNamesAFunctionThatItsProgramLacks) {
  write(mine);
  desk().open_link(link_text({"own-play", {{"source", theirs}, {"function", "game"}}}));
  EXPECT_THAT(notice(), HasSubstr("cannot be opened"));
  EXPECT_EQ(desk().draft().text(), mine);
}

using LessonLinks = testing::Driven;

TEST_F(LessonLinks, HoldAnAnswerOnlyWhenItIsToShow) {
  start();
  int answers = 0;
  for (const NamedLesson& named : built_in_lessons()) {
    desk().apply(with_argument(lesson_move::start, named.name));
    for (std::size_t step = 0; step < desk().lesson().plan().steps.size(); ++step) {
      if (!find_scene(desk().lesson().plan().steps[step].scene).topic.empty()) continue;
      desk().lesson().jump(step);
      lab().reveal(false);
      for (const std::string& link : {desk().address(), link_text(desk().shared_link(false, true))}) {
        EXPECT_THAT(link, Not(HasSubstr("&right=")));
        EXPECT_THAT(link, Not(HasSubstr("&why=")));
        const Link read = parse_link(link);
        EXPECT_NO_THROW(Lab({read.scene, read.settings}, false));
      }
      if (!lab().settings().values().contains("why")) continue;
      ++answers;
      EXPECT_THAT(link_text(desk().shared_link(true, true)), HasSubstr("&why="));
      lab().reveal(true);
      EXPECT_THAT(desk().address(), HasSubstr("&why="));
    }
  }
  EXPECT_GT(answers, 5);
}

}  // namespace
}  // namespace monty
