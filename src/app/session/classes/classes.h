// The class and the day whose results this window shows and takes. Another window may be on another.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/session/classes/class_tables.h"
#include "app/session/notices.h"
#include "app/storage/host.h"
#include "classroom/kept_classes.h"
#include "classroom/kept_votes.h"
#include "lesson/lesson.h"

namespace monty {

class Classes {
 public:
  /// Starts on today's results of the class that was last in use.
  Classes(Host& host, Lab& lab, Store& store, Notices& notices, ClassTables& tables);

  KeptClasses& kept() { return kept_; }
  const KeptClasses& kept() const { return kept_; }
  const ClassDay& in_use() const { return in_use_; }
  /// Whether the day in use was over when it was chosen.
  bool is_looking_back() const { return !was_today_; }
  std::string today() const { return host_.today(); }
  /// The class's name, and the date unless it is today's.
  std::string label(const ClassDay& day) const;
  /// A copy, which nothing keeps.
  Classroom results(const ClassDay& day) const;
  /// The first class after this one, going round, with no results today. It has no id if a new one is needed.
  ClassDay next() const;

  /// Leaves the stage as it is. A day with no id is a new class's. Throws `InputError`, changing nothing, rather than
  /// leave results that could not be kept.
  void turn_to(ClassDay day);
  /// Shows what is stored, after files have been deleted or brought in.
  void read_again();

  /// While a student's lesson runs the class is away: its votes and answers leave the lab, and none join them.
  bool is_present() const { return votes_.has_value(); }
  void set_present(bool is_present);

  /// `start` starts the lesson with this id. It is called at once unless the class has results already, and then
  /// becomes the `waiting_lesson`.
  void before_lesson(const std::string& id, const Lesson& running, std::function<void()> start);
  /// A question for the user, which a dialog answers: whose are the results?
  std::function<void()> waiting_lesson;

  /// Call it after each frame. It writes only what has changed.
  void keep();
  /// Takes in what another window has kept. A window that was left open overnight goes on to the new day, unless it
  /// `is_in_lesson`.
  void catch_up(bool is_in_lesson);

 private:
  void open(ClassDay day, bool is_present);
  /// The day in use, or if its class has been deleted, today with the first class.
  ClassDay surviving() const;
  void tell_of_new_day(const ClassDay& before);

  Host& host_;
  Lab& lab_;
  Store& store_;
  Notices& notices_;
  ClassTables& tables_;
  KeptClasses kept_;
  ClassDay in_use_;
  bool was_today_ = true;  ///< When the day in use was opened
  std::optional<KeptVotes> votes_;
};

}  // namespace monty
