// Further states of the lesson's own scenes: every one that a built-in lesson shows, and the fullest that a file can.
#pragma once

#include "lab/catalogue.h"
#include "lesson/lesson_steps.h"

namespace monty::testing {

inline void add_lesson_boards(std::vector<Recipe>& recipes) {
  for (const NamedLesson& each : built_in_lessons()) {
    for (std::size_t step = 0; step < each.lesson.steps.size(); ++step) {
      if (find_scene(each.lesson.steps[step].scene).topic != nullptr) continue;
      recipes.push_back(step_recipe(each.lesson, step));
      if (recipes.back().scene != "vote-again") continue;
      const std::string rest = poll_of(each.lesson, step)->choices.size() == 3 ? "" : ",0";
      recipes.back().settings.set("before", "5,8,15" + rest);
      recipes.back().settings.set("hands", "124,1,3" + rest);
    }
  }
  recipes.push_back(
      {"vote", {{"ask", "Which face?"}, {"choices", "One;Two;Three;Four;Five;Six"}, {"hands", "1,2,3,4,5,60"}}});
  recipes.push_back({"vote-again", {{"alone", ""}, {"before", "0,1,0"}, {"hands", "0,1,0"}}});
  recipes.push_back({"question", {{"alone", ""}, {"reply", "They even out."}}});
}

}  // namespace monty::testing
