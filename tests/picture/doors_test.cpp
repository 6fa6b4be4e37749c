#include <fmt/core.h>
#include <gmock/gmock.h>
#include <stb_image_write.h>

#include "core/random.h"
#include "picture/doors/shape.h"
#include "picture/doors/tone.h"
#include "picture/find_doors.h"
#include "picture/pictures.h"
#include "picture/surface.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr Colour black = rgb(0x000000);
constexpr Colour white = rgb(0xffffff);
constexpr Colour green = rgb(0x00a000);

std::vector<Box> boxes_in(const Image& image) {
  std::vector<Box> boxes;
  for (const Doorway& doorway : find_doors(image)) boxes.push_back(doorway.box);
  return boxes;
}

std::vector<Box> row_of(int count, Box first, int pitch) {
  std::vector<Box> boxes(count, first);
  for (int door = 0; door < count; ++door) boxes[door].x += door * pitch;
  return boxes;
}

Image sample(const std::string& name) { return load_picture(test_pictures / name).image; }

TEST(FindDoors, MatchesTheSamples) {
  EXPECT_EQ(boxes_in(sample("doors-flat.png")), row_of(3, {50, 40, 170, 320}, 225));
  EXPECT_EQ(boxes_in(sample("doors-gradient.png")), row_of(3, {40, 30, 160, 300}, 200));
  EXPECT_EQ(boxes_in(sample("doors-arched.jpg")), row_of(4, {45, 50, 180, 380}, 230));
  EXPECT_EQ(boxes_in(built_in_picture("doors").image), row_of(3, {55, 52, 221, 416}, 284));
}

TEST(FindDoors, FindsThemAgainWithAPrizeInOne) {
  Image doors = built_in_picture("doors").image;
  const std::vector<Box> boxes = boxes_in(doors);
  insert_prize(doors, {boxes.at(2)}, built_in_picture("goat"));
  EXPECT_EQ(boxes_in(doors), boxes);
}

Image through_jpeg(const Image& image, int quality) {
  std::string file;
  const auto append = [](void* to, void* data, int length) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), length);
  };
  stbi_write_jpg_to_func(append, &file, image.width, image.height, 4, image.pixels.data(), quality);
  return decode_picture(file, "doors.jpg").image;
}

/// A drawing of doors in a style picked by a seed, and where their insides are.
class Sketch {
 public:
  explicit Sketch(std::uint64_t seed) : stream_(Seed{seed}, Purpose::decoration) {
    const int pitch = width_ + 2 * line_ + gap_;
    const int storey = height_ + 2 * line_ + gap_;
    const int page_width = 2 * margin_ + columns_ * pitch - gap_;
    const int page_height = 2 * margin_ + rows_ * storey - gap_;
    const std::string ground = pick<std::string>({"white", "white", "#f3ead6", paint_, jpeg ? "#88a" : "none"});
    svg_ = fmt::format("<rect width='{}' height='{}' fill='{}'/>", page_width, page_height, ground);
    if (one_in(4)) stroke(fmt::format("M0 {}h{}", page_height - margin_ - line_ / 2.0, page_width), line_);
    for (int door = 0; door < rows_ * columns_; ++door) {
      boxes.push_back(
          {margin_ + line_ + door % columns_ * pitch, margin_ + line_ + door / columns_ * storey, width_, height_});
      draw_door(boxes.back());
    }
    image = draw_with_sdl(fmt::format("<svg width='{}' height='{}'>{}</svg>", page_width, page_height, svg_));
    if (jpeg) image = through_jpeg(image, pick({75, 85, 95}));
  }

 private:
  template <typename Choice>
  Choice pick(std::initializer_list<Choice> choices) {
    return choices.begin()[stream_.below(choices.size())];
  }
  bool one_in(std::uint32_t count) { return stream_.below(count) == 0; }
  std::string any_paint() {
    return pick<std::string>({"#006edc", "#00f", "#c01e46", "#f0b414", "#178a78", "#8b5a2b", "#dcdcdc", "#7a4fc0"});
  }

  void stroke(const std::string& path, int width) {
    svg_ += fmt::format("<path d='{}' fill='none' stroke='{}' stroke-width='{}'/>", path, ink_, width);
  }

  void door_shape(Box box, int margin, const std::string& paint) {
    const Box outer = grown(box, margin);
    const double radius = rounding_ > 0 ? rounding_ * width_ + margin : 0;
    svg_ += fmt::format("<path d='M{0} {1}v{2}a{3} {3} 0 0 1 {3} -{3}h{4}a{3} {3} 0 0 1 {3} {3}V{1}z' fill='{5}'/>",
                        outer.x, bottom_of(outer), radius - outer.height, radius, outer.width - 2 * radius, paint);
  }

  void draw_door(Box box) {
    if (shadows_) door_shape({box.x + 3, box.y + 3, width_, height_}, line_, "#999");
    door_shape(box, line_, ink_);
    const std::string paint = own_paints_ ? any_paint() : paint_;
    svg_ += fmt::format(
        "<linearGradient id='g{}' gradientUnits='userSpaceOnUse' x1='{}' x2='{}'><stop stop-color='{}'/>"
        "<stop offset='1' stop-color='white'/></linearGradient>",
        boxes.size(), box.x, box.x + 2 * width_, paint);
    door_shape(box, 0, gradients_ ? fmt::format("url(#g{})", boxes.size()) : paint);
    const auto x = [&](double share) { return box.x + share * width_; };
    const auto y = [&](double share) { return box.y + share * height_; };
    if (numerals_) stroke(fmt::format("M{} {}H{}L{} {}", x(0.4), y(0.2), x(0.6), x(0.45), y(0.35)), 1 + width_ / 20);
    if (panel_left_ >= 0)
      stroke(fmt::format("M{} {}H{}V{}H{}z", x(panel_left_), y(0.65), x(0.75), y(0.88), x(panel_left_)), 1);
    svg_ += fmt::format("<circle cx='{}' cy='{}' r='{}' fill='{}'/>", x(knob_), y(0.55), 0.06 * width_, ink_);
  }

  Stream stream_;
  int columns_ = pick({2, 3, 3, 3, 4, 6});
  int rows_ = one_in(6) ? 2 : 1;
  int width_ = pick({24, 40, 60, 90});
  int height_ = width_ * pick({15, 18, 21, 25}) / 10;
  int line_ = std::min(pick({1, 2, 3, 6}), width_ / 12);
  int gap_ = pick({-line_, 6, width_ / 3, width_ / 2, width_ / 2});
  int margin_ = pick({0, 8, 20, 20});
  double rounding_ = pick({0.0, 0.0, 0.15, 0.5});
  double panel_left_ = width_ < 40 ? -1 : pick({-1.0, -1.0, 0.2, 0.0});
  double knob_ = pick({0.15, 0.85, 0.94});
  std::string ink_ = pick<std::string>({"black", "black", "#28190a", "#222"});
  std::string paint_ = any_paint();
  bool own_paints_ = one_in(2);
  bool gradients_ = one_in(3);
  bool numerals_ = !one_in(3);
  bool shadows_ = gap_ > 0 && one_in(5);
  std::string svg_;

 public:
  bool jpeg = one_in(3);
  Image image;
  std::vector<Box> boxes;
};

TEST(FindDoors, FindsDoorsOfManyStyles) {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const Sketch sketch(seed);
    const auto matches = [&](Box found, Box drawn) {
      const int slack = sketch.jpeg ? 1 : 0;
      return shared_area(grown(found, slack), drawn) == area_of(drawn) &&
             shared_area(grown(drawn, slack), found) == area_of(found);
    };
    const std::vector<Box> found = boxes_in(sketch.image);
    EXPECT_TRUE(std::ranges::equal(found, sketch.boxes, matches))
        << "seed " << seed << ": " << ::testing::PrintToString(found) << " for "
        << ::testing::PrintToString(sketch.boxes);
  }
}

Image outlined(const std::vector<Box>& boxes, Colour paint) {
  Image image(300, 160, white);
  for (const Box box : boxes) fill(image, grown(box, 2), black);
  for (const Box box : boxes) fill(image, box, paint);
  return image;
}

TEST(FindDoors, FindsALoneDoorAndPlainOnes) {
  for (const int count : {1, 3}) {
    const auto boxes = row_of(count, {20, 20, 60, 120}, 90);
    EXPECT_EQ(boxes_in(outlined(boxes, green)), boxes);
  }
}

TEST(FindDoors, JoinsThePartsOfADoorAndLeavesItsFrame) {
  const auto boxes = row_of(3, {20, 20, 60, 120}, 90);
  Image image = outlined(row_of(3, {12, 12, 76, 128}, 90), rgb(0xa0703a));
  for (const Box box : boxes) {
    fill(image, grown(box, 2), black);
    fill(image, box, green);
    fill(image, {box.x + 29, box.y, 2, box.height}, black);
    fill(image, {box.x, box.y + 70, box.width, 2}, black);
  }
  EXPECT_EQ(boxes_in(image), boxes);
}

TEST(FindDoors, FindsNoneInArtOrNoise) {
  for (const auto* name : {"goat", "car", "host-head", "paper", "turtle"}) {
    EXPECT_THAT(boxes_in(built_in_picture(name).image), IsEmpty()) << name;
  }
  Stream stream(Seed{2}, Purpose::decoration);
  Picture noise{Image(40, 30)};
  for (Colour& colour : noise.image.pixels) colour = rgb(stream.below(1 << 24));
  for (const Image& image : {Image(), Image(1, 1), Image(90, 90, white), noise.image, scaled(noise, 400, 300)}) {
    EXPECT_THAT(boxes_in(image), IsEmpty());
  }
}

TEST(FindDoors, FindsNoneInChartsOrTables) {
  EXPECT_THAT(boxes_in(outlined({{20, 20, 50, 120}, {110, 50, 50, 90}, {200, 25, 50, 115}}, green)), IsEmpty());
  EXPECT_THAT(boxes_in(outlined(row_of(4, {20, 20, 60, 120}, 62), white)), IsEmpty());
  Image level_bars = outlined(row_of(3, {20, 20, 60, 120}, 90), green);
  for (const Box tick : row_of(3, {50, 142, 1, 5}, 90)) fill(level_bars, tick, black);
  EXPECT_THAT(boxes_in(level_bars), IsEmpty());
}

TEST(Insert, PlacesThePrizeCentredAndAsLargeAsFits) {
  const Doorway doorway{{10, 20, 100, 200}};
  EXPECT_EQ(place_prize(doorway, 4, 2), (Box{10, 95, 100, 50}));
  EXPECT_EQ(place_prize(doorway, 100, 1000), (Box{50, 20, 20, 200}));
  EXPECT_EQ(place_prize(doorway, 9000, 1), (Box{10, 119, 100, 1}));
}

/// Arches of radius 40, blue inside and two pixels of black round, on a ground of the same blue.
Image arches() {
  std::string body = "<rect width='200' height='180' fill='#00f'/>";
  for (const int x : {10, 110}) {
    body +=
        fmt::format("<path d='M{} 171V50a41 41 0 0 1 82 0V171z' fill='#00f' stroke='black' stroke-width='2'/>", x - 1);
  }
  return draw_with_sdl("<svg width='200' height='180'>" + body + "</svg>");
}

TEST(Insert, ShrinksThePrizeToClearAnArch) {
  const Doorway arch = find_doors(arches()).at(0);
  ASSERT_EQ(arch.box, (Box{10, 10, 80, 160}));
  EXPECT_EQ(place_prize(arch, 1, 1), (Box{10, 50, 80, 80}));
  // Half as wide as tall, its corners meet the circle where w² + 4(2w − 120)² = 80², at w = 69.7.
  const Box tall = place_prize(arch, 1, 2);
  EXPECT_NEAR(tall.width, 70, 1);
  EXPECT_NEAR(tall.height, 2 * tall.width, 1);
  EXPECT_NEAR(bottom_of(tall), 170, 1);
}

TEST(Insert, LeavesNoBlueButAllTheOutline) {
  const Image before = arches();
  Image after = before;
  const Doorway doorway = find_doors(before).at(1);
  insert_prize(after, doorway, {Image(3, 5, green)});
  for (int y = 1; y < 179; ++y) {
    for (int x = 1; x < 199; ++x) {
      if (after.at(x, y) == before.at(x, y)) continue;
      ASSERT_EQ(shared_area(doorway.box, {x, y, 1, 1}), 1);
      for (const Colour beside : {after.at(x - 1, y), after.at(x + 1, y), after.at(x, y - 1), after.at(x, y + 1)}) {
        ASSERT_TRUE(beside == green || beside == prize_backdrop || difference(beside, black) <= 12) << x << ',' << y;
      }
    }
  }
  const Box place = place_prize(doorway, 3, 5);
  EXPECT_EQ(std::ranges::count(after.pixels, green), area_of(place));
}

TEST(Insert, LaysATransparentPrizeOverTheBackdrop) {
  Image doors(4, 4);
  insert_prize(doors, {{1, 1, 2, 2}}, {Image(2, 2, {0, 0, 0, 128})});
  EXPECT_EQ(doors.at(1, 1), rgb(0x7e7764));
  EXPECT_EQ(doors.at(0, 0), Colour{});
}

TEST(Insert, RefusesABoxItCannotFill) {
  Image doors(40, 40);
  const auto refusal = [&](Box box) { return testing::refusal([&] { insert_prize(doors, {box}, {Image(1, 1)}); }); };
  EXPECT_EQ(refusal({0, 0, 40, 40}), "accepted");
  EXPECT_THAT(refusal({5, 5, 0, 9}), HasSubstr("5,5,0,9 has no area"));
  for (const Box box : {Box{-1, 0, 5, 5}, Box{0, 1, 40, 40}, Box{2'000'000'000, 0, 2'000'000'000, 1}}) {
    EXPECT_THAT(refusal(box), HasSubstr("outside the picture"));
  }
}

}  // namespace
}  // namespace monty
