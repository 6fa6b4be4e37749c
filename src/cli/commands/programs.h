// Experiments written in Python, at the command line.
#pragma once

#include <functional>
#include <string>

#include "cli/command.h"
#include "python/python.h"

namespace monty::cli {

/// The text of a .py file, decoded as `--encoding` asks.
std::string read_source(const std::string& file, const Settings& settings);

/// Does the work. If a trial of the program in these settings fails, the error also tells what that trial drew.
void telling_draws(const Settings& settings, const std::function<void()>& work);

/// On stderr: the place and the message, and under them the source line with a caret.
void note_problem(const python::Problem& problem);

}  // namespace monty::cli
