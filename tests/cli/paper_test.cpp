#include "cli/shell.h"
#include "support/pdf.h"
#include "support/pixels.h"

namespace monty::testing {
namespace {

class Paper : public Shell {};

TEST_F(Paper, AFigureInPdfLooksLikeItsPngAndReopens) {
  const std::string figure = "render doors-play --seed 7 --play 1,switch --size 640x360 ";
  output(figure + "-o a.pdf");
  output(figure + "-o a.png");
  EXPECT_LT(share_differing(Pdf(file("a.pdf")).picture(), load_picture(scratch_ / "a.png").image, 100), 0.02);
  output("render a.pdf -o b.pdf");
  EXPECT_EQ(file("a.pdf"), file("b.pdf"));
}

TEST_F(Paper, ALessonPrintsTheSameByItsNameAndFromItsFile) {
  output("worksheet doors --key -o a.pdf");
  output("lessons doors > mine.toml");
  output("worksheet mine.toml --key -o b.pdf");
  EXPECT_EQ(file("a.pdf"), file("b.pdf"));
  output("slides mine.toml --seed 12 -o slides.pdf");
  EXPECT_THAT(Pdf(file("slides.pdf")).text(), AllOf(StartsWith("One car"), HasSubstr("seed 12")));
}

TEST_F(Paper, MistakesAreNamedAndNothingIsWritten) {
  expect_refusal("worksheet doors", "no file to write");
  expect_refusal("worksheet doors -o a.png", "end it in .pdf");
  expect_refusal("worksheet doors -o a.pdf --paper a3", "a4");
  expect_refusal("worksheet doors -o a.pdf --versions 27", "26");
  expect_refusal("slides door -o a.pdf", "evidence");
  EXPECT_THAT(files(), IsEmpty());
}

}  // namespace
}  // namespace monty::testing
