#include "core/sentence_ends.h"

#include <gtest/gtest.h>

#include <string>

namespace monty {
namespace {

std::string with_cut_marked(std::string_view text, AfterNumber after_number = AfterNumber::goes_on) {
  const auto [opening, last] = parted_at_last_sentence(text, after_number);
  return opening.empty() ? std::string(last) : std::string(opening) + '|' + std::string(last);
}

TEST(SentenceEnds, AFullStopInDoubtIsPassedOver) {
  for (const char* text : {"Is Mr. Hall honest?",
                           "Is Dr. Lee right?",
                           "Ask Prof. Okoro, or Mrs. Ng?",
                           "Take a die, e.g. a red one?",
                           "Take a name, e.g. Ann?",
                           "Is it 3. 5 or 4?",
                           "Is J. R. Smith in the U.S. Army?",
                           "Ann vs. Bob?",
                           "Cups, coins, etc. Which?",
                           "Ist der 3. Wurf z. B. Kopf bzw. Zahl?",
                           "Is 5! Larger?",
                           "Wait... What now?",
                           "Ann says “It is fair. Trust me”, but is it?",
                           "Ann says \"It is fair. Trust me\", but is it?",
                           "Which (think twice. Then vote) wins?",
                           "Ann sagt „Es ist fair. Wirklich“, oder?",
                           "彼は「公平だ。本当だ」と言う？",
                           "本当？！",
                           "One sentence.",
                           ""})
    EXPECT_EQ(with_cut_marked(text), text);
}

TEST(SentenceEnds, TheLastSureOneParts) {
  EXPECT_EQ(with_cut_marked("He opens a door. It has a goat.\nIs Mr. Hall honest? "),
            "He opens a door. It has a goat.|Is Mr. Hall honest?");
  EXPECT_EQ(with_cut_marked("It is out by 0.16. How many dots?"), "It is out by 0.16.|How many dots?");
  EXPECT_EQ(with_cut_marked("Its chance is 5%. Is that rare? Would you bet?"),
            "Its chance is 5%. Is that rare?|Would you bet?");
  EXPECT_EQ(with_cut_marked("Ann sagt „Es ist fair“. Stimmt das?"), "Ann sagt „Es ist fair“.|Stimmt das?");
  EXPECT_EQ(with_cut_marked("Ты выбрал дверь. Менять?"), "Ты выбрал дверь.|Менять?");
  EXPECT_EQ(with_cut_marked("בחרת דלת. להחליף?"), "בחרת דלת.|להחליף?");
  EXPECT_EQ(with_cut_marked("ドアを選びました。変えますか？"), "ドアを選びました。|変えますか？");
}

TEST(SentenceEnds, AWholeNumberEndsOneOnlyIfAsked) {
  EXPECT_EQ(with_cut_marked("You pick Door 1. Switch?"), "You pick Door 1. Switch?");
  EXPECT_EQ(with_cut_marked("You pick Door 1. Switch?", AfterNumber::ends), "You pick Door 1.|Switch?");
  EXPECT_EQ(with_cut_marked("Is it 3. 5?", AfterNumber::ends), "Is it 3. 5?");
}

}  // namespace
}  // namespace monty
