// Runs a file's top level, as far as it needs no input and no chance, and makes a program of it.
#pragma once

#include "python/analysis/source_file.h"
#include "python/runtime/bytecode.h"

namespace monty::python {

/// `file` is the tree of `source`. `peers` are functions that also play a trial, so that the statements which call
/// them are likewise taken for the student's own simulation, and left out. Throws a `Fault`.
std::shared_ptr<const Program> build(const std::string& source, const Node& file, const Options& options,
                                     Names peers = {});

}  // namespace monty::python
