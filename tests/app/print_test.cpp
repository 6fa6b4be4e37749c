#include "app/driver.h"
#include "support/pdf.h"

namespace monty::testing {
namespace {

using ::testing::HasSubstr;

class PrintDialog : public Driven {};

TEST_F(PrintDialog, WithNoLessonOpenItOffersOneAboutTheStage) {
  for (const auto& [scene, file] : {std::pair{"buffon", "pi-worksheet.pdf"}, {"ruin", "doors-worksheet.pdf"}}) {
    start({scene, {{"seed", "7"}}});
    session().preferences.edit([&](Preferences& preferences) { preferences.export_folder = folder.path(); });
    key('p', KMOD_LCTRL);
    press("Save PDF");
    rest();
    EXPECT_THAT(read_file(folder / file, megabyte), ::testing::StartsWith("%PDF"));
  }
}

TEST_F(PrintDialog, SavesTheLessonAsEditedAndAsksBeforeReplacing) {
  start();
  session().preferences.edit([&](Preferences& preferences) { preferences.export_folder = folder.path(); });
  session().stage.apply("lesson start doors");
  session().lessons.edit([](LessonFile& lesson) { lesson.title = "Doors for 9C"; });
  write_file(folder / "doors-key.pdf", "mine");
  key('p', KMOD_LCTRL);
  press("Key");
  press("Save PDF");
  rest();
  EXPECT_EQ(read_file(folder / "doors-key.pdf", megabyte), "mine");
  press("Replace");
  rest();
  EXPECT_THAT(notice(), HasSubstr("doors-key.pdf"));
  EXPECT_THAT(Pdf(read_file(folder / "doors-key.pdf", megabyte)).text(), ::testing::StartsWith("KEY Doors for 9C"));
}

}  // namespace
}  // namespace monty::testing
