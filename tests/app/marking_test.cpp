// A dropped batch of homework: its rows, and that its marks are kept.
#include <gmock/gmock.h>

#include "app/driver.h"
#include "core/files.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

File submission(const char* name, const std::string& switching, const std::string& top = "") {
  return {
      name,
      top + "from random import *\ndef montynever():\n    return randint(1, 3) == 1\ndef montyalways():\n    return " +
          switching + '\n'};
}
File right(const char* name, const std::string& top = "") { return submission(name, "randint(1, 3) != 1", top); }
File wrong(const char* name) { return submission(name, "randint(1, 2) == 1"); }

class Homework : public testing::Driven {
 protected:
  void take(std::vector<File> files) {
    app->take(std::move(files));
    rest();
  }
  void reopen() {
    press("More");
    press("Mark homework…");
  }
  std::vector<std::string> rows() {
    std::vector<std::string> all;
    for (const Marked& mark : session().homework.marks())
      all.push_back(mark.file + ": " + std::string(mark.verdict.word()));
    return all;
  }
};

TEST_F(Homework, ABatchIsMarkedAndSavedAsCsv) {
  start();
  session().preferences.edit([&](Preferences& preferences) { preferences.export_folder = folder.path(); });
  take({right("right.py"), wrong("half.py"), submission("odd.py", "gauss(0, 1) < 0.43"),
        File{"change.txt", "15 cents is 1 dime and 1 nickel\n"}});
  press("Save as CSV");
  const std::string marks = read_file(folder / "marks.csv", megabyte);
  for (const char* row : {"montynever,verdict", "right.py,true", ",pass\nhalf", "half.py,false", ",fail\nodd",
                          "odd.py,false", ",unsure\nchange", "change.txt,true"})
    EXPECT_THAT(marks, HasSubstr(row));
}

TEST_F(Homework, EveryFileGetsARowThatCanBeToldFromTheOthers) {
  start();
  const std::vector<File> files{right("/class/a/work/monty.py"),
                                wrong("/class/b/work/monty.py"),
                                right("doors.py", "# Pair 1\n"),
                                right("doors.py", "# Pair 1\n"),
                                right("notes.ipynb"),
                                {"photo.png", std::string("\x89PNG\r\n\x1a\n\0\0", 10)},
                                {"table.csv", "group,wins\n"},
                                file_at(folder / "gone.py")};
  const auto expected = ElementsAre("a/work/monty.py: pass", "b/work/monty.py: fail", "doors.py (1) '# Pair 1': pass",
                                    "doors.py (2) '# Pair 1': pass", "notes.ipynb: unsure", "photo.png: unsure",
                                    "table.csv: unsure", "gone.py: unsure");
  take(files);
  EXPECT_THAT(rows(), expected);
  take(files);
  EXPECT_THAT(rows(), expected);
}

TEST_F(Homework, MarksOutliveEscapeAndARestartAndBatchesDoNotMix) {
  start();
  take({right("a.py"), File{"b.txt", "15 cents is  1 dime and 1 nickel\n"}});
  press("Forgive spacing");
  key(SDLK_ESCAPE);
  EXPECT_FALSE(session().homework.is_open());
  take({wrong("c.py")});
  take({right("d.py")});
  EXPECT_THAT(rows(), ElementsAre("c.py: fail", "d.py: pass"));

  start();
  reopen();
  EXPECT_THAT(rows(), ElementsAre("c.py: fail", "d.py: pass"));
  press("Delete…");
  press("Keep them");
  EXPECT_EQ(session().homework.batch_count(), 2U);
  press("Delete…");
  press("Delete them");

  start();
  reopen();
  EXPECT_THAT(rows(), ElementsAre("a.py: pass", "b.txt: pass"));
  press("Forgive spacing");
  EXPECT_THAT(rows(), ElementsAre("a.py: pass", "b.txt: fail"));
}

TEST_F(Homework, TooManyFilesAreRefusedWhole) {
  start();
  take(std::vector<File>(HomeworkMarker::most_files + 1, right("a.py")));
  EXPECT_THAT(notice(), HasSubstr("at most 2,000 files"));
  EXPECT_FALSE(session().homework.is_open());
}

}  // namespace
}  // namespace monty
