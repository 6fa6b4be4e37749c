// No way of getting another program into the editor loses the user's, and links carry what they should.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "app/driver.h"
#include "core/files.h"
#include "experiment/program/model.h"
#include "formats/saved.h"
#include "lab/figure.h"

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
    app->take(ControlEvent{find("Your program").value().id, ControlEvent::Kind::write, text});
    rest();
  }
  void follow_link_to(const std::string& source) {
    session().links.open(link_text({"own-play", {{"source", source}}}));
    rest();
  }
  /// All that Undo reaches, the newest first.
  std::vector<std::string> history() {
    std::vector<std::string> texts{session().program.draft().text()};
    while (session().program.draft().can_undo()) {
      session().program.edit(&Draft::undo);
      texts.push_back(session().program.draft().text());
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
  EXPECT_EQ(session().program.draft().text(), theirs);
  for (int restarts = 0; restarts < 2; ++restarts) EXPECT_THAT(history_after_restart(), Contains(mine));
}

TEST_F(KeptPrograms, OutliveAnyNumberOfOthersInOrder) {
  std::vector<std::string> written;
  for (int number = 0; number < 13; ++number) {
    follow_link_to(fmt::format("def trial(): return {}", number));
    written.insert(written.begin(), session().program.draft().text() + " + 1");
    write(written.front());
  }
  EXPECT_EQ(history_after_restart(), written);
}

TEST_F(KeptPrograms, OutliveBeingPastedOverOrUndoneAndTypedOver) {
  write(mine);
  write(theirs);
  EXPECT_THAT(history_after_restart(), Contains(mine));
  write(session().program.draft().text() + "#");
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
  session().preferences.edit([&](Preferences& preferences) { preferences.export_folder = folder.path(); });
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

TEST_F(KeptPrograms, ThatAnEarlierMontyRanAndThisOneRefusesOpenInTheEditor) {
  const std::filesystem::path figure = MONTY_TEST_DATA "/figures/refused-program.png";
  Recipe stored;
  try {
    read_figure(figure);
  } catch (const RefusedProgram& refused) {
    EXPECT_THAT(refused.what(), ::testing::AllOf(HasSubstr("line "), Not(HasSubstr("damaged"))));
    stored = refused.recipe;
  }
  ASSERT_TRUE(stored.settings.values().contains("set:SIDES"));
  const auto resume = [&] {
    desktop.keep("session.json", preferences_text({{"stage", recipe_text(stored)}}));
    start({"doors-play"}, true);
  };
  const std::vector<std::function<void()>> ways{[&] { drop(figure); },
                                                [&] {
                                                  session().links.open(link_text({stored.scene, stored.settings}));
                                                },
                                                resume};
  for (const auto& open : ways) {
    write(mine);
    open();
    rest();
    EXPECT_EQ(session().program.draft().text(), stored.settings.text(program::setting::source));
    EXPECT_GT(session().program.problem().value().line, 0);
    EXPECT_THAT(history(), Contains(mine));
  }
}

TEST_F(KeptPrograms, AreSharedAsTheyStandMistakesAndAll) {
  const std::string example = link_text(session().links.shared(false, false));
  write("N = 2\n" + mine);
  session().stage.change(*lab().parameters()->list().front(), "3");
  const std::string broken = "def trial(:\n    return 1 & 2 # 100%";
  write(broken);
  const std::string shared = link_text(session().links.shared(false, false));
  EXPECT_EQ(parse_link(session().links.address()).settings.text(program::setting::source), broken);

  write(mine);
  app.reset();
  app.emplace(window.handle(), desktop, Opening{.link = shared});
  rest();
  EXPECT_EQ(session().program.draft().text(), broken);
  EXPECT_EQ(session().program.problem().value().line, 1);
  press("Undo");
  EXPECT_EQ(session().program.draft().text(), mine);

  start();
  session().links.open(example);
  EXPECT_EQ(session().program.draft().text(), program::setting::source.fallback);
}

TEST_F(KeptPrograms, StayWhenALinkNamesAFunctionThatItsProgramLacks) {
  write(mine);
  session().links.open(link_text({"own-play", {{"source", theirs}, {"function", "game"}}}));
  EXPECT_THAT(notice(), HasSubstr("cannot be opened"));
  EXPECT_EQ(session().program.draft().text(), mine);
}

using LessonLinks = testing::Driven;

TEST_F(LessonLinks, HoldAnAnswerOnlyWhenItIsToShow) {
  start();
  int answers = 0;
  for (const NamedLesson& named : built_in_lessons()) {
    session().stage.apply(with_argument(lesson_move::start, named.name));
    for (std::size_t step = 0; step < session().lessons.running().plan().steps.size(); ++step) {
      if (find_scene(session().lessons.running().plan().steps[step].scene).topic != nullptr) continue;
      session().lessons.running().jump(step);
      lab().reveal(false);
      for (const std::string& link : {session().links.address(), link_text(session().links.shared(false, true))}) {
        EXPECT_THAT(link, Not(HasSubstr("&right=")));
        EXPECT_THAT(link, Not(HasSubstr("&why=")));
        const Link read = parse_link(link);
        EXPECT_NO_THROW(Lab({read.scene, read.settings}, false));
      }
      if (!lab().settings().values().contains("why")) continue;
      ++answers;
      EXPECT_THAT(link_text(session().links.shared(true, true)), HasSubstr("&why="));
      lab().reveal(true);
      EXPECT_THAT(session().links.address(), HasSubstr("&why="));
    }
  }
  EXPECT_GT(answers, 5);
}

}  // namespace
}  // namespace monty
