#include <gmock/gmock.h>

#include "experiment/program/ready_made.h"
#include "scenes/unit/staging.h"
#include "topics/birthday/view/diagrams.h"

namespace monty::staged {
namespace {

using namespace monty::testing;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(BirthdayStage, DaysHaveTheirDates) {
  EXPECT_EQ(date_text(0), "1 January");
  EXPECT_EQ(date_text(59), "1 March");
  EXPECT_EQ(date_text(364), "31 December");
  EXPECT_THAT(shared_days(std::vector{5, 9, 9, 5, 9, 1}), ElementsAre(9, 5));
}

TEST(BirthdayStage, TheCurveIsTheKnownOneAndIsNeverRoundedToCertainty) {
  EXPECT_NEAR(1 - chance_all_differ(23), 0.5072972343, 1e-10);
  EXPECT_EQ(chance_all_differ(366), 0);
  EXPECT_THAT(words_on({"birthday-explain", {{"set:PEOPLE", "365"}}}), HasSubstr("over 99.999999%"));
  EXPECT_THAT(words_on({"birthday-explain", {{"set:PEOPLE", "366"}}}), HasSubstr("100.0%"));
  EXPECT_THAT(words_on({"birthday-explain", {{"step", "2"}}}), HasSubstr("253 pairs"));
  EXPECT_THAT(words_on({"birthday-explain", {{"step", "3"}}}), HasSubstr("343/365 = 49.3%"));
}

TEST(BirthdayStage, AMatchIsAnnouncedJustWhenThePythonFindsOne) {
  const python::Experiment program = find_example("birthday")->program({});
  Lab lab({"birthday", {{"seed", "7"}}}, false);
  for (std::uint64_t trial = 0; trial < 8; ++trial) {
    lab.apply("step");
    settle(lab);
    EXPECT_EQ(lab.scene().heading(lab.view()).headline.ends_with("no match"),
              python::replay(program, read_seed(lab.settings()), trial).outcome.whole == 0);
  }
}

TEST(BirthdayStage, OnlyASharedDayLightsUp) {
  const auto glow = [](const std::vector<int>& days, Rect within) {
    const Image image = painted([&](Canvas& canvas) { draw_party(canvas, canvas.bounds(), {3, days}); });
    return pixels_like(image, within, rgb(0xffe066));
  };
  constexpr Rect first_months{60, 30, 260, 100};
  EXPECT_GT(glow({45, 300, 45}, first_months), 200);
  EXPECT_LT(glow({300, 45, 300}, first_months), 10);
}

TEST(BirthdayStage, TheDotsFollowTheCurveWhichWaitsForReveal) {
  const auto scene = make_scene(finished({"birthday", {{"trials", "1000"}}}));
  const Table data = scene->chart_data({});
  for (const int people : {5, 12, 22, 23}) EXPECT_NEAR(std::stod(data[people][1]), std::stod(data[people][2]), 0.05);
  EXPECT_THAT(drawn(*scene, {.revealed = false}, {1280, 720}).all_words(), Not(HasSubstr("exact")));
}

TEST(BirthdayStage, TheNumberIsDraggedAlongTheCurve) {
  Lab lab({"birthday-explain", {{"seed", "7"}, {"step", "4"}}}, false);
  lab.apply("reveal");
  lab.apply("people 0.625,0.2");
  settle(lab);
  EXPECT_THAT(words_on(lab), AllOf(HasSubstr("50 people"), HasSubstr("97.0%")));
  lab.apply("fewer");
  settle(lab);
  EXPECT_THAT(words_on(lab), HasSubstr("49 people"));
}

}  // namespace
}  // namespace monty::staged
