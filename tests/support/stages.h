// Recipes that between them show every scene in every kind of state, and a way to run them to their end.
#pragma once

#include <chrono>
#include <cstdlib>

#include "activities/predict/ballot.h"
#include "core/runner.h"
#include "experiment/program/model.h"
#include "experiment/program/ready_made.h"
#include "lab/catalogue.h"
#include "support/games_stages.h"
#include "support/lesson_stages.h"
#include "support/people_stages.h"
#include "support/samples_stages.h"
#include "support/unit_stages.h"

namespace monty::testing {

/// With seed 7 unless it has one, and with its run made, as `render` would make it.
inline Recipe finished(Recipe recipe) {
  if (!recipe.settings.has(setting::seed)) recipe.settings.set(setting::seed, "7");
  const SceneKind& kind = find_scene(recipe.scene);
  recipe = checked(kind, std::move(recipe));
  if (!kind.run || recipe.history) return recipe;
  Run run = kind.run(recipe.settings);
  Runner runner(std::move(run.job), 2);
  runner.allow(run.trials);
  while (!runner.wait(std::chrono::seconds(1))) continue;
  recipe.history = runner.history();
  return recipe;
}

inline std::vector<ClassRow> some_groups(int count, std::size_t columns = 2) {
  std::vector<ClassRow> groups;
  for (std::uint64_t i = 0; i < static_cast<std::uint64_t>(count); ++i) {
    groups.push_back({i == 1 ? "A pair with a name far too long for any margin" : "Pair " + std::to_string(i + 1),
                      {{9 + i % 9, 20}, {3 + i % 7, 20}}});
    groups.back().tallies.resize(columns);
  }
  return groups;
}

inline std::string example(std::string_view name) { return std::string(find_example(name)->source); }

/// A program whose `return` is on line 3.
inline std::string returning(const std::string& outcome) {
  return "from random import *\ndef trial():\n    return " + outcome + "\n";
}

inline void add_programs(std::vector<Recipe>& recipes) {
  for (const std::string& source :
       {example("two-dice"), example("medical-test"), example("three-doors"), example("craps"), example("heights"),
        returning("randint(1, 1000)"), returning("choice(['red', 'green', 'blue'])"),
        returning("(randint(1, 40), randint(1, 40))")}) {
    recipes.push_back({"own-play", {{"source", source}, {"play", "trial 4,finish"}}});
    recipes.push_back({"own-simulate", {{"source", source}, {"trials", "3000"}}});
    recipes.push_back({"own-explain", {{"source", source}}});
    recipes.push_back({"own-explain", {{"source", source}, {"step", "2"}}});
  }
  recipes.push_back({"own-explain", {{"source", example("medical-test")}, {"beat", "2"}}});
}

/// All, unless MONTY_TEST_SCENES gives the start of the names of those that are being worked on.
inline bool is_under_test(std::string_view scene) {
  const char* start = std::getenv("MONTY_TEST_SCENES");
  return start == nullptr || scene.starts_with(start);
}

inline std::vector<std::string_view> scenes_under_test() {
  std::vector<std::string_view> names;
  for (const SceneKind& kind : scene_kinds()) {
    if (is_under_test(kind.name)) names.push_back(kind.name);
  }
  return names;
}

inline std::vector<Recipe> varied_recipes() {
  std::vector<Recipe> recipes;
  for (const SceneKind& kind : scene_kinds()) {
    recipes.push_back({std::string(kind.name)});
    if (kind.run) recipes.push_back({std::string(kind.name), {}, History{}});
    if (kind.ballot != nullptr && find_example(kind.secret) != nullptr)
      recipes.push_back(
          {std::string(kind.name), {{"votes", Hands{std::vector(kind.ballot->answers.size(), 12)}.text()}}});
  }
  const std::vector<Recipe> more{
      {"doors-play", {{"play", "1"}}},
      {"doors-play", {{"play", "1,switch,2,stay"}}},
      {"doors-play", {{"play", "3"}, {"doors", "10"}, {"cars", "3"}, {"opened", "4"}}},
      {"doors-play", {{"play", "50,switch"}, {"doors", "100"}}},
      {"doors-play", {{"play", "999"}, {"doors", "1000"}, {"host", "ignorant"}}},
      {"doors-simulate", {{"trials", "1"}}},
      {"doors-simulate", {{"trials", "3"}, {"close-up", ""}, {"doors", "100"}}},
      {"doors-simulate",
       {{"trials", "1e7"}, {"strategies", "switch,stay,random"}, {"host", "ignorant"}, {"votes", "5,8,15"}}},
      {"doors-simulate", {{"host", "devil"}, {"priors", "0,1/2,1/2"}, {"pick", "1"}}},
      {"doors-play", {{"doors", "1000"}}},
      {"doors-play", {{"doors", "6"}}},
      {"doors-cases", {{"beat", "1"}}},
      {"doors-host", {{"play", "1"}}},
      {"doors-explain", {{"games", "30"}, {"prediction", "50"}}},
      {"doors-explain", {{"beat", "2"}}},
      {"doors-explain", {{"step", "2"}}},
      {"doors-explain", {{"step", "3"}}},
      {"doors-explain", {{"host", "ignorant"}}},
      {"doors-explain", {{"host", "ignorant"}, {"step", "2"}, {"doors", "50"}, {"cars", "9"}, {"opened", "20"}}},
      {"doors-explain", {{"host", "devil"}, {"priors", "0,1/2,1/2"}, {"pick", "1"}, {"step", "3"}}},
      {"doors-mystery", {{"play", "watch"}}},
      {"doors-vote", {{"votes", "9999,8,15"}, {"doors", "100"}}},
      {"doors-class", {{"votes", "5,8,15"}}, {}, some_groups(6)},
      {"doors-class", {}, {}, some_groups(400)},
      {"area", {{"curve", "sin(x)/x"}, {"from", "3pi"}, {"to", "-10"}, {"trials", "9000"}}},
      {"builder", {{"with", "coins"}, {"draws", "30"}, {"measure", "streak >= 5"}, {"trials", "500"}}},
      {"builder", {{"with", "dice"}, {"sides", "20"}, {"measure", "first"}, {"trials", "500"}}},
      {"builder", {{"with", "spinner"}, {"sectors", "9,1,1,5,4,4"}, {"trials", "500"}}},
      {"builder",
       {{"balls", "9,9,9,9"},
        {"until", "count blue >= 2"},
        {"measure", "count yellow >= 2"},
        {"given", "count green <= 3"},
        {"trials", "500"}}},
      {"pi", {{"trials", "50"}}},
      {"pi", {{"trials", "5e6"}, {"method", "halton"}}},
      {"pi", {{"trials", "1e9"}, {"method", "leibniz"}}},
      {"pi-compare", {{"trials", "1e7"}}},
      {"pi-compare", {{"step", "2"}, {"trials", "100"}}},
      {"circle", {{"point", "-5,-10"}, {"centre", "-10,-10"}, {"radius", "5"}}},
      {"rps-play", {{"play", "r,p,s,r,p,s,r,p,s,r,p,s,r,p,s,k"}, {"moves", "5"}, {"opponent", "learner"}}},
      {"rps-play", {{"play", "a"}, {"moves", "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y"}}},
      {"rps-simulate", {{"players", "random,random"}, {"moves", "fire,water,<b>&"}}},
  };
  recipes.insert(recipes.end(), more.begin(), more.end());
  add_programs(recipes);
  add_lesson_boards(recipes);
  add_people(recipes);
  add_games(recipes);
  add_samples(recipes, some_groups(6), some_groups(30, 1));
  add_boxes(recipes);
  std::erase_if(recipes, [](const Recipe& recipe) { return !is_under_test(recipe.scene); });
  for (Recipe& recipe : recipes) recipe = finished(recipe);
  return recipes;
}

}  // namespace monty::testing
