// A teacher's and a student's way through lessons, by the controls that a screen reader is given too.
#include <gmock/gmock.h>

#include <regex>

#include "app/driver.h"
#include "core/files.h"
#include "formats/saved.h"
#include "homework/gradebook/return_text.h"
#include "lesson/boards.h"
#include "lesson/for_home.h"

namespace monty::testing {
namespace {

using ::testing::HasSubstr;

class Lessons : public Driven {
 protected:
  /// As the page does it, which works for a control that is scrolled out of sight.
  void act(std::string_view name, ControlEvent::Kind kind = ControlEvent::Kind::press, const std::string& text = "") {
    frame();
    const auto control = find(name);
    ASSERT_TRUE(control) << name;
    app->take(ControlEvent{control->id, kind, text});
    frame();
    frame();
  }
  void write(std::string_view name, const std::string& text) { act(name, ControlEvent::Kind::write, text); }

  void open_steps() {
    frame();
    const LessonFile& plan = session().lessons.running().plan();
    const int step = *session().lessons.running().step();
    act("Steps: " + std::to_string(step + 1) + '/' + std::to_string(plan.steps.size()) + "  " + plan.steps[step].title);
  }
  const LessonFile& lesson() { return session().lessons.shelf().current().lesson; }
  std::string title() { return session().lessons.running().plan().steps.at(*session().lessons.running().step()).title; }
};

TEST_F(Lessons, EachIsOfferedFromItsOwnScenes) {
  start();
  for (const auto& [scene, name] : {std::pair{"boxes", "evidence"},
                                    {"galton", "averages"},
                                    {"buffon", "pi"},
                                    {"rps-play", "randomness"},
                                    {"doors-mystery", "doors"}}) {
    session().stage.apply(with_argument(lab_move::go, scene));
    act("Start the lesson");
    EXPECT_EQ(session().lessons.shelf().current().name, name);
    session().stage.apply(lesson_move::end);
  }
}

TEST_F(Lessons, ATeacherCutsAddsAndUndoesAndTheEditsOutliveTheWindow) {
  start();
  key(SDLK_PAGEDOWN);
  const int whole = lesson().minutes();
  open_steps();
  act("Omit Be the host");
  write("Minutes for Vote", "1");
  EXPECT_EQ(lesson().minutes(), whole - 6);
  write("Minutes for Vote", "soon");
  EXPECT_THAT(notice(), HasSubstr("not a whole number"));
  act("Move Play down");
  EXPECT_EQ(lesson().steps[2].title, "Play");
  act("Undo");
  EXPECT_EQ(lesson().steps[1].title, "Play");
  EXPECT_EQ(lab().kind().name, "doors-vote");

  act("Close");
  session().links.open("scene=doors-play&doors=7");
  open_steps();
  act("Add the stage");
  write("Title", "Seven doors");
  write("Note", "Let them \"shout\"");
  write("A new question", "Why {nothing}?");
  EXPECT_THAT(notice(), HasSubstr("nothing"));
  write("Question 1", "What about {doors} doors?");
  const LessonFile edited = lesson();
  EXPECT_EQ(edited.steps[1].questions.size(), 1);

  session().recovery.end();
  start();
  key(SDLK_PAGEDOWN);
  EXPECT_EQ(lesson(), edited);
  open_steps();
  act("2.  Seven doors");
  EXPECT_EQ(lab().rules(), (Settings{{"doors", "7"}}));
  session().preferences.edit([&](Preferences& preferences) { preferences.export_folder = folder.path(); });
  open_steps();
  act("Save as a file");
  EXPECT_EQ(read_lesson(read_file(folder / "doors-lesson.toml", megabyte)), edited);
  act("The original");
  EXPECT_EQ(lesson(), built_in_lessons().front().lesson);
}

TEST_F(Lessons, AFileIsOpenedByADropAndABadOneChangesNothing) {
  start();
  drop(MONTY_TEST_DATA "/lessons/format-1.toml");
  EXPECT_EQ(lab().scene().heading(lab().view()).headline, "Which sum of 2 dice is commonest?");
  key(SDLK_PAGEDOWN);
  write_file(folder / "bad.toml", "format = 1\ntitle = oops\n");
  drop(folder / "bad.toml");
  EXPECT_THAT(notice(), HasSubstr("'bad.toml': line 2: "));
  EXPECT_EQ(title(), "Roll");
  start({"doors-play"}, true);
  EXPECT_EQ(title(), "Roll");
  open_steps();
  act("Forget");
  act("Yes, forget");
  EXPECT_EQ(session().lessons.shelf().all().size(), built_in_lessons().size());
  EXPECT_FALSE(session().lessons.running().step());
}

TEST_F(Lessons, AStudentAnswersByALinkAndHandsIn) {
  start();
  drop(MONTY_TEST_DATA "/lessons/format-1.toml");
  session().lessons.edit([](LessonFile& file) { file.steps.back().questions.push_back({"Why seven?", "Secret"}); });
  const Link link = session().lessons.link_for_home();
  EXPECT_THAT(link.lesson_text, ::testing::Not(::testing::ContainsRegex("Secret|Take hands")));
  const LessonFile teachers = lesson();

  session().links.open(link_text(link));
  act("Answer 12");
  while (!session().lessons.running().is_at_end()) session().stage.apply(lesson_move::next);
  act("Write your answer");
  type("It has most ways");
  start({"doors-play"}, true);
  session().preferences.edit([&](Preferences& preferences) { preferences.export_folder = folder.path(); });
  act("Hand in your answers");
  type("Pair 1");
  act("Save");
  std::string answers;
  const Return handed_in = read_returns(read_file(folder / "answers-pair-1.txt", megabyte)).at(0).content;
  for (const ReturnedAnswer& answer : handed_in.answers) answers += answer.text + ';';
  EXPECT_EQ(answers, "12;;;It has most ways;");
  EXPECT_EQ(session().lessons.shelf().all().back().lesson, teachers);
}

TEST_F(Lessons, TheStepAndVotesThatAnEarlierMontyKeptStillOpen) {
  desktop.keep("session.json",
               preferences_text({{"step", "21"}, {"votes doors", "5,8,15"}, {"votes doors host=ignorant", "1,2,3"}}));
  start({"doors-play"}, true);
  EXPECT_EQ(lab().kind().name, "doors-simulate");
  EXPECT_TRUE(lab().view().revealed);
  EXPECT_EQ(lab().view().votes.text(), "1,2,3");
  while (title() != "Vote again") session().stage.apply(lesson_move::next);
  EXPECT_EQ(lab().settings().values().at("before"), "5,8,15");
}

TEST_F(Lessons, ABuiltInLessonResumedFromTextWithNoIdsKeepsItsAnswersUnderItsOwn) {
  const std::string text =
      std::regex_replace(lesson_text(for_home(built_in_lesson("doors"))), std::regex("\n(choice-ids|id) = .*"), "");
  desktop.keep("session.json", preferences_text({{"lesson", "doors"}, {"lesson-text", text}, {"lesson-step", "1"}}));
  start({"doors-play"}, true);
  session().stage.apply("votes 0,1,0");
  frame();
  session().recovery.end();
  start();
  session().links.open("lesson=doors");
  EXPECT_EQ(session().lessons.running().answer(0), "Stay");
}

TEST_F(Lessons, EditsInTheWindowKeepTheHandsOfTheChoicesThatStay) {
  start({"doors-vote", {{"seed", "7"}}});
  key(SDLK_PAGEDOWN);
  open_steps();
  act("Add a vote");
  write("Choice 3", "Neither");
  session().stage.apply("votes 4,9,2");
  write("Choice 1", "");
  write("Choice 1", "The other");
  write("Question 1", "What next?");
  act("Done");
  EXPECT_EQ(lab().settings().text(board::choices), "The other\nNeither\n");
  EXPECT_EQ(lab().recipe().settings.text(board::hands), "9,2");
}

TEST_F(Lessons, TwoTabsKeepEachOthersAnswers) {
  Store store(desktop, [](const std::string& complaint) { ADD_FAILURE() << complaint; });
  KeptAnswers one(store);
  KeptAnswers other(store);
  const auto open = [](KeptAnswers& kept, const char* id) { return kept.open(id, "Dice", std::identity{}); };
  for (KeptAnswers* each : {&one, &other}) open(*each, "two");
  one.keep({{"written a", "1"}});
  other.keep({{"written b", "2"}});
  one.keep({{"written c", "3"}});
  EXPECT_EQ(open(other, "two"), (Settings{{"written b", "2"}, {"written c", "3"}}));
  EXPECT_EQ(open(other, "one"), Settings{});
}

TEST_F(Lessons, AClickerTurnsThePagesOfAnExplanationThatNoLessonIsShowing) {
  start({"doors-vote", {{"seed", "7"}}});
  for (const bool is_teaching : {true, false}) {
    if (is_teaching) key(SDLK_PAGEDOWN);
    session().links.open("scene=ruin-explain&show-answers");
    for (const SDL_Keycode code : {SDLK_PAGEDOWN, SDLK_PAGEDOWN, SDLK_PAGEUP}) key(code);
    EXPECT_EQ(lab().kind().name, "ruin-explain");
    EXPECT_EQ(lab().recipe().settings.values().at("step"), "2");
    if (!is_teaching) break;
    open_steps();
    act("End the lesson");
    EXPECT_FALSE(session().lessons.running().step());
  }
}

TEST_F(Lessons, TheDoorsVoteIsTypedFromLeftToRight) {
  start({"doors-vote", {{"seed", "7"}}});
  type("4\n9\n15");
  EXPECT_LT(find("Answer Stay: 4 hands").value().area.x, find("Answer Switch: 9 hands").value().area.x);
  EXPECT_LT(find("Answer Switch: 9 hands").value().area.x, find("Answer No difference: 15 hands").value().area.x);
}

}  // namespace
}  // namespace monty::testing
