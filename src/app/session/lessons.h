// Which lesson is running, the teacher's edits to it, and lessons that come in as files and links.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/session/notices.h"
#include "app/session/opened_lesson.h"
#include "app/storage/lesson_shelf.h"
#include "classroom/kept_answers.h"
#include "lab/lab.h"
#include "lesson/lesson.h"

namespace monty {

class Lessons {
 public:
  Lessons(Lab& lab, Store& store, Notices& notices)
      : lab_(lab), notices_(notices), shelf_(store), lesson_(lab), answers_(store) {}

  Lesson& running() { return lesson_; }
  const Lesson& running() const { return lesson_; }
  const LessonShelf& shelf() const { return shelf_; }

  /// Starts the lesson that a move asks for, and hands any other move to `Lesson::apply`.
  void apply(const Move& move);
  void open(OpenedLesson opened);
  /// Puts it on the shelf as a lesson of the teacher's own, and starts it.
  void create(LessonFile lesson) { start(shelf_.create(std::move(lesson))); }
  /// Follows the edits of other windows.
  void catch_up();

  /// These two say whether the change went through. The running lesson follows it, and the stage stays as it is.
  bool change_shelf(const std::function<void(LessonShelf&)>& change);
  bool edit(const std::function<void(LessonFile&)>& edit);

  /// The teacher's lesson, for a student at home.
  Link link_for_home() const;
  /// The link to the lesson that a student is working through.
  const std::string& home_address() const { return home_address_; }

  /// Stores a student's answers, and returns what `resume` needs: the lesson, its place and the class's votes.
  Settings keep();
  void resume(Settings session);

 private:
  void start(const std::string& name);
  /// Says whether it carries on from an earlier visit.
  bool start_at_home(OpenedLesson opened);
  /// The scene's own move for a clicker's press, where no lesson should take the press: it turns an explanation's page
  /// or starts a run. Empty text means that the press does nothing.
  std::optional<std::string> clicker_move(bool goes_on) const;

  Lab& lab_;
  Notices& notices_;
  LessonShelf shelf_;
  Lesson lesson_;
  KeptAnswers answers_;
  Link home_lesson_;          ///< A student's: its text, and the name of one that is built in
  std::string home_address_;  ///< The same, packed
};

}  // namespace monty
