// What a gradebook comes to: each student's score, and how the class answered each question.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/sheets/csv.h"
#include "homework/gradebook/gradebook.h"

namespace monty {

struct GradedAnswer {
  enum class State {
    not_asked,
    blank,
    unscored,  ///< A vote with no right choice, or a question that the teacher has left out
    to_mark,
    marked
  };

  State state = State::not_asked;
  std::string text;
  double mark = 0;
  bool counts = false;  ///< Whether it is a point of the student's `out_of`
};

struct GradedStudent {
  GradebookEntry entry;
  std::string label;                  ///< The name, with a number if another student has it too
  std::vector<GradedAnswer> answers;  ///< One for each question of the key
  double score = 0;
  int out_of = 0;
  int to_mark = 0;
  std::vector<std::string> notes;  ///< Sentences
};

/// The students who wrote the same words or made the same choice. They share a mark.
struct AnswerGroup {
  std::string text;
  std::optional<double> mark;
  std::vector<std::size_t> students;  ///< Places in `Grades::students`
  std::string identity;               ///< See `Gradebook::marks`
  bool needs_teacher = false;         ///< The key cannot judge it
};

/// The groups that gave one number, however they wrote it. It is only for counting, and is never marked as one.
struct CommonAnswer {
  std::vector<std::string> spellings;  ///< The most exact first
  std::optional<double> mark;
  std::vector<std::size_t> students;
};

struct GradedQuestion {
  std::vector<AnswerGroup> groups;   ///< The commonest first. Written ones go by name, and stay put as they are marked
  std::vector<CommonAnswer> common;  ///< The commonest first. A written question has none
  int asked = 0;
  int blank = 0;
  int right = 0;
  int to_mark = 0;
};

struct Grades {
  std::vector<GradedStudent> students;  ///< By name
  std::vector<GradedQuestion> questions;
};

/// A written question counts toward the scores once the teacher has marked an answer to it.
Grades grades_of(const Gradebook& book);

/// The right choice's words or the number, or nothing.
std::string right_answer(const KeyQuestion& question);
/// "4" or "4.5".
std::string points_text(double points);
/// "30 returns. The mean score is 71%. 12 answers are left to mark."
std::string grades_summary(const Grades& grades);
/// A row for each student, with the answer and the mark for each question.
Table grades_table(const Grades& grades);

}  // namespace monty
