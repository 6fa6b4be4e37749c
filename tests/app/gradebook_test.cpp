// Returns that are dropped or pasted, the teacher's marks, and whose they are.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "app/driver.h"
#include "core/files.h"
#include "lesson/returns.h"
#include "support/returns.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::marbles_return;

class GradebookWindow : public testing::Driven {
 protected:
  GradebookWindow() {
    start();
    take({{"marbles.toml", testing::marbles_lesson}});
    start();
  }
  void take(std::vector<File> files) {
    app->take(std::move(files));
    for (int frames = 0; frames < 3; ++frames) frame();
  }
  static File from(const std::string& name, const std::string& choice, const std::string& chance = "",
                   const std::string& why = "") {
    return {name + ".txt", return_text(marbles_return(name, choice, chance, why))};
  }
  Gradebooks& gradebooks() { return session().gradebooks; }
  std::vector<std::string> scores() {
    std::vector<std::string> all;
    for (const GradedStudent& each : gradebooks().grades().students)
      all.push_back(fmt::format("{} {}/{}", each.label, each.score, each.out_of));
    return all;
  }
  void reopen() {
    start();
    press("More");
    press("Gradebook…");
  }
};

TEST_F(GradebookWindow, AFolderIsScoredMarkedKeptAndSaved) {
  std::filesystem::create_directory(folder / "in");
  for (const File& file :
       {from("A", "blue", "28.6%", "Few are red"), from("B", "red", "2/5", "Luck"), File{"c.txt", "Sorry"}})
    write_file(folder / "in" / file.name, file.bytes);
  for (int times = 0; times < 2; ++times) drop(folder / "in");
  EXPECT_THAT(scores(), ElementsAre("A 2/2", "B 0/2"));
  ASSERT_EQ(gradebooks().book().unread.size(), 1);
  EXPECT_EQ(gradebooks().book().unread[0].source.file, "c.txt");
  press("Marking");
  press("Right: A");
  press("Half right: B");
  reopen();
  EXPECT_THAT(scores(), ElementsAre("A 3/3", "B 0.5/3"));
  session().preferences.edit([&](Preferences& preferences) { preferences.export_folder = folder.path(); });
  press("Save as CSV");
  EXPECT_THAT(read_file(folder / "gradebook-class-1-marbles.csv", megabyte), HasSubstr("\nB,0.5,3,0,Red,0,"));
  take({{"c.txt", from("C", "blue").bytes}});
  EXPECT_THAT(gradebooks().book().unread, IsEmpty());
}

TEST_F(GradebookWindow, AColumnIsPastedWithTheGradebookOpenOrShut) {
  const std::string column = csv_text({{"Your answers"}, {from("A", "blue").bytes}, {from("B", "red").bytes}});
  EXPECT_TRUE(app->paste(column, false));
  frame();
  SDL_SetClipboardText((column + csv_line({from("C", "blue", "2 in 7").bytes})).c_str());
  key(SDLK_v, KMOD_CTRL);
  EXPECT_THAT(scores(), ElementsAre("A 1/2", "B 0/2", "C 2/2"));
  EXPECT_THAT(notice(), HasSubstr("2 had come before"));
  key(SDLK_ESCAPE);
  EXPECT_FALSE(app->has_dialog());
}

TEST_F(GradebookWindow, TwoClassesNeverMixAndAWrongDropCanBeMoved) {
  const std::string first = session().classes.in_use().id;
  take({from("A", "blue")});
  press("Close");
  session().classes.turn_to(session().classes.next());
  const std::string second = session().classes.in_use().id;
  take({from("B", "red")});
  EXPECT_THAT(scores(), ElementsAre("B 0/2"));
  take({from("C", "blue")});
  gradebooks().move_to(first);
  EXPECT_THAT(scores(), ElementsAre("A 1/2", "C 1/2"));
  gradebooks().open({second, "marbles"});
  EXPECT_THAT(scores(), ElementsAre("B 0/2"));
  press("Delete…");
  press("Delete it");
  ASSERT_EQ(gradebooks().all().size(), 1);
  EXPECT_EQ(gradebooks().all()[0].class_id, first);
}

TEST_F(GradebookWindow, AMarkGoesOnlyToThoseWhoWroteThatAnswer) {
  take({from("A", "blue", "28%"), from("B", "blue", "0.285"), from("C", "blue", "1/3"), from("D", "blue", "0.33")});
  press("Marking");
  press("Right: B");
  press("Half right: C");
  EXPECT_THAT(scores(), ElementsAre("A 1/2", "B 2/2", "C 1.5/2", "D 1/2"));
}

TEST_F(GradebookWindow, AReturnThatAnotherClassHasCountsOnlyThere) {
  const std::string first = session().classes.in_use().id;
  take({from("A", "blue", "2/5"), from("B", "red", "1/2")});
  press("Marking");
  press("Half right: A");
  const std::string second = session().classes.kept().add();
  gradebooks().move_to(second);
  reopen();
  take({from("A", "blue", "2/5"), from("B", "red", "1/2")});
  EXPECT_THAT(notice(), HasSubstr("2 returns are already in the gradebook of Class 2"));
  EXPECT_THAT(scores(), ElementsAre("A 1.5/2", "B 0/2"));
  EXPECT_EQ(gradebooks().all().size(), 1);

  reopen();
  take({from("B", "blue", "1/2"), from("C", "blue")});
  EXPECT_THAT(notice(), HasSubstr("1 return is already in the gradebook of Class 2"));
  EXPECT_EQ(gradebooks().class_id(), first);
  EXPECT_THAT(scores(), ElementsAre("C 1/2"));
  gradebooks().open({second, "marbles"});
  EXPECT_THAT(scores(), ElementsAre("A 1.5/2", "B 1/2"));
}

TEST_F(GradebookWindow, AnEmptyOneLeadsToThoseThatExist) {
  take({from("A", "blue")});
  gradebooks().move_to(session().classes.kept().add());
  reopen();
  EXPECT_THAT(scores(), IsEmpty());
  press("Class 2: Marbles");
  EXPECT_THAT(scores(), ElementsAre("A 1/2"));
}

TEST_F(GradebookWindow, ALateReturnDoesNotRescoreTheClassByAChangedLesson) {
  take({from("A", "blue", "2/7")});
  press("Close");
  session().lessons.change_shelf([](LessonShelf& shelf) {
    shelf.open("marbles.toml");
    LessonFile lesson = shelf.current().lesson;
    lesson.steps[1].questions[0].number = "3/7";
    shelf.edit(lesson);
  });
  take({from("B", "blue", "2/7")});
  EXPECT_THAT(scores(), ElementsAre("A 2/2", "B 2/2"));
  EXPECT_TRUE(gradebooks().newer_key());
}

TEST_F(GradebookWindow, ItClosesWhenTheWindowBecomesAStudents) {
  take({from("A", "blue")});
  ASSERT_TRUE(gradebooks().is_open());
  session().open_link("lesson=doors");
  frame();
  EXPECT_FALSE(gradebooks().is_open());
}

TEST_F(GradebookWindow, AReturnCanBeDeletedAndTheKeyCorrected) {
  take({from("A", "blue", "2/5"), from("B", "red")});
  press("B has 0 of 2.");
  press("Delete this return…");
  press("Delete it");
  press("Close");
  session().lessons.change_shelf([](LessonShelf& shelf) {
    shelf.open("marbles.toml");
    LessonFile lesson = shelf.current().lesson;
    lesson.steps[1].questions[0].number = "40%";
    shelf.edit(lesson);
  });
  reopen();
  EXPECT_THAT(scores(), ElementsAre("A 1/2"));
  press("The lesson has changed: score by its new key");
  EXPECT_THAT(scores(), ElementsAre("A 2/2"));
}

TEST_F(GradebookWindow, ALessonThatIsNotHereIsNamedAndItsFileServes) {
  Return given = marbles_return("A", "blue", "2/7", "");
  given.lesson_id = "marbled";
  given.title = "Marbled";
  take({{"a.txt", return_text(given)}});
  EXPECT_THAT(gradebooks().book().unread.at(0).text(), HasSubstr("'Marbled', is not here"));
  std::string lesson = testing::marbles_lesson;
  lesson.replace(lesson.find("marbles"), 7, "marbled");
  take({{"a.txt", return_text(given)}, {"other.toml", lesson}});
  EXPECT_THAT(scores(), ElementsAre("A 2/2"));
}

TEST_F(GradebookWindow, EveryBuiltInLessonScoresWhatItsStudentHandsIn) {
  for (const auto& [name, lesson] : built_in_lessons()) {
    SCOPED_TRACE(name);
    session().links.open("lesson=" + name);
    Return given = return_of(session().lessons.running(), "A", "1");
    const AnswerKey key = answer_key(lesson);
    ASSERT_EQ(given.answers.size(), key.questions.size());
    for (std::size_t place = 0; place < given.answers.size(); ++place) {
      given.answers[place].text = right_answer(key.questions[place]);
      if (!key.questions[place].choices.empty()) given.answers[place].choice_id = key.questions[place].right;
    }
    gradebooks().take({{"a.txt", return_text(given)}});
    const GradedStudent& student = gradebooks().grades().students.at(0);
    EXPECT_EQ(gradebooks().book().key, key);
    EXPECT_GE(student.out_of, 2);
    EXPECT_EQ(student.score, student.out_of);
  }
}

}  // namespace
}  // namespace monty
