#include "formats/recipe.h"

#include <gmock/gmock.h>

#include "formats/saved.h"
#include "support/scratch.h"
#include "support/sheet_rows.h"
#include "topics/doors/table.h"

namespace monty {
namespace {

using ::testing::HasSubstr;
using testing::refusal;

Recipe full_recipe() {
  return {.scene = "doors-class",
          .settings = {{"seed", "Zoë \"山羊\""}, {"title", "</metadata><b>&quot;"}},
          .history = History{{1, {{"tails", 1}}}, {2, {{"<heads>", 1}, {"tails", 1}, {"sum", ~std::uint64_t{0}}}}},
          .class_rows = {{"=1+1", {{3, 4}, {0, 0}, {1, 1}}}},
          .own_pictures = true};
}

TEST(Recipe, ComesBackWhole) {
  for (const Recipe& recipe : {full_recipe(), Recipe{"pi"}, Recipe{"pi", {}, History{}}}) {
    EXPECT_EQ(parse_recipe(recipe_text(recipe)), recipe);
    EXPECT_EQ(parse_recipe(*svg_recipe_text("<svg>" + svg_recipe_element(recipe) + "</svg>")), recipe);
  }
}

TEST(Recipe, HoldsAThousandOutcomesMetAsTheRunGoes) {
  Recipe recipe{"dice", {}, History{}};
  for (Checkpoint now; now.trials < 1'000;) {
    for (const auto goal = next_checkpoint(now.trials); now.trials < goal;)
      now.add(1, {{std::to_string(now.trials), 1}});
    recipe.history->push_back(now);
  }
  const Recipe read = parse_recipe(recipe_text(recipe));
  EXPECT_EQ(read, recipe);
  EXPECT_EQ(latest(*read.history).counts.all().size(), 1'000);
}

TEST(Recipe, FormatOneHasItsCountsNamedAndItsGroupsMadeRows) {
  const auto read = [](const std::string& scene, const std::string& rest) {
    return parse_recipe(R"({"format": 1, "settings": {}, "scene": ")" + scene + "\", " + rest + "}");
  };
  const auto counts = [&](const std::string& scene) {
    return read(scene, R"("checkpoints": [[1, 2, 3, 4, 5, 6]])").history->at(0).counts;
  };
  EXPECT_EQ(
      counts("doors-simulate"),
      (Counts{{"offers", 2}, {"wins without offer", 3}, {"switch wins", 4}, {"stay wins", 5}, {"random wins", 6}}));
  EXPECT_EQ(counts("pi"), (Counts{{"random", 2}, {"halton", 3}, {"leibniz", 4}}));
  EXPECT_EQ(counts("pi-compare"), counts("pi"));
  EXPECT_EQ(counts("rps-simulate"), (Counts{{"wins", 2}, {"ties", 3}, {"losses", 4}}));
  EXPECT_EQ(read("doors-class", R"("groups": [{"name": "A", "switch": [3, 4], "stay": [1, 2]}])").class_rows,
            (std::vector<ClassRow>{{"A", {{3, 4}, {1, 2}}}}));
}

TEST(Recipe, IsPlainTextThatNoMarkupCanEscapeFrom) {
  const std::string text = recipe_text(full_recipe());
  EXPECT_EQ(text.find_first_of("<>&\n"), std::string::npos);
  EXPECT_TRUE(std::ranges::all_of(text, [](char byte) { return byte >= ' '; }));
}

TEST(Recipe, SaysWhenItIsFromANewerMonty) {
  EXPECT_THAT(refusal([] { parse_recipe(R"({"format": 3})"); }), HasSubstr("newer Monty"));
}

TEST(Recipe, RefusesDamage) {
  const std::string start = R"({"format": 1, "scene": "pi", "settings": {})";
  for (const std::string& text :
       {std::string(), std::string("[]"), start,
        std::string(R"({"format": 1, "scene": "pi", "settings": {"seed": 7}})"),
        start + R"(, "checkpoints": [[2, 0, 0, 0, 0, 0]]})", start + R"(, "checkpoints": [[1, -1, 0, 0, 0, 0]]})",
        start + R"(, "groups": [{"name": "", "switch": [3, 2], "stay": [0, 0]}]})", std::string(100'000, '[')}) {
    EXPECT_EQ(refusal([&] { parse_recipe(text); }), "its recipe is damaged") << text.substr(0, 100);
  }
}

TEST(Saved, FormatOneIsReadForGood) {
  const SavedSheet sheet = testing::parse_sheet(
      R"({"earlier":[[["Pair 1","1","2","3","4"]]],"format":1,"rows":[["山羊","14","2","",""]]})", doors_table());
  EXPECT_EQ(testing::cells_in(sheet.rows), (Table{{"山羊", "14", "2", "", ""}}));
  EXPECT_EQ(testing::cells_in(sheet.earlier.at(0)), (Table{{"Pair 1", "1", "2", "3", "4"}}));
  EXPECT_EQ(testing::parse_sheet(testing::sheet_text(sheet), doors_table()), sheet);
  const Settings preferences{{"theme", "dark"}, {"zoom", "120"}};
  EXPECT_EQ(parse_preferences(R"({"format": 1, "settings": {"theme": "dark", "zoom": "120"}})"), preferences);
  EXPECT_EQ(parse_preferences(preferences_text(preferences)), preferences);
}

}  // namespace
}  // namespace monty
