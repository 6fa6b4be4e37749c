// All that Monty keeps goes to another machine as one file, and takes nothing away there.
#include "app/storage/kept_drafts.h"
#include "app/with_classes.h"
#include "core/base64.h"
#include "formats/backup_file.h"
#include "homework/gradebook/kept_gradebook.h"
#include "topics/doors/view/set/pictures.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class OneFile : public testing::WithClasses {
 protected:
  void open(const File& file) {
    app->take(std::vector{file});
    frame();
  }

  static void add_lesson(Session& window, const std::string& question) {
    const std::string text =
        "format = 1\ntitle = \"Mine\"\n[[step]]\ntitle = \"Q\"\nscene = \"question\"\n[[step.question]]\ntext = \"";
    window.lessons.change_shelf([&](LessonShelf& shelf) {
      shelf.add({"mine.toml", read_lesson(text + question + "\"\n")});
    });
  }

  static std::vector<std::string> own_questions(const Session& window) {
    std::vector<std::string> all;
    for (const NamedLesson& named : window.lessons.shelf().all()) {
      if (!is_as_built_in(named)) all.push_back(named.lesson.steps[0].questions.at(0).text);
    }
    std::ranges::sort(all);
    return all;
  }
};

TEST_F(OneFile, CarriesAllThatRelease8f27d20KeptToANewMachine) {
  std::filesystem::copy(MONTY_TEST_DATA "/release-8f27d20/teacher", other_home.path());
  write_file(other_home / "taxes.json", "private");
  Session theirs(Lab(), {}, other_machine);
  theirs.classes.kept().rename(theirs.classes.in_use().id, "7Ä");
  const File file = theirs.backup.save();
  EXPECT_EQ(file.name, "everything-2027-03-01.monty");
  EXPECT_THAT(file.bytes, Not(HasSubstr("private")));

  start();
  open(file);
  EXPECT_EQ(
      notice(),
      "Added from 'everything-2027-03-01.monty': 1 class, 1 day of results, 2 lessons, 2 pictures, 2 programs and "
      "3 settings and answers");
  EXPECT_EQ(session().classes.kept().all().size(), 1);
  EXPECT_EQ(label(session()), "7Ä");
  EXPECT_EQ(shown(session()), "5,8,15 Pair 1 Ana María O'Neil-Łoś 2");
  EXPECT_EQ(results_summary(lab().classroom()), "6 votes and 5 groups");
  EXPECT_EQ(lab().view().theme, &dark_theme);
  EXPECT_FALSE(pictures_in(lab().view()).goat.is_ours);
  EXPECT_EQ(kept_drafts(session().store), kept_drafts(theirs.store));
  EXPECT_EQ(files_in(home).at("doors.picture"), files_in(other_home).at("doors.picture"));

  const auto once = files_in(home);
  open(file);
  EXPECT_THAT(notice(), HasSubstr("Nothing"));
  EXPECT_EQ(files_in(home), once);
}

TEST_F(OneFile, LosesNothingThatIsThereAlready) {
  Session theirs(Lab(), {}, other_machine);
  work(theirs, "1,2,1", "Blue\t10\t20\t8\t20");
  add_lesson(theirs, "Theirs?");
  keep_draft(theirs.store, "theirs", {});
  theirs.preferences.zoom_to(80);

  start();
  work(session(), "5,8,15", "Red\t14\t20\t6\t20");
  add_lesson(session(), "Ours?");
  keep_draft(session().store, "ours", {});
  session().preferences.zoom_to(110);
  for (int times = 0; times < 2; ++times) open(theirs.backup.save());

  EXPECT_EQ(shown(session()), "5,8,15 Red");
  EXPECT_EQ(session().classes.kept().all().size(), 2);
  session().class_control.choose(theirs.classes.in_use());
  EXPECT_EQ(shown(session()), "1,2,1 Blue");
  EXPECT_THAT(own_questions(session()), ElementsAre("Ours?", "Theirs?"));
  EXPECT_THAT(kept_drafts(session().store), ElementsAre("theirs", "ours"));
  EXPECT_EQ(session().preferences.get().zoom, 110);
}

TEST_F(OneFile, ADayThatGrewComesBackAndOneThatBothChangedIsKeptTwice) {
  start();
  session().classes.kept().rename(session().classes.in_use().id, "7A");
  work(session(), "5,8,15", "Red\t14\t20\t6\t20");
  const File morning = session().backup.save();
  Session at_home(Lab(), {}, other_machine);
  at_home.backup.open(morning);
  work(at_home, "5,8,15", "Blue\t1\t2\t1\t2");
  open(at_home.backup.save());
  open(morning);
  EXPECT_EQ(shown(session()), "5,8,15 Red Blue");
  EXPECT_EQ(session().classes.kept().all().size(), 1);

  work(at_home, "5,8,15", "Pink\t1\t2\t1\t2");
  work(session(), "5,8,15", "Grey\t1\t2\t1\t2");
  for (int times = 0; times < 2; ++times) open(at_home.backup.save());
  EXPECT_EQ(shown(session()), "5,8,15 Red Blue Grey");
  ASSERT_EQ(session().classes.kept().all().size(), 2);
  session().class_control.choose(day_of(session(), 1, date));
  EXPECT_EQ(label(session()), "7A (2)");
  EXPECT_EQ(shown(session()), "5,8,15 Red Blue Pink");
}

TEST_F(OneFile, ACopyOfAClassIsNeitherPooledWithItNorTaught) {
  start();
  work(session(), "5,8,15", "Red\t14\t20\t6\t20");
  const File before = session().backup.save();
  session().stage.apply("votes 6,8,15");
  open(before);
  start();
  press("Classes: Class 1");
  EXPECT_FALSE(find("Include Class 2").value().is_on);
  press("Compare and pool");
  EXPECT_THAT(texts(), Not(::testing::Contains(HasSubstr("Pooled"))));
  date = "2027-03-02";
  session().class_control.next_class();
  EXPECT_EQ(label(session()), "Class 3");
}

TEST_F(OneFile, AnotherVersionOfALessonKeepsTheIdThatItsReturnsName) {
  start();
  session().lessons.change_shelf([](LessonShelf& shelf) { shelf.create(built_in_lesson("pi")); });
  const std::string id = session().lessons.shelf().current().lesson.id;
  const File before = session().backup.save();
  session().lessons.edit([](LessonFile& lesson) { lesson.about = "Changed"; });
  for (int times = 0; times < 2; ++times) open(before);
  const auto has_id = [&](const NamedLesson& named) { return named.lesson.id == id; };
  EXPECT_EQ(std::ranges::count_if(session().lessons.shelf().all(), has_id), 2);
}

TEST_F(OneFile, CarriesMarksOnce) {
  Session theirs(Lab(), {}, other_machine);
  theirs.homework.add({File{"1.py", "def montynever(): return True\n"}, File{"2.py", "1 +"}});
  while (theirs.homework.is_busy()) theirs.homework.advance();
  Gradebook book;
  book.add({.name = "Ana", .sitting = "A"});
  other_machine.keep("gradebook-1.json", gradebook_text(book));
  book.entries[0] = {.name = "Bo", .sitting = "B"};
  desktop.keep("gradebook-1.json", gradebook_text(book));

  start();
  for (int times = 0; times < 2; ++times) open(theirs.backup.save());
  EXPECT_EQ(files_in(home).at("marks.json"), files_in(other_home).at("marks.json"));
  EXPECT_EQ(parse_gradebook(files_in(home).at("gradebook-1.json")).entries.size(), 2);
}

TEST_F(OneFile, ABadOneIsRefusedAndChangesNothing) {
  start();
  work(session(), "5,8,15", "Red\t14\t20\t6\t20");
  const std::string good = session().backup.save().bytes;
  const auto before = files_in(home);
  const auto refusal = [&](const std::string& bytes) {
    session().notices.dismiss();
    open({"all.monty", bytes});
    EXPECT_EQ(files_in(home), before);
    return session().notices.has_error() ? notice() : "accepted";
  };
  EXPECT_THAT(refusal(good.substr(0, good.size() / 2)), HasSubstr("cut short"));
  EXPECT_THAT(refusal(R"({"all-that-monty-keeps": {}, "format": 2})"), HasSubstr("newer Monty"));
  EXPECT_THAT(refusal(backup_text({{"lessons.json", "{"}})), HasSubstr("left out"));
  for (const char* name : {"../gradebook-1.json", "/tmp/own.py", "replies-..\\x.json", "c:own.py", "..", "A.json"})
    EXPECT_THAT(refusal(backup_text({{name, "x"}})), HasSubstr("is not the name")) << name;
  EXPECT_EQ(refusal(backup_text({{"session.json", "x"}, {"nul.json", "x"}})), "accepted");
  EXPECT_THROW(parse_backup(std::string(most_backup_bytes + 1, ' ')), InputError);
}

TEST(Base64, GivesBackBytesOfAnyLength) {
  EXPECT_EQ(base64("Monty"), "TW9udHk=");
  for (std::string bytes; bytes.size() < 7; bytes += bytes.size() % 2 == 0 ? '\xff' : '\0')
    EXPECT_EQ(from_base64(base64(bytes)), bytes);
  EXPECT_FALSE(from_base64("TW9 dHk="));
}

}  // namespace
}  // namespace monty
