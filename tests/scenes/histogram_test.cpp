// Bars, chips, marbles and piles are looks of one histogram.
#include <gmock/gmock.h>

#include "draw/charts/bars.h"
#include "scenes/notebook.h"
#include "support/stages.h"

namespace monty {
namespace {

using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Histogram, EveryLookTellsACountAShareAndTheExactChanceOnHover) {
  for (const char* name : {"builder", "dice", "galton", "doors-samples", "doors-sceptic"}) {
    const auto scene = make_scene(testing::finished({name, {{"trials", "500"}}}));
    const View view{.part = Part::chart};
    std::string words;
    for (const double x : {560, 640, 720}) words += drawn(*scene, view, {1280, 720}, Point{x, 560} * 0.75).all_words();
    EXPECT_THAT(words, ContainsRegex("[0-9]+ of 500: [0-9.]+%")) << name;
    EXPECT_THAT(words, HasSubstr("exact: ")) << name;
  }
}

TEST(Histogram, ATailHoldsItsFirstValueAndCanBeMarkedOnBars) {
  Histogram histogram = whole_numbers(0, 9);
  histogram.tail = {.from = 7, .name = "Ours", .detail = "7 of 9"};
  EXPECT_TRUE(histogram.tail->contains(7));
  EXPECT_FALSE(histogram.tail->contains(6));
  Notebook notebook(stage_surface(1280, 720, {}));
  draw_bars(notebook, notebook.bounds(), histogram);
  EXPECT_THAT(notebook.all_words(), HasSubstr("7 of 9"));
  histogram.tail->is_lower = true;
  EXPECT_TRUE(histogram.tail->contains(7));
  EXPECT_FALSE(histogram.tail->contains(8));
}

TEST(Histogram, AnAxisHasAsManyRoundNumbersAsStandApart) {
  const Notebook notebook(stage_surface(1280, 720, {}));
  const auto numbers = [&](double width, double low, double high) {
    std::vector<std::string> texts;
    for (const Tick& tick :
         x_ticks(notebook, {20, 0, width, 20}, {.low = low, .high = high, .unit = Axis::Unit::whole}, {15}, 50))
      texts.push_back(tick.text);
    return texts;
  };
  EXPECT_THAT(numbers(600, 8.5, 12.5), ElementsAre("9", "10", "11", "12"));
  EXPECT_THAT(numbers(70, 8.5, 12.5), ElementsAre("10", "12"));
  EXPECT_THAT(numbers(600, 6.5, 7.5), ElementsAre("7"));
  EXPECT_THAT(numbers(160, -1200, 1200), ElementsAre("−1,000", "0", "1,000"));
}

}  // namespace
}  // namespace monty
