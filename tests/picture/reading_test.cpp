#include <gmock/gmock.h>

#include <cmath>
#include <future>
#include <utility>

#include "picture/doors/tone.h"
#include "picture/pictures.h"
#include "picture/png.h"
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
    if (const std::string name = entry.path().filename().string(); name.starts_with("quarters")) names.push_back(name);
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

std::string patched(const std::string& name, const std::string& landmark, int offset, const std::string& bytes) {
  std::string file = test_file(name);
  return file.replace(file.find(landmark) + offset, bytes.size(), bytes);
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

TEST(Reading, EveryLayoutOfTiffShowsTheSamePicture) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(test_pictures / "tiff")) {
    const std::string name = entry.path().filename().string();
    if (!name.ends_with(".tif")) continue;
    ++count;
    const Image image = load_picture(entry.path()).image;
    ASSERT_EQ(std::pair(image.width, image.height), std::pair(21, 18)) << name;
    Image expected(21, 18, rgb(0x333333));
    fill(expected, {17, 0, 4, 17}, name.starts_with("grey") ? rgb(0xcccccc) : rgb(0xcc6633));
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
      Colour shown = image.pixels[i];
      ASSERT_NEAR(std::exchange(shown.a, 255), name.find("alpha") == std::string::npos ? 255 : 153, 1) << name;
      ASSERT_LE(difference(shown, expected.pixels[i]), 2) << name << " at " << i;
    }
  }
  EXPECT_EQ(count, 14);
}

TEST(Reading, ASoundFileOfARareKindIsNamedAndNotCalledDamaged) {
  using namespace std::string_literals;
  EXPECT_THAT(refusal_of(patched("quarters.tif", "\3\1\3\0\1\0\0\0"s, 8, "\x98\x87")),
              HasSubstr("compression that Monty cannot read (number 34712)"));
  EXPECT_THAT(refusal_of(patched("quarters.tif", "\6\1\3\0\1\0\0\0"s, 8, "\x23\x80")), HasSubstr("raw data"));
  EXPECT_THAT(refusal_of(patched("quarters.bmp", "BM", 30, "\5")), HasSubstr("PNG inside"));
  EXPECT_THAT(refusal_of(patched("quarters.jpg", "\xff\xc0", 5, "\0\0"s)), HasSubstr("height at the end"));
}

TEST(Reading, FollowsTheOrientationInXmpUnlessExifHasOne) {
  const std::string turn = "<rdf:Description tiff:Orientation = '6'/>";
  const auto is_turned = [](const std::string& file) { return decode_picture(file, "file").image.width == 16; };
  const auto byte = [](std::size_t value) { return std::string(1, static_cast<char>(value)); };
  const Image card = load_picture(test_pictures / "quarters.png").image;
  const Image turned = decode_picture(encode_png(card, "XML:com.adobe.xmp", turn), "file").image;
  EXPECT_EQ(turned.at(15, 0), red);
  EXPECT_TRUE(is_turned(encode_png(card, "XML:com.adobe.xmp", "<tiff:Orientation>8</tiff:Orientation>")));
  EXPECT_TRUE(
      is_turned(encode_png(card, "Raw profile type xmp", "\nxmp\n  18\n746966663a4f7269656e\n746174696f6e3e36\n")));
  EXPECT_FALSE(is_turned(encode_png(card, "Comment", turn)));

  const std::string packet = "http://ns.adobe.com/xap/1.0/" + byte(0) + turn;
  const std::string segment = "\xff\xe1" + byte(0) + byte(packet.size() + 2) + packet;
  EXPECT_TRUE(is_turned(test_file("quarters.jpg").insert(2, segment)));
  EXPECT_FALSE(is_turned(test_file("quarters-turned-3.jpg").insert(2, segment)));

  std::string gif = test_file("quarters.gif");
  EXPECT_TRUE(is_turned(gif.insert(gif.size() - 1, "!\xff\x0bXMP DataXMP" + byte(turn.size()) + turn + byte(0))));

  std::string webp = test_file("quarters.webp") + "XMP " + byte(turn.size() + 1) + std::string(3, 0) + turn + " ";
  EXPECT_TRUE(is_turned(webp.replace(4, 1, byte(webp.size() - 8))));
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

TEST(Reading, VastTilesAreRefusedFromTheHeader) {
  using namespace std::string_literals;
  // The tags for a tile's width and length, each one 16-bit number.
  const std::string file =
      patched("tiff/grey-16-tiled.tif", "\x42\1\3\0\1\0\0\0"s, 8, "\0\xf0\0\0\x43\1\3\0\1\0\0\0\0\xf0"s);
  EXPECT_THAT(refusal_of(file), HasSubstr("too large to unpack"));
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
