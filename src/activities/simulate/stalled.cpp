#include "activities/simulate/stalled.h"

#include <utility>

#include "core/error.h"

namespace monty {
namespace {

Recipe without_run(Recipe recipe) {
  recipe.history.reset();
  return recipe;
}

}  // namespace

Stalled::Stalled(Recipe recipe, std::string reason)
    : Scene(without_run(std::move(recipe))), reason_(std::move(reason)) {}

Change Stalled::apply(const Move& move) {
  // The lab pauses any scene that it leaves.
  if (move != "pause") throw InputError(reason_);
  return {};
}

Table Stalled::chart_data(const View& /*view*/) const { return {{"problem"}, {text_cell(reason_)}}; }

}  // namespace monty
