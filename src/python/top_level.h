// Reads a file's top level, as far as it needs no input and no chance, and makes a program of it.
#pragma once

#include "python/bytecode.h"
#include "python/names.h"

namespace monty::python {

/// With LF for every line end and no byte-order mark. Throws a `Fault` if it is too long or is not UTF-8.
std::string normalised(std::string_view source);

/// `file` is the tree of `source`. `peers` are functions that also play a trial, so that the statements which call
/// them are likewise taken for the student's own simulation, and left out. Throws a `Fault`.
std::shared_ptr<const Program> build(const std::string& source, const Node& file, const Options& options,
                                     Names peers = {});

/// The last top-level function of this name, or null.
const Node* definition_of(const Node& file, std::string_view name);

/// These and all the file's globals that their functions read, and that those functions read, and so on.
Names reached_from(const Node& file, Names names);

}  // namespace monty::python
