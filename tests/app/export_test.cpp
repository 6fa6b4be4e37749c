// Exports, tested by their pixels.
#include "app/export/export.h"

#include <gmock/gmock.h>
#include <stb_image.h>

#include "app/gl_window.h"
#include "core/files.h"
#include "draw/gl/gl_canvas.h"
#include "lab/figure.h"
#include "picture/find_doors.h"
#include "picture/png.h"
#include "support/pixels.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/stages.h"
#include "topics/doors/view/set/pictures.h"

namespace monty {
namespace {

using namespace testing;
using ::testing::HasSubstr;
using ::testing::Not;

class Exports : public ::testing::Test {
 protected:
  std::string bytes(const Recipe& recipe, const std::string& name, const Pictures& pictures = {}) {
    Export job(finished(recipe), as_own_art(pictures), format_of(name), [this]() -> Renderer& { return renderer; });
    std::optional<std::string> made;
    while (!made) made = job.step();
    write_file(folder / name, *made);
    return *made;
  }
  Image png(const Recipe& recipe, const Pictures& pictures = {}) {
    return decode_picture(bytes(recipe, "a.png", pictures), "a").image;
  }

  Scratch folder;
  GlWindow window = GlWindow::offscreen();
  Renderer renderer;
};

Recipe doors_alone(const std::string& size, Settings more = {}) {
  more.set(setting::size, size);
  more.set(setting::part, "picture");
  more.set(setting::bare, "");
  return {"doors-play", more};
}

/// The insertion rule, for a door whose inside was `door` when it was shut.
void expect_inserted(const Image& image, Box door, double aspect) {
  EXPECT_EQ(count_in(image, door, is_blue), 0);
  const auto is_dark = [](Colour pixel) { return std::max({pixel.r, pixel.g, pixel.b}) < 70; };
  for (int y = door.y + 2; y < door.y + door.height - 2; ++y) {
    for (const int x : {door.x - 2, door.x + door.width - 2})
      ASSERT_GT(count_in(image, {x, y, 4, 1}, is_dark), 0) << "row " << y;
  }
  for (int x = door.x + 2; x < door.x + door.width - 2; ++x) {
    for (const int y : {door.y - 2, door.y + door.height - 2})
      ASSERT_GT(count_in(image, {x, y, 1, 4}, is_dark), 0) << "column " << x;
  }
  const Box prize = bounds_of(image, door, [](Colour pixel) { return pixel.r > 60 && pixel.r > 1.6 * pixel.b; });
  EXPECT_GT(prize.width, door.width * 0.8);
  EXPECT_NEAR(static_cast<double>(prize.width) / prize.height, aspect, 0.15 * aspect);
}

/// The insides of the three shut doors.
std::vector<Box> blue_doors(const Image& image) {
  std::vector<Box> doors;
  doors.reserve(3);
  const Box all = bounds_of(image, whole(image), is_blue);
  for (int third = 0; third < 3; ++third) {
    doors.push_back(bounds_of(
        image, {all.x + third * all.width / 3, all.y, all.width / 3 + (third == 2 ? 2 : 0), all.height}, is_blue));
  }
  return doors;
}

TEST_F(Exports, EachPrizeGoesIntoEachDoorByTheRuleAtEverySize) {
  for (const char* size : {"320x240", "801x601", "1366x768", "2560x1440"}) {
    const auto doors = blue_doors(png(doors_alone(size)));
    for (int car = 1; car <= 3; ++car) {
      const int goat = car % 3 + 1;
      const int pick = goat % 3 + 1;
      SCOPED_TRACE(std::string(size) + ", car " + std::to_string(car));
      const Image image =
          png(doors_alone(size, {{"car", std::to_string(car)}, {"play", std::to_string(pick) + ",switch"}}));
      expect_inserted(image, doors[car - 1], 220.0 / 190);
      expect_inserted(image, doors[goat - 1], 200.0 / 250);
      EXPECT_GT(count_in(image, doors[car - 1], is_red), 4 * count_in(image, doors[goat - 1], is_red));
      EXPECT_GT(count_in(image, doors[pick - 1], is_blue), doors[pick - 1].width * doors[pick - 1].height * 0.8);
    }
  }
}

TEST_F(Exports, TheRuleHoldsForOwnPicturesEvenWithAHairlineOutline) {
  Image drawing(1500, 800, rgb(0xffffff));
  for (int y = 99; y < 701; ++y) {
    for (int x = 0; x < 1500; ++x) {
      const int across = x % 500;
      const bool is_outline = y == 99 || y == 700 || across == 79 || across == 420;
      if (across >= 79 && across <= 420) drawing.at(x, y) = is_outline ? rgb(0x000000) : rgb(0x2040e0);
    }
  }
  Pictures own{.goat = Sprite::from({Image(30, 10, rgb(0xe07000))}),
               .car = Sprite::from({Image(900, 900, rgb(0xe00000))})};
  own.doors = std::make_shared<OwnDoors>(Picture{drawing}, find_doors(drawing));
  for (const char* size : {"640x480", "2560x1440"}) {
    SCOPED_TRACE(size);
    const auto doors = blue_doors(png(doors_alone(size), own));
    const Image image = png(doors_alone(size, {{"car", "2"}, {"play", "1,switch"}}), own);
    expect_inserted(image, doors[1], 1);
    expect_inserted(image, doors[2], 3);
  }
  EXPECT_TRUE(read_figure(folder / "a.png").own_pictures);
}

TEST_F(Exports, DotsAreGreenInsideTheCircleAndRedOutside) {
  const auto dots = [&](const char* trials) {
    return png({"pi", {{"trials", trials}, {"part", "picture"}, {"bare", ""}, {"size", "900x900"}}});
  };
  for (const char* trials : {"100", "4000", "20000", "1e6", "30e6"}) {
    const Image image = dots(trials);
    // The circle is the widest and highest thing in ink.
    const Box square =
        bounds_of(image, {0, 0, 900, 900}, [](Colour pixel) { return difference(pixel, light_theme.ink) < 4; });
    const double radius = square.width / 2.0;
    const double margin = std::string(trials) == "100" ? 18 : 6;
    int green = 0, red = 0, misplaced = 0;
    for (int y = square.y; y < square.y + square.width; ++y) {
      for (int x = square.x; x < square.x + square.width; ++x) {
        const double distance = std::hypot(x - square.x - radius, y - square.y - radius);
        green += is_green(image.at(x, y)) ? 1 : 0;
        red += is_red(image.at(x, y)) ? 1 : 0;
        misplaced += (is_green(image.at(x, y)) && distance > radius + margin) ||
                             (is_red(image.at(x, y)) && distance < radius - margin)
                         ? 1
                         : 0;
      }
    }
    EXPECT_EQ(misplaced, 0) << trials;
    EXPECT_GT(red, 1000) << trials;
    EXPECT_NEAR(static_cast<double>(green) / (green + red), 0.785, 0.12) << trials;
  }
}

TEST_F(Exports, AreUprightUnskewedAndOpaqueAtOddSizes) {
  for (const FigureSize size : {FigureSize{801, 601}, {1366, 768}, {4201, 300}}) {
    const Image image = png({"doors-play", {{"size", std::to_string(size.width) + "x" + std::to_string(size.height)}}});
    ASSERT_EQ(whole(image), (Box{0, 0, size.width, size.height}));
    EXPECT_EQ(count_in(image, whole(image), [](Colour pixel) { return pixel.a != 255; }), 0);
    const Box frames = bounds_of(image, whole(image), is_black);
    EXPECT_EQ(count_in(image, {frames.x, frames.y, 1, frames.height}, is_black), frames.height);
    const auto is_ink = [](Colour pixel) { return pixel == light_theme.ink; };
    EXPECT_GT(count_in(image, {0, 0, size.width, frames.y}, is_ink), 50) << "the headline is on top";
  }
}

TEST_F(Exports, AWhiteDiscOnTransparentBlackGetsNoHalo) {
  Image disc(64, 64);
  for (int y = 0; y < 64; ++y) {
    for (int x = 0; x < 64; ++x) disc.at(x, y) = std::hypot(x - 31.5, y - 31.5) < 28 ? rgb(0xffffff) : Colour{};
  }
  Image image(200, 200);
  const Sprite sprite = Sprite::from({disc});
  render_tile(
      renderer, {200, 200, 1, &print_theme}, whole(image),
      [&](Canvas& canvas) {
        canvas.sprite(sprite, {10, 10, 23, 23}, {});
        canvas.sprite(sprite, {50, 50, 141, 141}, {.angle = 0.4});
      },
      image);
  EXPECT_EQ(count_in(image, whole(image), [](Colour pixel) { return pixel.r < 253; }), 0);
}

TEST_F(Exports, MoreShapesThanSixteenBitIndicesCouldHoldAreAllDrawn) {
  Image image(300, 300);
  render_tile(
      renderer, {300, 300}, whole(image),
      [](Canvas& canvas) {
        for (int y = 0; y < 300; ++y) {
          for (int x = 0; x < 300; ++x) canvas.fill({1.0 * x, 1.0 * y, 1, 1}, rgb(0x000000));
        }
      },
      image);
  EXPECT_EQ(count_in(image, whole(image), is_black), 90'000);
}

TEST_F(Exports, EverySvgMatchesItsPng) {
  for (const std::string_view name : testing::scenes_under_test()) {
    const SceneKind& kind = find_scene(name);
    Recipe recipe{std::string(kind.name),
                  {{"size", "960x540"}},
                  {},
                  kind.table != nullptr ? some_groups(5, kind.table->columns.size()) : std::vector<ClassRow>{}};
    if (kind.name == "pi") recipe.settings.set("trials", "1e5");
    EXPECT_THAT(bytes(recipe, "a.svg"), Not(HasSubstr("foreignObject")));
    ASSERT_EQ(run_process({{"rsvg-convert", "a.svg", "-o", "b.png"}, folder.path()}).status, 0);
    EXPECT_LT(share_differing(png(recipe), load_picture(folder / "b.png").image, 100), 0.008) << kind.name;
    EXPECT_EQ(read_figure(folder / "a.svg"), read_figure(folder / "a.png"));
  }
}

TEST_F(Exports, NamesStayTextInSvgAndCsv) {
  const Recipe recipe{
      "doors-class", {}, {}, {{"=1+1", {{1, 2}, {}}}, {"<&b>", {{1, 2}, {}}}, {"山羊\x01", {{1, 2}, {}}}}};
  // A dot has room for the first two letters.
  EXPECT_THAT(bytes(recipe, "a.svg"), ::testing::AllOf(HasSubstr(">&lt;&amp;</text>"), HasSubstr("山羊")));
  EXPECT_EQ(run_process({{"rsvg-convert", "a.svg", "-o", "b.png"}, folder.path()}).status, 0);
  EXPECT_THAT(bytes(recipe, "a.csv"), HasSubstr("\n'=1+1,1,2,0,0\n<&b>,"));
}

TEST_F(Exports, AFigureRedrawsToTheSameBytes) {
  for (const Recipe& recipe : {Recipe{"pi", {{"trials", "1e5"}}}, Recipe{"doors-play", {{"play", "1,switch,2"}}}}) {
    const std::string first = bytes(recipe, "a.png");
    EXPECT_TRUE(bytes(read_figure(folder / "a.png"), "b.png") == first);
  }
}

TEST_F(Exports, EverySceneMakesALoopingGifThatEndsOnItsFigure) {
  for (const std::string_view name : testing::scenes_under_test()) {
    const SceneKind& kind = find_scene(name);
    Recipe recipe{std::string(kind.name),
                  {{"size", "320x240"}, {"bare", ""}},
                  {},
                  kind.table != nullptr ? some_groups(5, kind.table->columns.size()) : std::vector<ClassRow>{}};
    if (kind.name == "streaks-row") recipe.settings.set("row", "HTTHHTHTTH");
    if (kind.name == "doors-play") recipe.settings.set("play", "1,stay,2,switch,3,stay,1,switch");
    const std::string gif = bytes(recipe, "a.gif");
    EXPECT_THAT(gif, HasSubstr("NETSCAPE2.0"));
    Image last(320, 240);
    int frames = 0, channels = 0;
    stbi_uc* pixels =
        stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(gif.data()), static_cast<int>(gif.size()), nullptr,
                                  &last.width, &last.height, &frames, &channels, 4);
    ASSERT_NE(pixels, nullptr) << kind.name;
    std::copy_n(reinterpret_cast<Colour*>(pixels) + (frames - 1) * last.pixels.size(), last.pixels.size(),
                last.pixels.begin());
    stbi_image_free(pixels);
    const bool is_still = name == "circle" || name == "streaks-row" || name.ends_with("-vote") || kind.topic == nullptr;
    EXPECT_GT(frames, is_still ? 0 : 4) << name;
    // With nothing played, a film plays a game of its own.
    if (!kind.run && !recipe.settings.has(setting::play)) continue;
    EXPECT_LT(share_differing(last, png(recipe), 60), 0.05) << kind.name;
  }
}

}  // namespace
}  // namespace monty
