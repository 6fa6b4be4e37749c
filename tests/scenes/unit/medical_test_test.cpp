#include <fmt/core.h>
#include <gmock/gmock.h>

#include "scenes/unit/staging.h"
#include "topics/medical_test/view/frequencies.h"

namespace monty::staged {
namespace {

using namespace monty::testing;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

const TestRates usual{{1, 100}, {9, 10}, {9, 100}};

TEST(MedicalTestStage, TheReasonIsToldInWholePeopleAndThenWithoutRounding) {
  EXPECT_THAT(words_on({"medical-test-explain", {{"step", "3"}}}),
              AllOf(HasSubstr("9 ill, positive"), HasSubstr("1 ill, negative"), HasSubstr("89 healthy, positive"),
                    HasSubstr("901 healthy, negative"), HasSubstr("9% × 990 ≈ 89")));
  EXPECT_THAT(words_on({"medical-test-explain"}),
              AllOf(HasSubstr("9 of 98"), HasSubstr("9 ÷ (9 + 89.1) = 10/109"), Not(HasSubstr("negative"))));
  EXPECT_THAT(words_on({"medical-test-explain", {{"set:SENSITIVITY", "0"}, {"set:FALSE_ALARM", "0"}}}),
              HasSubstr("Nobody in this crowd tests positive"));
}

TEST(MedicalTestStage, ARareIllnessGetsALargerCrowdInWhichTheIllCanStillBeSeen) {
  const Imagined rare = imagine({{1, 100'000}, {9, 10}, {9, 100}});
  EXPECT_EQ(rare.people, 1'000'000);
  EXPECT_EQ(rare.census.ill(), 10);
  EXPECT_EQ(rare.census.ill() + rare.census.healthy(), rare.people);
  EXPECT_EQ(Census::taken(rare.figures).of[1][1], 1);
  EXPECT_LE(rare.figures.size(), 1003);
  double ill = 0;
  double all = 0;
  for (const Patient figure : rare.figures) {
    ill += figure.ill ? figure.part : 0;
    all += figure.part;
  }
  EXPECT_NEAR(ill / all, 1e-5, 1e-12);
}

TEST(MedicalTestStage, TheCrowdOfARunIsItsOwnTrials) {
  const auto scene = make_scene(finished({"medical-test", {{"trials", "600"}, {"set:ILL", "0.2"}}}));
  const Notebook notebook = drawn(*scene, {.revealed = false}, {1280, 720});
  EXPECT_EQ(notebook.sprites.at("person"), 600);
  const auto number_before = [&](std::string_view ending) {
    return std::stoi(
        std::ranges::find_if(notebook.texts, [&](auto& text) { return text.words.ends_with(ending); })->words);
  };
  const int ill = number_before(" ill, positive");
  EXPECT_THAT(scene->heading({}).headline,
              HasSubstr(fmt::format("{} of {}", ill, ill + number_before("healthy, positive"))));
}

TEST(MedicalTestStage, EveryoneStandsOnTheirOwnMatWhateverTheRates) {
  for (const TestRates& rates : {usual, {1, 1, 0}, {0, 0, 1}, {{1, 2}, 1, 0}, {{9, 10}, {1, 2}, {1, 2}}}) {
    const std::vector<Patient> crowd = imagine(rates).figures;
    for (const Rect floor : {Rect{0, 0, 328, 150}, {0, 0, 1000, 250}}) {
      const Arrangement sorted = arrange(Notebook({640, 400}), crowd, Sorting::by_result, floor);
      EXPECT_LE(sorted.pens.back().area.bottom(), floor.bottom() + 0.01);
      for (std::size_t index = 0; index < crowd.size(); ++index) {
        const Rect mat = sorted.pens[(crowd[index].positive ? 0 : 2) + (crowd[index].ill ? 0 : 1)].area;
        ASSERT_TRUE(mat.contains(sorted.feet[index].value_or(Point{-1, -1}))) << index;
      }
    }
  }
}

TEST(MedicalTestStage, OrangeShirtsAreOnlyOnTheMatOfTheIll) {
  const std::vector<Patient> crowd = imagine(usual).figures;
  Arrangement sorted;
  const Image image = painted([&](Canvas& canvas) {
    sorted = arrange(canvas, crowd, Sorting::positives, canvas.bounds());
    draw_crowd(canvas, crowd, sorted, sorted, 1);
  });
  const Colour orange = shirt_of({.dress = Person::Dress::ill});
  const Colour blue = shirt_of({.dress = Person::Dress::healthy});
  EXPECT_GT(pixels_like(image, sorted.pens[0].area, orange), 300);
  EXPECT_EQ(pixels_like(image, sorted.pens[1].area, orange), 0);
  EXPECT_GT(pixels_like(image, sorted.pens[1].area, blue), 3000);
}

TEST(MedicalTestStage, ADragSetsARoundRateAndTheAnswerWaitsForReveal) {
  Lab lab({"medical-test-explain", {{"seed", "7"}, {"step", "4"}}}, false);
  lab.apply("ill 0.464,0.5");
  settle(lab);
  EXPECT_THAT(words_on(lab), Not(HasSubstr("10/19")));
  lab.apply("reveal");
  settle(lab);
  EXPECT_THAT(words_on(lab), AllOf(HasSubstr("10% are ill"), HasSubstr("10/19")));
  EXPECT_THROW(lab.apply("ill far"), InputError);
  EXPECT_THAT(words_on({"medical-test"}, false), Not(HasSubstr("10/109")));
}

}  // namespace
}  // namespace monty::staged
