// The built-in lessons are translated, and nothing that is kept or compared depends on that.
#include <gmock/gmock.h>

#include "lesson/boards.h"
#include "lesson/for_home.h"
#include "lesson/lesson.h"
#include "lesson/questions.h"
#include "scenes/notebook.h"
#include "support/pseudo_language.h"

namespace monty {
namespace {

using testing::Pseudo;
using testing::PseudoLanguage;

/// Every board of every built-in lesson, in class and at home, in a window and on a phone both ways up.
void draw_every_board(const std::function<void(const Notebook&)>& inspect) {
  for (const auto& [name, plan] : built_in_lessons()) {
    for (const bool is_alone : {false, true}) {
      Lab lab;
      Lesson lesson(lab);
      lesson.start(is_alone ? for_home(plan) : plan, is_alone);
      for (std::size_t step = 0; step < lesson.plan().steps.size(); ++step) {
        const bool is_board = find_scene(lesson.plan().steps[step].scene).topic == nullptr;
        const bool is_vote = poll_of(lesson.plan(), step).has_value();
        if (!is_board && !is_vote) continue;
        SCOPED_TRACE(name + ", " + lesson.plan().steps[step].id);
        lesson.jump(step);
        if (is_vote) lesson.apply("hand 1");
        if (!is_board) continue;
        lab.reveal(!is_alone);
        inspect(drawn(lab.scene(), lab.view(), {1007, 633}));
        inspect(drawn(lab.scene(), lab.view(), {1080, 1560}, {}, 3));
        inspect(drawn(lab.scene(), lab.view(), {1920, 900}, {}, 3));
      }
    }
  }
}

TEST(LessonLanguage, NoBoardKeepsAnEnglishWord) {
  const PseudoLanguage language(Pseudo::right_to_left);
  draw_every_board([](const Notebook& notebook) {
    EXPECT_THAT(testing::latin_words(notebook.all_words()), ::testing::IsEmpty());
    for (const HitRegion& region : notebook.hit_regions())
      EXPECT_THAT(testing::latin_words(region.name), ::testing::IsEmpty());
  });
}

TEST(LessonLanguage, EveryBoardHoldsTwiceItsWords) {
  const PseudoLanguage language(Pseudo::doubled);
  draw_every_board([](const Notebook& notebook) {
    EXPECT_THAT(collisions(notebook), ::testing::IsEmpty()) << "at width " << notebook.bounds().width;
    EXPECT_THAT(notebook.all_words(), ::testing::Not(::testing::HasSubstr("…")))
        << "at width " << notebook.bounds().width;
  });
}

TEST(LessonLanguage, ATeachersLessonStaysAsSheWroteItEvenInOurWords) {
  const LessonFile english = read_lesson(built_in_lesson_text("averages"));
  const PseudoLanguage language(Pseudo::right_to_left);
  EXPECT_EQ(read_lesson(built_in_lesson_text("averages")), english);
  Lab lab;
  Lesson lesson(lab);
  lesson.start(english);
  EXPECT_THAT(drawn(lab.scene(), lab.view(), {1280, 720}).all_words(), ::testing::HasSubstr("No difference"));
}

TEST(LessonLanguage, AChangeOfLanguageIsNoEdit) {
  const NamedLesson english = built_in_lessons().front();
  NamedLesson doubled;
  {
    const PseudoLanguage language(Pseudo::doubled);
    doubled = built_in_lessons().front();
    EXPECT_EQ(doubled.lesson.title, "The The three three doors doors");
    EXPECT_EQ(parse_lesson(lesson_text(doubled.lesson)), doubled.lesson);
    EXPECT_TRUE(is_as_built_in(english));
  }
  EXPECT_TRUE(is_as_built_in(doubled));
  doubled.lesson.steps[1].omit = true;
  EXPECT_FALSE(is_as_built_in(doubled));
}

TEST(LessonLanguage, EachVersionOfASheetHasTheSameNumbersInAnyLanguage) {
  const auto numbers = [] {
    const LessonStep& step = built_in_lesson("doors").steps.back();
    std::string all;
    for (int version = 0; version < 26; ++version) all += filled("{doors} ", step, &step.questions.front(), version);
    return all;
  };
  const std::string english = numbers();
  for (const Pseudo pseudo : {Pseudo::doubled, Pseudo::right_to_left}) {
    const PseudoLanguage language(pseudo);
    EXPECT_EQ(numbers(), english);
  }
}

TEST(LessonLanguage, AnswersKeptUnderEnglishWordsAreFoundInAnyLanguage) {
  for (const std::string name : {"doors", "averages"}) {
    for (const bool is_alone : {false, true}) {
      const auto plan = [&] { return is_alone ? for_home(built_in_lesson(name)) : built_in_lesson(name); };
      const LessonFile english = plan();
      Settings former;
      for (const LessonStep& step : english.steps) {
        if (find_scene(step.scene).topic != nullptr || step.scene == board::recap) continue;
        former.set("reply " + step.scene + ' ' + (step.questions.empty() ? "" : step.questions.front().text), "0,1,0");
      }
      const Settings moved = keyed_by_ids(former, english);
      for (const auto& [key, text] : moved.values()) EXPECT_FALSE(key.starts_with("reply ")) << key;

      const PseudoLanguage language(Pseudo::right_to_left);
      EXPECT_EQ(keyed_by_ids(former, plan()), moved);
      EXPECT_EQ(former_title(plan()), english.title);
    }
  }
}

}  // namespace
}  // namespace monty
