// A user's SVG as the doors.
#include <gmock/gmock.h>

#include "cli/shell.h"
#include "picture/insert.h"

namespace monty::testing {
namespace {

const std::string small_door = "$DATA/pictures/drawings/small-door.svg";

class Drawings : public Shell {
 protected:
  Image image(const std::string& name) const { return load_picture(scratch_ / name).image; }
};

TEST_F(Drawings, AnIconComesOutLargeAndIsMeasuredInItsOwnPixels) {
  constexpr int zoom = 43;
  EXPECT_EQ(output("insert " + small_door + " 1=goat --box 7,3,10,18.6 --csv -o a.png"),
            "door,x,y,width,height\n1,7,3,10,18\n");
  const Image doors = image("a.png");
  ASSERT_EQ(doors.width, 24 * zoom);
  EXPECT_EQ(doors.at(7 * zoom - 1, 3 * zoom), rgb(0xaa6633));
  EXPECT_EQ(doors.at(7 * zoom, 3 * zoom), prize_backdrop);
  output("insert " + small_door + " --box 7.1162791,3,16.883721,18");
  expect_refusal("insert " + small_door + " --box 7,3,18,18", "24x24");
}

TEST_F(Drawings, OneOfAnOrdinarySizeKeepsIt) {
  write_file(scratch_ / "a.svg", "<svg width='600' height='400'/>");
  output("insert a.svg 1=car --box 5,5,90,90 -o a.png");
  EXPECT_EQ(image("a.png").width, 600);
}

TEST_F(Drawings, WithoutLibrsvgTheyAreStillDrawnWithAWarning) {
  write_file(scratch_ / "librsvg-2.so.2", "not a library");
  const Ending ending =
      run_process(shell("LD_LIBRARY_PATH=. monty insert " + small_door + " 1=goat --box 9,9,2,2 -o a.png"));
  EXPECT_EQ(ending.status, 0);
  EXPECT_THAT(ending.err, HasSubstr("librsvg2-2"));
  EXPECT_EQ(image("a.png").at(320, 320), rgb(0xaa6633));
}

}  // namespace
}  // namespace monty::testing
