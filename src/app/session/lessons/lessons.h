// Which lesson is running, the teacher's edits to it, and lessons that come in as files and links.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/session/classes/classes.h"
#include "app/session/lessons/opened_lesson.h"
#include "app/session/notices.h"
#include "app/storage/lesson_shelf.h"
#include "classroom/kept_answers.h"
#include "lab/lab.h"
#include "lesson/home_lesson.h"
#include "lesson/lesson.h"

namespace monty {

/// The session has the lesson by its name, and a student's whole as well.
inline constexpr Setting lesson_key{"lesson"};
inline constexpr Setting home_lesson_key{"lesson-text"};

class Lessons {
 public:
  Lessons(Lab& lab, Store& store, Notices& notices, Classes& classes)
      : lab_(lab), store_(store), notices_(notices), classes_(classes), shelf_(store), lesson_(lab), answers_(store) {}

  /// A student's while there is one, and otherwise the teacher's.
  Lesson& running() { return home_ ? home_->lesson() : lesson_; }
  const Lesson& running() const { return home_ ? home_->lesson() : lesson_; }
  const LessonShelf& shelf() const { return shelf_; }

  /// Starts the lesson that a move asks for, and hands any other move to `Lesson::apply`.
  void apply(const Move& move);
  void open(OpenedLesson opened);
  /// Puts it on the shelf as a lesson of the teacher's own, and starts it.
  void create(LessonFile lesson) {
    shelf_.create(std::move(lesson));
    start_open_lesson();
  }
  /// Follows the edits of other windows.
  void catch_up();

  /// These two say whether the change went through. The running lesson follows it, and the stage stays as it is.
  bool change_shelf(const std::function<void(LessonShelf&)>& change);
  bool edit(const std::function<void(LessonFile&)>& edit);

  /// The teacher's lesson, for a student at home.
  Link link_for_home(bool reveals_votes = true) const;
  /// Null unless this is a student's window.
  HomeLesson* at_home() { return home_ ? &*home_ : nullptr; }
  const HomeLesson* at_home() const { return home_ ? &*home_ : nullptr; }
  /// Follows a link for home as a new student would, and keeps nothing of it.
  void preview(const Link& link);
  bool is_previewing() const { return is_previewing_; }
  /// Whether a teacher's lesson has been set aside for a student's.
  bool has_class_waiting() const { return waiting_lab_.has_value(); }
  /// The stage of that lesson, or else the one in sight.
  const Lab& teachers_lab() const { return waiting_lab_ ? *waiting_lab_ : lab_; }
  /// Ends a student's lesson, if there is one, and brings back what it set aside.
  void leave_home();
  /// The link to the lesson that a student is working through.
  const std::string& home_address() const { return home_address_; }

  /// Stores a student's answers, and returns what `resume` needs: the lesson and its place.
  Settings keep();
  void resume(Settings session);

 private:
  /// Over a class's results, it waits to hear whose they are.
  void start(const std::string& name);
  void start_open_lesson() { lesson_.start(taught(shelf_.current().lesson)); }
  void apply_at_home(const Move& move);
  void enter_home(LessonFile plan, bool is_preview);
  /// Says whether it carries on from an earlier visit.
  bool start_at_home(const OpenedLesson& opened);
  /// The scene's own move for a clicker's press, where no lesson should take the press: it turns an explanation's page
  /// or starts a run. Empty text means that the press does nothing.
  std::optional<std::string> clicker_move(bool goes_on) const;

  Lab& lab_;
  Store& store_;
  Notices& notices_;
  Classes& classes_;
  LessonShelf shelf_;
  Lesson lesson_;
  std::optional<HomeLesson> home_;
  std::optional<Lab> waiting_lab_;
  bool is_previewing_ = false;
  KeptAnswers answers_;
  Link home_link_;            ///< A student's: its text, and the name of one that is built in
  std::string home_address_;  ///< The same, packed
};

}  // namespace monty
