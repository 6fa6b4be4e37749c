#include <gmock/gmock.h>

#include <cmath>
#include <future>

#include "picture/doors/tone.h"
#include "picture/pictures.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::HasSubstr;

constexpr Colour red = rgb(0xff0000);
constexpr Colour green = rgb(0x00ff00);
constexpr Colour blue = rgb(0x0000ff);
constexpr Colour white = rgb(0xffffff);

std::vector<std::string> quarters_files() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(test_pictures)) {
    if (const std::string name = entry.path().filename(); name.starts_with("quarters")) names.push_back(name);
  }
  return names;
}

bool shows_quarters(const Image& image) {
  const auto shows = [&](int x, int y, Colour colour) {
    return difference(image.at(x, y), colour) <= 6 && image.at(x, y).a == 255;
  };
  return image.width == 32 && image.height == 16 && shows(8, 4, red) && shows(24, 4, green) && shows(8, 12, blue) &&
         shows(24, 12, white);
}

std::string refusal_of(std::string_view bytes) {
  return testing::refusal([&] { decode_picture(bytes, "file"); });
}

TEST(Reading, EveryKindComesUprightAndInItsColours) {
  const auto names = quarters_files();
  ASSERT_EQ(names.size(), 24U);
  for (const auto& name : names)
    EXPECT_TRUE(shows_quarters(decode_picture(test_file(name), "wrong.txt").image)) << name;
}

TEST(Reading, GreyAndAlphaAreKept) {
  for (const auto* name : {"grey.png", "grey-16-bit.png", "grey-16-bit.tif"}) {
    EXPECT_EQ(load_picture(test_pictures / name).image.at(1, 1), rgb(0x808080)) << name;
  }
  for (const auto* name : {"faint.png", "faint.tif", "faint.webp"}) {
    EXPECT_EQ(load_picture(test_pictures / name).image.at(1, 1), (Colour{200, 100, 50, 10})) << name;
  }
}

TEST(Reading, EveryTruncationIsRefusedInSilence) {
  ::testing::internal::CaptureStderr();
  for (const auto& name : quarters_files()) {
    const std::string whole = test_file(name);
    // A TIFF may end in padding.
    for (std::size_t length = 12; length + (name.ends_with("tif") ? 4 : 0) < whole.size(); ++length) {
      ASSERT_THAT(refusal_of(whole.substr(0, length)), HasSubstr("damaged or truncated")) << name << " at " << length;
    }
  }
  EXPECT_THAT(refusal_of(test_file("doors-truncated.png")), HasSubstr("truncated PNG"));
  EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");
}

TEST(Reading, OtherFilesAreNotPictures) {
  for (const auto* text :
       {"", "BMW is a make of car", "<html><svg></svg></html>", "a <svg> in prose", "RIFF1234WAVE"}) {
    EXPECT_THAT(refusal_of(text), HasSubstr("is not a picture")) << text;
  }
}

TEST(Reading, VastSizesAreRefusedFromTheHeader) {
  using namespace std::string_literals;
  const auto patched = [](const std::string& name, const std::string& landmark, int offset, const std::string& bytes) {
    std::string file = test_file(name);
    return file.replace(file.find(landmark) + offset, bytes.size(), bytes);
  };
  for (const std::string& file : {
           patched("quarters.png", "IHDR", 4, "\0\0\xea\x60\0\0\xea\x60"s),
           patched("quarters.jpg", "\xff\xc0", 5, "\xea\x60\xea\x60"),
           patched("quarters.gif", "GIF", 6, "\x60\xea\x60\xea"),
           patched("quarters.bmp", "BM", 18, "\x60\xea\0\0\x60\xea\0\0"s),
           patched("quarters-animated.webp", "VP8X", 12, "\x5f\xea\0\x5f\xea\0"s),
           patched("quarters.tif", "II", 18, "\x60\xea\0\0\1\1\4\0\1\0\0\0\x60\xea\0\0"s),
       }) {
    EXPECT_THAT(refusal_of(file), HasSubstr("60000 by 60000 pixels, past the limit of 100 megapixels"));
  }
}

TEST(Reading, TakesAnyFileNameButNotAVastFile) {
  const testing::Scratch scratch;
  const auto path = scratch / "Größe 山羊.png";
  write_file(path, test_file("quarters.jpg"));
  EXPECT_TRUE(shows_quarters(load_picture(path).image));
  std::filesystem::resize_file(path, most_picture_bytes + 1);
  EXPECT_THAT(testing::refusal([&] { load_picture(path); }), HasSubstr("larger than 100 MB"));
}

TEST(Reading, WorksOnSeveralThreadsAtOnce) {
  const auto read_all = [] {
    const auto is_read = [](const std::string& name) {
      return shows_quarters(load_picture(test_pictures / name).image);
    };
    return std::ranges::all_of(quarters_files(), is_read) ? scaled(built_in_picture("car"), 50, 40) : Image();
  };
  auto other = std::async(std::launch::async, read_all);
  const Image car = read_all();
  EXPECT_EQ(car.width, 50);
  EXPECT_TRUE(other.get() == car);
}

TEST(Scaling, LeavesNoDarkHalo) {
  Picture disc{Image(200, 200)};
  for (int y = 0; y < 200; ++y) {
    for (int x = 0; x < 200; ++x) disc.image.at(x, y) = std::hypot(x - 100, y - 100) < 80 ? white : Colour{};
  }
  for (const int side : {1, 8, 37, 150, 333}) {
    const Image image = scaled(disc, side, side + 1);
    EXPECT_GT(image.at(side / 2, side / 2).a, 100);
    const auto stays_white = [](Colour colour) { return difference(over(colour, white), white) <= 1; };
    EXPECT_TRUE(std::ranges::all_of(image.pixels, stays_white)) << side;
  }
}

}  // namespace
}  // namespace monty
