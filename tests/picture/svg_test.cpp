#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>

#include "picture/pictures.h"
#include "picture/png.h"
#include "support/process.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr Colour red = rgb(0xff0000);
const std::string red_square = "<rect width='10' height='10' fill='red'/>";

Picture drawing(const std::string& attributes, const std::string& body) {
  return decode_picture("<svg " + attributes + ">" + body + "</svg>", "drawing.svg");
}

/// The share of pixels in which our drawing of a file differs from that of rsvg-convert by more than `tolerance`.
double share_unlike_rsvg(const Picture& picture, int width, int height, int tolerance) {
  const testing::Scratch folder;
  write_file(folder / "a.svg", picture.svg);
  testing::run_process(
      {{"rsvg-convert", "-w", std::to_string(width), "-h", std::to_string(height), "a.svg", "-o", "a.png"},
       folder.path()});
  const Image theirs = load_picture(folder / "a.png").image;
  const Image ours = scaled(picture, width, height);
  double unlike = 0;
  for (std::size_t i = 0; i < ours.pixels.size(); ++i) {
    const Colour a = over(ours.pixels[i], rgb(0x808080));
    const Colour b = over(theirs.pixels.at(i), rgb(0x808080));
    unlike += std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > tolerance ? 1 : 0;
  }
  return unlike / (width * height);
}

std::string refusal_of(const std::string& file) {
  return testing::refusal([&] { decode_picture(file, "file"); });
}

TEST(Svg, IsDrawnAsRsvgConvertDrawsIt) {
  for (const std::string name :
       {"a4-large-units", "gradient-defined-last", "gradient-diagonal", "nested-opacity", "small-door", "use-wheels"}) {
    const Picture picture = load_picture(test_pictures / "drawings" / (name + ".svg"));
    EXPECT_THAT(picture.warnings, IsEmpty()) << name;
    EXPECT_EQ(share_unlike_rsvg(picture, 210, name.starts_with("a4") ? 297 : 210, 0), 0) << name;
  }
}

TEST(Svg, OurOwnArtNeedsNothingThatSdlLacks) {
  for (const auto* name : {"goat", "car", "door", "doors", "host-head", "host-jacket"}) {
    const Picture& art = built_in_picture(name);
    EXPECT_EQ(&art, &built_in_picture(name));
    EXPECT_LT(share_unlike_rsvg(art, art.image.width, art.image.height, 80), 0.002) << name;
    EXPECT_LT(share_unlike_rsvg(art, art.image.width / 2, art.image.height * 2, 80), 0.01) << name;
  }
}

TEST(Svg, TakesItsSizeFromUnitsOrItsViewBoxOrWhatItDraws) {
  const auto size = [](const std::string& attributes) {
    const Picture picture = drawing(attributes, red_square);
    const int longer = std::max(picture.image.width, picture.image.height);
    EXPECT_TRUE(longer >= 1024 && longer <= 4096) << attributes;
    return fmt::format("{:.0f}x{:.0f}", picture.image.width / picture.zoom, picture.image.height / picture.zoom);
  };
  EXPECT_EQ(size("viewBox='5,5,40,20'"), "40x20");
  EXPECT_EQ(size("width='100%' height='100%' viewBox='0 0 40 20'"), "40x20");
  EXPECT_EQ(size("width='1in' height='12.7mm'"), "96x48");
  EXPECT_EQ(size("height='30pt' viewBox='0 0 2 1'"), "80x40");
  EXPECT_EQ(size("width='80000' height='10000'"), "80000x10000");
  EXPECT_EQ(size(""), "10x10");
}

TEST(Svg, WithNoSizeShowsAllThatItDraws) {
  EXPECT_TRUE(scaled(drawing("", "<rect x='30' y='-7' width='8' height='4' fill='red'/>"), 8, 4) == Image(8, 4, red));
  const Image word = load_picture(test_pictures / "drawings/text-only.svg").image;
  EXPECT_GT(std::ranges::count(word.pixels, rgb(0x000000)), std::ssize(word.pixels) / 8);
  EXPECT_THAT(refusal_of("<svg/>"), HasSubstr("empty drawing"));
}

TEST(Svg, IsKnownBehindItsPrologueAndRefusedIfCutShort) {
  const std::string file =
      "\xef\xbb\xbf<?xml version='1.0'?>\n<!-- <svg [ width='1'> -->\n<!DOCTYPE svg [<!ENTITY a 'red'>]>\n"
      "<svg width='10' height='10'><rect width='10' height='10' fill='&a;'/></svg>";
  EXPECT_EQ(decode_picture(file, "file").image.at(5, 5), red);
  for (const std::size_t cut : {1, 6, 30}) {
    EXPECT_THAT(refusal_of(file.substr(0, file.size() - cut)), HasSubstr("truncated SVG"));
  }
}

TEST(Svg, ShowsAnEmbeddedPictureButReadsNoOtherFile) {
  const auto showing = [](const std::string& link) {
    return drawing("width='4' height='4'", "<image width='4' height='4' href='" + link + "'/>");
  };
  const std::string png = encode_png(Image(4, 4, red));
  std::string embedded = "data:image/png,";
  for (const unsigned char byte : png) embedded += fmt::format("%{:02x}", byte);
  const Picture whole = showing(embedded);
  EXPECT_EQ(whole.image.at(500, 500), red);
  EXPECT_THAT(whole.warnings, IsEmpty());

  const testing::Scratch folder;
  write_file(folder / "red.png", png);
  const Picture linked = showing("file://" + (folder / "red.png").string());
  EXPECT_EQ(linked.image.at(500, 500).a, 0);
  EXPECT_THAT(linked.warnings, ElementsAre(HasSubstr("links to another picture")));

  write_file(folder / "part.xml", red_square);
  const std::string entity = "<!DOCTYPE svg [<!ENTITY part SYSTEM 'file://" + (folder / "part.xml").string() + "'>]>";
  EXPECT_THAT(refusal_of(entity + "<svg width='4' height='4'>&part;</svg>"), HasSubstr("damaged"));
}

TEST(Svg, ThatAsksTooMuchIsRefused) {
  std::string entities = "<!ENTITY e0 'lol'>";
  std::string groups = "<rect id='g0' width='1' height='1'/>";
  for (int level = 1; level <= 30; ++level) {
    entities += fmt::format("<!ENTITY e{0} '&e{1};&e{1};'>", level, level - 1);
    groups += fmt::format("<g id='g{0}'><use href='#g{1}'/><use href='#g{1}'/></g>", level, level - 1);
  }
  EXPECT_THAT(refusal_of("<!DOCTYPE svg [" + entities + "]><svg width='9' height='9'><text>&e30;</text></svg>"),
              ::testing::AnyOf(HasSubstr("damaged"), HasSubstr("too complex")));
  EXPECT_THAT(refusal_of("<svg width='9' height='9'>" + groups + "</svg>"), HasSubstr("too complex"));
}

TEST(Scaling, RedrawsADrawingSharply) {
  const Image image = scaled(drawing("viewBox='0 0 20 20'", red_square), 2400, 200);
  EXPECT_EQ(image.at(1199, 99), red);
  EXPECT_EQ(image.at(1200, 99).a, 0);
}

}  // namespace
}  // namespace monty
