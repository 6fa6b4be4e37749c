// The sets of the games of chance, tested by their pixels.
#include <gmock/gmock.h>

#include "app/gl_window.h"
#include "draw/gl/gl_canvas.h"
#include "experiment/program/digest.h"
#include "stage/props/coin.h"
#include "stage/props/die.h"
#include "support/pixels.h"
#include "support/stages.h"
#include "topics/galton/view/board.h"
#include "topics/ruin/view/walls.h"
#include "topics/streaks/view/tray.h"

namespace monty::staged {
namespace {

using namespace testing;

class GamePixels : public ::testing::Test {
 protected:
  Image painted(int width, int height, const std::function<void(Canvas&)>& draw) {
    Image image(width, height);
    render_tile(renderer, {width, height}, whole(image), draw, image);
    return image;
  }

  GlWindow window = GlWindow::offscreen();
  Renderer renderer;
};

TEST_F(GamePixels, ADieAtRestHasAsManyBlackPipsAsItsFace) {
  // The pips on its sides are in shade, and paler.
  const auto black_area = [&](int face, double yaw) {
    const Image image = painted(200, 200, [&](Canvas& canvas) {
      dice::draw_die(canvas, {.face = face}, {.spot = {100, 100}, .size = 170, .yaw = yaw});
    });
    return count_in(image, whole(image), [](Colour pixel) { return difference(pixel, light_theme.ink) < 8; });
  };
  const double one_pip = black_area(1, 0);
  ASSERT_GT(one_pip, 150);
  for (int face = 1; face <= 6; ++face) EXPECT_NEAR(black_area(face, face * 0.3 - 1) / one_pip, face, 0.3);
}

TEST_F(GamePixels, TheRibbonLiesUnderJustTheLongestRunEvenAcrossTwoLines) {
  const Grid grid{{0, 0, 200, 100}, 4, 2};
  const std::string row = "HTHHHHTT";
  Colour ribbon;
  const Image image = painted(200, 100, [&](Canvas& canvas) {
    ribbon = streaks::longest_colour(canvas);
    streaks::draw_ribbon(canvas, grid, streaks::longest_run(row), ribbon);
    for (int coin = 0; coin < 8; ++coin) draw_tossed_coin(canvas, grid.cell(coin), row[coin]);
  });
  std::string marked;
  std::string faces;
  for (int coin = 0; coin < 8; ++coin) {
    const Box cell{coin % 4 * 50, coin / 4 * 50, 50, 50};
    marked += count_in(image, cell, [&](Colour pixel) { return pixel == ribbon; }) > 100 ? '#' : '.';
    faces += count_in(image, cell, is_blue) > 600 ? 'T' : 'H';
  }
  EXPECT_EQ(marked, "..####..");
  EXPECT_EQ(faces, row);
}

TEST_F(GamePixels, TheMarblesInEachBinAreInProportionToItsCount) {
  Recipe recipe{"galton", {{"trials", "2000"}}};
  recipe.settings.set(parameter_key("RIGHT"), "0.7");
  recipe = finished(recipe);
  const auto scene = make_scene(recipe);
  // So low a stage has no room round the board, whose bins then span it but for the frame.
  const Image image =
      painted(570, 560, [&](Canvas& canvas) { scene->draw_picture(canvas, canvas.bounds(), {.revealed = false}); });
  const galton::Board board(Rect{0, 0, 570, 560}.inset(6), 10, 0.4);
  const program::Digest digest = program::read_digest(latest(*recipe.history)).value();
  const auto marbles_in = [&](int bin) {
    const Rect place = board.bins.column(bin, 11);
    return count_in(image,
                    {static_cast<int>(place.x), static_cast<int>(place.y) + 4, static_cast<int>(place.width),
                     static_cast<int>(place.height) - 4},
                    is_blue);
  };
  const auto balls_in = [&](int bin) { return static_cast<double>(digest.listed.at(python::Datum::of_whole(bin))); };
  EXPECT_EQ(marbles_in(0), 0);
  for (int bin = 3; bin <= 10; ++bin)
    EXPECT_NEAR(1.0 * marbles_in(bin) / marbles_in(7), balls_in(bin) / balls_in(7), 0.04) << bin;
}

TEST_F(GamePixels, AFortuneEndsOnTheWallThatItReaches) {
  for (const bool wins : {false, true}) {
    Recipe recipe{"ruin", {{"trials", "1"}}};
    recipe.settings.set(parameter_key("WIN"), wins ? "1" : "0");
    const auto scene = make_scene(finished(recipe));
    const Image image = painted(600, 400, [&](Canvas& canvas) { scene->draw_picture(canvas, canvas.bounds(), {}); });
    const Colour colour = wins ? light_theme.accent : light_theme.staying;
    const Box path = bounds_of(image, whole(image), [&](Colour pixel) { return pixel == colour; });
    // She has 3 of the 10 coins that part the walls, which are about 280 pixels apart.
    EXPECT_NEAR(path.height, wins ? 195 : 85, 12);
    EXPECT_NEAR(wins ? path.y : path.y + path.height, wins ? 58 : 346, 8);
  }
}

TEST_F(GamePixels, TheSixCasesOfSevenAreLitOnADiagonalAndThenInOneBar) {
  const auto lit_after = [&](const char* step) {
    const auto scene = make_scene(finished({"dice-explain", {{"step", step}}}));
    const Image image = painted(900, 400, [&](Canvas& canvas) { scene->draw(canvas, canvas.bounds(), {}); });
    return bounds_of(image, whole(image), [](Colour pixel) { return pixel == rgb(0xffd970); });
  };
  EXPECT_GT(lit_after("2").width, 550);
  const Box bar = lit_after("3");
  EXPECT_NEAR(bar.x + bar.width / 2.0, 450, 2);
  EXPECT_LT(bar.width, 900 / 11);
  EXPECT_GT(bar.height, 280);
}

}  // namespace
}  // namespace monty::staged
