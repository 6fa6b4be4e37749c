#include "activities/topic.h"

#include <cstdlib>

#include "core/messages.h"

namespace monty {

namespace staged {
StageKind galton_stage();
}  // namespace staged

namespace {

/// An odd number of rows has two middle bins.
bool lands_in_middle(std::int64_t steps, const python::Experiment& program) {
  return std::abs(2 * steps - parameter_of(program, "ROWS").whole) <= 1;
}

bool lands_at_edge(std::int64_t steps, const python::Experiment& program) {
  return steps == 0 || steps == parameter_of(program, "ROWS").whole;
}

}  // namespace

Topic galton_topic() {
  return staged_topic(
      {.id = "galton",
       .noun = {translatable_plural("{count} ball", "{count} balls"), translatable("balls")},
       .card = {.idea = Idea::adding_up,
                .question = translatable("Where do the balls pile up?"),
                .art = {"card-galton"},
                .shows_answer = true},
       .ballot = {{{"left", translatable("On the left")},
                   {"middle", translatable("In the middle")},
                   {"right", translatable("On the right")},
                   {"even", translatable("Evenly spread")}}},
       .stage = staged::galton_stage(),
       .pooling = {.events = {{{"middle", translatable("Middle"), translatable("In the middle"), "centre center"},
                               lands_in_middle},
                              {{"edge", translatable("Edge"), translatable("At either edge"), "edges"}, lands_at_edge}},
                   .finding = translatable_plural(
                       "In one group, {middle} of balls landed in the middle and {edge} at an edge",
                       "Across {count} groups, {middle} of balls landed in the middle and {edge} at an edge"),
                   .instructions =
                       {{"die", translatable("Drop 20 balls through the pegs.")},
                        {"tally",
                         translatable(
                             "Count those in the middle bin (or the middle two), and those in the two outermost.")}}},
       .sampled = {.ball = translatable("Each ball is one sample's mean steps to the right."),
                   .axis = translatable("Mean steps to the right, in each sample")}});
}

}  // namespace monty
