#include "scenes/doors/lesson_plan.h"

namespace monty {

const std::vector<PlannedStep>& doors_lesson() {
  const Settings classic;
  const Settings hundred{{"doors", "100"}};
  const Settings ignorant{{"host", "ignorant"}};
  static const std::vector<PlannedStep> steps{
      {"Vote", "doors-vote", classic},
      {"Play", "doors-play", classic},
      {"Pool", "doors-class", classic},
      {"Simulate", "doors-simulate", classic, false, "run"},
      {"Reveal", "doors-simulate", classic, true, "finish"},
      {"Three cases", "doors-cases", classic, true, "page 0"},
      {"Three cases", "doors-cases", classic, true, "page 1"},
      {"Three cases", "doors-cases", classic, true, "page 2"},
      {"Three cases", "doors-cases", classic, true, "page 3"},
      {"Explain", "doors-explain", classic, true, "page 0"},
      {"Explain", "doors-explain", classic, true, "page 1"},
      {"Explain", "doors-explain", classic, true, "page 2"},
      {"Explain", "doors-explain", classic, true, "page 3"},
      {"Explain", "doors-explain", classic, true, "page 4"},
      {"The tree", "doors-explain", classic, true, "page 5"},
      {"100 doors", "doors-play", hundred},
      {"100 doors", "doors-simulate", hundred, false, "run"},
      {"Reveal", "doors-simulate", hundred, true, "finish"},
      {"He doesn't know", "doors-vote", ignorant},
      {"He doesn't know", "doors-simulate", ignorant, false, "run"},
      {"Reveal", "doors-simulate", ignorant, true, "finish"},
      {"Why not?", "doors-explain", ignorant, true, "page 4"},
      {"The hosts", "doors-explain", classic, true, "page 6"},
  };
  return steps;
}

}  // namespace monty
