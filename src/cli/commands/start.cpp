// `monty` with no command: the doors, in the window or else in the terminal.
#include "app/launch.h"
#include "cli/command.h"
#include "cli/commands/figures.h"
#include "cli/own_pictures.h"
#include "cli/terminal.h"
#include "core/platform.h"
#include "topics/doors/model/rules.h"

namespace monty::cli {
namespace {

Status start(const Call& call) {
  try {
    if (platform::has_display()) {
      open_window("doors-play", call.settings, call.settings.values().empty());
      return success;
    }
  } catch (const NoDisplay&) {
    // A display that cannot be reached is as good as none.
  }
  doors::read_rules(call.settings);
  note("there is no display, so here is the game in the terminal; `monty render` draws figures without one");
  return find_command("play doors")->run(call);
}

}  // namespace

Command window_command() {
  return {.summary = "Monty is a probability lab for the classroom. With no command it opens the window",
          .example = "monty simulate doors --trials 1e6",
          .options = doors::rule_settings() + picture_options(),
          .run = start};
}

}  // namespace monty::cli
