#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "core/files.h"
#include "support/pseudo_language.h"
#include "topics/builder/model/program.h"
#include "topics/builder/model/sentence.h"
#include "topics/builder/model/wording.h"

namespace monty::builder {
namespace {

using python::Datum;
using ::testing::HasSubstr;

/// The window's.
constexpr std::uint64_t patience = 1000 * python::millisecond_of_work;

/// MONTY_TEST_STRIDE=1 solves every combination.
int sample_stride() {
  const char* stride = std::getenv("MONTY_TEST_STRIDE");
  return stride == nullptr ? 199 : std::max(1, std::atoi(stride));
}

python::Solution solved(const Settings& settings) {
  return python::solve(python::Experiment(python_for(read_plan(settings))), patience);
}
std::string chance(const Settings& settings) { return solved(settings).chance_of(Datum::of_bool(true)).text(); }
double mean(const Settings& settings) { return solved(settings).mean.value_or(-1).value(); }

std::string refusal(const Settings& settings) {
  try {
    return python_for(read_plan(settings));
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Builder, WritesPythonThatAStudentCouldHaveWritten) {
  const Plan plan = read_plan({{"balls", "3,2"}, {"draws", "2"}, {"measure", "last=red"}, {"given", "First = RED"}});
  EXPECT_EQ(sentence_text(sentence(plan)),
            "Draw from an urn twice, without putting back. Ask whether the last draw is red, given that the first draw "
            "is red.");
  EXPECT_EQ(sentence_text(sentence(read_plan({{"with", "coins"}, {"measure", "last = heads"}}))),
            "Toss a coin 3 times. Ask whether the last toss is heads, with no condition.");
  EXPECT_EQ(python_for(plan), R"("""Given that the first draw is red, is the last draw red?"""
from random import choice

RED = 3  # Red balls
BLUE = 2  # Blue balls
DRAWS = 2  # Draws in a trial

def trial():
    urn = ["red"] * RED
    urn += ["blue"] * BLUE
    first = None
    for _ in range(DRAWS):
        ball = choice(urn)
        urn.remove(ball)  # Not put back
        if first is None:
            first = ball
    if first != "red":
        return None  # Does not count
    return ball == "red"
)");
}

TEST(Builder, WritesTheSamePythonInAnyLanguage) {
  const Plan plan = read_plan({{"until", "count red >= 2"}, {"measure", "last = red"}, {"given", "kinds <= 2"}});
  const std::string in_english = python_for(plan);
  const monty::testing::PseudoLanguage language(monty::testing::Pseudo::right_to_left);
  EXPECT_EQ(python_for(plan), in_english);
  EXPECT_THAT(monty::testing::latin_words(question_text(plan) + sentence_text(sentence(plan))), ::testing::IsEmpty());
}

TEST(Builder, ATranslationPutsTheControlsInItsOwnOrder) {
  const Plan plan = read_plan({{"with", "dice"}});
  use_catalogue("pl", read_file(MONTY_TEST_BUILD "/polish.mo", megabyte));
  const std::vector<Phrase> phrases = sentence(plan);
  use_english();
  EXPECT_EQ(sentence_text(phrases), "„3 times” rzuć: a die, tak, a die! Measure the total, with no condition.");
  std::vector<std::string> keys;
  for (const Phrase& phrase : phrases) {
    if (!phrase.options.empty()) keys.push_back(phrase.key);
  }
  EXPECT_THAT(keys, ::testing::ElementsAre("draws", "with", "measure", "measure-subject", "given"));
}

TEST(Builder, GivesTheTextbooksChances) {
  EXPECT_EQ(chance({{"with", "dice"}, {"draws", "2"}, {"measure", "total = 7"}}), "1/6");
  EXPECT_EQ(chance({{"with", "dice"}, {"draws", "4"}, {"measure", "count 6 >= 1"}}), "671/1296");
  EXPECT_EQ(chance({{"with", "dice"}, {"draws", "2"}, {"measure", "total >= 10"}, {"given", "highest = 6"}}), "5/11");
  EXPECT_EQ(chance({{"with", "dice"}, {"draws", "2"}, {"measure", "lowest <= 2"}, {"sides", "4"}}), "3/4");
  EXPECT_EQ(chance({{"with", "dice"}, {"draws", "5"}, {"measure", "kinds = 1"}}), "1/1296");
  EXPECT_EQ(chance({{"with", "dice"}, {"sides", "12"}, {"draws", "5"}, {"measure", "repeats >= 1"}}), "89/144");
  EXPECT_EQ(chance({{"with", "coins"}, {"draws", "10"}, {"measure", "count heads = 5"}}), "63/256");
  EXPECT_EQ(chance({{"with", "coins"}, {"draws", "2"}, {"measure", "count heads = 2"}, {"given", "count heads >= 1"}}),
            "1/3");
  EXPECT_EQ(chance({{"with", "coins"}, {"draws", "4"}, {"measure", "streak >= 3"}}), "3/8");
  EXPECT_EQ(chance({{"with", "coins"}, {"heads", "1/3"}, {"measure", "count tails = 3"}}), "8/27");
  EXPECT_EQ(chance({{"with", "spinner"}, {"sectors", "6,4,2"}, {"draws", "2"}, {"measure", "kinds = 1"}}), "7/18");
  EXPECT_EQ(chance({{"balls", "4,48"}, {"draws", "2"}, {"measure", "count red = 2"}}), "1/221");
  EXPECT_EQ(chance({{"balls", "6,43"}, {"draws", "6"}, {"measure", "count red = 6"}}), "1/13983816");
  EXPECT_EQ(chance({{"balls", "3,2"}, {"draws", "2"}, {"measure", "first = red"}, {"given", "last = red"}}), "1/2");
  EXPECT_EQ(chance({{"balls", "3,2"}, {"draws", "2"}, {"measure", "count red = 2"}, {"put-back", "yes"}}), "9/25");
}

TEST(Builder, GivesTheTextbooksWaits) {
  EXPECT_NEAR(mean({{"with", "dice"}, {"until", "last = 6"}}), 6, 1e-8);
  EXPECT_NEAR(mean({{"with", "dice"}, {"until", "kinds >= 6"}}), 14.7, 1e-8);
  EXPECT_NEAR(mean({{"with", "dice"}, {"sides", "4"}, {"until", "kinds >= 4"}}), 25.0 / 3, 1e-8);
  EXPECT_NEAR(mean({{"with", "dice"}, {"until", "total >= 7"}}), 117'649.0 / 46'656, 1e-12);
  EXPECT_NEAR(mean({{"with", "coins"}, {"until", "count heads >= 3"}}), 6, 1e-8);
  EXPECT_NEAR(mean({{"with", "coins"}, {"until", "streak >= 3"}}), 7, 1e-8);
  EXPECT_NEAR(mean({{"balls", "4,48"}, {"until", "last = red"}}), 10.6, 1e-12);
  EXPECT_NEAR(mean({{"balls", "2,2"}, {"until", "streak >= 2"}}), 3, 1e-12);
}

TEST(Builder, SaysWhyAPlanIsImpossible) {
  EXPECT_THAT(refusal({{"balls", "2,2"}, {"draws", "5"}}), HasSubstr("only 4 balls, too few for 5 draws"));
  EXPECT_THAT(refusal({{"balls", "0"}}), HasSubstr("the urn is empty"));
  EXPECT_THAT(refusal({{"until", "last = yellow"}}), HasSubstr("would never end"));
  EXPECT_THAT(refusal({{"with", "dice"}, {"until", "last >= 7"}}), HasSubstr("would never end"));
  EXPECT_THAT(refusal({{"with", "coins"}, {"until", "kinds >= 3"}}), HasSubstr("never pass 2"));
  for (const char* until : {"count red >= 5", "streak >= 5", "repeats >= 7"})
    EXPECT_THAT(refusal({{"until", until}}), HasSubstr("too few balls")) << until;
  EXPECT_THAT(refusal({{"with", "dice"}, {"until", "streak >= 9"}}), HasSubstr("more than 500 draws"));
  // These take 1,930 and 173 tosses.
  EXPECT_THAT(refusal({{"with", "coins"}, {"heads", "0.9"}, {"until", "streak >= 50"}}), HasSubstr("more than 500"));
  EXPECT_FALSE(impossibility(read_plan({{"with", "coins"}, {"heads", "0.99"}, {"until", "streak >= 100"}})));
  EXPECT_THAT(refusal({{"with", "dice"}, {"until", "total = 9"}}), HasSubstr("with >="));
  EXPECT_THAT(refusal({{"with", "dice"}, {"until", "first = 2"}}), HasSubstr("can wait only"));
  EXPECT_THAT(refusal({{"with", "coins"}, {"measure", "total"}}), HasSubstr("only dice"));
  EXPECT_THAT(refusal({{"with", "coins"}, {"measure", "count red"}}), HasSubstr("choose heads or tails"));
  EXPECT_THAT(refusal({{"with", "coins"}, {"given", "first = 3"}}), HasSubstr("no draw can be 3"));
  EXPECT_THAT(refusal({{"measure", "colour"}}), HasSubstr("--measure 'colour': not known"));
  EXPECT_THAT(refusal({{"given", "count red"}}), HasSubstr("compare it by"));
  EXPECT_THAT(refusal({{"given", "count \"x = 1"}}), HasSubstr("followed by a face"));
  EXPECT_THAT(refusal({{"sectors", "1"}}), HasSubstr("use 2 to 6 whole numbers"));
  EXPECT_THAT(refusal({{"balls", "500"}}), HasSubstr("from 0 to 50"));
}

/// Each plan that choosing in these phrases, in turn, leads to.
std::vector<Plan> every_choice(const Plan& start, const std::vector<std::string>& keys) {
  std::vector<Plan> plans{start};
  for (const std::string& key : keys) {
    for (const Plan& plan : std::vector(plans)) {
      for (const Phrase& phrase : sentence(plan)) {
        for (const Option& option : phrase.key == key ? phrase.options : std::vector<Option>{}) {
          if (std::ranges::count(plans, option.plan) == 0) plans.push_back(option.plan);
        }
      }
    }
  }
  return plans;
}

/// The same quantity, worked out from the whole list of a trial's draws.
int plainly(const Plan& plan, const Clause& clause, const std::vector<int>& drawn) {
  const auto draws = static_cast<int>(drawn.size());
  const auto kinds = static_cast<int>(std::set(drawn.begin(), drawn.end()).size());
  int count = 0, total = 0, streak = 0, longest = 0;
  for (int at = 0; at < draws; ++at) {
    count += plan.faces()[drawn[at]].name == clause.face ? 1 : 0;
    total += drawn[at] + 1;
    streak = at > 0 && drawn[at] == drawn[at - 1] ? streak + 1 : 1;
    longest = std::max(longest, streak);
  }
  return std::array{count,
                    total,
                    std::ranges::max(drawn) + 1,
                    std::ranges::min(drawn) + 1,
                    kinds,
                    draws - kinds,
                    longest,
                    draws,
                    drawn.front() + 1,
                    drawn.back() + 1}[static_cast<int>(clause.quantity)];
}

Datum plain_value(const Plan& plan, const Clause& clause, const std::vector<int>& drawn) {
  const int value = plainly(plan, clause, drawn);
  if (!plan.is_in_words(clause))
    return clause.relation ? Datum::of_bool(clause.accepts(value)) : Datum::of_whole(value);
  const std::string face = plan.faces()[value - 1].name;
  return clause.relation ? Datum::of_bool(face == clause.face) : Datum{.type = Datum::Type::string, .string = face};
}

void expect_plays_as_planned(const Plan& plan, const python::Experiment& program) {
  for (std::uint64_t number = 0; number < 2; ++number) {
    const python::Replay trial = python::replay(program, {7}, number);
    std::vector<int> drawn = faces_drawn(plan, trial);
    const bool counts = !plan.given || plain_value(plan, *plan.given, drawn).whole == 1;
    EXPECT_EQ(trial.outcome, counts ? plain_value(plan, plan.measure, drawn) : Datum{});
    if (!plan.until) {
      EXPECT_EQ(drawn.size(), plan.draws);
      continue;
    }
    EXPECT_TRUE(plain_value(plan, *plan.until, drawn).whole == 1 || std::ssize(drawn) == plan.ball_count());
    drawn.pop_back();
    EXPECT_TRUE(drawn.empty() || plain_value(plan, *plan.until, drawn).whole == 0);
  }
}

TEST(Builder, EveryCombinationOfChoicesPlaysAsItReadsAndIsSolved) {
  const Settings small{{"sides", "2"}, {"sectors", "2,1"}, {"balls", "3,3"}};
  int count = 0;
  for (Plan start : every_choice(read_plan(small), {"put-back", "with"})) {
    if (start.puts_back && start.apparatus != Apparatus::urn) continue;
    std::vector<Plan> ways{start};
    start.until = Clause{Quantity::kinds, "", Relation::at_least, 2};
    for (const Plan& plan : every_choice(start, {"until-subject"})) ways.push_back(plan);
    for (Plan& way : ways) {
      if (way.until && way.until->quantity == Quantity::total) way.until->number = 4;
      for (const Plan& plan : every_choice(way, {"measure", "measure-subject", "given", "given-subject"})) {
        SCOPED_TRACE(sentence_text(sentence(plan)));
        Settings settings;
        write_plan(plan, settings);
        ASSERT_EQ(read_plan(settings), plan);
        const python::Experiment program(python_for(plan));
        expect_plays_as_planned(plan, program);
        // A wait with no last outcome takes the solver a hundred times as long, so of those a sample is solved.
        const bool has_end = !plan.until || plan.uses_up_balls() || plan.until->quantity == Quantity::total ||
                             plan.until->quantity == Quantity::repeats;
        if (++count % sample_stride() == 0 || has_end) {
          EXPECT_EQ(python::solve(program, patience).status, python::Solution::Status::solved);
        }
      }
    }
  }
  EXPECT_GT(count, 3000);
}

TEST(Builder, ABiasedCoinIsNamedAndShownAsItFell) {
  const Plan plan = read_plan({{"with", "coins"}, {"heads", "0.3"}, {"draws", "40"}});
  EXPECT_EQ(apparatus_text(plan), "heads with chance 3/10");
  expect_plays_as_planned(plan, python::Experiment(python_for(plan)));
}

TEST(Builder, ALargeDieIsShownWithFacesThatAgreeWithItsOutcome) {
  const Plan plan = read_plan({{"with", "dice"}, {"sides", "20"}, {"until", "repeats >= 9"}, {"measure", "kinds"}});
  expect_plays_as_planned(plan, python::Experiment(python_for(plan)));
}

}  // namespace
}  // namespace monty::builder
