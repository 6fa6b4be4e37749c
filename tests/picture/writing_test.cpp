#include <gmock/gmock.h>
#include <stb_image.h>

#include <array>
#include <cstring>

#include "core/random.h"
#include "picture/bytes.h"
#include "picture/doors/tone.h"
#include "picture/gif.h"
#include "picture/pictures.h"
#include "picture/png.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr Colour paper = rgb(0xfaf7f0);

/// Paper with a patch of thousands of colours.
Image figure() {
  Image image(161, 91, paper);
  Stream stream(Seed{1}, Purpose::decoration);
  for (int y = 0; y < 60; ++y) {
    for (int x = 0; x < 60; ++x) image.at(x, y) = rgb(stream.below(1 << 24));
  }
  return image;
}

TEST(Png, KeepsEveryPixelAndHasAlphaOnlyIfNeeded) {
  constexpr std::size_t colour_type = 25;
  Image image = figure();
  EXPECT_EQ(encode_png(image)[colour_type], 2);
  EXPECT_TRUE(decode_picture(encode_png(image), "file").image == image);
  image.at(160, 90).a = 7;
  EXPECT_EQ(encode_png(image)[colour_type], 6);
  EXPECT_TRUE(decode_picture(encode_png(image), "file").image == image);
}

TEST(Png, CarriesTextBeforeItsPixels) {
  const std::string file = encode_png(figure(), "monty", "π ≈ 3");
  EXPECT_TRUE(is_png(file));
  EXPECT_EQ(file, encode_png(figure(), "monty", "π ≈ 3"));
  EXPECT_LT(file.find("iTXt"), file.find("IDAT"));
  EXPECT_EQ(png_text(file, "monty"), "π ≈ 3");
  EXPECT_EQ(png_text(file, "mont"), std::nullopt);
}

TEST(Png, IsTheSameWhenWrittenAFewRowsAtATime) {
  const Image image = figure();
  PngWriter writer(image, "monty", "seed 1");
  EXPECT_THAT((std::array{writer.add_rows(40), writer.add_rows(40), writer.add_rows(40)}), ElementsAre(51, 11, 0));
  EXPECT_EQ(writer.finish(), encode_png(image, "monty", "seed 1"));
}

TEST(Png, ReadsTextOfEveryKindEvenAfterThePixels) {
  const std::string file = test_file("texts.png");
  for (const auto* keyword : {"plain", "zipped", "international"}) EXPECT_EQ(png_text(file, keyword), "Größe");
  EXPECT_THAT(testing::refusal([&] { png_text(file, "vast"); }), HasSubstr("damaged"));
}

TEST(Png, NoticesDamage) {
  std::string file = encode_png(figure(), "monty", "seed 1");
  EXPECT_THAT(testing::refusal([&] { png_text(file.substr(0, 500), "monty"); }), HasSubstr("cut short"));
  file[file.find("seed 1")] = 'w';
  EXPECT_THAT(testing::refusal([&] { png_text(file, "monty"); }), HasSubstr("damaged"));
}

struct Animation {
  std::vector<Image> frames;
  std::vector<int> milliseconds;
};

Animation play(std::string_view file) {
  int* delays = nullptr;
  int width = 0;
  int height = 0;
  int count = 0;
  int channels = 0;
  stbi_uc* pixels = stbi_load_gif_from_memory(unsigned_bytes(file), static_cast<int>(file.size()), &delays, &width,
                                              &height, &count, &channels, 4);
  Animation animation{std::vector(count, Image(width, height)), {delays, delays + count}};
  const std::size_t frame_bytes = sizeof(Colour) * width * height;
  for (int frame = 0; frame < count; ++frame) {
    std::memcpy(&animation.frames[frame].at(0, 0).r, pixels + frame * frame_bytes, frame_bytes);
  }
  stbi_image_free(pixels);
  stbi_image_free(delays);
  return animation;
}

std::string gif_of(const std::vector<Image>& frames, int hundredths = 5) {
  GifWriter writer(frames.front().width, frames.front().height);
  for (const Image& frame : frames) writer.add(frame, hundredths);
  return writer.finish();
}

TEST(Gif, KeepsFlatColoursExactAndStillPartsStill) {
  std::vector<Image> frames(10, figure());
  for (int frame = 0; frame < 10; ++frame) fill(frames[frame], {70 + 5 * frame, 20, 9, 9}, rgb(0x2f6fde));
  const std::string file = gif_of(frames);
  const auto shown = play(file).frames;
  ASSERT_EQ(shown.size(), frames.size());
  for (int frame = 0; frame < 10; ++frame) {
    for (int y = 0; y < 91; ++y) {
      for (int x = 0; x < 161; ++x) ASSERT_EQ(shown[frame].at(x, y), (x < 60 ? shown[0] : frames[frame]).at(x, y));
    }
  }
  EXPECT_LT(file.size(), gif_of({frames[0]}).size() + 1000) << "only what changes is written";
}

TEST(Gif, ComesCloseOnBlendedArt) {
  Image goat = built_in_picture("goat").image;
  for (Colour& colour : goat.pixels) colour = over(colour, paper);
  const Image shown = play(gif_of({goat})).frames.at(0);
  std::vector<int> errors(goat.pixels.size());
  std::ranges::transform(goat.pixels, shown.pixels, errors.begin(), difference);
  EXPECT_EQ(quantile(errors, 0.85), 0);
  EXPECT_LE(quantile(errors, 0.999), 16);
}

TEST(Gif, MendsASpeckThatGrowsIntoAFill) {
  const Image first = figure();
  Image second = first;
  fill(second, {20, 20, 30, 30}, first.at(30, 30));
  EXPECT_EQ(play(gif_of({first, second})).frames.at(1).at(30, 30), first.at(30, 30));
}

TEST(Gif, MergesIdenticalFramesAndLoopsForEver) {
  const Image blank(161, 91, paper);
  const std::string file = gif_of({blank, blank, blank, figure(), blank});
  EXPECT_THAT(play(file).milliseconds, ElementsAre(150, 50, 50));
  EXPECT_TRUE(play(file).frames.back() == blank);
  EXPECT_THAT(file, HasSubstr(std::string("NETSCAPE2.0\3\1\0\0", 15)));
  EXPECT_THAT(play(gif_of({blank, blank}, 40'000)).milliseconds, ElementsAre(400'000, 400'000));
}

TEST(Gif, RefusesAFrameOfAnotherSize) { EXPECT_THROW(GifWriter(3, 3).add(figure(), 5), std::invalid_argument); }

}  // namespace
}  // namespace monty
