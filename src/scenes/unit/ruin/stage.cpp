// The stage of ruin.
#include "scenes/unit/stage.h"

namespace monty::unit {

StageKind ruin_stage() {
  return {.name = "ruin",
          .ballot = {"ruin",
                     {{"low", "Less than half", &Theme::staying},
                      {"middle", "Half", &Theme::third},
                      {"high", "More than half", &Theme::switching}},
                     "use three counts up to 9999, one for each answer: 5,8,15"},
          .make = construct_stage<Stage>};
}

}  // namespace monty::unit
