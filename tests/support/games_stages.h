// The games of chance at the ends of their parameters, and at each step of their explanations.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "formats/recipe.h"

namespace monty::testing {

inline void add_games(std::vector<Recipe>& recipes) {
  using Rules = std::vector<std::pair<const char*, const char*>>;
  const std::vector<std::pair<std::string, Rules>> games{{"dice", {}},
                                                         {"dice", {{"DICE", "1"}, {"SIDES", "2"}}},
                                                         {"dice", {{"DICE", "3"}, {"SIDES", "20"}}},
                                                         {"dice", {{"DICE", "17"}, {"SIDES", "12"}}},
                                                         {"streaks", {}},
                                                         {"streaks", {{"TOSSES", "1"}}},
                                                         {"streaks", {{"TOSSES", "200"}}},
                                                         {"galton", {}},
                                                         {"galton", {{"ROWS", "1"}, {"RIGHT", "1"}}},
                                                         {"galton", {{"ROWS", "50"}, {"RIGHT", "0.3"}}},
                                                         {"ruin", {}},
                                                         {"ruin", {{"START", "0"}, {"GOAL", "1"}}},
                                                         {"ruin", {{"START", "45"}, {"GOAL", "50"}, {"WIN", "0.49"}}}};
  for (const auto& [name, rules] : games) {
    Settings settings;
    for (const auto& [parameter, value] : rules) settings.set(parameter_key(parameter), value);
    const auto add = [&](const std::string& scene, const char* key, const char* value) {
      recipes.push_back({scene, settings});
      recipes.back().settings.set(key, value);
    };
    add(name, "trials", "60");
    for (const char* step : {"1", "2", "3"}) add(name + "-explain", "step", step);
  }
  for (const std::string& row : {std::string("HT"), std::string("HHTHTTTTHHTHHHTHTTHT"), std::string(200, 'T')})
    recipes.push_back({"streaks-row", {{"row", row}}});
}

}  // namespace monty::testing
