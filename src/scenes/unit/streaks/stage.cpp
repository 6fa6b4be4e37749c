// The stage of streaks.
#include "scenes/unit/stage.h"

namespace monty::unit {

StageKind streaks_stage() {
  return {.name = "streaks",
          .ballot = {"streaks",
                     {{"low", "A low one", &Theme::staying},
                      {"middle", "A middle one", &Theme::third},
                      {"high", "A high one", &Theme::switching}},
                     "use three counts up to 9999, one for each answer: 5,8,15"},
          .make = construct_stage<Stage>};
}

}  // namespace monty::unit
