#include "support/pdf.h"

#include "core/embedded.h"
#include "draw/pdf/pdf_art.h"
#include "draw/pdf/pdf_canvas.h"
#include "lab/figure.h"
#include "picture/resize.h"
#include "support/pixels.h"

namespace monty::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr Colour white = rgb(0xffffff);
constexpr Colour red = rgb(0xff0000);

std::string drawn(const std::function<void(Canvas&)>& draw, int width = 200, int height = 100) {
  PdfDocument document;
  document.add_page({width, height, 1, &print_theme}, draw);
  return document.finish("A title");
}

std::string written(std::string_view words) {
  return drawn([&](Canvas& canvas) { canvas.text(words, {10, 50}, {20, rgb(0)}); }, 900);
}

std::string copied(std::string_view words) {
  std::string text(trim(split(Pdf(written(words)).said({"pdftotext", "a.pdf", "-"}), '\n').front()));
  // Poppler marks where the direction changes.
  for (const std::string_view mark : {"\xe2\x80\xaa", "\xe2\x80\xab", "\xe2\x80\xac"}) {
    while (text.find(mark) != std::string::npos) text.erase(text.find(mark), mark.size());
  }
  return text;
}

TEST(Pdf, ShapesLandWhereTheyAreDrawnAndShowThroughEachOther) {
  const Image page = Pdf(drawn([](Canvas& canvas) {
                       canvas.fill({10, 10, 40, 30}, red);
                       canvas.fill({30, 10, 40, 30}, faded(rgb(0x0000ff), 0.5));
                       canvas.ring({150, 50}, 30, 6, rgb(0));
                       canvas.line({10, 80}, {90, 80}, 8, red);
                     })).picture();
  ASSERT_EQ(whole(page), (Box{0, 0, 200, 100}));
  EXPECT_EQ(page.at(15, 15), red);
  EXPECT_LE(difference(page.at(40, 15), rgb(0x800080)), 2);
  EXPECT_EQ(page.at(150, 50), white);
  EXPECT_EQ(page.at(150, 23), rgb(0));
  EXPECT_EQ(page.at(124, 24), white);
  EXPECT_EQ(page.at(92, 80), red) << "a round end";
}

TEST(Pdf, APictureKeepsItsPixelsItsWayUpAndItsHoles) {
  Image pixels(40, 40, red);
  for (int x = 0; x < 40; ++x) {
    for (int y = 20; y < 40; ++y) pixels.at(x, y) = x < 20 ? rgb(0x00ff00) : Colour{};
  }
  const Image page = Pdf(drawn([&](Canvas& canvas) {
                       canvas.sprite(Sprite::from({pixels}), {0, 0, 100, 100}, {});
                     })).picture();
  EXPECT_THAT((std::array{page.at(75, 25), page.at(25, 75), page.at(75, 75)}), ElementsAre(red, rgb(0x00ff00), white));
}

TEST(Pdf, AllOurArtLooksAsItDoesInTheWindow) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(MONTY_TEST_DATA "/../../assets")) {
    if (entry.path().extension() == ".svg") names.push_back(entry.path().stem());
  }
  constexpr int side = 96;
  constexpr int across = 10;
  const auto place = [](int index) { return Box{index % across * side, index / across * side, side, side}; };
  const int count = static_cast<int>(names.size());
  const auto size_of = [&](int index) {
    return Rect{0, 0, side, side}.fitted(Sprite::built_in(names[index]).aspect());
  };
  const Pdf pdf(drawn(
      [&](Canvas& canvas) {
        for (int index = 0; index < count; ++index) {
          const Rect area{1.0 * place(index).x, 1.0 * place(index).y, size_of(index).width, size_of(index).height};
          canvas.sprite(Sprite::built_in(names[index]), area, {});
        }
      },
      across * side, (count / across + 1) * side));
  const Image large = pdf.picture(1, 288);
  const Image page = resized(large, large.width / 3, large.height / 3);
  for (int index = 0; index < count; ++index) {
    const Image art =
        scaled(built_in_picture(names[index]), std::lround(size_of(index).width), std::lround(size_of(index).height));
    int differing = 0;
    for (int y = 0; y < art.height; ++y) {
      for (int x = 0; x < art.width; ++x)
        differing +=
            difference(over(art.at(x, y), white), page.at(place(index).x + x, place(index).y + y)) > 90 ? 1 : 0;
    }
    EXPECT_LE(differing, side * side / 200) << names[index];
  }
}

TEST(Pdf, FlatArtIsShapesAndAnyOtherIsLeftToPixels) {
  pdf::Inks inks;
  EXPECT_THAT(pdf::art_operators(R"(<svg><path d="m1 2h3v-.5.5z" fill="#f00"/></svg>)", inks).value_or(""),
              HasSubstr("1 0 0 RG\n1 2 m 4 2 l 4 1.5 l 4 2 l h f"));
  EXPECT_TRUE(pdf::art_operators(embedded("goat.svg"), inks));
  EXPECT_FALSE(pdf::art_operators(R"~(<svg><linearGradient id="a"/><circle r="1" fill="url(#a)"/></svg>)~", inks));
}

TEST(Pdf, TextIsCopiedAsItWasTyped) {
  for (const std::string words :
       {"office fluff -> π ≈ 3.14 × 2/3", "Größe q\u0302 \u043f\u0440\u0438\u0432\u0435\u0442",
        ") Tj /JavaScript (\\ <41> endstream", "\u05e9\u05dc\u05d5\u05dd \u05e2\u05d5\u05dc\u05dd",
        "\u0627\u0644\u0633\u0644\u0627\u0645", "a\U000a0001b"}) {
    EXPECT_EQ(copied(words), words);
  }
}

TEST(Pdf, TextHasTheInkAndTheWidthOfTheStageAndOnlyItsOwnGlyphs) {
  const std::string words = "HAVE TO WAIT, q\u0302 HUH";
  const std::string bytes = written(words);
  const Pdf pdf(bytes);
  const Image page = pdf.picture();
  const Box ink = bounds_of(page, whole(page), [](Colour pixel) { return pixel.r < 128; });
  EXPECT_NEAR(ink.x + ink.width, 10 + 20 * lay_out(words, Weight::regular, false).width - 1.5, 1.5);
  EXPECT_NEAR(bounds_of(page, {0, 0, 30, 100}, [](Colour pixel) { return pixel.r < 128; }).height, 20 * cap_height, 1);
  EXPECT_THAT(pdf.said({"pdffonts", "a.pdf"}), ContainsRegex("Inter-Regular +CID Type 0C +Identity-H +yes yes yes"));
  EXPECT_LT(bytes.size(), 5000U);
}

TEST(Pdf, ItHasEachPageOnceItsTitleAndItsBookmarks) {
  PdfDocument document;
  for (const std::string name : {"One", "Two (2)"}) {
    for (const std::string& bookmark : {name, std::string()})
      document.add_page(
          {96, 192},
          [&](Canvas& canvas) {
            canvas.text(name, {0, 20}, {12, red});
          },
          bookmark);
  }
  const Pdf pdf(document.finish("π ) >> \\"));
  EXPECT_THAT(pdf.pages(), ElementsAre("One", "Two (2)"));
  EXPECT_THAT(pdf.said({"pdfinfo", "a.pdf"}), AllOf(HasSubstr(" π ) >> \\\n"), HasSubstr("72 x 144 pts")));
  EXPECT_THAT(pdf.said({"qpdf", "--json", "--json-key=outlines", "a.pdf"}), HasSubstr(R"~("title": "Two (2)")~"));
}

TEST(Pdf, ARecipeComesBackEvenAfterAnotherProgramHasRewrittenTheFile) {
  const Recipe recipe{"doors-play", {{"seed", "7"}, {"title", "</monty:recipe> é"}}};
  PdfDocument document;
  document.add_page({96, 96}, [](Canvas& /*canvas*/) {});
  const std::string bytes = document.finish("", recipe_text(recipe));
  EXPECT_EQ(read_figure(bytes, "a.pdf"), recipe);
  EXPECT_EQ(read_figure(Pdf(bytes).said({"qpdf", "--object-streams=generate", "a.pdf", "-"}), "a.pdf"), recipe);
  EXPECT_THAT(refusal([] { read_figure(written("<monty:recipe>"), "a.pdf"); }), HasSubstr("it has no recipe"));
}

}  // namespace
}  // namespace monty::testing
