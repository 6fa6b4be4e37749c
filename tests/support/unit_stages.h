// The states of the three boxes.
#pragma once

#include <vector>

#include "formats/recipe.h"

namespace monty::testing {

inline void add_boxes(std::vector<Recipe>& recipes) {
  for (const char* trials : {"1", "2", "9"}) recipes.push_back({"boxes", {{"trials", trials}}});
  for (const char* step : {"1", "2", "3"}) recipes.push_back({"boxes-explain", {{"step", step}, {"coins", "100"}}});
}

}  // namespace monty::testing
