#include "activities/topic.h"

#include <cstdlib>

#include "activities/pool/usual_events.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "topics/galton/view/board.h"

namespace monty {

namespace staged {
StageKind galton_stage();
}  // namespace staged

namespace {

ClassPlan middle_against_edge(std::int64_t rows) {
  return {.events = {{{"middle", translatable("Middle"), translatable("In the middle"), "centre center"},
                      [rows](std::int64_t steps) { return std::abs(2 * steps - rows) <= 1; }},
                     {{"edge", translatable("Edge"), translatable("At either edge"), "edges"},
                      [rows](std::int64_t steps) { return steps == 0 || steps == rows; }}},
          .finding = translatable_plural(
              "In one group, {middle} of balls landed in the middle and {edge} at an edge",
              "Across {count} groups, {middle} of balls landed in the middle and {edge} at an edge"),
          .instructions = {{"tally", rows % 2 == 0
                                         ? tr("Count those in the middle bin, and those in the two outermost.")
                                         : tr("Count those in the middle two bins, and those in the two outermost.")}}};
}

ClassPlan left_against_right(std::int64_t rows) {
  return {
      .events = {{{"left", translatable("Left half"), translatable("On the left")},
                  [rows](std::int64_t steps) { return 2 * steps < rows; }},
                 {{"right", translatable("Right half"), translatable("On the right")},
                  [rows](std::int64_t steps) { return 2 * steps > rows; }}},
      .finding =
          translatable_plural("In one group, {left} of balls landed on the left and {right} on the right",
                              "Across {count} groups, {left} of balls landed on the left and {right} on the right"),
      .instructions = {{"tally", tr("Count those that land left of the middle, and those that land right of it.")}}};
}

/// The class counts the place that wins the vote, and another to set against it.
ClassPlan counting_balls(const staged::Setup& setup) {
  const int rows = setup.whole("ROWS");
  const double right = setup.real("RIGHT");
  const bool is_usual = staged::galton::piles_in_middle(rows, right) || setup.settings.has(usual_events);
  ClassPlan plan = is_usual ? middle_against_edge(rows) : left_against_right(rows);
  plan.instructions.insert(
      plan.instructions.begin(),
      {"die", trn("Drop 20 balls through {count} row of pegs.", "Drop 20 balls through {count} rows of pegs.", rows)});
  plan.rule =
      trn("{count} row of pegs, where a ball goes right with a chance of {chance}",
          "{count} rows of pegs. At each, a ball goes right with a chance of {chance}", rows, precise_percent(right));
  return plan;
}

}  // namespace

Topic galton_topic() {
  staged::StageKind stage = staged::galton_stage();
  stage.rules = {&usual_events};
  return staged_topic({.id = "galton",
                       .noun = {translatable_plural("{count} ball", "{count} balls"), translatable("balls")},
                       .card = {.idea = Idea::adding_up,
                                .question = translatable("Where do the balls pile up?"),
                                .art = {"card-galton"},
                                .shows_answer = true},
                       .ballot = {{{"left", translatable("On the left")},
                                   {"middle", translatable("In the middle")},
                                   {"right", translatable("On the right")},
                                   {"even", translatable("Evenly spread")}}},
                       .stage = stage,
                       .pooling = {.plan = counting_balls},
                       .sampled = {.ball = translatable("Each ball is one sample's mean steps to the right."),
                                   .axis = translatable("Mean steps to the right, in each sample")}});
}

}  // namespace monty
