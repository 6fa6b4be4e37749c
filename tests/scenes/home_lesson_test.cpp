// What a lesson becomes at home, and the rules that a student works through it by.
#include "lesson/home_lesson.h"

#include <gmock/gmock.h>

#include "lesson/boards.h"
#include "lesson/for_home.h"
#include "lesson/place.h"
#include "lesson/returns.h"

namespace monty {
namespace {

using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view homework_file = R"(format = 1
title = "Two dice"
[[step]]
title = "Vote"
scene = "vote"
note = "SECRET note"
[[step.question]]
text = "Which sum is commonest?"
choices = ["2", "7"]
right = 2
answer = "Six ways"
[[step.question]]
text = "Its chance?"
number = "1234/7404"
answer = "SECRET reason"
[[step.question]]
text = "And the rarest?"
choices = ["2", "7"]
right = 1
answer = "SECRET too"
[[step]]
title = "Pairs"
scene = "dice-class"
pairs = ["Roll two dice."]
[[step.question]]
text = "Which pair rolled most sevens?"
[[step]]
title = "Cut"
scene = "question"
omit = true
[[step.question]]
text = "Omitted?"
[[step]]
title = "Again"
scene = "vote-again"
moves = ["reveal"]
[[step]]
title = "Coin"
scene = "vote"
reveal = true
[[step.question]]
text = "Has a coin a memory?"
choices = ["Yes", "No"]
right = 2
)";

/// The places of that lesson's votes at home.
constexpr std::size_t again_step = 4;
constexpr std::size_t coin_step = 5;

class AtHome : public ::testing::Test {
 protected:
  void choose(const char* key) { home.apply(lab.move_for_key(key).value()); }
  bool is_revealed() const { return lab.view().revealed; }

  const LessonFile teachers = read_lesson(homework_file);
  Lab lab;
  HomeLesson home{lab, read_lesson(lesson_text(for_home(teachers)))};
};

TEST_F(AtHome, EachQuestionIsAskedOrNamedAsLeftOut) {
  std::vector<std::string> asked;
  for (const std::size_t step : asking_steps(home.lesson().plan()))
    asked.push_back(home.lesson().plan().steps[step].questions.front().text);
  EXPECT_THAT(asked, ElementsAre("Which sum is commonest?", "Its chance?", "And the rarest?", "Which sum is commonest?",
                                 "Has a coin a memory?"));
  EXPECT_TRUE(home.lesson().plan().steps[1].settings.has(board::number));
  EXPECT_THAT(home.lesson().plan().steps[3].pairs, ElementsAre("Roll two dice."));
  const std::vector<LeftOut> left_out = left_out_at_home(teachers);
  ASSERT_EQ(left_out.size(), 2);
  EXPECT_THAT(left_out[0].questions, ElementsAre("Which pair rolled most sevens?"));
  EXPECT_EQ(left_out[0].reason, LeftOut::Reason::needs_class_table);
  EXPECT_THAT(left_out[1].questions, ElementsAre("Omitted?"));
}

TEST_F(AtHome, TheLinkHoldsOnlyWhatRevealShows) {
  const LessonFile plan = for_home(teachers);
  EXPECT_THAT(lesson_text(plan), Not(ContainsRegex("SECRET|1234")));
  std::vector<std::size_t> revealing;
  for (std::size_t step = 0; step < plan.steps.size(); ++step) {
    if (has_vote_to_reveal(plan.steps[step])) revealing.push_back(step);
  }
  EXPECT_THAT(revealing, ElementsAre(again_step, coin_step));
  const LessonFile bare = without_right_choices(plan);
  EXPECT_THAT(lesson_text(bare), Not(ContainsRegex("right =|answer =|reveal")));
  EXPECT_EQ(for_home(read_lesson(lesson_text(bare))), bare);
}

TEST(BuiltInLessonsAtHome, LoseNoQuestionAndAreTheSameAfterALink) {
  for (const auto& [name, lesson] : built_in_lessons()) {
    SCOPED_TRACE(name);
    const LessonFile plan = for_home(lesson);
    EXPECT_EQ(for_home(read_lesson(lesson_text(plan))), plan);
    std::size_t questions = 0;
    for (const LessonStep& step : lesson.steps) questions += step.questions.size() + (step.scene == board::vote_again);
    for (const LeftOut& step : left_out_at_home(lesson)) questions -= step.questions.size();
    EXPECT_EQ(asking_steps(plan).size(), questions);
  }
}

TEST(BuiltInLessonsAtHome, TheMatchsticksComeBeforeTheQuestionAboutThem) {
  const std::string text = lesson_text(for_home(built_in_lesson("pi")));
  EXPECT_LT(text.find("drop-matchsticks"), text.find("many-needles-q1"));
}

TEST(QuestionAtHome, ComesAfterItsStepsRunAndBeforeItsReveal) {
  Lab lab;
  HomeLesson home(lab, for_home(read_lesson(R"(format = 1
title = "Dice"
step = [{title = "Roll", scene = "dice", moves = ["run", "reveal"], settings = {trials = 50}, question = [{text = "Which sum?"}]}])")));
  home.apply(lesson_move::next);
  while (lab.scene().animating()) lab.advance(0.05);
  const Recipe run = lab.recipe();
  EXPECT_EQ(latest(run.history.value()).trials, 50);
  EXPECT_FALSE(lab.view().revealed);
  home.apply(lesson_move::next);
  EXPECT_EQ(lab.settings().text(board::ask), "Which sum?");
  home.lesson().reply("Seven");
  home.apply(lesson_move::next);
  EXPECT_TRUE(lab.view().revealed);
  EXPECT_EQ(lab.settings().text(setting::seed), run.settings.text(setting::seed));
  EXPECT_EQ(latest(lab.recipe().history.value()).trials, 50);
}

TEST(BuiltInLessonsAtHome, APlaceThatWasKeptByItsNumberIsTheSameStep) {
  const LessonFile plan = for_home(built_in_lesson("doors"));
  const auto id = [&](const char* number) {
    return with_former_place_at_home({{"lesson-step", number}}, plan).text(lesson_place::step_id);
  };
  EXPECT_EQ(id("3"), "simulate");
  EXPECT_EQ(id("17"), "vote-again");
}

TEST_F(AtHome, RevealWaitsForAnAnswerWhichThenCannotChange) {
  home.jump(coin_step);
  EXPECT_FALSE(is_revealed()) << "though in class it shows from the start";
  EXPECT_THAT(home.objection(lab_move::reveal).value(), HasSubstr("Choose your answer first"));
  home.apply(lab_move::reveal);
  EXPECT_FALSE(is_revealed());
  EXPECT_TRUE(home.is_at_end());
  choose("2");
  choose("1");
  EXPECT_TRUE(home.next_reveals());
  home.apply(lesson_move::next);
  EXPECT_TRUE(is_revealed());
  for (const char* move : {lab_move::hide, lesson_move::back, lab_move::reset}) {
    home.apply(move);
    home.apply("votes 0,1");
    home.apply("hand 1");
    EXPECT_EQ(home.lesson().answer(coin_step), "Yes") << move;
  }
}

TEST_F(AtHome, NeitherNextNorBackShowsTheAnswerOfAVoteThatWasSkipped) {
  home.jump(again_step);
  home.apply(lesson_move::next);
  EXPECT_EQ(home.step(), coin_step);
  home.apply(lesson_move::back);
  EXPECT_EQ(home.step(), again_step);
  EXPECT_FALSE(is_revealed());
}

TEST_F(AtHome, TheRevealOfARepeatWaitsForBothVotesAndFixesBoth) {
  home.jump(again_step);
  choose("2");
  EXPECT_THAT(home.objection(lab_move::reveal).value(), HasSubstr("step 1"));
  home.jump(0);
  choose("1");
  EXPECT_FALSE(lab.scene().has_secret());
  home.jump(2);
  choose("1");
  home.jump(again_step);
  home.apply(lab_move::reveal);
  EXPECT_TRUE(home.is_fixed(0));
  EXPECT_TRUE(home.is_fixed(again_step));
  EXPECT_FALSE(home.is_fixed(2));
}

TEST_F(AtHome, AFixedAnswerOutweighsAnOlderOneUntilTheStudentStartsAgain) {
  home.jump(coin_step);
  choose("2");
  const Settings older = home.saved();
  choose("1");
  home.apply(lab_move::reveal);

  Lab other;
  HomeLesson later(other, for_home(teachers));
  later.restore(home.saved());
  later.restore(older);
  EXPECT_EQ(later.lesson().answer(coin_step), "Yes");
  EXPECT_EQ(later.sitting(), home.sitting());
  later.name = "Pair 1";
  later.start_again();
  EXPECT_EQ(later.name, "");
  EXPECT_NE(later.sitting(), home.sitting());
  later.jump(coin_step);
  later.apply("votes 0,1");
  EXPECT_EQ(later.lesson().answer(coin_step), "No");
}

TEST(BuiltInLessonsAtHome, AnExperimentsAnswerWaitsForItsOwnQuestionAndFixesIt) {
  constexpr std::size_t simulate = 3;
  Lab lab;
  HomeLesson home(lab, for_home(built_in_lesson("doors")));
  for (const std::size_t part : {simulate, simulate + 2}) {
    home.jump(part);
    home.apply(lab_move::reveal);
    EXPECT_FALSE(lab.view().revealed);
  }
  EXPECT_THAT(home.why_held_back().value(), HasSubstr("step 5"));
  home.jump(simulate + 1);
  home.lesson().reply("150 each");
  EXPECT_TRUE(home.next_reveals());
  const Settings older = home.saved();
  home.apply(lesson_move::next);
  EXPECT_TRUE(lab.view().revealed);

  Lab other;
  HomeLesson later(other, for_home(built_in_lesson("doors")));
  later.restore(home.saved());
  Settings changed = older;
  changed.set("written simulate-q1", "200 and 100");
  later.restore(changed);
  EXPECT_EQ(later.lesson().answer(simulate + 1), "150 each");
  EXPECT_THAT(later.objection(lesson_move::answer).value(), HasSubstr("fixed"));
}

TEST(BuiltInLessonsAtHome, AnExperimentsAnswerFixesThePredictionBeforeIt) {
  Lab lab;
  HomeLesson home(lab, for_home(built_in_lesson("evidence")));
  home.apply(lab.move_for_key("1").value());
  home.jump(1);
  EXPECT_FALSE(home.is_fixed(0));
  home.apply(lab_move::reveal);
  EXPECT_TRUE(home.is_fixed(0));
}

}  // namespace
}  // namespace monty
