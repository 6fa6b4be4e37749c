// What the board of a lesson's vote says, and where its choices stand.
#include <gmock/gmock.h>

#include <algorithm>

#include "lesson/boards.h"
#include "lesson/lesson.h"
#include "lesson/step_notes.h"
#include "scenes/notebook.h"

namespace monty {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class LessonVotes : public ::testing::Test {
 protected:
  /// From left to right, or from the top down, without their counts.
  std::vector<std::string> choices_at(std::size_t step, FigureSize size) {
    lesson.jump(step);
    std::vector<HitRegion> cards = drawn(lab.scene(), lab.view(), size).hit_regions();
    std::erase_if(cards, [](const HitRegion& region) { return !region.name.starts_with("Answer "); });
    std::ranges::sort(cards, {}, [](const HitRegion& card) { return card.area.x + card.area.y; });
    std::vector<std::string> names;
    names.reserve(cards.size());
    for (const HitRegion& card : cards) names.push_back(card.name.substr(0, card.name.rfind(": ")));
    return names;
  }

  std::size_t closing_vote() const {
    const auto& steps = lesson.plan().steps;
    return static_cast<std::size_t>(std::ranges::find(steps, board::vote_again, &LessonStep::scene) - steps.begin());
  }

  std::string board_words() const {
    std::string words = drawn(lab.scene(), lab.view(), {1366, 680}).all_words();
    std::ranges::replace(words, '\n', ' ');
    return words;
  }

  LessonFile doors = built_in_lesson("doors");
  Lab lab{{"doors-play", {{"seed", "7"}}}, false};
  Lesson lesson{lab};
};

TEST_F(LessonVotes, NoChoiceOfABuiltInLessonChangesSides) {
  for (const NamedLesson& each : built_in_lessons()) {
    LessonFile without_opening = each.lesson;
    without_opening.steps[0].omit = true;
    for (const FigureSize size : {FigureSize{1366, 680}, FigureSize{360, 535}}) {
      SCOPED_TRACE(each.name);
      lesson.start(each.lesson);
      const auto first = choices_at(0, size);
      ASSERT_GE(first.size(), 2);
      EXPECT_EQ(choices_at(closing_vote(), size), first);
      lesson.start(taught(without_opening));
      EXPECT_EQ(choices_at(closing_vote(), size), first) << "with the opening vote omitted";
      lesson.start(for_home(each.lesson), true);
      EXPECT_EQ(choices_at(0, size), first) << "at home";
      EXPECT_EQ(choices_at(closing_vote(), size), first) << "at home";
    }
  }
}

TEST_F(LessonVotes, AVoteAgainNamesTheVoteThatItRepeats) {
  lesson.start(doors);
  const std::size_t again = closing_vote();
  lesson.jump(again);
  EXPECT_THAT(board_words(), HasSubstr("Step 1 again, “Vote”"));
  doors.steps[again].repeats = "he-doesnt-know";
  lesson.revise(doors);
  EXPECT_THAT(board_words(), HasSubstr("again, “He doesn't know”"));

  doors.steps[again].repeats.clear();
  doors.steps[again].questions = {{.text = "Another matter?", .choices = {"Yes", "No"}}};
  lesson.revise(doors);
  EXPECT_THAT(board_words(), Not(HasSubstr("again")));
}

TEST_F(LessonVotes, EditingAnyVotesQuestionChangesItsBoardAndKeepsItsHands) {
  for (const NamedLesson& each : built_in_lessons()) {
    for (std::size_t step = 0; step < each.lesson.steps.size(); ++step) {
      if (!poll_of(each.lesson, step) || each.lesson.steps[step].questions.empty()) continue;
      SCOPED_TRACE(each.name + ' ' + each.lesson.steps[step].title);
      lesson.start(each.lesson);
      lesson.jump(step);
      lesson.apply("hand 1");
      const Hands hands = lab.view().votes;
      const std::string original = board_words();
      LessonFile edited = each.lesson;
      edited.steps[step].questions[0].text = "Is Mr. Hall honest?";
      lesson.revise(edited);
      EXPECT_THAT(board_words(), HasSubstr("Is Mr. Hall honest?"));
      EXPECT_EQ(lab.view().votes, hands);
      lesson.revise(each.lesson);
      EXPECT_EQ(board_words(), original);
    }
  }
}

TEST_F(LessonVotes, AnEditToANoteLeavesTheGamesOnTheStage) {
  lesson.start(doors);
  lesson.jump(1);
  lesson.apply("1");
  const Recipe played = lab.recipe();
  doors.steps[1].note = "Go slowly.";
  lesson.revise(doors);
  EXPECT_EQ(lab.recipe(), played);
  doors.steps[1].settings.set("doors", "7");
  lesson.revise(doors);
  EXPECT_EQ(lab.settings().values().at("doors"), "7");
}

TEST_F(LessonVotes, AStudentsQuestionIsNoHeadlineOverItsSituation) {
  const auto headline = [](const char* question) {
    return Lab({board::vote, {{"ask", question}, {"choices", "Yes;No"}, {"alone", ""}}}, false)
        .scene()
        .heading({})
        .headline;
  };
  EXPECT_EQ(headline("He opens a door. Should you switch?"), "A question");
  EXPECT_EQ(headline("Should you switch?"), "Should you switch?");
}

TEST_F(LessonVotes, TheHeadlineIsAWholeSentence) {
  const auto headline = [](const char* question) {
    return Lab({board::vote, {{"ask", question}, {"choices", "Yes;No"}}}, false).scene().heading({}).headline;
  };
  EXPECT_EQ(headline("He opens a door. Is Mr. Hall honest?"), "Is Mr. Hall honest?");
  EXPECT_EQ(headline("ドアを選びました。変えますか？"), "変えますか？");
}

TEST(StepNotes, HaveEveryQuestionOnceWithItsNumbersWorkedOut) {
  for (const NamedLesson& each : built_in_lessons()) {
    for (std::size_t step = 0; step < each.lesson.steps.size(); ++step) {
      const LessonStep& planned = each.lesson.steps[step];
      const StepNotes notes = notes_of(each.lesson, step);
      EXPECT_EQ(notes.questions.size(),
                std::max<std::size_t>(planned.questions.size(), poll_of(each.lesson, step) ? 1 : 0));
      for (const auto& question : notes.questions) EXPECT_THAT(question.text + question.answer, Not(HasSubstr("{")));
    }
    EXPECT_EQ(notes_of(each.lesson, each.lesson.steps.size() - 1).to_minute, each.lesson.minutes());
  }
  EXPECT_EQ(notes_of(built_in_lesson("doors"), 0).questions.at(0).right, "Switch");
}

}  // namespace
}  // namespace monty
