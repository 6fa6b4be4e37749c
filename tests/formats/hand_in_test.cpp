#include "formats/hand_in.h"

#include <gmock/gmock.h>

#include "formats/texts.h"
#include "support/doors_tallies.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::replaced;

const HandIn ana{{"Ana María", {{14, 20}, {6, 19}}}, "K7Q2M9"};
/// Worked out with zlib from the manual's description. It must be read for ever.
const std::string stored = "MONTY1 Ana María 14/20 6/19 HJ95-K7Q2M9-W5YVTA";

std::string line(const HandIn& hand_in, const doors::Rules& rules = {}) {
  return hand_in_line(hand_in, doors_table(), rules_key(rules));
}
HandIns find(const std::string& text) { return {text, doors_table(), rules_key({})}; }

TEST(HandIn, IsOneShortLineOfAStoredFormat) {
  EXPECT_EQ(line(ana), stored);
  EXPECT_THAT(find(stored).counted, ElementsAre(ana));
  EXPECT_THAT(testing::refusal([] { line({{" ?! ", ana.row.tallies}, ana.sitting}); }), HasSubstr("name is empty"));
}

TEST(HandIn, SurvivesChatAndFormsInAnyScript) {
  for (const char* name :
       {"O'Brien-Smith Jr.", "山田 太郎", "فريق ١٢", "Μαρία", "=1+1, \"x\"; 3/4", "monty1 7", "अनु 🐐", "*_Bo_*"}) {
    const std::string sent = line({{name, ana.row.tallies}, ana.sitting});
    EXPECT_EQ(sent.find_first_of(",;\"\t\n*_="), std::string::npos) << sent;
    for (const std::string& text :
         {"“" + sent + "”.", "[09:14] Bo: **" + sent + "**, thanks!", "はい" + sent + "です",
          "1,\"" + sent + "\",3/4\r\n", "<p>" + sent + "</p>", lower(sent),
          replaced(replaced(sent, "'", "’"), "-", "–"), replaced(sent, " ", "\u00a0"), replaced(sent, " ", "\n> "),
          replaced(sent, " ", " \u200f "), ("Monty1 results 12/03\n" + sent).append(sent)}) {
      const HandIns found = find(text);
      ASSERT_EQ(found.counted.size(), 1) << text;
      EXPECT_EQ(found.counted[0].row.tallies, ana.row.tallies) << text;
      EXPECT_THAT(found.refusals, ElementsAre()) << text;
    }
  }
}

TEST(HandIn, TheLatestOfASittingCountsAndNamesakesBothDo) {
  const HandIn later{{"Ana", {{20, 30}, {6, 19}}}, ana.sitting};
  const HandIn namesake{ana.row, sitting_from(12345)};
  EXPECT_THAT(find(join({stored, line(later), line(namesake), stored}, "\n")).counted, ElementsAre(later, namesake));
}

TEST(HandIn, NoSlipOfOneCharacterIsCountedWronglyOrPassedOver) {
  for (std::size_t at = 0; at < stored.size(); ++at) {
    for (const char* slip : {"", "7", "x", " ", "/"}) {
      const std::string text = std::string(stored).replace(at, 1, slip);
      const HandIns found = find(text);
      ASSERT_EQ(found.counted.size() + found.refusals.size(), 1) << text;
      if (found.refusals.empty()) {
        EXPECT_EQ(found.counted[0].row.tallies, ana.row.tallies) << text;
      }
    }
  }
}

TEST(HandIn, NamesWhatItDoesNotCount) {
  const std::string mistyped = replaced(stored, "14/", "15/");
  EXPECT_THAT(find(mistyped + '\n' + mistyped).refusals,
              ElementsAre(quote(mistyped) + " is mistyped, and is not counted"));
  EXPECT_THAT(find(stored.substr(0, 30)).refusals, ElementsAre(HasSubstr("cut short")));
  EXPECT_THAT(find(line(ana, {.host = doors::Host::devil})).refusals, ElementsAre(HasSubstr("other rules")));
  EXPECT_THAT(find(replaced(stored, "MONTY1", "MONTY2")).refusals, ElementsAre(HasSubstr("newer Monty")));

  std::vector<std::string> warnings;
  const TallyOptions options{.warn = [&](const std::string& warning) { warnings.push_back(warning); }};
  EXPECT_THAT(parse_tallies("name,answer\nBo," + mistyped + "\nAna," + stored, options),
              ElementsAre(as_group(ana.row)));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("15/20")));
}

TEST(HandIn, RulesAreTheSameHoweverTheyWereTyped) {
  const auto key = [](const Settings& settings) { return rules_key(doors::read_rules(settings)); };
  EXPECT_EQ(
      key({{"doors", "03"}, {"host", "Knowing"}, {"opened", "1"}, {"priors", "1/3,1/3,2/6"}, {"switch-chance", "1"}}),
      key({}));
  EXPECT_EQ(key({{"host", "biased"}, {"bias", "0.25"}}), key({{"host", "biased"}, {"bias", "1/4"}}));
  EXPECT_NE(key({{"priors", "1/2,1/4,1/4"}}), key({}));
}

}  // namespace
}  // namespace monty
