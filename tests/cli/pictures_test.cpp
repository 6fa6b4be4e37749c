// `insert`, the terminal game's pictures, and `render`.
#include "cli/commands/door_board.h"
#include "cli/shell.h"
#include "lab/catalogue.h"
#include "lab/figure.h"

namespace monty::testing {
namespace {

const std::string flat = "$DATA/pictures/doors-flat.png";

bool is_blue(Colour pixel) { return pixel.b > pixel.r + 20 && pixel.b > pixel.g + 20; }
bool is_black(Colour pixel) { return pixel == rgb(0); }

Box grown(Box box, int by) { return {box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by}; }

int count_pixels(const Image& image, Box box, const std::function<bool(Colour)>& test) {
  int count = 0;
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) count += test(image.at(x, y)) ? 1 : 0;
  }
  return count;
}

void expect_insertion_rule(const Image& image, Box door) {
  EXPECT_EQ(count_pixels(image, grown(door, 3), is_blue), 0);
  EXPECT_EQ(count_pixels(image, grown(door, 1), is_black) - count_pixels(image, door, is_black),
            2 * (door.width + door.height) + 4);
}

/// The smallest box that holds every pixel that differs.
std::array<int, 4> changes(const Image& before, const Image& after) {
  int left = before.width;
  int top = before.height;
  int right = 0;
  int bottom = 0;
  for (int y = 0; y < before.height; ++y) {
    for (int x = 0; x < before.width; ++x) {
      if (before.at(x, y) == after.at(x, y)) continue;
      left = std::min(left, x);
      top = std::min(top, y);
      right = std::max(right, x + 1);
      bottom = std::max(bottom, y + 1);
    }
  }
  return {left, top, right - left, bottom - top};
}

class PictureFiles : public Shell {
 protected:
  Image image(const std::string& name) const { return load_picture(scratch_ / name).image; }
  Recipe recipe(const std::string& name) const { return read_figure(scratch_ / name); }

  const Image flat_image_ = load_picture(MONTY_TEST_DATA "/pictures/doors-flat.png").image;
};

using Insert = PictureFiles;
using Steps = PictureFiles;
using Render = PictureFiles;

TEST_F(Insert, FillsTheDoorAndNothingElse) {
  EXPECT_EQ(output("insert " + flat + " 3=goat -o out.png"), "");
  EXPECT_THAT(changes(flat_image_, image("out.png")), ElementsAre(500, 40, 170, 320));
  EXPECT_EQ(count_pixels(image("out.png"), {500, 40, 170, 320}, is_blue), 0);
}

TEST_F(Insert, ReportsTheDoorsFromLeftToRight) {
  EXPECT_EQ(output("insert " + flat + " --json | tr -d ' \\n'"),
            R"({"doors":[{"x":50,"y":40,"width":170,"height":320},{"x":275,"y":40,"width":170,"height":320},)"
            R"({"x":500,"y":40,"width":170,"height":320}]})");
  output("insert " + flat + " 1=car --box 300,50,20,30 --box 60,70,80,90 -o out.png");
  EXPECT_THAT(changes(flat_image_, image("out.png")), ElementsAre(60, 70, 80, 90));
}

TEST_F(Insert, RefusesWhatItCannotDo) {
  expect_refusal("insert goat 1=car -o out.png", "--box");
  expect_refusal("insert doors 4=car -o out.png", "1 to 3");
  expect_refusal("insert doors car -o out.png", "DOOR=PICTURE");
  expect_refusal("insert doors 1=car 1=goat -o out.png", "once");
  expect_refusal("insert doors 1=car", "-o");
  expect_refusal("insert doors 1=car -o out.jpg", ".png");
  expect_refusal("insert doors 1=car --box 800,0,200,10 -o out.png", "900x520");
  expect_refusal("insert doors 1=car --box 1,2,3 -o out.png", "'1,2,3'");
  expect_refusal("insert $DATA/pictures/doors-truncated.png", "doors-truncated.png");
  EXPECT_THAT(files(), IsEmpty());
}

TEST_F(Steps, AreSavedInOrderByTheInsertionRule) {
  output("play doors --priors 0,1,0 --pictures a/b", "1\ny\nn\n");
  ASSERT_THAT(files("a/b"), ElementsAre("game-0001-1-closed.png", "game-0001-2-opened.png", "game-0001-3-prize.png"));
  const Image opened = image("a/b/game-0001-2-opened.png");
  const Image prize = image("a/b/game-0001-3-prize.png");
  EXPECT_THAT(changes(image("a/b/game-0001-1-closed.png"), opened), ElementsAre(623, 52, 221, 416));
  EXPECT_THAT(changes(opened, prize), ElementsAre(339, 52, 221, 416));
  expect_insertion_rule(prize, {623, 52, 221, 416});
  expect_insertion_rule(prize, {339, 52, 221, 416});
  output("insert doors 3=goat 2=car -o same.png");
  EXPECT_TRUE(image("same.png") == prize);
}

TEST_F(Steps, TakeTheNumberOfDoorsFromTheUsersPicture) {
  const std::string game = "play doors --doors-picture $DATA/pictures/doors-arched.jpg";
  EXPECT_THAT(output(game), HasSubstr("Type 1, 2, 3, or 4,"));
  expect_refusal(game + " --doors 3", "4 doors");
}

TEST_F(Steps, ShowInAWindowThatLeavesTheKeyboardAlone) {
  Launch launch = shell("xvfb-run -a bash -c 'declare -p DISPLAY XAUTHORITY >display; exec monty play doors'");
  launch.on_terminal = true;
  Process game(launch);
  game.await("Pick a Door");
  const auto desktop = [&](const std::string& query) { return run_process(shell(". ./display; xdotool " + query)); };
  const std::string window = desktop("search --onlyvisible --name Monty").out;
  EXPECT_THAT(window, MatchesRegex("[0-9]+\n"));
  EXPECT_NE(desktop("getwindowfocus -f").out, window);
  game.type("\x04");
  EXPECT_EQ(game.wait().status, 0);
}

TEST(DoorBoard, KeepsTheInsertionRuleInAWindowOfAnySize) {
  for (const int doors : {3, 4, 20}) {
    const cli::DoorBoard full = cli::built_in_board(doors);
    for (const int width : {2000, 641, 333}) {
      const cli::DoorBoard board = cli::fitted(full, width, 2000);
      ASSERT_EQ(board.doorways.size(), doors);
      EXPECT_LE(board.image.width, width);
      cli::Prizes prizes;
      for (int door = 0; door < doors; ++door) prizes[door] = &built_in_picture(door == 0 ? "car" : "goat");
      const Image image = cli::with_prizes(board, prizes);
      EXPECT_EQ(count_pixels(image, {0, 0, image.width, image.height}, is_blue), 0) << doors << " at " << width;
      if (doors == 3) expect_insertion_rule(image, board.doorways[1].box);
    }
  }
}

TEST_F(Render, ShowsAFreshSeedAndKeepsItInTheFigure) {
  const Ending ending = run("render pi --trials 300 -o pi.svg");
  EXPECT_EQ(ending.status, 0);
  EXPECT_EQ(ending.out, "");
  EXPECT_THAT(ending.err, HasSubstr("seed " + recipe("pi.svg").settings.text(setting::seed)));
  EXPECT_EQ(latest(*recipe("pi.svg").history).trials, 300);
}

TEST_F(Render, GivesTheSameBytesForTheSameRecipe) {
  output("render doors-simulate --seed 7 --trials 1e5 --threads 1 -o a.svg");
  output("render doors-simulate --seed 7 --trials 1e5 --threads 3 -o b.svg");
  output("render a.svg -o c.svg");
  EXPECT_TRUE(file("a.svg") == file("b.svg"));
  EXPECT_TRUE(file("a.svg") == file("c.svg"));
}

TEST_F(Render, LaysOptionsOverASavedFigure) {
  output("render doors-simulate --seed 7 --trials 50 --bare --hide-answers -o a.svg");
  output("render a.svg --trials 60 --no-bare --show-answers --size 801x601 -o b.png");
  EXPECT_EQ(image("b.png").width, 801);
  const Recipe changed = recipe("b.png");
  EXPECT_EQ(latest(*changed.history).trials, 60);
  EXPECT_EQ(changed.settings.text(setting::seed), "7");
  EXPECT_FALSE(changed.settings.has(setting::bare) || changed.settings.has(setting::hide_answers));
}

TEST_F(Render, KeepsPathsOutOfTheRecipe) {
  output("render doors-play --doors-picture $DATA/pictures/doors-arched.jpg --seed 1 -o own.svg");
  EXPECT_EQ(recipe("own.svg").settings.values().at("doors"), "4");
  EXPECT_EQ(file("own.svg").find("arched"), std::string::npos);
  EXPECT_THAT(run("render own.svg -o ours.svg").err, HasSubstr("built-in"));
  output("render doors-class --tallies $DATA/tallies/class-by-group.csv -o class.svg");
  EXPECT_EQ(recipe("class.svg").class_rows.size(), 6);
}

TEST_F(Render, DrawsTheCircleExercise) {
  EXPECT_EQ(output("exercise circle -7 -.5 -10 0 5 -o circle.svg"), "True\n");
  EXPECT_EQ(recipe("circle.svg").settings.values().at("point"), "-7,-.5");
}

TEST_F(Render, RefusesBadInputBeforeALongRun) {
  const std::string endless = "render pi --trials 1e15 ";
  expect_refusal(endless, "-o");
  expect_refusal(endless + "-o pi.jpg", "pi.jpg");
  expect_refusal(endless + "--size 10x10 -o pi.png", "320x240");
  expect_refusal(endless + "--host devil -o pi.png", "--host");
  expect_refusal(endless + "--tallies class.csv -o pi.png", "doors-class");
  expect_error(run(endless + "-o absent/pi.png"), 1, "folder");
  expect_refusal("render pie -o pi.png", "pi-compare");
  expect_refusal("render " + flat + " -o pi.png", "no recipe");
  expect_refusal("render doors-play --doors-picture goat -o pi.png", "--box");
  EXPECT_THAT(files(), IsEmpty());
}

TEST_F(Render, LeavesNoFileAfterCtrlC) {
  Process running(monty("render pi --trials 1e15 -o pi.png", true));
  running.await(" left");
  running.interrupt();
  EXPECT_EQ(running.wait().status, 130);
  EXPECT_THAT(files(), IsEmpty());
}

}  // namespace
}  // namespace monty::testing
