// Reads the command line against the commands' descriptions.
#pragma once

#include "cli/command.h"

namespace monty::cli {

enum class Wish { run, help, version };

struct Request {
  Wish wish = Wish::run;
  std::string name;  ///< Of a command or, for help, of a family such as "simulate"
  Call call;
};

/// Throws `InputError` for bad usage. The values of options are left for the command to read.
Request parse(std::vector<std::string> arguments);

/// The part of that which reads the words after the command's name.
Call read_call(const Command& command, const std::vector<std::string>& arguments);

}  // namespace monty::cli
