// Reading a file: its text, its top level, its parameters, and what is refused.
#include "python/support.h"
#include "python/syntax/tokens.h"

namespace monty::python {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int time = 0; time < times; ++time) all += text;
  return all;
}

TEST(Reading, TitleAndParameters) {
  const Experiment test(data_file("known/medical_test.py"), {"", {{"ILL", "1/10"}}});
  EXPECT_EQ(test.title(), "A medical test: you tested positive. Are you ill?");
  EXPECT_EQ(test.function(), "trial");
  ASSERT_EQ(test.parameters().size(), 3U);
  const Parameter& ill = test.parameters()[0];
  EXPECT_EQ(ill.name + ' ' + ill.written.repr() + ' ' + ill.value.repr(), "ILL 0.01 0.1");
  EXPECT_EQ(ill.label, "Share of people who are ill");
  EXPECT_EQ(ill.line, 4);
  EXPECT_TRUE(ill.control && !ill.whole);
  EXPECT_EQ(answer(solve(test)), "False 9/19, True 10/19");
}

TEST(Reading, AParameterKeepsItsTypeAndFeedsWhatFollows) {
  const std::string source =
      "N = 3\nhalf = 1 / 2\nA, ON = 'x', True\nTWICE = 2 * N\ndef trial(): return TWICE, half, A, ON\n";
  EXPECT_EQ(answer_to(source, {"", {{"N", "1e3"}, {"half", "2"}, {"A", "7"}, {"ON", "false"}}}),
            "(2000, 2.0, '7', False) 1");
  EXPECT_THAT(problem_in(source, {"", {{"N", "2.5"}}}).message, StartsWith("N is a whole number"));
  EXPECT_THAT(problem_in(source, {"", {{"half", "x"}}}).message, StartsWith("half is a number"));
  EXPECT_THAT(problem_in(source, {"", {{"TWICE", "2"}}}).message, HasSubstr("cannot be set"));
  EXPECT_THAT(problem_in(source, {"", {{"M", "2"}}}).message, HasSubstr("Choose N, half, A or ON."));
}

TEST(Reading, ChoosingTheFunction) {
  const std::string two = "def a(): return 1\ndef b(n=2): return n\ndef c(n): return n\n";
  EXPECT_THAT(problem_in(two).message, HasSubstr("a or b"));
  EXPECT_EQ(answer_to(two, {"b"}), "2 1");
  EXPECT_THAT(problem_in(two, {"c"}).message, HasSubstr("needs arguments"));
  EXPECT_THAT(problem_in(two, {"d"}).message, HasSubstr("Choose a or b"));
  EXPECT_EQ(answer_to(two + "def trial(): return c(5)\n"), "5 1");
  EXPECT_EQ(answer_to("def f(): return 1\ndef f(): return 2\n"), "2 1");
  EXPECT_THAT(problem_in("x = 1").message, HasSubstr("def trial():"));
}

TEST(Reading, AnyLineEndsAndAByteOrderMark) {
  EXPECT_EQ(answer_to("\xef\xbb\xbf"
                      "def trial():\r\n\tx = '''a\r\nb'''\r\treturn x"),
            "'a\\nb' 1");
}

TEST(Refusals, SayWhereAndWhatToWriteInstead) {
  for (const auto& [body, expected] : std::initializer_list<std::pair<const char*, const char*>>{
           {"if 1 = 2: pass", "4, column 10: One = gives a variable a value"},
           {"if 1\n  pass", "4, column 9: The line ends too soon: Python expects a colon"},
           {"if 1:\npass", "5, column 5: The lines that belong to the if on line 4 must be indented"},
           {"x = 1\n  y = 2", "5, column 7: This line is indented too far"},
           {"if 1: pass\nelse if 2: pass", "5, column 10: Python writes \"else if\" as one word"},
           {"x = (1,\nreturn x", "4, column 9: This ( is never closed"},
           {"x = [1 2]", "4, column 12: Something is missing"},
           {"é = “a”", "4, column 9: Python cannot read curly quotes"},
           {"x = 'a", "4, column 9: This string is never closed"},
           {"print 'a'", "4, column 5: In Python 3, print needs brackets"},
           {"x = 2x", "To multiply, write *"},
           {"return 1 && 2", "Python writes && as and"},
           {"break", "only inside a loop"},
           {"return true", "4, column 12: Nothing is called true. Did you mean True?"},
           {"total = 1\nreturn totl", "Did you mean total?"},
           {"return sqrt(2)", "Write from math import sqrt"},
           {"return math.sqr(2)", "Did you mean sqrt?"},
           {"return random.randint(1, 6)", "Write import random"},
           {"return randint(6)", "randint takes 2 arguments, but here it has 1"},
           {"return [].apend(1)", "Did you mean append?"},
           {"import os\nreturn os.getpid()", "A trial cannot use os"},
           {"import numpy as np\nreturn np.random.randint(1, 7)", "Write random.randrange"},
           {"from statistics import mean\nreturn mean([1])", "Write sum(xs) / len(xs)"},
           {"from collections import defaultdict\nreturn defaultdict(int)", "Count with collections.Counter()"},
           {"a = shuffle([1])\nreturn a[0]", "not cards = shuffle(cards)"},
           {"a = shuffle([1])\nreturn len(a)", "not cards = shuffle(cards)"},
           {"a = shuffle([1])\nreturn a.pop()", "not cards = shuffle(cards)"},
           {"a = [1].sort()\nreturn choice(a)", "sort and append change a list"},
           {"a = [].append(1)\nfor x in a: pass", "sort and append change a list"},
           {"a = map(str, [1])", "Write a list comprehension"},
           {"f = str\nreturn list(map(f, [1]))", "Write a list comprehension"},
           {"return open('f')", "Monty has no open"},
           {"try: pass\nexcept: pass", "4, column 5: Monty has no try"},
           {"class A: pass", "Monty has no classes"},
           {"g = (x for x in [1])", "Write square brackets"},
           {"a, *b = 1, 2", "cannot spread"},
           {"return 2 ** 63", "more than 64 bits"},
           {"return 1000 is 1000", "Write == or !="},
           {"return (-8) ** 0.5", "no complex numbers"},
           {"return 'é'.upper()", "only for the letters A to Z"},
           {"return [1]", "4, column 5: An outcome is a bool, a number, a string or a tuple of those, not a list"},
           {"return [1, 2][2]", "indexes go from 0 to 1"},
           {"while True: pass", "4, column 5: This trial passed 10,000,000 steps"},
           {"return sum(range(10 ** 12))", "10,000,000 steps"},
           {"return trial()", "1,000 nested calls"},
           {"return len([0] * 10 ** 9)", "64 MB"},
           {"x = []\nwhile True: x.append([0] * 1000)", "64 MB"},
           {"x = []\nx.append(x)\ny = []\ny.append(y)\nreturn x == y", "holds itself"}}) {
    EXPECT_THAT(problem_in(with_body(body)).text(), HasSubstr(expected)) << body;
  }
  EXPECT_EQ(problem_in("def trial():\n\treturn 1 $").excerpt(), "\treturn 1 $\n\t         ^");
}

TEST(Refusals, NothingIsTooLongOrTooDeep) {
  EXPECT_THAT(problem_in(std::string(most_source_bytes + 1, '#')).message, HasSubstr("1 MB"));
  std::string names;
  for (int number = 0; number <= 5000; ++number) names += "a" + std::to_string(number) + " = 0\n";
  EXPECT_THAT(problem_in(names).message, HasSubstr("5,000 names"));
  EXPECT_EQ(answer(solved("return " + repeated("(", 90) + "1" + repeated(")", 90))), "1 1");
  for (const char* piece : {"(", "-", "not ", "lambda: ", "2 ** ", "1 if 1 else "}) {
    EXPECT_THAT(problem_in(with_body("return " + repeated(piece, 5000) + "1")).message, HasSubstr("100 levels"))
        << piece;
  }
  for (const char* piece : {" + 1", "()", "[0]", " or 1"}) {
    EXPECT_THAT(problem_in(with_body("return 1" + repeated(piece, 5000))).message, HasSubstr("too long")) << piece;
  }
}

TEST(Tokens, CoverBrokenTextToo) {
  const std::string source = "if x1 >= 2.5e-3: f'a' # é\n$ 'open";
  std::string seen;
  for (const Token token : tokens(source))
    seen.append(1, "nkdsyce/"[static_cast<int>(token.type)]).append(token.in(source)) += '|';
  EXPECT_EQ(seen, "kif|nx1|y>=|d2.5e-3|y:|sf'a'|c# é|/\n|e$|e'open|");
  EXPECT_TRUE(is_builtin("randint") && is_builtin("len") && !is_builtin("append"));
}

TEST(Reading, TheLanguageChangesOnlyTheWordsOfAProblem) {
  int problems = 0;
  for (std::string body : split(data_file("cases.txt"), '\n')) {
    for (auto at = body.find(" ;; "); at != std::string::npos; at = body.find(" ;; ")) body.replace(at, 4, "\n");
    const std::string source = "from collections import Counter\n" + with_body(body);
    const Problem english = problem_in(source);
    if (english.line == 0) continue;
    ++problems;
    const testing::PseudoLanguage pseudo(testing::Pseudo::right_to_left);
    const Problem problem = problem_in(source);
    EXPECT_EQ(std::tie(problem.cause, problem.line, problem.column),
              std::tie(english.cause, english.line, english.column));
    EXPECT_THAT(untranslated_words(problem.text(), source), ::testing::IsEmpty()) << english.text();
  }
  EXPECT_GT(problems, 50);
}

TEST(Reading, ALongValueIsCutShortInAProblem) {
  EXPECT_EQ(problem_in(with_body("[1].remove('é' * 100)")).message,
            "'" + repeated("é", 79) + "... is not in [1]. Test with in first.");
}

}  // namespace
}  // namespace monty::python
