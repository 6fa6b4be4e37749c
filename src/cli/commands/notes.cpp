// The presenter's view, in a window of its own.
#include "app/launch.h"
#include "app/session/lessons/notes_reader.h"
#include "cli/command.h"
#include "cli/commands/lessons.h"

namespace monty::cli {
namespace {

Status open_notes(const Call& call) {
  if (call.operands.size() > 1) throw InputError("name one lesson, or none to follow the one that is being taught");
  run_window({.link = call.operands.empty() ? following_notes_link
                                            : notes_link({"", load_lesson(call.operands.front(), call.settings)})});
  return success;
}

}  // namespace

Command notes_command() {
  return {.name = "notes",
          .summary = "Show the teacher's notes in a window that follows the lesson in another",
          .example = "monty notes",
          .operands = {{"LESSON", "A built-in lesson or a file, to step through by hand instead", "", true, true}},
          .options = {&option::encoding},
          .run = open_notes};
}

}  // namespace monty::cli
