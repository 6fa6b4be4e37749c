#include "scenes/lesson.h"

namespace monty {

const std::vector<LessonStep>& lesson() {
  const Settings classic;
  const Settings hundred{{"doors", "100"}};
  const Settings ignorant{{"host", "ignorant"}};
  static const std::vector<LessonStep> steps{
      {"Vote", "doors-vote", classic},
      {"Play", "doors-play", classic},
      {"Pool", "doors-class", classic},
      {"Simulate", "doors-simulate", classic, false, "run"},
      {"Reveal", "doors-simulate", classic, true, "finish"},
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

int lesson_step_after(int step, std::string_view move) {
  const auto& steps = lesson();
  const auto is_alike = [&](int other) {
    return other >= 0 && other < static_cast<int>(steps.size()) && steps[other].scene == steps[step].scene &&
           steps[other].rules == steps[step].rules && steps[other].revealed == steps[step].revealed;
  };
  for (const int direction : {-1, 1}) {
    for (int other = step; is_alike(other); other += direction) {
      if (steps[other].move == move) return other;
    }
  }
  return step;
}

}  // namespace monty
