// Several classes a day: each keeps its own results, and none sees another's.
#include "app/with_classes.h"
#include "formats/saved.h"

namespace monty {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Not;

class FiveClasses : public testing::WithClasses {
 protected:
  void two_classes() {
    start();
    work(session(), "5,8,15", "Red\t14\t20\t6\t20");
    press("Next class");
    work(session(), "1,2,1", "Blue\t10\t20\t8\t20");
  }

  Lesson& lesson() { return session().lessons.running(); }

  std::size_t step_with(std::string_view scene) {
    const auto& steps = lesson().plan().steps;
    return static_cast<std::size_t>(std::ranges::find(steps, scene, &LessonStep::scene) - steps.begin());
  }

  void start_lesson() {
    session().stage.apply("lesson start doors");
    frame();
  }
};

TEST_F(FiveClasses, NextClassIsOnePressThatHidesTheAnswersRestartsTheLessonAndLosesNothing) {
  start();
  start_lesson();
  work(session(), "5,8,15", "Red\t14\t20\t6\t20");
  const std::size_t again = step_with("vote-again");
  lesson().jump(again);
  session().stage.apply("votes 20,3,5");
  for (const char* move : {"go dice", "reveal", "go doors-simulate", "reveal"}) session().stage.apply(move);

  press("Next class");
  EXPECT_TRUE(find("Classes: Class 2"));
  EXPECT_EQ(lesson().step(), 0);
  for (const char* move : {"go dice", "go doors-simulate"}) {
    session().stage.apply(move);
    EXPECT_FALSE(lab().view().revealed) << move;
  }
  EXPECT_EQ(shown(session()), "");
  lesson().jump(again);
  EXPECT_EQ(lab().view().votes.total(), 0);

  press("Classes: Class 2");
  press("Use Class 1");
  EXPECT_EQ(lesson().step(), again);
  EXPECT_EQ(lab().view().votes.text(), "20,3,5");
  EXPECT_EQ(shown(session()), "5,8,15 Red");
}

TEST_F(FiveClasses, OnePressTooManyAddsNoEmptyClass) {
  start();
  work(session(), "5,8,15", "Red\t14\t20\t6\t20");
  for (int presses = 0; presses < 2; ++presses) press("Next class");
  EXPECT_EQ(session().classes.kept().all().size(), 2);
}

TEST_F(FiveClasses, ABookmarkBringsNoVotesToAnotherClass) {
  start({"doors-vote"});
  session().stage.apply("votes 5,8,15");
  const std::string bookmark = session().address();
  press("Next class");
  session().links.open(bookmark);
  EXPECT_EQ(lab().view().votes.total(), 0);
}

TEST_F(FiveClasses, ResultsOutliveAGoodbyeAndEachDayStartsEmpty) {
  two_classes();
  session().recovery.end();
  start();
  EXPECT_EQ(shown(session()), "1,2,1 Blue");

  date = "2027-03-02";
  start();
  EXPECT_THAT(notice(), HasSubstr("2027-03-01"));
  EXPECT_EQ(shown(session()), "");
  work(session(), "9,0,0", "Green\t1\t2\t1\t2");
  press("Next class");
  EXPECT_EQ(label(session()), "Class 1") << "the classes come round again, and no third is made";
  session().class_control.choose(day_of(session(), 1, "2027-03-01"));
  EXPECT_EQ(label(session()), "Class 2 · 2027-03-01");
  EXPECT_EQ(shown(session()), "1,2,1 Blue");
}

TEST_F(FiveClasses, AWindowLeftOpenGoesOnToTheNewDayButNotInTheMiddleOfALesson) {
  start();
  start_lesson();
  work(session(), "5,8,15", "Red\t14\t20\t6\t20");
  date = "2027-03-02";
  app->wake();
  start({"doors-play"}, true);
  EXPECT_EQ(shown(session()), "5,8,15 Red");

  start();
  work(session(), "1,1,1", "Blue\t1\t2\t1\t2");
  date = "2027-03-03";
  app->wake();
  EXPECT_EQ(shown(session()), "");
}

TEST_F(FiveClasses, AFinishedLessonDoesNotHoldBackTheNewDay) {
  start();
  start_lesson();
  session().stage.apply("votes 5,8,15");
  lesson().jump(lesson().plan().steps.size() - 1);
  while (!lesson().is_at_end()) key(SDLK_PAGEDOWN);
  frame();
  date = "2027-03-02";
  start({"doors-play"}, true);
  EXPECT_TRUE(lesson().is_at_end());
  EXPECT_EQ(session().classes.in_use().date, date);
  date = "2027-03-03";
  app->wake();
  EXPECT_EQ(session().classes.in_use().date, date);
}

TEST_F(FiveClasses, ALessonOverOldResultsAsksWhoseTheyAreBeforeItShowsThem) {
  start();
  work(session(), "5,8,15", "Red\t14\t20\t6\t20");
  start_lesson();
  EXPECT_FALSE(lesson().step());
  key(SDLK_ESCAPE);
  EXPECT_FALSE(app->has_dialog());

  start_lesson();
  press("Carry on with Class 1");
  EXPECT_EQ(lab().view().votes.text(), "5,8,15");

  start_lesson();
  EXPECT_THAT(texts(), Contains(HasSubstr("1 vote and 1 group")));
  write("Name of class 1", "7A");
  press("Start afresh with Class 2");
  EXPECT_EQ(lesson().step(), 0);
  EXPECT_EQ(shown(session()), "");
  press("Classes: Class 2");
  press("Use 7A");
  EXPECT_EQ(shown(session()), "5,8,15 Red");
}

TEST_F(FiveClasses, AStudentSeesNoClassAndAddsNothingToIt) {
  start();
  start_lesson();
  work(session(), "5,8,15", "Red\t14\t20\t6\t20");
  const std::string kept = files_in(home).at("votes.json");
  session().links.open("lesson=doors");
  EXPECT_EQ(lab().view().votes.total(), 0);
  session().stage.apply("votes 1,0,0");
  press("More");
  EXPECT_THAT(texts(), Not(Contains(HasSubstr("lass"))));
  key(SDLK_ESCAPE);
  EXPECT_THAT(texts(), Not(Contains(::testing::AnyOf("Next class", "Classes: Class 1"))));
  session().links.open("scene=doors-vote");
  frame();
  EXPECT_EQ(shown(session()), "5,8,15 Red");
  EXPECT_EQ(files_in(home).at("votes.json"), kept);
}

TEST_F(FiveClasses, TwoWindowsMayBeOnDifferentClassesOrShareOne) {
  two_classes();
  Session second(Lab(), {}, desktop);
  second.class_control.choose(day_of(second, 0, date));
  work(second, "6,8,15", "Pink\t1\t2\t1\t2");
  app->wake();
  EXPECT_EQ(shown(session()), "1,2,1 Blue");

  session().class_control.choose(second.classes.in_use());
  second.links.open("scene=dice-vote&votes=1,2,3,4");
  second.recovery.keep();
  session().stage.apply("go doors-vote");
  session().stage.apply("votes 7,8,15");
  frame();
  second.catch_up();
  EXPECT_EQ(second.lab.view().votes.text(), "1,2,3,4");
  EXPECT_EQ(shown(second), "7,8,15 Red Pink");

  second.class_control.remove_class(second.classes.in_use().id);
  app->wake();
  EXPECT_THAT(notice(), HasSubstr("deleted in another window"));
  EXPECT_EQ(shown(session()), "");
}

TEST_F(FiveClasses, ComparingAndPoolingChangeNothingThatIsKept) {
  two_classes();
  frame();
  const auto before = files_in(home);
  press("Classes: Class 2");
  press("Compare and pool");
  EXPECT_THAT(texts(), IsSupersetOf({HasSubstr("Class 1: Stay 8 (29%)"), HasSubstr("Class 2: Stay 2 (50%)"),
                                     HasSubstr("Pooled: Stay 10 (31%)"), HasSubstr("24/40 (60.0%)")}));
  press("Back");
  press("Include Class 1");
  press("Compare and pool");
  EXPECT_THAT(texts(), Not(Contains(HasSubstr("Class 1"))));
  EXPECT_EQ(files_in(home), before);
}

TEST_F(FiveClasses, APoolCountsASittingOnceByItsLatestLineAndKeepsOtherRulesApart) {
  start({"doors-play", {{"seed", "7"}, {"play", "1,switch"}}});
  std::vector<std::string> lines{session().student.hand_in_line("Ana")};
  for (const char* move : {"2", "switch"}) session().stage.apply(move);
  lines.push_back(session().student.hand_in_line("Ana"));
  std::vector<ComparedClass> classes;
  for (const char* link : {"scene=doors-class", "scene=doors-class", "scene=doors-class&doors=4"}) {
    session().links.open(link);
    session().tables.take({{}, "Red\t1\t2\t1\t2"});
    if (classes.size() < 2) session().tables.take({{}, lines[classes.size()]});
    classes.push_back({.results = lab().classroom()});
    session().class_control.next_class();
  }
  const auto compared = compare_classes(classes, session().lessons.shelf());
  ASSERT_EQ(compared.size(), 2);
  EXPECT_EQ(compared[0].lines[1].tallies[0].games, 4);
  EXPECT_EQ(compared[0].pool[0].games, 6);
  EXPECT_EQ(compared[1].pool[0].games, 2);
}

TEST_F(FiveClasses, TheCsvHasEveryHandAndGroupAndNamesStayText) {
  two_classes();
  session().preferences.edit([&](Preferences& mine) { mine.export_folder = folder.path(); });
  press("Classes: Class 2");
  write("Name of class 2", "=1+1");
  press("Save as CSV");
  const std::string csv = files_in(folder).at("classes-2027-03-01.csv");
  EXPECT_THAT(csv, HasSubstr("class,date,kind,question,about,group,answer,count,out of"));
  EXPECT_THAT(csv, ::testing::ContainsRegex("\nClass 1,[^\n]*2027-03-01[^\n]*,vote,[^\n]*,No difference,15,28"));
  EXPECT_THAT(csv, ::testing::ContainsRegex("\n'=1\\+1,[^\n]*,table,[^\n]*,Blue,[^\n]*,10,20"));
}

TEST_F(FiveClasses, DeletingIsConfirmedAndTakesOnlyWhatWasNamed) {
  two_classes();
  desktop.keep(gradebook_prefix(session().classes.in_use().id) + "1.json", "Blue");
  press("Classes: Class 2");
  press("Delete Class 2…");
  press("Keep them");
  EXPECT_EQ(shown(session()), "1,2,1 Blue");
  press("Delete Class 2…");
  press("Delete those of 2027-03-01");
  EXPECT_EQ(shown(session()), "");
  press("Delete Class 2…");
  press("Delete the class, all its days and its gradebooks");
  EXPECT_EQ(shown(session()), "5,8,15 Red");
  press("Delete Class 1…");
  press("Delete the class, all its days and its gradebooks");
  start();
  EXPECT_EQ(shown(session()), "");
  for (const auto& [name, text] : files_in(home)) EXPECT_THAT(text, Not(::testing::ContainsRegex("Red|Blue"))) << name;
}

TEST_F(FiveClasses, WhatRelease8f27d20KeptBecomesTheFirstClassAndNoOther) {
  std::filesystem::copy(MONTY_TEST_DATA "/release-8f27d20/teacher", home.path());
  start({"doors-class"});
  press("Next class");
  start({"doors-class"});
  EXPECT_EQ(shown(session()), "");
  date = "2027-04-01";
  start({"doors-class"});
  const ClassDay first = day_of(session(), 0, "2027-03-01");
  EXPECT_EQ(results_summary(session().classes.results(first)), "6 votes and 5 groups");
  std::vector<std::string> titles;
  for (const auto& each : compare_classes({{.results = session().classes.results(first)}}, session().lessons.shelf()))
    titles.push_back(each.title);
  EXPECT_EQ(std::ranges::count(titles, "Which sum of 2 dice is commonest?"), 2);
  session().class_control.choose(first);
  EXPECT_EQ(shown(session()), "5,8,15 Pair 1 Ana María O'Neil-Łoś 2");
}

TEST_F(FiveClasses, ResultsOutliveADamagedListOfClasses) {
  two_classes();
  write_file(home / "classes.json", R"({"format": 1, "classes": [{"id": "../../x")");
  start();
  EXPECT_THAT(notice(), HasSubstr("damaged"));
  EXPECT_EQ(shown(session()), "5,8,15 Red");
  session().class_control.choose(day_of(session(), 1, date));
  EXPECT_EQ(shown(session()), "1,2,1 Blue");
}

TEST_F(FiveClasses, ResultsThatCouldNotBeKeptAreNotLeftBehind) {
  write_file(folder / "file", "");
  Desktop full(window.handle(), folder / "file" / "monty");
  Session blocked(Lab(), {}, full);
  work(blocked, "5,8,15", "Red\t14\t20\t6\t20");
  blocked.class_control.next_class();
  EXPECT_THAT(blocked.notices.current().value().text, HasSubstr("would be lost"));
  EXPECT_EQ(shown(blocked), "5,8,15 Red");
  EXPECT_THAT(blocked.classes.kept().days(), ElementsAre(blocked.classes.in_use()));
  blocked.class_control.remove_day(blocked.classes.in_use());
  blocked.class_control.next_class();
  EXPECT_EQ(label(blocked), "Class 2");
}

TEST_F(FiveClasses, BackGoesToTheSceneOrTheStepAsItIsNow) {
  start();
  const std::string place = session().history.place();
  const std::string address = session().address();
  for (const char* move : {"1", "switch", "go doors-simulate"}) session().stage.apply(move);
  session().history.return_to(place, address);
  EXPECT_EQ(lab().recipe().settings.text(setting::play), "1,switch");

  start_lesson();
  session().stage.apply("votes 1,1,1");
  const std::string vote = session().history.place();
  const std::string early = session().address();
  session().stage.apply("votes 5,8,15");
  lesson().jump(3);
  session().history.return_to(vote, early);
  EXPECT_EQ(lesson().step(), 0);
  EXPECT_EQ(lab().view().votes.text(), "5,8,15");
}

}  // namespace
}  // namespace monty
