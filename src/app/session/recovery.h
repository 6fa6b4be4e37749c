// Keeps what a crash or a reload must not lose, and brings it back.
#pragma once

#include <optional>

#include "app/session/classes/classes.h"
#include "app/session/classes/student.h"
#include "app/session/editor/own_program.h"
#include "app/session/lessons/lessons.h"
#include "app/session/notices.h"
#include "app/storage/host.h"
#include "core/store.h"
#include "lab/lab.h"

namespace monty {

class Recovery {
 public:
  Recovery(Host& host, Lab& lab, Store& store, Notices& notices, Student& student, Classes& classes, Lessons& lessons,
           OwnProgram& program)
      : host_(host),
        lab_(lab),
        store_(store),
        notices_(notices),
        student_(student),
        classes_(classes),
        lessons_(lessons),
        program_(program) {}

  /// The class, the lesson and a page's stage come back only if it `shows_stage`.
  void resume(bool shows_stage);
  bool has_resumed() const { return has_resumed_; }
  /// Call it after each frame. It writes only what has changed.
  void keep();
  /// Has the next `keep` write again, since another window may have erased the file as it closed.
  void doubt_kept() { may_have_lost_session_ = kept_session_.has_value(); }
  /// After a proper goodbye, the next start is a fresh one.
  void end();

 private:
  void keep_stage(Settings& session);
  void take_former_answers(const Settings& session);
  void resume_stage(Recipe stage, const Settings& session);

  Host& host_;
  Lab& lab_;
  Store& store_;
  Notices& notices_;
  Student& student_;
  Classes& classes_;
  Lessons& lessons_;
  OwnProgram& program_;
  std::optional<Settings> kept_session_;  ///< Nothing until this window has had one to keep
  std::string kept_scene_;
  Settings kept_stage_;
  std::string kept_stage_text_;
  bool may_have_lost_session_ = false;
  bool has_resumed_ = false;
};

}  // namespace monty
