// A student's window, and the teacher's preview of it.
#include <gmock/gmock.h>

#include "app/driver.h"
#include "core/files.h"
#include "formats/saved.h"
#include "homework/gradebook/return_text.h"
#include "lesson/boards.h"

namespace monty::testing {
namespace {

using ::testing::HasSubstr;

class StudentsWindow : public Driven {
 protected:
  /// As the page does it, which works for a control that is scrolled out of sight.
  void act(std::string_view name) {
    frame();
    const auto control = find(name);
    ASSERT_TRUE(control) << name;
    app->take(ControlEvent{control->id});
    frame();
    frame();
  }

  void follow(const std::string& link) {
    session().links.open(link);
    frame();
  }

  void open_steps() {
    frame();
    for (const Section& section : app->outline().sections) {
      const auto found = std::ranges::find(section.controls, "steps", &Control::key);
      if (found != section.controls.end()) return act(std::string(found->name));
    }
    FAIL() << "no list of steps";
  }

  std::string all_words() {
    frame();
    std::string words;
    for (const Section& section : app->outline().sections) {
      for (const Control& control : section.controls) words += control.name + '\n';
    }
    return words;
  }

  /// With the window closed properly in between.
  void come_back(const std::string& link) {
    frame();
    session().recovery.end();
    start();
    follow(link);
  }

  HomeLesson& student() { return *session().lessons.at_home(); }

  void go_to(std::string_view scene, const Setting* flag = nullptr) {
    const auto& steps = student().lesson().plan().steps;
    const auto found = std::ranges::find_if(
        steps, [&](const LessonStep& step) { return step.scene == scene && (!flag || step.settings.has(*flag)); });
    student().jump(static_cast<std::size_t>(found - steps.begin()));
    frame();
  }
};

TEST_F(StudentsWindow, NoKeyFileOrPasteLeadsOutOfTheLesson) {
  start();
  follow("lesson=doors");
  act("Next step");
  const auto expect_in_lesson = [&](std::string_view after) {
    frame();
    ASSERT_NE(session().lessons.at_home(), nullptr) << after;
    EXPECT_EQ(lab().kind().name, "doors-play") << after;
    EXPECT_FALSE(app->has_dialog()) << after;
  };
  for (const ui::Shortcut& shortcut : ui::shortcuts(desktop)) {
    if (shortcut.move.starts_with("lesson ") || shortcut.move == "quit" || shortcut.move == "full-screen") continue;
    app->use_key(std::string(shortcut.keys.substr(0, shortcut.keys.find(','))), false);
    expect_in_lesson(shortcut.move);
  }
  for (const char* move : {lesson_move::end, "lesson start pi", lab_move::open_as_code}) {
    session().stage.apply(move);
    expect_in_lesson(move);
  }
  drop(MONTY_TEST_DATA "/lessons/format-1.toml");
  expect_in_lesson("a file");
  EXPECT_EQ(session().lessons.shelf().all().size(), built_in_lessons().size());
  for (const char* text : {"https://school.example/#scene=doors-explain&show-answers", "Pair 1\t3\t5\t2\t5"}) {
    app->paste(text, false);
    expect_in_lesson(text);
  }
}

TEST_F(StudentsWindow, NoBarOrMenuOffersWhatIsATeachers) {
  for (const Viewport& screen : {Viewport{1280, 720}, Viewport{360, 640, 1, true}, Viewport{640, 360, 1, true}}) {
    viewport = screen;
    start();
    follow("lesson=doors");
    std::string words = all_words();
    act("More");
    words += all_words();
    app->use_key("escape", false);
    open_steps();
    words += all_words();
    EXPECT_THAT(words, HasSubstr("Dark theme"));
    EXPECT_THAT(
        words,
        ::testing::Not(::testing::ContainsRegex(
            "Print|Lessons|Share|Mark|Gradebook|Class|[Nn]otes|[Ee]xperiments|Scenes|Open|End|Leave|Edit|Save")));
  }
}

TEST_F(StudentsWindow, AnAnswerStaysFixedOverAReloadAndInANewTab) {
  start();
  follow("lesson=doors");
  act("Answer Stay");
  go_to(board::vote_again);
  act("Reveal");
  EXPECT_FALSE(lab().view().revealed);
  EXPECT_THAT(notice(), HasSubstr("Choose your answer first"));
  act("Answer Stay");
  act("Show the answer");
  EXPECT_TRUE(lab().view().revealed);
  for (const bool is_reload : {true, false}) {
    is_reload ? start({"doors-play"}, true) : come_back("lesson=doors");
    act("Answer Switch");
    EXPECT_THAT(notice(), HasSubstr("fixed"));
    EXPECT_EQ(student().lesson().answer(student().step()), "Stay");
  }
}

TEST_F(StudentsWindow, ARevealInOneTabFixesTheAnswerInAnother) {
  start();
  follow("lesson=doors");
  act("Answer Stay");
  Session other(Lab(), {.link = "lesson=doors"}, desktop);
  go_to(board::vote_again);
  act("Answer Stay");
  act("Reveal");
  other.stage.apply("votes 1,0,0");
  EXPECT_EQ(other.lessons.running().answer(0), "Stay");
}

TEST_F(StudentsWindow, ANumberIsKeyedInOnAPhoneAndHandedIn) {
  viewport = {360, 640, 1, true};
  start();
  follow("lesson=doors");
  go_to(board::question, &board::number);
  act("Write your answer");
  for (const char* key : {"2", "/", "7", "Rub out", "3", "Done"}) act(key);
  start({"doors-play"}, true);
  act("More");
  act("Hand in");
  type("Pair 1");
  session().preferences.edit([&](Preferences& preferences) { preferences.export_folder = folder.path(); });
  act("Save");
  const auto returns = read_returns(read_file(folder / "answers-pair-1.txt", megabyte));
  ASSERT_EQ(returns.size(), 1);
  EXPECT_EQ(returns[0].content.name, "Pair 1");
  EXPECT_EQ(std::ranges::count(returns[0].content.answers, "2/3", &ReturnedAnswer::text), 1);
}

TEST_F(StudentsWindow, AnswersOutliveTheTabUntilStartAgainWhichForgetsTheNameToo) {
  start();
  follow("lesson=doors");
  act("Answer Stay");
  act("Next step");
  come_back(session().links.address());
  EXPECT_EQ(student().step(), 1);
  EXPECT_EQ(student().lesson().answer(0), "Stay");
  open_steps();
  act("Hand in");
  type("Pair 1");
  act("Close");

  open_steps();
  act("Start again");
  EXPECT_EQ(student().lesson().answer(0), "Stay");
  act("Yes, start again");
  open_steps();
  act("Hand in");
  EXPECT_EQ(find("Your name").value().value, "");
  come_back("lesson=doors");
  EXPECT_EQ(student().step(), 0);
  EXPECT_EQ(student().lesson().answer(0), "");
}

TEST_F(StudentsWindow, APreviewKeepsNothingAndGivesTheTeachersLessonBack) {
  start();
  session().stage.apply("lesson start averages");
  session().stage.apply("votes 4,9,2");
  session().lessons.running().jump(3);
  session().stage.apply("finish");
  rest();
  const Recipe stage = lab().recipe();
  const std::string address = session().links.address();
  const auto expect_as_it_was = [&] {
    EXPECT_EQ(session().lessons.at_home(), nullptr);
    EXPECT_EQ(session().lessons.running().step(), 3);
    session().lessons.running().jump(0);
    EXPECT_EQ(lab().view().votes.text(), "4,9,2");
    session().lessons.running().jump(3);
  };
  for (const bool is_reloaded : {false, true}) {
    open_steps();
    act("Set for home");
    EXPECT_THAT(all_words(), HasSubstr("“Roll in pairs” needs the class's table"));
    act("Preview");
    EXPECT_EQ(student().lesson().answer(0), "");
    act("Answer No difference");
    EXPECT_EQ(student().lesson().answer(0), "No difference");
    if (is_reloaded) {
      start({"doors-play"}, true);
    } else {
      EXPECT_EQ(session().links.address(), address);
      act("End the preview");
      EXPECT_EQ(recipe_text(lab().recipe()), recipe_text(stage));
    }
    expect_as_it_was();
  }
  follow("lesson=averages");
  EXPECT_EQ(student().lesson().answer(0), "");
  act("Back to your lesson");
  expect_as_it_was();
}

TEST_F(StudentsWindow, SetForHomeNamesAQuestionThatIsLeftOutAndSaysHowAnswersComeBack) {
  start();
  session().stage.apply("lesson start doors");
  open_steps();
  act("Set for home");
  EXPECT_THAT(all_words(), HasSubstr("Not asked: One pair wins 13 of 20 games"));
  EXPECT_THAT(all_words(), HasSubstr("Gradebook"));
  EXPECT_THAT(session().lessons.link_for_home(false).lesson_text, ::testing::Not(HasSubstr("right =")));
}

}  // namespace
}  // namespace monty::testing
