// Returns as they travel, and the gradebook that they make.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/error.h"
#include "core/text.h"
#include "homework/gradebook/grades.h"
#include "homework/gradebook/kept_gradebook.h"
#include "homework/gradebook/return_files.h"
#include "support/returns.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::labelled_text;
using testing::marbles_return;

AnswerKey marbles_key() {
  return {"marbles",
          "Marbles",
          {{"likelier",
            "A bag has 2 red marbles and 5 blue. Which is likelier?",
            false,
            {"red", "blue", "even"},
            {"Red", "Blue", "It's even"},
            "blue"},
           {.id = "chance", .text = "What is the chance of red?", .right = "2/7"},
           {"why", "Why?"}}};
}

void hand_to(Gradebook& book, const std::string& bytes, const AnswerKey& key = marbles_key()) {
  FoundReturns found;
  found.read("a.txt", bytes);
  for (const auto& [source, given] : found.returns) book.add(book.entry_for(given, key, source));
  book.merge({.unread = found.unread});
}

Gradebook book_of(const std::string& bytes, const AnswerKey& key = marbles_key()) {
  Gradebook book{key};
  hand_to(book, bytes, key);
  return book;
}

std::vector<std::string> scores_in(const Gradebook& book) {
  std::vector<std::string> all;
  for (const GradedStudent& each : grades_of(book).students)
    all.push_back(fmt::format("{} {}/{}", each.label, each.score, each.out_of));
  return all;
}

std::string with_each(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string wrapped_at(std::string text, std::size_t width) {
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == ' ' && at - start >= width) text[at] = '\n';
    if (text[at] == '\n') start = at;
  }
  return text;
}

TEST(AReturn, IsReadAsItWasWrittenWhateverTheStudentTyped) {
  Return given = marbles_return("[End 3] Zoë", "red", "", R"(See [answer why] and \[Name] or [1]. Lesson: x Name: y)");
  const auto read = read_returns(return_text(given));
  ASSERT_EQ(read.size(), 1);
  EXPECT_EQ(read[0].trouble, "");
  EXPECT_EQ(read[0].content, given);
}

TEST(AReturn, HasTheFormatThatIsPromised) {
  EXPECT_EQ(return_text(marbles_return("A", "blue", "", "Few are red", "K7Q2M9")),
            "[Monty return 1 marbles K7Q2M9] Marbles\n[Name] A\n\n"
            "[Question 1] A bag has 2 red marbles and 5 blue. Which is likelier?\n[Answer likelier blue] Blue\n\n"
            "[Question 2] What is the chance of red?\n[Answer chance]\n\n"
            "[Question 3] Why?\n[Answer why] Few are red\n\n[End 3 2027-03-01 18:00:00]\n");
}

TEST(AReturn, SurvivesMailChatAndForms) {
  const Return given = marbles_return("Student 1", "blue", "2 in 7", R"(Red has "only" 2. 3. That is few, I think)");
  for (const std::string& text : {return_text(given), labelled_text(given)}) {
    std::string wide = "\xff\xfe";
    for (const char byte : text) wide.append({byte, '\0'});
    const std::string flat = with_each(text, "\n", " ");
    for (const std::string& sent :
         {text, with_each(text, "\n", "\r\n"), with_each(text, "\n", "\r"), with_each(text, "\n", "\n\n"),
          "\ufeff" + text, wide, flat, wrapped_at(text, 10), wrapped_at(text, 30),
          "On Monday, a student wrote:\n> > " + with_each(wrapped_at(text, 40), "\n", "\n> > "),
          "Subject: Lesson: Marbles\n\nHere it is.\n" + text + "\nSent from my phone\n", with_each(text, " ", "\u00a0"),
          csv_line({text}), csv_text({{"Time", "Return", "Comment"}, {"9:00", text, "Hard"}}),
          csv_text({{"Time", "Return"}, {"9:00", flat}}), "Time;Return\n9:00;" + csv_line({text}),
          "9:00\t" + csv_line({text})}) {
      SCOPED_TRACE(sent);
      const Gradebook book = book_of(sent);
      EXPECT_TRUE(holds_returns(sent));
      EXPECT_THAT(book.unread, IsEmpty());
      ASSERT_THAT(scores_in(book), ElementsAre("Student 1 2/2"));
      EXPECT_EQ(book.entries[0].answers.at("why").text, given.answers[2].text);
    }
  }
}

TEST(AReturn, CutShortIsNamedAndNeverHalfCounted) {
  const std::string text = return_text(marbles_return("Student 1", "blue", "2/7", "Few"));
  for (std::size_t length = 1; length + 1 < text.size(); ++length) {
    const Gradebook book = book_of(text.substr(0, length));
    EXPECT_THAT(book.entries, IsEmpty()) << length;
    EXPECT_EQ(book.unread.size(), 1) << length;
  }
  const Gradebook book = book_of(text.substr(0, 120) + text + text.substr(60));
  EXPECT_EQ(book.entries.size(), 1);
  ASSERT_EQ(book.unread.size(), 2);
  EXPECT_THAT(book.unread[0].text(), HasSubstr("a.txt (Student 1) is not counted: part of it is missing"));
}

TEST(AReturn, PastALimitIsRefusedWithThatLimit) {
  const auto refusal = [](const std::string& bytes) { return book_of(bytes).unread.at(0).reason; };
  EXPECT_THAT(refusal(return_text(marbles_return(std::string(201, 'a'), "red", "", ""))), HasSubstr("200 letters"));
  EXPECT_THAT(refusal(return_text(marbles_return("A", "red", "", std::string(4001, 'a')))), HasSubstr("4,000"));
  EXPECT_THAT(refusal(std::string(most_returns_bytes + 1, 'a')), HasSubstr("10 MB"));
  EXPECT_THAT(refusal(with_each(return_text(marbles_return("A", "red", "", "")), "return 1", "return 2")),
              HasSubstr("newer Monty"));
  Gradebook full;
  full.entries.resize(most_returns);
  EXPECT_THROW(full.add({.sitting = "a"}), InputError);
}

TEST(AFormsTable, NamesEachRowThatHasNoReturn) {
  const Gradebook book = book_of(csv_text({{"Email", "Return"},
                                           {"a@example.org", "I forgot"},
                                           {"b@example.org", return_text(marbles_return("B", "red", "0,286", ""))},
                                           {"c@example.org", ""},
                                           {"d@example.org", labelled_text(marbles_return("D", "blue", "2/7", ""))}}));
  EXPECT_THAT(scores_in(book), ElementsAre("B 1/2", "D 2/2"));
  ASSERT_EQ(book.unread.size(), 2);
  EXPECT_THAT(book.unread[0].text(), HasSubstr("a.txt, row 2 ('a@example.org', 'I forgot')"));
  EXPECT_EQ(book.unread[1].source.row, 4);
}

TEST(AGradebook, CountsTheLaterOfOneSittingInEitherOrder) {
  Return later = marbles_return("A", "blue", "2/7", "Few");
  later.sent = "2027-03-01 19:00:00";
  const std::string first = return_text(marbles_return("A", "blue", "", ""));
  const std::vector<std::string> orders{first + return_text(later), return_text(later) + first + first};
  for (const std::string& both : orders) EXPECT_THAT(scores_in(book_of(both)), ElementsAre("A 2/2"));
}

TEST(AGradebook, CountsTwoWithOneNameAndTwoOnOnePhone) {
  EXPECT_THAT(scores_in(book_of(return_text(marbles_return("A", "blue", "", "", "1")) +
                                return_text(marbles_return("A", "blue", "", "", "2")) +
                                return_text(marbles_return("B", "red", "", "", "2")))),
              ElementsAre("A (1) 1/2", "A (2) 1/2", "B 0/2"));
  const std::string older = labelled_text(marbles_return("A", "blue", "2/7", "Few are red"));
  EXPECT_THAT(scores_in(book_of(older + wrapped_at(older, 12) + labelled_text(marbles_return("A", "red", "", "")))),
              ElementsAre("A (1) 2/2", "A (2) 0/2"));
}

TEST(AGradebook, ScoresByIdsAfterRewordingAndReordering) {
  AnswerKey key = marbles_key();
  key.title = "Billes";
  key.questions[0] = {"likelier", "Laquelle ?", false, {"blue", "red"}, {"Bleue", "Rouge"}, "blue"};
  std::ranges::reverse(key.questions);
  const Return given = marbles_return("A", "blue", "28.6%", "");
  EXPECT_GT(likeness(given, key), 0);
  EXPECT_THAT(scores_in(book_of(return_text(given), key)), ElementsAre("A 2/2"));
}

TEST(AGradebook, TakesNoReturnOfAnotherLessonWithTheSameTitle) {
  const AnswerKey other{"other", "Marbles", {{"why", "How many?"}, {"b", "Which?"}, {"c", "When?"}}};
  const Return given = marbles_return("A", "blue", "", "");
  EXPECT_EQ(likeness(given, other), 0);
  EXPECT_EQ(likeness(read_returns(labelled_text(given)).at(0).content, other), 0);
}

TEST(AGradebook, KeepsAnswersToAQuestionThatHasGoneAndCountsNoneThatWasNotAsked) {
  AnswerKey key = marbles_key();
  key.questions[1] = {.id = "new", .text = "What is the chance of 2 blue?", .right = "10/21"};
  const Return given = marbles_return("A", "blue", "2/7", "");
  for (const std::string& text : {return_text(given), labelled_text(given)}) {
    const Gradebook book = book_of(text, key);
    EXPECT_THAT(scores_in(book), ElementsAre("A 1/1"));
    EXPECT_EQ(book.key.questions.back().text, "What is the chance of red?");
    EXPECT_EQ(grades_of(book).questions.back().groups.at(0).text, "2/7");
  }
}

GradedQuestion chances_graded(std::initializer_list<const char*> chances) {
  std::string all;
  char student = 'A';
  for (const char* chance : chances) all += return_text(marbles_return({student++}, "red", chance, ""));
  return grades_of(book_of(all)).questions[1];
}

std::vector<std::string> common_in(const GradedQuestion& graded) {
  std::vector<std::string> all;
  all.reserve(graded.common.size());
  for (const CommonAnswer& answer : graded.common)
    all.push_back(fmt::format("{}: {} {}", fmt::join(answer.spellings, "|"), answer.students.size(), *answer.mark));
  return all;
}

TEST(AGradebook, CountsNumbersByValueWithTheCommonestFirst) {
  const GradedQuestion graded =
      chances_graded({"0.5", "2/7", "40%", "2/5", "0,40", "2 in 5", "0.286", "1/2", "0.29", ""});
  EXPECT_THAT(common_in(graded), ElementsAre("2/5|2 in 5|40%|0,40: 4 0", "2/7|0.286|0.29: 3 1", "1/2|0.5: 2 0"));
  EXPECT_EQ(graded.blank, 1);
}

TEST(AGradebook, CountsARoundingWithItsFractionButNeverWithAnotherDecimal) {
  EXPECT_THAT(common_in(chances_graded({"28%", "0.285", "0.28"})), ElementsAre("28%|0.28: 2 0", "0.285: 1 0"));
  EXPECT_THAT(common_in(chances_graded({"0.33", "0.333"})), ElementsAre("0.33: 1 0", "0.333: 1 0"));
  EXPECT_THAT(common_in(chances_graded({"0.33", "1/3"})), ElementsAre("1/3|0.33: 2 0"));
  EXPECT_THAT(common_in(chances_graded({"0.33", "1/3", "33/100"})), ElementsAre("33/100|0.33: 2 0", "1/3: 1 0"));
}

TEST(AGradebook, KeepsAMarkUntilItsAnswerChanges) {
  Gradebook book = book_of(return_text(marbles_return("A", "blue", "", "Few are red")) +
                           return_text(marbles_return("B", "blue", "", "")));
  book.marks["why"][GivenAnswer{"", "few are red."}.identity()] = 0.5;
  book = parse_gradebook(gradebook_text(book));
  hand_to(book, return_text(marbles_return("A", "blue", "2/7", "Few are red")));
  EXPECT_THAT(scores_in(book), ElementsAre("A 2.5/3", "B 1/3"));
  book.uncounted.insert("likelier");
  EXPECT_THAT(scores_in(parse_gradebook(gradebook_text(book))), ElementsAre("A 1.5/2", "B 0/2"));
  hand_to(book, return_text(marbles_return("A", "blue", "2/7", "Luck")));
  EXPECT_EQ(grades_of(book).students[0].to_mark, 1);
}

TEST(AGradebook, MergesWithAnotherMachinesAndLosesNothing) {
  Gradebook ours = book_of(return_text(marbles_return("A", "blue", "", "x")));
  Gradebook theirs =
      book_of(return_text(marbles_return("A", "blue", "", "x")) + return_text(marbles_return("B", "red", "", "y")));
  ours.marks["why"] = {{"text x", 1}};
  theirs.marks["why"] = {{"text x", 0}, {"text y", 1}};
  ours.merge(theirs);
  EXPECT_THAT(scores_in(ours), ElementsAre("A 2/3", "B 1/3"));
  EXPECT_THROW(parse_gradebook(R"({"format": 1})"), InputError);
}

TEST(AGradebook, KeepsStudentsTextAsTextInItsTable) {
  EXPECT_EQ(excel_text(grades_table(grades_of(book_of(return_text(marbles_return("=1+1", "blue", "2/7", "@a, b")))))),
            "\ufeffname,score,out_of,to_mark,answer_1,mark_1,answer_2,mark_2,answer_3,mark_3,file\n"
            R"('=1+1,2,2,1,Blue,1,"=""2/7""",1,"'@a, b",,a.txt)"
            "\n");
}

}  // namespace
}  // namespace monty
