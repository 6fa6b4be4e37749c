// Further states of the Samples, sceptic and Class scenes.
#pragma once

#include <string>
#include <vector>

#include "formats/recipe.h"

namespace monty::testing {

/// The groups have two tallies each, and one.
inline void add_samples(std::vector<Recipe>& recipes, const std::vector<ClassRow>& pairs,
                        const std::vector<ClassRow>& singles) {
  const auto program = [](const std::string& outcome) {
    return Settings{{"source", "from random import *\ndef trial():\n    return " + outcome + "\n"}, {"trials", "60"}};
  };
  recipes.insert(recipes.end(),
                 {{"doors-samples", {{"sample-size", "1"}, {"trials", "50"}}},
                  {"doors-samples", {{"sample-size", "10000"}, {"ghost", "20"}, {"trials", "50"}}},
                  {"doors-samples", {{"sample-size", "2"}, {"host", "ignorant"}, {"ghost", "50"}, {"trials", "50"}}},
                  {"own-samples", program("gauss(-1e6, 1e5)")},
                  {"own-samples", program("choice(['red', 'green', 'a very long name for blue'])")},
                  {"own-samples", program("7")},
                  {"doors-sceptic", {}, {}, pairs},
                  {"doors-sceptic", {}, {}, {{"A", {{0, 1}, {}}}}},
                  {"doors-sceptic", {{"trials", "20"}}, {}, {{"A", {{666'666'666'666, 1'000'000'000'000}, {}}}}},
                  {"doors-class", {{"host", "ignorant"}}, {}, pairs},
                  {"doors-class", {{"host", "devil"}, {"doors", "1000"}, {"cars", "9"}, {"opened", "20"}}},
                  {"doors-class", {{"host", "biased"}, {"bias", "9/10"}, {"priors", "1/2,3/10,1/5"}}},
                  {"doors-class", {{"doors", "100"}}, {}, {{"A", {{666'666'666'666, 1'000'000'000'000}, {}}}}},
                  {"dice-class", {}, {}, pairs},
                  {"dice-class", {{"set:DICE", "1"}}},
                  {"dice-class", {{"set:DICE", "12"}}, {}, pairs},
                  {"streaks-class", {{"set:TOSSES", "200"}}, {}, singles},
                  {"streaks-explain", {{"run-length", "10"}}},
                  {"galton-class", {{"set:RIGHT", "0.9"}}, {}, pairs},
                  {"medical-test-class", {}, {}, singles},
                  {"prisoners-class", {}, {}, singles}});
}

}  // namespace monty::testing
