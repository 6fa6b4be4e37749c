#include "lesson/lesson.h"
#include "lesson/for_home.h"

#include <gmock/gmock.h>

#include <set>

#include "draw/svg/svg_canvas.h"
#include "formats/saved.h"
#include "lesson/boards.h"
#include "scenes/running.h"
#include "stage/stage.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class DoorsLesson : public ::testing::Test {
 protected:
  void SetUp() override { lesson.start(doors); }

  std::size_t place_of(std::string_view title) const {
    return static_cast<std::size_t>(std::ranges::find(doors.steps, title, &LessonStep::title) - doors.steps.begin());
  }
  const std::string& title() const { return lesson.plan().steps.at(*lesson.step()).title; }
  std::string headline() const { return lab.scene().heading(lab.view()).headline; }

  std::set<std::string> moves_on_stage() const {
    SvgCanvas canvas(stage_surface(1280, 720, lab.view()));
    draw_stage(canvas, lab.scene(), lab.view());
    std::set<std::string> moves;
    for (const HitRegion& region : canvas.hit_regions()) moves.insert(region.move);
    moves.erase(window_move::edit_table);
    return moves;
  }

  const LessonFile doors = built_in_lessons().front().lesson;
  Lab lab{{"doors-play", {{"seed", "7"}}}, false};
  Lesson lesson{lab};
};

TEST_F(DoorsLesson, GoesForwardAndBackAndKeepsEachVoteWithItsRules) {
  for (const char* key : {"8", "return", "5", "return", "1", "5"}) lesson.apply(*lab.move_for_key(key));
  std::vector<Recipe> revealed_runs;
  const auto is_revealed_run = [&] { return lab.kind().name == "doors-simulate" && lab.view().revealed; };
  while (!lesson.is_at_end()) {
    lesson.apply(lesson_move::next);
    const LessonStep& step = doors.steps[*lesson.step()];
    EXPECT_EQ(lab.kind().name, step.scene);
    EXPECT_EQ(lab.rules(), step.settings);
    const bool is_first_ballot = lab.kind().ballot != nullptr && lab.rules() == Settings{};
    const Hands no_hands = step.scene == board::vote_again ? Hands{{0, 0, 0}} : Hands{};
    EXPECT_EQ(lab.view().votes, (is_first_ballot ? Hands{{5, 8, 15}} : no_hands)) << step.title;
    if (!is_revealed_run()) continue;
    settle(lab);
    revealed_runs.push_back(lab.recipe());
  }
  ASSERT_EQ(revealed_runs.size(), 3);
  while (lesson.step() > 0) {
    lesson.apply(lesson_move::back);
    if (!is_revealed_run()) continue;
    EXPECT_EQ(lab.recipe(), revealed_runs.back());
    revealed_runs.pop_back();
  }
  EXPECT_EQ(lab.kind().name, "doors-vote");
  EXPECT_FALSE(lab.view().revealed);
}

TEST_F(DoorsLesson, AClickerPlaysTheGameAndFinishesTheRunBeforeItReveals) {
  for (int press = 0; press < 3; ++press) lesson.apply(lesson_move::next);
  EXPECT_EQ(lab.recipe().settings.text(setting::play), "1,switch");
  lesson.jump(place_of("Simulate"));
  lesson.apply(lesson_move::next);
  settle(lab);
  EXPECT_EQ(done(lab), 10'000);
  EXPECT_FALSE(lab.view().revealed);
  lesson.apply(lesson_move::next);
  EXPECT_TRUE(lab.view().revealed);
  lesson.apply(lesson_move::next);
  lesson.apply(*lab.move_for_key("right"));
  lesson.apply(lesson_move::next);
  EXPECT_EQ(lab.recipe().settings.values().at("beat"), "3");
}

TEST_F(DoorsLesson, APausedRunIsFinishedBeforeItsAnswerIsShown) {
  lesson.jump(place_of("Simulate"));
  lesson.apply("pause");
  settle(lab);
  lesson.apply(lesson_move::next);
  settle(lab);
  EXPECT_EQ(done(lab), 10'000);
  EXPECT_FALSE(lab.view().revealed);
}

TEST_F(DoorsLesson, AProgramThatFailsDoesNotHoldTheClickerUp) {
  const Settings failing{{"source", "from random import randint\ndef trial():\n    return 1 // randint(0, 1)\n"}};
  lesson.start({"Mine", "", "", {{"Fails", "own-simulate", failing, false, {"run"}}, {"After", "doors-play"}}});
  settle(lab);
  ASSERT_EQ(lab.scene().run_state(), Scene::RunState::unfinished);
  lesson.apply(lesson_move::next);
  EXPECT_EQ(title(), "After");
}

TEST_F(DoorsLesson, ARecountReplacesTheHandsInEveryKindOfVote) {
  const auto recount = [&] {
    for (const char* key : {"5", "return", "2", "0", "left", "1", "2", "return", "2", "1"})
      lesson.apply(*lab.move_for_key(key));
    const Table hands = lab.scene().chart_data(lab.view());
    return hands[1][1] + ',' + hands[2][1];
  };
  lesson.jump(place_of("Vote again"));
  EXPECT_EQ(recount(), "21,12") << "Stay stands first, and is stored second";
  lesson.apply("go dice-vote");
  EXPECT_EQ(recount(), "12,21");
  lesson.jump(0);
  for (const char* key : {"5", "return", "return", "return", "1", "2"}) lesson.apply(*lab.move_for_key(key));
  EXPECT_EQ(lab.view().votes.text(), "0,12,0");
}

TEST_F(DoorsLesson, AnAddedSimulationRunsAndThenReveals) {
  const auto moves = [&](const char* scene) {
    lab.go(find_scene(scene));
    return read_lesson(lesson_text({"Mine", "", "", {step_from_stage(lab)}})).steps.front().moves;
  };
  for (const char* scene : {"doors-simulate", "dice", "galton-samples", "buffon", "own-simulate"})
    EXPECT_THAT(moves(scene), ::testing::ElementsAre("run", "reveal")) << scene;
  EXPECT_THAT(moves("doors-mystery"), ::testing::ElementsAre("reveal"));
  EXPECT_THAT(moves("doors-vote"), ::testing::IsEmpty());
}

TEST_F(DoorsLesson, NoButtonOnTheStageLeavesItOrSkipsAStep) {
  int presses = 0;
  for (std::size_t step = 0; step + 1 < doors.steps.size(); ++step) {
    lesson.jump(step);
    for (const std::string& move : moves_on_stage()) {
      if (move.size() < 4) continue;  // A door, which the host may not be free to open
      SCOPED_TRACE(move + " at " + doors.steps[step].title);
      lesson.jump(step);
      lesson.apply(move);
      ++presses;
      EXPECT_EQ(lab.kind().name, doors.steps[*lesson.step()].scene);
      EXPECT_LE(*lesson.step(), step + 1);
    }
  }
  EXPECT_GT(presses, 25);
}

TEST_F(DoorsLesson, NextAfterTheTreeKeepsTheHostsForLater) {
  lesson.jump(place_of("The tree"));
  lesson.apply("page 6");
  EXPECT_EQ(title(), "100 doors");
}

TEST_F(DoorsLesson, AJumpShowsNoAnswerThatTheStepDoesNot) {
  lesson.jump(place_of("The hosts"));
  lesson.jump(place_of("Thirty games"));
  EXPECT_FALSE(lab.scene().animating()) << "it would glide back from the answer";
  lesson.jump(place_of("Simulate"));
  EXPECT_FALSE(lab.view().revealed);
  lesson.jump(place_of("Vote again"));
  EXPECT_FALSE(lab.view().revealed);
}

TEST_F(DoorsLesson, TheClosingVoteStandsBesideTheFirst) {
  lesson.apply("votes 5,8,15");
  lesson.jump(place_of("He doesn't know"));
  lesson.apply("votes 9,9,9");
  lesson.jump(place_of("Vote again"));
  lesson.apply("votes 24,1,3");
  lesson.jump(0);
  lesson.jump(place_of("Vote again"));
  LessonFile reworded = doors;
  reworded.steps[0].questions[0].text.insert(0, "Listen. ");
  lesson.revise(reworded);
  EXPECT_EQ(headline(), "Should you switch?");
  EXPECT_EQ(
      lab.scene().chart_data(lab.view()),
      (Table{{"answer", "hands", "before"}, {"Switch", "24", "5"}, {"Stay", "1", "8"}, {"No difference", "3", "15"}}));
  lesson.apply(lesson_move::next);
  EXPECT_EQ(lab.scene().heading(lab.view()).subline, "The answer: Switch");
}

TEST_F(DoorsLesson, ABoardCountsOnFromTheHandsThatTheClassHas) {
  const std::size_t again = place_of("Vote again");
  const board::VoteIds ids{doors.id, answer_id(doors.steps[again]), {"1", "2", "3"}};
  lesson.jump(again);
  board::set_hands(lab.classroom(), ids, {{4, 0, 2}});
  lab.show_classroom();
  lesson.apply("hand 0");
  EXPECT_EQ(lab.recipe().settings.text(board::hands), "5,0,2");
  EXPECT_FALSE(lab.recipe().settings.has(setting::votes));

  lab.open(lab.recipe(), true);
  lesson.apply("hand 1");
  EXPECT_EQ(board::hands_in(lab.classroom(), ids).text(), "5,1,2") << "after a reload";

  lesson.apply(lesson_move::end);
  EXPECT_EQ(lab.view().votes.text(), "5,1,2");
  lab.open({board::vote_again, {{"hands", "1,1,1"}}}, true);
  lesson.apply("hand 2");
  EXPECT_EQ(lab.recipe().settings.text(board::hands), "1,1,2");
  EXPECT_EQ(board::hands_in(lab.classroom(), ids).text(), "5,1,2") << "a figure's hands are not the lesson's";
  lesson.apply("votes 0,0,0");
  EXPECT_FALSE(lab.recipe().settings.has(board::hands));
  EXPECT_EQ(lab.scene().chart_data(lab.view())[1][1], "0");
}

TEST_F(DoorsLesson, AnEditLeavesTheStageAloneAndNextGoesOnFromThere) {
  LessonFile edited = doors;
  lesson.jump(place_of("Simulate"));
  edited.steps[1].omit = true;
  lesson.revise(taught(edited));
  EXPECT_EQ(title(), "Simulate");
  edited.steps[place_of("Simulate")].omit = true;
  lesson.revise(taught(edited));
  EXPECT_EQ(lab.kind().name, "doors-simulate");
  EXPECT_FALSE(lab.view().revealed);
  lesson.apply(lesson_move::next);
  EXPECT_EQ(lab.kind().name, "doors-cases");
  EXPECT_EQ(lab.recipe().settings.values().at("beat"), "1");
}

TEST_F(DoorsLesson, TheClosingVoteOutlivesTheOpeningOne) {
  LessonFile edited = doors;
  edited.steps.front().omit = true;
  lesson.start(taught(edited));
  lesson.jump(place_of("Vote again") - 1);
  EXPECT_THAT(lab.settings().text(board::ask), HasSubstr("who knows where the car is"));
  EXPECT_FALSE(lab.settings().has(board::before));
}

TEST_F(DoorsLesson, AStepMadeOfTheStageBringsItBack) {
  lab.open({"pi", {{"trials", "300"}, {"method", "halton"}}}, false);
  lab.apply("finish");
  settle(lab);
  lab.reveal(true);
  const Recipe was = lab.recipe();
  const LessonFile own = read_lesson(lesson_text({"Mine", "", "", {step_from_stage(lab)}}));
  Lab other;
  Lesson again(other);
  again.start(own);
  settle(other);
  EXPECT_EQ(other.recipe(), was);
}

TEST_F(DoorsLesson, ItsPlaceAndVotesSurviveARestart) {
  lesson.apply("votes 5,8,15");
  lesson.jump(place_of("Vote again"));
  lesson.apply("votes 1,2,3");
  lesson.apply(lesson_move::next);
  const Settings saved = parse_preferences(preferences_text(lesson.saved()));

  Lab next_lab({"doors-play", {{"seed", "7"}}}, false);
  Lesson resumed(next_lab);
  EXPECT_EQ(resumed.saved(), Settings{});
  next_lab.classroom().restore_answers(lab.classroom().saved_answers());
  resumed.start(doors);
  resumed.restore_place(saved);
  EXPECT_EQ(resumed.step(), lesson.step());
  EXPECT_EQ(next_lab.recipe(), lab.recipe());
}

TEST_F(DoorsLesson, EachStepThatAnEarlierMontyKeptOpensAtItsLike) {
  std::string shown;
  for (int former = 1; former <= 23; ++former) {
    const Settings saved = with_todays_place({{"step", std::to_string(former)}}, doors);
    lesson.restore_place(saved);
    shown += title() + ' ' + saved.values().at("lesson-beat") + (lab.view().revealed ? "!, " : ", ");
  }
  EXPECT_EQ(shown,
            "Vote 1, Play 1, Play in pairs 1, Simulate 1, Simulate 2!, Three cases 1!, Three cases 2!, Three cases 3!, "
            "Three cases 4!, Thirty games 1!, Thirty games 2!, Thirty games 3!, Thirty games 4!, Thirty games 5!, "
            "The tree 1!, 100 doors 1, 100 doors, many times 1, 100 doors, many times 2!, He doesn't know 1, "
            "The new host, many times 1, The new host, many times 2!, Count again 1!, The hosts 1!, ");
  EXPECT_NE(testing::refusal([&] { with_todays_place({{"step", "24"}}, doors); }), "accepted");
}

TEST_F(DoorsLesson, AtHomeAStudentAnswersEachQuestionAndSeesNoNotes) {
  const LessonFile home = for_home(doors);
  EXPECT_EQ(for_home(read_lesson(lesson_text(home))), home);
  EXPECT_THAT(lesson_text(home), Not(::testing::ContainsRegex("note =|doors-class|is shared among")));
  lesson.start(home, true);
  lesson.apply(*lab.move_for_key("1"));
  EXPECT_EQ(lesson.answer(0), "Stay") << "it stands first, as it does in class";
  lesson.apply(*lab.move_for_key("3"));
  EXPECT_EQ(lesson.answer(0), "No difference");
  const std::size_t last = home.steps.size() - 1;
  lesson.jump(last);
  EXPECT_THAT(lab.settings().text(board::ask), HasSubstr("There are 4 doors"));
  lesson.reply("1/4 and {3/8}");
  lesson.start(home, true);
  EXPECT_EQ(lesson.answer(last), "1/4 and {3/8}");
}

TEST(BuiltInLessons, EachOpensAndClosesAlikeAndEveryStepShows) {
  ASSERT_EQ(built_in_lessons().size(), 5);
  for (const auto& [name, plan] : built_in_lessons()) {
    SCOPED_TRACE(name);
    EXPECT_EQ(testing::refusal([&plan = plan] { check_lesson(plan); }), "accepted");
    EXPECT_EQ(parse_lesson(lesson_text(plan)), plan);
    EXPECT_EQ(plan.minutes(), 50);
    EXPECT_EQ(first_vote(plan), 0);
    EXPECT_TRUE(poll_of(plan, 0)->right);
    const std::size_t count = plan.steps.size();
    EXPECT_EQ(plan.steps[count - 3].scene + ' ' + plan.steps[count - 2].scene + ' ' + plan.steps.back().scene,
              "vote-again recap question");

    Lab lab;
    Lesson lesson(lab);
    lesson.start(plan);
    for (std::size_t step = 0; step < count; ++step) {
      lesson.jump(step);
      EXPECT_EQ(lab.kind().name, plan.steps[step].scene);
      EXPECT_EQ(lab.view().revealed, plan.steps[step].reveal);
      EXPECT_NE(lab.scene().heading(lab.view()).headline, "");
      EXPECT_NE(plan.steps[step].note, "");
      for (const Recipe& figure : step_figures(plan, step)) EXPECT_EQ(figure.scene, plan.steps[step].scene);
    }
  }
}

TEST(BuiltInLessons, ASceneDoesNotLeadOnToTheNextStepsAnswer) {
  Lab lab;
  Lesson lesson(lab);
  lesson.start(parse_lesson(built_in_lesson_text("pi")));
  while (lab.kind().name != "pi-compare" || !lab.view().revealed) lesson.apply(lesson_move::next);
  lesson.apply("repeats");
  EXPECT_THAT(lab.scene().heading(lab.view()).headline, HasSubstr("How many miss"));
}

TEST(BuiltInLessons, GoingBackTakesBackWhatAMoveChanged) {
  Lab lab;
  Lesson lesson(lab);
  lesson.start(parse_lesson(built_in_lesson_text("averages")));
  const auto size = [&] { return lab.kind().name == "dice-samples" ? lab.settings().values().at("sample-size") : ""; };
  while (size() != "20") lesson.apply(lesson_move::next);
  lesson.apply(lesson_move::back);
  EXPECT_EQ(size(), "5");
  EXPECT_TRUE(lab.scene().animating());
}

std::string fault_in(const std::string& step) {
  return testing::refusal([&] { read_lesson("format = 1\ntitle = 'T'\n[[step]]\ntitle = 'S'\n" + step); });
}

TEST(LessonCheck, NamesTheLineOfWhatCannotBeShown) {
  const auto starts = [](const char* text) { return ::testing::StartsWith(text); };
  EXPECT_THAT(fault_in("scene = 'door'"), starts("line 5: 'door' is not a scene; did you mean doors-play, "));
  EXPECT_THAT(fault_in("scene = 'zoo'"), starts("line 5: 'zoo' is not a scene; use "));
  EXPECT_THAT(fault_in("scene = 'pi'\n[step.settings]\ntrials = 5\ndoors = 4"),
              starts("line 8: the scene pi has no setting 'doors'"));
  EXPECT_THAT(fault_in("scene = 'doors-play'\n[step.settings]\nhost = 'knowing'\ndoors = 1"),
              starts("line 8: doors = '1'"));
  EXPECT_THAT(fault_in("scene = 'dice'\n\nsettings = { DICE = 0 }"), starts("line 7: DICE = '0'"));
  EXPECT_THAT(fault_in("scene = 'pi'\nmoves = ['run', 'dance']"), starts("line 6: 'dance' is not a move"));
  EXPECT_THAT(fault_in("scene = 'vote'"), starts("line 5: the scene vote needs"));
  EXPECT_THAT(fault_in("scene = 'vote-again'"), starts("line 5: the step 'S' has no vote to repeat"));
  EXPECT_THAT(fault_in("scene = 'pi'\n[[step.question]]\ntext = 'Q'\nanswer = '{nothing}'"), starts("line 8: "));
  EXPECT_THAT(fault_in("scene = 'pi'\nomit = true"), HasSubstr("not omitted"));
}

}  // namespace
}  // namespace monty
