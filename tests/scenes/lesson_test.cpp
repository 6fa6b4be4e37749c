#include <gmock/gmock.h>

#include "draw/svg_canvas.h"
#include "formats/saved.h"
#include "scenes/doors/lesson_plan.h"
#include "scenes/running.h"
#include "scenes/stage.h"
#include "support/scratch.h"

namespace monty {
namespace {

class DoorsLesson : public ::testing::Test {
 protected:
  /// Shows that step, with its game played or its run finished.
  void reach(int step) {
    lesson.restore({{"step", std::to_string(step + 1)}});
    while (const auto move = lab.scene().unfinished_move()) lab.apply(*move);
    settle(lab);
  }

  std::set<std::string> moves_on_stage() const {
    SvgCanvas canvas(stage_surface(1280, 720, lab.view()));
    draw_stage(canvas, lab.scene(), lab.view());
    std::set<std::string> moves;
    for (const HitRegion& region : canvas.hit_regions()) moves.insert(region.move);
    moves.erase(window_move::edit_table);
    return moves;
  }

  Lab lab;
  Lesson lesson{lab, doors_lesson()};
};

TEST_F(DoorsLesson, GoesForwardAndBackAndKeepsEachVoteWithItsRules) {
  lesson.apply("lesson next");
  for (const char* key : {"5", "return", "8", "return", "1", "5"}) lesson.apply(*lab.move_for_key(key));
  std::map<int, Recipe> seen;
  for (int step = 1; step < static_cast<int>(lesson.steps().size()); ++step) {
    while (lesson.step() < step) lesson.apply("lesson next");
    EXPECT_EQ(lab.kind().name, lesson.steps()[step].scene);
    EXPECT_EQ(lab.rules(), lesson.steps()[step].rules);
    EXPECT_EQ(lab.view().votes,
              (lab.kind().ballot != nullptr && lab.rules() == Settings{} ? Hands{{5, 8, 15}} : Hands{}))
        << step;
    if (lesson.steps()[step].title != "Reveal") continue;
    settle(lab);
    seen[step] = lab.recipe();
  }
  while (lesson.step() > 0) {
    lesson.apply("lesson back");
    EXPECT_EQ(lab.recipe(), seen.try_emplace(*lesson.step(), lab.recipe()).first->second);
  }
  EXPECT_EQ(lab.kind().name, "doors-vote");
  EXPECT_FALSE(lab.view().revealed);
}

TEST_F(DoorsLesson, AClickerPlaysTheGameAndFinishesTheRunBeforeItReveals) {
  for (int press = 0; press < 4; ++press) lesson.apply("lesson next");
  EXPECT_EQ(lab.recipe().settings.text(setting::play), "1,switch");
  for (int press = 0; press < 3; ++press) lesson.apply("lesson next");
  settle(lab);
  EXPECT_EQ(done(lab), 10'000);
  EXPECT_FALSE(lab.view().revealed);
  for (int press = 0; press < 2; ++press) lesson.apply("lesson next");
  lesson.apply(*lab.move_for_key("right"));
  EXPECT_EQ(lesson.steps()[*lesson.step()].move, "page 1");
}

TEST_F(DoorsLesson, NoButtonOnTheStageLeavesItOrSkipsAStep) {
  const auto& steps = lesson.steps();
  int presses = 0;
  for (int step = 0; step + 1 < std::ssize(steps); ++step) {
    reach(step);
    for (const std::string& move : moves_on_stage()) {
      SCOPED_TRACE(move + " at step " + std::to_string(step + 1));
      reach(step);
      lesson.apply(move);
      ++presses;
      const int now = *lesson.step();
      EXPECT_EQ(lab.kind().name, steps[now].scene);
      EXPECT_EQ(lab.rules(), steps[now].rules);
      for (int passed = step + 1; passed < now; ++passed) EXPECT_EQ(steps[passed].scene, steps[step].scene);
    }
  }
  EXPECT_GT(presses, 40);
}

TEST_F(DoorsLesson, NextAfterTheTreeKeepsTheHostsForLater) {
  const auto tree =
      static_cast<int>(std::ranges::find(lesson.steps(), "page 5", &PlannedStep::move) - lesson.steps().begin());
  reach(tree);
  lesson.apply("page 6");
  EXPECT_EQ(lesson.step(), tree + 1);
  EXPECT_EQ(lab.kind().name, lesson.steps()[tree + 1].scene);
}

TEST_F(DoorsLesson, ItsStepAndVotesSurviveARestart) {
  EXPECT_EQ(lesson.saved(), Settings{});
  lesson.apply(lesson_move::next);
  lesson.apply("votes 5,8,15");
  while (lab.kind().name != "doors-vote" || lab.rules() == Settings{}) lesson.apply(lesson_move::next);
  lesson.apply("votes 1,2,3");

  Lab next_lab;
  Lesson resumed(next_lab, doors_lesson());
  EXPECT_NE(testing::refusal([&] { resumed.restore({{"step", "99"}}); }), "accepted");
  EXPECT_NE(testing::refusal([&] { resumed.restore({{"step", "1"}, {"votes doors", "x"}}); }), "accepted");
  EXPECT_FALSE(resumed.step());
  resumed.restore(parse_preferences(preferences_text(lesson.saved())));
  EXPECT_EQ(resumed.step(), lesson.step());
  EXPECT_EQ(next_lab.view().votes, (Hands{{1, 2, 3}}));
  next_lab.use_rules({});
  EXPECT_EQ(next_lab.view().votes, (Hands{{5, 8, 15}}));
}

}  // namespace
}  // namespace monty
