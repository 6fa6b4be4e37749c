// The teaching window's half of the presenter's view: it says where the lesson stands, and makes the presses that a
// window of notes passes on. A student's lesson is never shown there.
#pragma once

#include <optional>

#include "app/session/lessons/lessons.h"
#include "app/session/stage_control.h"
#include "app/storage/notes_channel.h"

namespace monty {

class Presenter {
 public:
  Presenter(Storage& storage, Lessons& lessons, StageControl& stage)
      : channel_(storage), lessons_(lessons), stage_(stage) {}
  ~Presenter() { withdraw(); }
  Presenter(const Presenter&) = delete;
  Presenter& operator=(const Presenter&) = delete;

  bool is_teaching() const { return lessons_.running().step() && !lessons_.running().is_alone(); }
  /// Says whether a press has come.
  bool advance();
  /// The same, and speaks up again if another window's lesson took this one's place and has since ended.
  void catch_up();

 private:
  void withdraw();

  NotesChannel channel_;
  Lessons& lessons_;
  StageControl& stage_;
  LessonFile plan_;  ///< Whose text `showing_` has
  std::optional<LessonShowing> showing_;
  bool is_written_ = false;
};

}  // namespace monty
