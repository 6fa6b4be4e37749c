// The stage of prisoners.
#include "scenes/unit/stage.h"

namespace monty::unit {

StageKind prisoners_stage() {
  return {.name = "prisoners",
          .ballot = {"prisoners",
                     {{"low", "Less than half", &Theme::staying},
                      {"middle", "Half", &Theme::third},
                      {"high", "More than half", &Theme::switching}},
                     "use three counts up to 9999, one for each answer: 5,8,15"},
          .make = construct_stage<Stage>};
}

}  // namespace monty::unit
