// A lesson with a question of each kind, and students' returns of it.
#pragma once

#include "homework/gradebook/return_text.h"

namespace monty::testing {

inline constexpr const char* marbles_lesson = R"(format = 1
id = "marbles"
title = "Marbles"

[[step]]
title = "Vote"
scene = "vote"
[[step.question]]
id = "likelier"
text = "A bag has 2 red marbles and 5 blue. Which is likelier?"
choices = ["Red", "Blue", "It's even"]
choice-ids = ["red", "blue", "even"]
right = 2

[[step]]
title = "The chance"
scene = "question"
[[step.question]]
id = "chance"
text = "What is the chance of red?"
number = "2/7"

[[step]]
title = "Why"
scene = "question"
[[step.question]]
id = "why"
text = "Why?"
answer = "Two of the seven are red."
)";

/// `choice` is "red" or "blue". The sitting is the name's unless it is given.
inline Return marbles_return(const std::string& name, const std::string& choice, const std::string& chance,
                             const std::string& why, const std::string& sitting = "") {
  return {
      "marbles",
      "Marbles",
      sitting.empty() ? std::to_string(std::hash<std::string>()(name)) : sitting,
      "2027-03-01 18:00:00",
      name,
      {{"likelier", "A bag has 2 red marbles and 5 blue. Which is likelier?", choice, choice == "red" ? "Red" : "Blue"},
       {"chance", "What is the chance of red?", "", chance},
       {"why", "Why?", "", why}}};
}

/// As release 8f27d20 wrote it.
inline std::string labelled_text(const Return& given) {
  std::string text = "Lesson: " + given.title + "\nName: " + given.name + '\n';
  int number = 0;
  for (const ReturnedAnswer& answer : given.answers) {
    text.append("\n").append(std::to_string(++number)).append(". ").append(answer.question).append("\n   Answer: ");
    text.append(answer.text.empty() ? "(none)" : answer.text).append("\n");
  }
  return text;
}

}  // namespace monty::testing
