// Links that say what is on the stage, going out and coming in.
#pragma once

#include <string>
#include <string_view>

#include "app/session/editor/own_program.h"
#include "app/session/lessons/lessons.h"
#include "app/session/notices.h"
#include "app/session/stage_control.h"
#include "formats/link.h"
#include "lab/lab.h"

namespace monty {

class Links {
 public:
  Links(Lab& lab, Notices& notices, Lessons& lessons, StageControl& stage, OwnProgram& program)
      : lab_(lab), notices_(notices), lessons_(lessons), stage_(stage), program_(program) {}

  /// What a bookmark should bring back: the stage and the editor, or a student's lesson.
  std::string address() const;
  /// The stage for a class to start on, with nothing played.
  Link shared(bool shows_answers, bool keeps_seed) const;
  /// A refusal ends as a notice. It ends a student's lesson.
  void open(std::string_view text);

 private:
  /// A question's answer goes in only if it is to show.
  Link link(bool shows_answers) const;

  Lab& lab_;
  Notices& notices_;
  Lessons& lessons_;
  StageControl& stage_;
  OwnProgram& program_;
};

}  // namespace monty
