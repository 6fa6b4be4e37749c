// Every scene in the pseudo-languages.
#include "support/pseudo_language.h"

#include <gmock/gmock.h>

#include <set>

#include "activities/topic.h"
#include "lab/command_line.h"
#include "scenes/notebook.h"
#include "stage/code.h"
#include "support/stages.h"
#include "topics/area/model/model.h"

namespace monty {
namespace {

/// As a figure, in a window and on a phone both ways up, before Reveal and after it.
void draw_everywhere(const Recipe& recipe, const std::function<void(const Notebook&)>& inspect) {
  const auto scene = make_scene(recipe);
  View view = read_view(recipe.settings);
  inspect(drawn(*scene, view, {1280, 720}));
  view.is_figure = false;
  inspect(drawn(*scene, view, {1920, 900}, {}, 3));
  for (const bool revealed : {false, true}) {
    view.revealed = revealed;
    inspect(drawn(*scene, view, {1007, 633}));
    inspect(drawn(*scene, view, {1080, 1560}, {}, 3));
  }
}

void expect_no_collisions(testing::Pseudo pseudo) {
  const testing::PseudoLanguage language(pseudo);
  for (const Recipe& recipe : testing::varied_recipes()) {
    draw_everywhere(recipe, [&](const Notebook& notebook) {
      EXPECT_THAT(collisions(notebook), ::testing::IsEmpty())
          << as_command(recipe) << " at width " << notebook.bounds().width;
    });
  }
}

TEST(PseudoLayout, NothingIsClippedOrOverlapsWhenEveryWordIsDoubled) { expect_no_collisions(testing::Pseudo::doubled); }

TEST(PseudoLayout, NothingIsClippedOrOverlapsFromRightToLeft) { expect_no_collisions(testing::Pseudo::right_to_left); }

/// What the user typed, the formula of a curve, and the names and strings in the scene's Python.
std::set<std::string> words_that_are_no_messages(const Recipe& recipe) {
  std::string text = "True False None";
  for (const auto& [name, value] : recipe.settings.values()) text.append(" ").append(value);
  for (const ClassRow& row : recipe.class_rows) text.append(" ").append(row.name);
  if (find_scene(recipe.scene).takes(area::setting::curve)) text.append(" ").append(area::setting::curve.fallback);
  const auto scene = make_scene(recipe);
  if (const auto* coded = dynamic_cast<const program::HasCode*>(scene.get())) {
    text.append(" ").append(coded->as_code().text(program::setting::source));
  } else if (const Topic* topic = find_scene(recipe.scene).topic; topic != nullptr && topic->example != nullptr) {
    text.append(" ").append(topic->example->source);
  } else if (find_scene(recipe.scene).takes(program::setting::source)) {
    text.append(" ").append(recipe.settings.text(program::setting::source));
  }
  const auto words = testing::latin_words(text);
  return {words.begin(), words.end()};
}

TEST(PseudoLayout, EveryWordThatASceneShowsOrSpeaksIsInAMessage) {
  const testing::PseudoLanguage language(testing::Pseudo::right_to_left);
  for (const Recipe& recipe : testing::varied_recipes()) {
    const std::set<std::string> allowed = words_that_are_no_messages(recipe);
    std::set<std::string> missed;
    const auto read = [&](const std::string& text) {
      for (const std::string& word : testing::latin_words(text)) {
        const bool is_cut_short = text.find(word + "…") != std::string::npos;
        if (!allowed.contains(word) && !is_cut_short) missed.insert(text);
      }
    };
    draw_everywhere(recipe, [&](const Notebook& notebook) {
      for (const Notebook::Text& text : notebook.texts) read(text.words);
      for (const HitRegion& region : notebook.hit_regions()) read(region.name);
    });
    for (const Action& action : make_scene(recipe)->actions(read_view(recipe.settings))) read(action.label);
    EXPECT_THAT(missed, ::testing::IsEmpty()) << as_command(recipe);
  }
}

}  // namespace
}  // namespace monty
