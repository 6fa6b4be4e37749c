// A lesson's answers go by ids, so they follow a question whatever becomes of its words.
#include "formats/lessons/lesson_ids.h"

#include <gmock/gmock.h>

#include "lesson/boards.h"
#include "lesson/for_home.h"
#include "lesson/lesson.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

const std::string with_no_ids = R"(format = 1
title = "Dice"
[[step]]
title = "Vote"
scene = "vote"
[[step.question]]
text = "Which sum of {DICE} dice is commonest?"
choices = ["2", "7", "12"]
experiment = "dice"
[[step]]
title = "Think"
scene = "question"
[[step.question]]
text = "Why?"
[[step]]
title = "Think"
scene = "question"
[[step.question]]
text = "Why?"
[[step]]
title = "Again"
scene = "vote-again"
)";

class LessonIds : public ::testing::Test {
 protected:
  LessonFile file = read_lesson(with_no_ids);
  Lab lab;
  Lesson lesson{lab};
};

TEST_F(LessonIds, ThoseThatAreMadeFromTheWordsNeverChange) {
  EXPECT_EQ(file.id, "8b88ea5e");
  EXPECT_EQ(file.steps[1].id, "d4d55785");
  EXPECT_EQ(file.steps[2].id, file.steps[1].id + "-2");
  EXPECT_EQ(file.steps[1].questions[0].id, "8f68c639");
  EXPECT_EQ(file.steps[0].questions[0].choice_ids[1], "a4994dfb");
  EXPECT_EQ(answer_id(file.steps[3]), "48424635");
}

TEST_F(LessonIds, AreWrittenOnlyOnceTheWordsHaveChanged) {
  file.steps.erase(file.steps.begin() + 2);
  file.id = usual_id(file);
  EXPECT_THAT(lesson_text(file), Not(::testing::ContainsRegex("ids? =")));
  file.title = file.steps[0].title = file.steps[0].questions[0].text = file.steps[0].questions[0].choices[1] = "New";
  EXPECT_EQ(parse_lesson(lesson_text(file)), file);
}

TEST_F(LessonIds, ANewStepDoesNotTakeTheIdOfItsLike) {
  const std::string id = file.steps[1].questions[0].id;
  file.steps.insert(file.steps.begin(), {.title = "Think", .scene = "question", .questions = {{"Why?"}}});
  EXPECT_EQ(parse_lesson(lesson_text(file)).steps[2].questions[0].id, id);
}

TEST_F(LessonIds, BadOnesAreRefusedWithTheirLine) {
  const auto fault = [](const std::string& more) {
    return testing::refusal([&] { parse_lesson(with_no_ids + more); });
  };
  const std::string question = "[[step.question]]\ntext = 'Q'\nchoices = ['A', 'B']\n";
  EXPECT_THAT(fault("id = '../up'"), StartsWith("line 23: '../up' is not an id"));
  EXPECT_THAT(fault("id = 'a'\n" + question + "id = 'a'"), StartsWith("line 27: the id 'a' is used twice"));
  EXPECT_THAT(fault(question + "choice-ids = ['a', 'a']"), HasSubstr("used twice"));
  EXPECT_THAT(fault(question + "choice-ids = ['a', 'b', 'c']"), HasSubstr("more ids than choices"));
  EXPECT_EQ(fault(question + "choice-ids = ['a']"), "accepted");
}

TEST_F(LessonIds, AStudentKeepsEveryAnswerWhenTheTeacherRewordsAndReorders) {
  lesson.start(read_lesson(lesson_text(for_home(file))), true);
  lesson.apply("votes 0,1,0");
  lesson.jump(1);
  lesson.reply("First");
  lesson.jump(2);
  lesson.reply("Second");
  const Settings saved = lesson.saved();

  file.title = "Two dice";
  LessonQuestion& vote = file.steps[0].questions[0];
  vote.text = "Which is likeliest?";
  vote.choices = {"Seven", "Twelve"};
  vote.choice_ids.erase(vote.choice_ids.begin());
  file.steps[2].questions[0].text = "How so?";
  std::swap(file.steps[1], file.steps[2]);
  Lab later_lab;
  Lesson later(later_lab);
  later.start(read_lesson(lesson_text(for_home(read_lesson(lesson_text(file))))), true);
  later.restore_place(saved);
  EXPECT_EQ(later.plan().id, lesson.plan().id);
  EXPECT_EQ(later.step(), 1);
  EXPECT_EQ(later.answer(0), "Seven");
  EXPECT_EQ(later.answer(1), "Second");
  EXPECT_EQ(later.answer(2), "First");
}

/// The hands of the first vote, as the lesson's last step shows them.
std::string hands_before(const LessonFile& plan) {
  Lab lab;
  Lesson lesson(lab);
  lesson.start(taught(plan));
  lesson.apply("votes 3,11,2");
  lesson.jump(lesson.plan().steps.size() - 1);
  return lab.settings().text(board::before);
}

TEST_F(LessonIds, AVoteInTheFirstOnesWordsIsLinkedAsItIsReadAndStaysSo) {
  const auto asking = [](const std::string& text) {
    return read_lesson(with_no_ids + "[[step.question]]\ntext = '" + text + "'\nchoices = ['Two', 'Seven', 'Twelve']");
  };
  EXPECT_EQ(hands_before(asking("Which is rarest?")), "");
  file = asking("Which sum of 2 dice is commonest?");
  EXPECT_EQ(hands_before(file), "3,11,2");
  file.steps[0].title = file.steps[0].questions[0].text = "Reworded";
  EXPECT_EQ(hands_before(read_lesson(lesson_text(file))), "3,11,2");
  EXPECT_EQ(hands_before(read_lesson(lesson_text(for_home(file)))), "3,11,2");

  file.steps[0].omit = true;
  EXPECT_NO_THROW(read_lesson(lesson_text(for_home(file))));
  file.steps.erase(file.steps.begin());
  EXPECT_THAT(testing::refusal([&] { read_lesson(lesson_text(file)); }),
              HasSubstr("the id of a step that takes a vote"));
  EXPECT_NO_THROW(read_lesson(lesson_text(without_unused_names(file))));
}

TEST_F(LessonIds, TheHandsBeforeFollowTheirChoices) {
  file.steps[3].repeats = file.steps[0].id;
  file.steps[3].questions = {{.text = "And now?", .choices = {"12", "7", "2"}}};
  const std::vector<std::string>& ids = file.steps[0].questions[0].choice_ids;
  file.steps[3].questions[0].choice_ids = {ids.rbegin(), ids.rend()};
  EXPECT_EQ(hands_before(file), "2,11,3");
}

TEST_F(LessonIds, ASecondStepWithATopicsOwnVoteHasHandsOfItsOwn) {
  lesson.start(read_lesson(R"(format = 1
title = "Twice"
step = [{title = "Before", scene = "doors-vote"}, {title = "After", scene = "doors-vote"}])"));
  lesson.apply("votes 5,8,15");
  lesson.apply(lesson_move::next);
  EXPECT_EQ(lab.view().votes.total(), 0);
  lesson.apply("votes 20,3,1");
  lesson.apply(lesson_move::back);
  EXPECT_EQ(lab.view().votes.text(), "5,8,15");
  lesson.jump(1);
  EXPECT_EQ(lab.view().votes.text(), "20,3,1");
  lesson.apply(lesson_move::end);
  EXPECT_EQ(lab.view().votes.text(), "5,8,15");
}

TEST_F(LessonIds, AVoteAgainMayRepeatAnyVote) {
  LessonFile doors = built_in_lesson("doors");
  const std::size_t again = doors.steps.size() - 3;
  doors.steps[again].repeats = "he-doesnt-know";
  EXPECT_THAT(poll_of(doors, again)->text, StartsWith("A new host"));
}

TEST_F(LessonIds, AnswersThatWentByTheirWordsMoveToIds) {
  const Settings saved = keyed_by_ids({{"lesson-step", "4"},
                                       {"reply vote Which sum of {DICE} dice is commonest?", "3,11,2"},
                                       {"reply vote-again ", "1,1,14"},
                                       {"reply question Why?", "Because"},
                                       {"reply question From another version?", "Kept"}},
                                      file);
  EXPECT_EQ(keyed_by_ids(saved, file), saved);
  EXPECT_EQ(saved.values().at("reply question From another version?"), "Kept");
  lesson.start(file);
  lesson.restore_place(saved);
  EXPECT_EQ(lesson.step(), 3);
  EXPECT_EQ(lesson.answer(0), "7");
  EXPECT_EQ(lesson.answer(1), "Because");
  EXPECT_EQ(lesson.answer(2), "Because");
  EXPECT_EQ(lesson.answer(3), "12");
  const Settings now = lesson.saved();
  for (const auto& [key, text] : now.values()) EXPECT_THAT(key, Not(HasSubstr("?")));
}

TEST_F(LessonIds, TheBuiltInLessonsTakeNoneFromTheirWords) {
  for (const auto& [name, plan] : built_in_lessons()) {
    EXPECT_EQ(plan.id, name);
    for (const LessonStep& step : plan.steps) {
      EXPECT_THAT(step.id, Not(StartsWith(id_from("step", step.title))));
      for (const LessonQuestion& question : step.questions) {
        EXPECT_THAT(question.id, Not(StartsWith(id_from("question", question.text))));
        for (std::size_t place = 0; place < question.choices.size(); ++place)
          EXPECT_NE(question.choice_ids[place], id_from("choice", question.choices[place]));
      }
    }
  }
}

}  // namespace
}  // namespace monty
