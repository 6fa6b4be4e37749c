// One student's way through a lesson at home. It keeps to the lesson, and no answer changes once it has been given
// away.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lesson/lesson.h"

namespace monty {

class HomeLesson {
 public:
  /// Shows the first step of a plan that `for_home` has made. The lab must outlive it.
  HomeLesson(Lab& lab, LessonFile plan);

  Lesson& lesson() { return lesson_; }
  const Lesson& lesson() const { return lesson_; }
  std::size_t step() const { return static_cast<std::size_t>(lesson_.step().value()); }

  /// What to tell the student, if the move cannot be made now.
  std::optional<std::string> objection(const Move& move) const;
  /// A move with an `objection` does nothing.
  void apply(const Move& move);
  void jump(std::size_t step);
  /// As a new student, with no answers and no name.
  void start_again();

  /// Whether the move is Next, or a scene's own way on, which never leads out of the lesson.
  static bool goes_on(const Move& move);
  bool next_reveals() const;
  /// What to tell the student, if this step was to show an answer and has to wait.
  std::optional<std::string> why_held_back() const;
  /// Whether all that is left is to hand in.
  bool is_at_end() const;
  bool is_fixed(std::size_t step) const { return fixed_.contains(answer_id(lesson_.plan().steps[step])); }
  /// The same until the student starts again.
  const std::string& sitting() const { return sitting_; }

  /// The place and the answers, and which of those are fixed.
  Settings saved() const;
  /// Says whether it had anything to take up: an answer, or a place beyond the start.
  bool restore(const Settings& saved);
  /// Takes only the answers that are fixed there, as by another tab.
  void take_fixed(const Settings& saved);

  std::string name;  ///< It is not kept, since school computers are shared

 private:
  /// The steps whose answers a Reveal at this one gives away.
  std::vector<std::size_t> given_away_at(std::size_t step) const;
  /// The first of them with no answer, for which Reveal waits.
  std::optional<std::size_t> awaited_at(std::size_t step) const;
  bool is_vote_waiting() const;
  /// Takes back a Reveal that has come too soon, or fixes the answers that it gives away.
  void settle();
  void fix(std::size_t step);
  /// The plan, with `board::fixed` on the questions that are.
  LessonFile marked_plan() const;

  Lab& lab_;
  Lesson lesson_;
  std::map<std::string, std::string> fixed_;  ///< The choice's id or the student's words, by the answer's
  std::string sitting_;
};

}  // namespace monty
