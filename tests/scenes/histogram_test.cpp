// Bars, chips, marbles and piles are looks of one histogram.
#include <gmock/gmock.h>

#include "draw/charts/bars.h"
#include "scenes/notebook.h"
#include "support/stages.h"

namespace monty {
namespace {

using ::testing::ContainsRegex;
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

}  // namespace
}  // namespace monty
