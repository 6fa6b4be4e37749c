// What a student hands in for a lesson at home, and the key that it is marked by.
#pragma once

#include <string>
#include <vector>

namespace monty {

/// The ids are empty in a return of release 8f27d20, which has only the words.
struct ReturnedAnswer {
  std::string question_id;
  std::string question;
  std::string choice_id;
  std::string text;  ///< The choice's words, or the student's own. Empty for no answer

  bool operator==(const ReturnedAnswer&) const = default;
};

struct Return {
  std::string lesson_id;
  std::string title;
  std::string sitting;  ///< The same until the student starts again, so that a return sent again replaces itself
  std::string sent;     ///< The time in UTC, as in ISO 8601, which tells the later of two from one sitting
  std::string name;
  std::vector<ReturnedAnswer> answers;

  bool operator==(const Return&) const = default;
};

struct KeyQuestion {
  std::string id;
  std::string text;
  bool is_again = false;  ///< It repeats an earlier vote
  std::vector<std::string> choice_ids;
  std::vector<std::string> choices;
  std::string right;  ///< The id of a choice, or with no choices a number. Empty if there is none
  std::string model_answer;

  bool is_written() const { return choices.empty() && right.empty(); }
  bool operator==(const KeyQuestion&) const = default;
};

/// The questions that a lesson asks at home, in their order.
struct AnswerKey {
  std::string lesson_id;
  std::string title;
  std::vector<KeyQuestion> questions;

  bool operator==(const AnswerKey&) const = default;
};

}  // namespace monty
