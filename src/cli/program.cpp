#include "cli/program.h"

#include "cli/commands/programs.h"
#include "cli/help.h"
#include "cli/parse.h"
#include "cli/terminal.h"
#include "core/error.h"
#include "core/platform.h"

namespace monty::cli {
namespace {

Status obey(std::vector<std::string> arguments) {
  const Request request = parse(std::move(arguments));
  switch (request.wish) {
    case Wish::help: print(help_text(request.name)); break;
    case Wish::version: print("monty " MONTY_VERSION "\n"); break;
    case Wish::run: return find_command(request.name)->run(request.call);
  }
  return success;
}

}  // namespace

int run_program(std::vector<std::string> arguments) {
  platform::survive_failed_writes();
  platform::exit_on_interrupt(interrupted);
  try {
    const Status status = obey(std::move(arguments));
    return platform::interrupted() ? interrupted : status;
  } catch (const Stop& stop) {
    return platform::interrupted() ? interrupted : stop.status;
  } catch (const python::ProgramError& error) {
    note_problem(error.problem);
    return bad_input;
  } catch (const InputError& error) {
    note(error.what());
    return bad_input;
  } catch (const std::bad_alloc&) {
    note("out of memory; close other programs, or ask for less");
  } catch (const std::exception& error) {
    note(error.what());
  }
  return failure;
}

}  // namespace monty::cli
