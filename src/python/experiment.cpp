#include "python/analysis/trial_function.h"
#include "python/compile/top_level.h"

namespace monty::python {

Experiment::Experiment(std::string_view source, const Options& options) {
  std::string text;
  try {
    text = normalised(source);
    Node file = parse_file(text);
    const std::string function = choose_trial(file, options.function);
    spell_out_losses(file, function);
    program_ = build(text, file, {function, options.set});
  } catch (const Fault& fault) {
    throw ProgramError(problem_of(text, fault));
  }
}

const std::string& Experiment::source() const { return program_->source; }
std::string Experiment::title() const { return translated(program_->title); }
const std::string& Experiment::function() const { return program_->function_name; }
const std::vector<std::string>& Experiment::functions() const { return program_->function_names; }
const std::vector<Parameter>& Experiment::parameters() const { return program_->parameters; }

}  // namespace monty::python
