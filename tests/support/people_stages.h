// The medical test, the prisoners and the birthdays at every step, and at the ends of their ranges.
#pragma once

#include <vector>

#include "formats/recipe.h"

namespace monty::testing {

inline void add_people(std::vector<Recipe>& recipes) {
  for (const char* name : {"medical-test", "prisoners", "birthday"}) {
    recipes.push_back({name, {{"trials", "2"}, {"close-up", ""}}});
    for (const char* step : {"1", "2", "3"}) recipes.push_back({name + std::string("-explain"), {{"step", step}}});
  }
  recipes.push_back({"medical-test", {{"trials", "150"}, {"set:ILL", "1"}, {"positives", ""}}});
  recipes.push_back({"medical-test-explain", {{"step", "3"}, {"set:ILL", "0.00001"}}});
  for (const char* people : {"1", "400"}) {
    recipes.push_back({"birthday", {{"trials", "5"}, {"set:PEOPLE", people}}});
    recipes.push_back({"birthday-explain", {{"step", "3"}, {"set:PEOPLE", people}}});
  }
}

}  // namespace monty::testing
