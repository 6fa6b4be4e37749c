#include "formats/lessons/lesson_merge.h"

#include <gmock/gmock.h>

#include "core/files.h"

namespace monty {
namespace {

using ::testing::ElementsAre;

/// A step for each letter, which is its id and its title.
LessonFile lettered_lesson(std::string_view letters) {
  LessonFile lesson;
  lesson.steps.reserve(letters.size());
  for (const char letter : letters) lesson.steps.push_back({.title = {letter}, .id = {letter}});
  return lesson;
}

std::string merged_letters(std::string_view base, std::string_view mine, std::string_view theirs) {
  std::string letters;
  for (const LessonStep& step :
       merged_lesson(lettered_lesson(base), lettered_lesson(mine), lettered_lesson(theirs)).steps)
    letters += step.id;
  return letters;
}

TEST(LessonMerge, StepsAreAddedRemovedAndMovedByBothSides) {
  EXPECT_EQ(merged_letters("abc", "axbc", "abcy"), "axbcy");
  EXPECT_EQ(merged_letters("abc", "bc", "abyc"), "byc");
  EXPECT_EQ(merged_letters("abcde", "acbde", "abced"), "acbed");
  EXPECT_EQ(merged_letters("abcde", "cdabe", "abcdey"), "cdabey");
  EXPECT_EQ(merged_letters("abc", "abxc", "ac"), "axc");
}

TEST(LessonMerge, AStepThatOneRemovedAndTheOtherChangedStays) {
  LessonFile changed = lettered_lesson("abc");
  changed.steps[1].note = "An hour's work";
  EXPECT_EQ(merged_lesson(lettered_lesson("abc"), lettered_lesson("ac"), changed), changed);
  EXPECT_EQ(merged_lesson(lettered_lesson("abc"), changed, lettered_lesson("ac")), changed);
}

TEST(LessonMerge, EveryKeyIsCarriedOverFromEitherSide) {
  LessonFile full = parse_lesson(read_file(MONTY_TEST_DATA "/lessons/format-1.toml", megabyte));
  full.steps[4].repeats = full.steps[0].id;
  LessonQuestion& question = full.steps[2].questions.at(0);
  question.number = "1/2";
  question.headings = {"Coin"};
  question.lines = 7;
  full.steps[0].questions.at(0).later_rights = {0};
  LessonFile bare;
  for (const LessonStep& step : full.steps) {
    LessonStep& empty = bare.steps.emplace_back(LessonStep{.id = step.id});
    if (step.tally) empty.tally.emplace();
    for (const LessonQuestion& each : step.questions) empty.questions.push_back({.id = each.id});
  }
  LessonFile longer = bare;
  LessonFile both = full;
  for (LessonFile* each : {&longer, &both}) each->steps.push_back({.id = "more"});
  EXPECT_EQ(merged_lesson(bare, full, longer), both);
  EXPECT_EQ(merged_lesson(bare, longer, full), both);
}

TEST(LessonMerge, TheRightChoiceFollowsItsIdAndPointsGoByTheirWords) {
  LessonFile base = lettered_lesson("a");
  base.steps[0].points = {"One", "Two"};
  base.steps[0].questions = {{.choices = {"2", "7", "12"}, .id = "q", .choice_ids = {"a", "b", "c"}}};
  LessonFile mine = base;
  mine.steps[0].points[0] = "First";
  mine.steps[0].questions[0].right = 1;
  LessonFile theirs = base;
  theirs.steps[0].points.emplace_back("Three");
  theirs.steps[0].questions = {{.choices = {"Seven", "12"}, .id = "q", .choice_ids = {"b", "c"}}};
  const LessonStep merged = merged_lesson(base, mine, theirs).steps[0];
  EXPECT_THAT(merged.points, ElementsAre("First", "Two", "Three"));
  EXPECT_THAT(merged.questions[0].choices, ElementsAre("Seven", "12"));
  EXPECT_EQ(merged.questions[0].right, 0);
}

}  // namespace
}  // namespace monty
