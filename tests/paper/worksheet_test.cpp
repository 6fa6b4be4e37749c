#include <regex>
#include <set>

#include "core/files.h"
#include "lesson/lesson_steps.h"
#include "lesson/questions.h"
#include "paper/pages.h"
#include "paper/printing.h"
#include "support/pdf.h"
#include "support/pixels.h"

namespace monty::testing {
namespace {

using paper::Document;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::Ge;
using ::testing::HasSubstr;
using ::testing::Le;
using ::testing::Not;

std::string printed(const LessonFile& lesson, Document document = Document::worksheet, const Settings& settings = {}) {
  paper::Printing printing({lesson, document, settings});
  for (double before = 0;; before = printing.progress()) {
    if (auto bytes = printing.step()) return *bytes;
    EXPECT_GE(printing.progress(), before);
  }
}

const LessonFile& doors_lesson_file() { return built_in_lessons().front().lesson; }

LessonFile lesson_with(const std::string& steps) { return read_lesson("format = 1\ntitle = 'Mine'\n" + steps); }

/// As `Pdf` gives it.
std::string on_one_line(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  return std::string(trim(text));
}

/// The fractions, decimals and percentages in it.
std::set<std::string> chances_in(const std::string& text) {
  static const std::regex chance(R"(\d+(/\d+|\.\d+%?|%))");
  return {std::sregex_token_iterator(text.begin(), text.end(), chance), {}};
}

bool is_answer_ink(Colour pixel) { return pixel.r > pixel.g + 20; }

class EveryLesson : public ::testing::TestWithParam<int> {
 protected:
  const LessonFile& lesson = built_in_lessons().at(GetParam()).lesson;
};

TEST_P(EveryLesson, TheSheetAsksEverythingAndGivesNothingAwayAndTheKeyAnswers) {
  const std::vector<std::string> pages = Pdf(printed(lesson)).pages();
  EXPECT_THAT(pages.size(), AllOf(Ge(2U), Le(4U)));
  EXPECT_THAT(Pdf(printed(lesson, Document::worksheet, {{"paper", "letter"}})).pages().size(), Le(4U));
  const std::string sheet = join(pages, " ");
  const std::string key = Pdf(printed(lesson, Document::key)).text();
  EXPECT_THAT(sheet, AllOf(HasSubstr("Name"), HasSubstr("Chance of the whole path"), Not(HasSubstr("KEY"))));

  std::string given;
  for (const LessonStep& step : lesson.steps) {
    for (const std::string& rule : step.pairs) given += filled(rule, step) + ' ';
    for (const LessonQuestion& question : step.questions) {
      const std::string text = on_one_line(filled(question.text, step, &question));
      const std::string answer = on_one_line(filled(question.answer, step, &question));
      EXPECT_THAT(sheet, AllOf(HasSubstr(text), Not(HasSubstr(answer))));
      EXPECT_THAT(key, AllOf(HasSubstr(text), HasSubstr(answer)));
      given += text + ' ';
      for (const std::string& choice : question.choices) given += filled(choice, step, &question) + ' ';
    }
    if (step.note.empty()) continue;
    EXPECT_THAT(sheet, Not(HasSubstr(on_one_line(step.note))));
    EXPECT_THAT(key, HasSubstr(on_one_line(step.note)));
  }
  for (std::size_t step = 0; step < lesson.steps.size(); ++step)
    given += lesson.steps[step].title + ' ' + join(poll_of(lesson, step).value_or(Poll{}).choices, " ") + ' ';
  EXPECT_THAT(chances_in(sheet), ::testing::IsSubsetOf(chances_in(given + lesson.about)));
}

TEST_P(EveryLesson, HasTenDifferentVersions) {
  EXPECT_NO_THROW(printed(lesson, Document::worksheet, {{"versions", "10"}}));
}

INSTANTIATE_TEST_SUITE_P(Paper, EveryLesson, ::testing::Range(0, 5));

TEST(Worksheet, TheDoorsSheetHasNoChanceOnItAndItsKeyFillsTheTree) {
  EXPECT_THAT(chances_in(Pdf(printed(doors_lesson_file())).text()), ::testing::IsEmpty());
  EXPECT_THAT(Pdf(printed(doors_lesson_file(), Document::key)).text(), HasSubstr("1/3 × 1/2 = 1/6 Stay"));
}

TEST(Worksheet, TheDoorsChoicesStandAsOnTheStageEvenWithoutTheOpeningVote) {
  LessonFile lesson = doors_lesson_file();
  for (const bool is_omitted : {false, true}) {
    lesson.steps.front().omit = is_omitted;
    EXPECT_THAT(Pdf(printed(lesson)).text(),
                AllOf(HasSubstr("Stay Switch No difference"), Not(HasSubstr("Switch Stay No"))));
  }
}

TEST(Worksheet, TheKeyIsTheSamePagesWithOnlyAnswersAddedAndNothingIsInTheMargins) {
  const Pdf sheet(printed(doors_lesson_file()));
  const Pdf key(printed(doors_lesson_file(), Document::key));
  for (int page = 1; page <= 2; ++page) {
    const Image blank = sheet.picture(page, 72);
    const Image full = key.picture(page, 72);
    ASSERT_EQ(whole(blank), (Box{0, 0, 596, 842}));
    int added = 0;
    for (std::size_t at = 0; at < blank.pixels.size(); ++at) {
      if (difference(blank.pixels[at], full.pixels[at]) < 60) continue;
      ++added;
      ASSERT_TRUE(is_answer_ink(full.pixels[at])) << at;
    }
    EXPECT_GT(added, 1000);
    const Box ink = bounds_of(full, whole(full), [](Colour pixel) { return pixel.g < 240; });
    EXPECT_TRUE(ink.x >= 40 && ink.y >= 24 && ink.x + ink.width <= 556 && ink.y + ink.height <= 818);
  }
}

const std::string one_question = R"(
[[step]]
title = "Dice"
scene = "dice"
[[step.question]]
text = "Two dice have {SIDES} sides each."
answer = "The mean is {mean}."
with = { SIDES = [6, 8, 12] }
)";

TEST(Worksheet, EachVersionHasItsOwnNumbersItsOwnKeyAndASheetOfPaperToItself) {
  const LessonFile lesson = lesson_with(one_question);
  const Settings three{{"versions", "3"}, {"paper", "letter"}};
  const Pdf pdf(printed(lesson, Document::worksheet, three));
  const std::vector<std::string> sheets = pdf.pages();
  const std::vector<std::string> keys = Pdf(printed(lesson, Document::key, three)).pages();
  ASSERT_EQ(sheets.size(), 6U);
  ASSERT_EQ(keys.size(), 7U);
  EXPECT_THAT(sheets[2], AllOf(HasSubstr("Version B"), HasSubstr("8 sides"), Not(HasSubstr("mean"))));
  EXPECT_THAT(keys[2], AllOf(HasSubstr("Version B"), HasSubstr("8 sides"), HasSubstr("The mean is 9.")));
  EXPECT_THAT(keys[4], HasSubstr("The mean is 13."));
  EXPECT_THAT(pdf.said({"pdfinfo", "a.pdf"}), HasSubstr("(letter)"));
  EXPECT_THAT(refusal([&] {
                printed(lesson, Document::key, {{"versions", "4"}});
              }),
              HasSubstr("only 3 different sheets"));
}

TEST(Worksheet, AFaultInALaterVersionNamesItsLine) {
  LessonFile lesson = lesson_with(one_question);
  lesson.steps[0].questions[0].with[0].second[1] = "1";
  EXPECT_THAT(refusal([&] {
                printed(lesson, Document::worksheet, {{"versions", "2"}});
              }),
              AllOf(HasSubstr("line 7: "), HasSubstr("version B")));
}

TEST(Worksheet, AKeyIsRightInEveryVersionOrRefusedWithItsLine) {
  std::string text = read_file(MONTY_TEST_DATA "/lessons/wrong-key.toml", 10'000);
  const Settings two{{"versions", "2"}};
  EXPECT_THAT(refusal([&] { printed(read_lesson(text), Document::key, two); }),
              AllOf(HasSubstr("line 19: in version B"), HasSubstr("right = [1, 2]")));
  text.replace(text.find("right = 1"), 9, "right = [1, 2]");
  const LessonFile lesson = read_lesson(text);
  EXPECT_EQ(read_lesson(lesson_text(lesson)), lesson);
  EXPECT_THAT(Pdf(printed(lesson, Document::key, two)).text(),
              AllOf(HasSubstr("It is 10 or 11."), HasSubstr("is 0.9999997."), HasSubstr("It is 5/72.")));
  const LessonStep& step = lesson.steps[0];
  for (int version = 0; version < 26; ++version) {
    const LessonQuestion& question = step.questions[3];
    EXPECT_EQ(question.choices.at(*right_choice(step, question, version)),
              filled("{likeliest}", step, &question, version));
  }
}

TEST(Worksheet, OneRightServesEveryVersionOnlyIfItsChoiceIsWorkedOutAndAlone) {
  const auto key_of = [](const std::string& question) {
    return refusal([&] {
      printed(
          lesson_with("[[step]]\ntitle = 'A'\nscene = 'doors-play'\n[[step.question]]\ntext = 'Well?'\n" + question),
          Document::key, {{"versions", "2"}});
    });
  };
  EXPECT_EQ(key_of("choices = ['{switch}', '1/2']\nright = 1\nwith = {doors = [3, 4]}"), "accepted");
  EXPECT_THAT(key_of("choices = ['{switch}', '3/4']\nright = 1\nwith = {doors = [3, 4]}"), HasSubstr("both are right"));
  EXPECT_THAT(key_of("choices = ['{N}', '3']\nright = 1\nwith = {N = [2, 4]}"), HasSubstr("right = [1, 2]"));
  EXPECT_THAT(key_of("choices = ['{N}', '3']\nright = [1, 2]\nwith = {N = [2, 4, 5]}"), HasSubstr("3 values of 'N'"));
}

TEST(Worksheet, ANameThatNothingUsesIsRefusedInAFileAndNeverWrittenToOne) {
  const std::string start = "format = 1\ntitle = 'T'\n[[step]]\ntitle = 'A'\nscene = 'dice'\n[[step.question]]\n";
  const std::string misspelt = start + "text = 'Three dice make 7?'\nanswer = '{chance(7)}'\nwith = {DIEC = 3}";
  EXPECT_THAT(refusal([&] { read_lesson(misspelt); }), HasSubstr("line 9: nothing uses 'DIEC'"));
  EXPECT_THAT(refusal([&] { read_lesson(start + "text = 'Why?'\nwith = {DICE = 3}"); }), HasSubstr("'DICE'"));
  const LessonFile kept = parse_lesson(misspelt);
  EXPECT_NO_THROW(check_lesson(kept));
  EXPECT_NO_THROW(read_lesson(lesson_text(without_unused_names(kept))));
  for (const NamedLesson& each : built_in_lessons())
    EXPECT_EQ(without_unused_names(each.lesson), each.lesson) << each.name;
}

TEST(Worksheet, AScenesOwnVoteIsTickedForItsQuestionsNumbers) {
  const auto right = [](const std::string& people) {
    return poll_of(lesson_with("[[step]]\ntitle = 'A'\nscene = 'birthday-vote'\n[[step.question]]\n"
                               "text = 'Among {PEOPLE}?'\nwith = {PEOPLE = " +
                               people + "}"),
                   0)
        ->right;
  };
  EXPECT_EQ(right("5"), 0);
  EXPECT_EQ(right("60"), 3);
}

TEST(Worksheet, ALessonOfBareStepsGetsAWholeSheetAndAnOmittedStepTakesItsPartAway) {
  LessonFile lesson = lesson_with(R"(step = [{title = "A", scene = "doors-vote"}, {title = "B", scene = "doors-class"},
                                             {title = "C", scene = "doors-explain"}])");
  EXPECT_THAT(Pdf(printed(lesson)).text(),
              AllOf(HasSubstr("No difference"), HasSubstr("points at a cup"), HasSubstr("Always switch"),
                    HasSubstr("Car behind 2"), HasSubstr("What did you find out?")));
  lesson.steps[1].omit = true;
  EXPECT_THAT(Pdf(printed(lesson)).text(), Not(HasSubstr("Always switch")));
}

TEST(Worksheet, WhatAnOmittedStepHadDoesNotComeBackUnderAnother) {
  LessonFile lesson = doors_lesson_file();
  for (LessonStep& step : lesson.steps) step.omit = step.id == "the-tree";
  EXPECT_THAT(Pdf(printed(lesson, Document::key)).text(),
              AllOf(Not(HasSubstr("Fill in the tree")), Not(HasSubstr("The tree")), HasSubstr("Thirty games")));

  lesson =
      lesson_with(R"(step = [{title = "Play", scene = "pairs", pairs = ["Go"], tally = {rows = ["Mine"]}, omit = true},
                                  {title = "Pool", scene = "doors-class"}])");
  EXPECT_THAT(Pdf(printed(lesson)).text(), AllOf(Not(HasSubstr("Always switch")), Not(HasSubstr("points at a cup"))));
}

TEST(Worksheet, ANumberQuestionHasALineForItsAnswerWhichTheKeyFillsInEachVersion) {
  const LessonFile lesson = lesson_with(one_question + "number = '{chance(2)}'");
  const Settings two{{"versions", "2"}};
  EXPECT_THAT(Pdf(printed(lesson)).text(), AllOf(HasSubstr("Answer:"), Not(HasSubstr("1/36"))));
  EXPECT_THAT(Pdf(printed(lesson, Document::key, two)).text(),
              AllOf(HasSubstr("Answer: 1/36"), HasSubstr("Answer: 1/64")));
  EXPECT_THAT(refusal([] { lesson_with(one_question + "number = 7\nchoices = ['a', 'b']"); }),
              HasSubstr("not by both"));
}

TEST(Worksheet, TextLongerThanALineOrAPageIsAllThere) {
  EXPECT_THAT(paper::wrapped("aa bb\n\nWWWW", 34, paper::body_text), ElementsAre("aa bb", "", "WWW", "W"));
  LessonFile lesson = lesson_with(one_question);
  std::string& text = lesson.steps[0].questions[0].text = "0";
  for (int number = 1; number < 2000; ++number) text += ' ' + std::to_string(number);
  const std::string sheet = Pdf(printed(lesson)).text();
  for (const char* part : {" 0 1 2 ", " 1000 ", " 1999 "}) EXPECT_THAT(sheet, HasSubstr(part));
}

TEST(Slides, TheyAreTheTitleAndThenEachPressOfNextWithItsRunMade) {
  const Pdf pdf(printed(lesson_with(R"(
[[step]]
title = "Simulate"
scene = "doors-simulate"
moves = ["run", "reveal"]
note = "A secret"
)"),
                        Document::slides));
  EXPECT_THAT(pdf.pages(),
              ElementsAre("Mine", AllOf(HasSubstr("of 10,000 games"), Not(HasSubstr("2/3"))), HasSubstr("2/3")));
  EXPECT_THAT(pdf.text(), Not(HasSubstr("secret")));
  const Image title = pdf.picture(1, 48);
  ASSERT_EQ(whole(title), (Box{0, 0, 640, 360}));
  EXPECT_GT(count_in(title, {200, 180, 240, 140}, is_blue), 1000) << "the door";
}

TEST(Worksheet, TwoVotesInTheSameWordsEachHaveTheirOwnAnswerAndTree) {
  const LessonFile lesson = lesson_with(R"(step = [
    {title = "A", scene = "vote", question = [{text = "Which?", choices = ["Six", "One"], answer = "Dice are fair."}]},
    {title = "B", scene = "vote", question = [{text = "Which?", choices = ["Stay", "Go"], answer = "Go.", experiment = "doors", tree = true}]}])");
  EXPECT_THAT(Pdf(printed(lesson, Document::key)).text(),
              AllOf(HasSubstr("Go."), HasSubstr("Car behind 2"), Not(HasSubstr("Look back"))));
}

TEST(Worksheet, VersionsDifferByWhatAStudentSees) {
  const auto two_versions = [](const std::string& question) {
    const LessonFile lesson =
        lesson_with("[[step]]\ntitle = 'A'\nscene = 'question'\n[[step.question]]\ntext = 'Well?'\n" + question);
    return refusal([&] { printed(lesson, Document::worksheet, {{"versions", "2"}}); });
  };
  EXPECT_EQ(two_versions("choices = ['{N}', '3']\nwith = {N = [2, 4]}"), "accepted");
  EXPECT_EQ(two_versions("experiment = 'doors'\ntree = true\nwith = {doors = [3, 4]}"), "accepted");
  EXPECT_THAT(two_versions("answer = '{N}'\nwith = {N = [2, 4]}"), HasSubstr("only 1 different sheet"));
}

TEST(Slides, AProgramThatFailsIsToldByItsStep) {
  const LessonFile lesson = lesson_with(R"toml(
[[step]]
title = "Divide"
scene = "own-simulate"
settings = {source = "from random import randint\ndef trial():\n  return 1 / randint(0, 3)"}
moves = ["run", "reveal"]
)toml");
  EXPECT_THAT(refusal([&] { printed(lesson, Document::slides); }), HasSubstr("in the step 'Divide', line 3"));
}

}  // namespace
}  // namespace monty::testing
