// Two targets for a fuzzer. Any bytes will do. Each throws `std::logic_error` if a promise is broken.
#pragma once

#include <stdexcept>
#include <string_view>

#include "python/python.h"
#include "python/syntax/tokens.h"

namespace monty::python {

inline void promise(bool kept, const char* what) {
  if (!kept) throw std::logic_error(what);
}

/// Any text is cut into tokens, and is either compiled or refused in one line.
inline void fuzz_parser(std::string_view bytes) {
  std::uint32_t reached = 0;
  for (const Token token : tokens(bytes)) {
    promise(reached <= token.begin && token.begin < token.end && token.end <= bytes.size(), "tokens are in order");
    reached = token.end;
  }
  try {
    const Experiment experiment(bytes);
  } catch (const ProgramError& error) {
    promise(error.problem.text().find('\n') == std::string::npos, "a message is one line");
    promise(error.problem.excerpt().empty() == (error.problem.line == 0), "a line has its excerpt");
  }
}

/// Whatever compiles can be sampled, replayed, solved and drawn as a tree, and these agree.
inline void fuzz_machine(std::string_view bytes) {
  constexpr std::uint64_t work = millisecond_of_work;
  try {
    const Experiment experiment(bytes);
    tree(experiment);
    Solver solver(experiment);
    const bool solved = solver.advance(3 * work) && solver.solution().status == Solution::Status::solved;
    Replayer replayer(experiment, Seed{1}, 0);
    if (!replayer.advance(work)) return;
    const Replay& played = replayer.replay();
    promise(!solved || !played.problem || played.draws_made > 100, "no trial fails in a program that was solved");
    Sampler sampler(experiment, Seed{1}, 0, 1);
    if (!sampler.advance(2 * work) || played.problem || played.outcome.type == Datum::Type::none) return;
    promise(sampler.frequencies().outcomes().contains(played.outcome), "a replay is the trial that was counted");
    promise(!solved || solver.solution().chance_of(played.outcome) > 0, "the solver knows every outcome");
  } catch (const ProgramError&) {
    return;
  }
}

}  // namespace monty::python
