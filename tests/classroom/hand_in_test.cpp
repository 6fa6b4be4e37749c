#include "classroom/hand_in.h"

#include <gmock/gmock.h>

#include "classroom/pasting.h"
#include "core/unicode.h"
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

TEST(HandIn, SurvivesWrappingAnywhere) {
  for (std::size_t at = std::string_view("MONTY1").size(); at < stored.size(); ++at) {
    if (!is_utf8(stored.substr(at))) continue;
    for (const char* gap : {"\n", "\r\n> "}) {
      const HandIns found = find(std::string(stored).insert(at, gap) + "\nThanks");
      ASSERT_EQ(found.counted.size(), 1U) << at;
      EXPECT_EQ(found.counted[0].row.tallies, ana.row.tallies) << at;
      EXPECT_THAT(found.refusals, ElementsAre()) << at;
    }
  }
  EXPECT_THAT(find(replaced(stored, "-", "- ")).counted, ElementsAre(ana));
  EXPECT_EQ(load_tallies(MONTY_TEST_DATA "/tallies/wrapped-line.txt").at(0).tallies[0], (Tally{14, 20}));
}

TEST(HandIn, SurvivesCapitalsAndDecomposedAccents) {
  for (const auto& [typed, arrived] : {std::pair{"Ana María", "ANA MARÍA"},
                                       {"Émile Zoë", "émile zoë"},
                                       {"Анна-Мария и Пётр", "АННА-МАРИЯ И ПЁТР"},
                                       {"Νίκος", "ΝΊΚΟΣ"},
                                       {"Groß", "GROSS"},
                                       {"Işık İpek", "IŞIK İPEK"},
                                       {"Zoë", "Zoe\u0308"},
                                       {"Zoe\u0308", "ZOË"}}) {
    const HandIns found = find(replaced(line({{typed, ana.row.tallies}, ana.sitting}), typed, arrived));
    EXPECT_THAT(found.counted, ElementsAre(HandIn{{unicode::composed(arrived), ana.row.tallies}, ana.sitting}))
        << typed;
  }
  EXPECT_THAT(find(replaced(stored, "í", "i")).refusals, ElementsAre(HasSubstr("mistyped")));
}

TEST(HandIn, RowsBesideLinesAreCountedToo) {
  EXPECT_THAT(load_tallies(MONTY_TEST_DATA "/tallies/rows-and-lines.csv"),
              ElementsAre(ClassRow{"Pair 1", {{10, 20}, {5, 20}}}, ClassRow{"Pair 2", {{14, 20}, {6, 19}}}));
  const auto groups_in = [](const std::string& text) { return parse_tallies(text, {.rules = rules_key({})}).size(); };
  const std::string headings = "group,switch wins,switch games,stay wins,stay games,line\n";
  EXPECT_EQ(groups_in(stored + "\n" + headings + "Bo,1,2,1,2\nAna María,14,20,6,19"), 2U) << "Ana counts once";
  EXPECT_EQ(groups_in(headings + "Bo,1,2,1,2\nAna,14,20,6,19," + stored), 2U);
  EXPECT_EQ(groups_in("Bo: I switched, and I won\n\"hi\n" + stored + "\nsee you at 12, or 1"), 1U);
  const auto why = [&](const std::string& text) { return testing::refusal([&] { groups_in(text); }); };
  EXPECT_THAT(why(headings + "Bo,1,2,1,2\nAna,3,20,6,19," + stored), HasSubstr("has other counts"));
  EXPECT_THAT(why(headings + "Bo,3,2,1,2\n" + stored), HasSubstr("more wins than games"));
  EXPECT_THAT(why("Gruppe,A,B,C,D\nBo,1,2,1,2\n" + stored), HasSubstr("rows beside the hand-in lines are not counted"));

  std::vector<SheetRow> rows;
  const auto paste = [&] {
    return paste_into(rows, doors_table(), "Bo\t1\t2\t1\t2\n" + stored, rules_key({})).summary();
  };
  EXPECT_EQ(paste(), "Added Bo and Ana María");
  EXPECT_EQ(paste(), "The table already had Bo and Ana María");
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
  EXPECT_THAT(parse_tallies("name,answer\nBo," + mistyped + "\nAna," + stored, options), ElementsAre(ana.row));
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
