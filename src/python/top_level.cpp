#include "python/top_level.h"

#include <algorithm>

#include "core/text.h"
#include "python/compiler.h"
#include "python/machine.h"
#include "python/parameters.h"

namespace monty::python {
namespace {

using Usages = std::map<std::string, Usage>;

Usages function_usages(const Node& file) {
  Usages usages;
  for (const Node& statement : file.parts) {
    if (statement.form == Form::function) usages[statement.text] = usage_within(statement);
  }
  return usages;
}

Names reached(const Usages& functions, Names names) {
  for (std::vector<std::string> waiting(names.begin(), names.end()); !waiting.empty();) {
    const auto function = functions.find(waiting.back());
    waiting.pop_back();
    if (function == functions.end()) continue;
    for (const auto& [name, at] : function->second.reads) {
      if (!is_local(function->second, name) && names.insert(name).second) waiting.push_back(name);
    }
  }
  return names;
}

bool needs_no_arguments(const Node& function) {
  return std::ranges::all_of(function[0].parts, [](const Node& one) { return one.form != Form::parameter || one[0]; });
}

void choose_function(Program& program, const Node& file, const std::string& asked) {
  std::vector<std::string>& names = program.function_names;
  Names listed_already;
  std::for_each(file.parts.rbegin(), file.parts.rend(), [&](const Node& statement) {
    const bool last = statement.form == Form::function && listed_already.insert(statement.text).second;
    if (last && needs_no_arguments(statement)) names.push_back(statement.text);
  });
  std::ranges::reverse(names);
  const std::string wanted = asked.empty() ? "trial" : asked;
  const Node* found = definition_of(file, wanted);
  if (found != nullptr && !needs_no_arguments(*found)) {
    fail_at(found->begin, "{} needs arguments, and Monty has none to give. Give each a default, as in n=3.", wanted);
  }
  if (found == nullptr && names.empty()) {
    fail("There is no function to play one trial. Write def trial(): with the trial under it, and return its outcome.");
  }
  if (found == nullptr && !asked.empty())
    fail("There is no function {}. Choose {}.", quote(asked), listed(names, "or"));
  if (found == nullptr && names.size() > 1) {
    fail("Which function plays one trial: {}? Choose one with --function, or call it trial.", listed(names, "or"));
  }
  program.function_name = found != nullptr ? wanted : names[0];
}

std::string title_of(const Node& file) {
  if (file.parts.empty() || file[0].form != Form::evaluate || file[0][0].form != Form::string) return {};
  const std::string_view text = trim(file[0][0].text);
  return std::string(trim(text.substr(0, text.find('\n'))));
}

/// Runs the top level's statements one by one. One that is left out, or fails, *spoils* the variables that it might
/// have changed: they lose their values, so that a trial which needs them is refused rather than given wrong ones.
class TopLevel {
 public:
  TopLevel(Program& program, const Node& file, const Options& options, Names peers)
      : program_(program),
        file_(file),
        machine_(program, Machine::Mode::watching),
        module_(program, machine_.context.heap, file),
        functions_(function_usages(file)),
        players_(std::move(peers)),
        parameters_(program, options) {
    players_.insert(program.function_name);
    needed_ = reached(functions_, {program.function_name});
    for (const std::string& name : needed_) written_by_trial_.merge(globals_written_by(name));
  }

  void build() {
    std::vector<std::uint32_t> compiled;
    compiled.reserve(file_.parts.size());
    for (const Node& statement : file_.parts) compiled.push_back(compile_top_level(module_, statement));
    compile_trial();
    machine_.prepare(module_.registers);
    machine_.context.heap.crowded = ~std::uint64_t{0};
    for (std::size_t at = 0; at < compiled.size(); ++at) take(file_[at], compiled[at]);
    for (const auto& [name, global] : module_.globals) parameters_.supply(name, value_at(name), machine_.context.heap);
    parameters_.check_all_set(module_.usage.assigns);
    check_needs();

    for (Instruction& instruction : program_.code) {
      const bool global = instruction.op == Op::check && instruction.a < module_.globals.size();
      if (global && machine_.registers[instruction.a].given()) instruction = {Op::skip};
    }
    close_up(program_);
    program_.registers = static_cast<std::uint32_t>(machine_.registers.size());
    program_.image = machine_.image();
  }

 private:
  Value& value_at(const std::string& name) { return machine_.registers[module_.globals.at(name).where]; }

  void compile_trial() {
    const Node& definition = *definition_of(file_, program_.function_name);
    const Module::Global& global = module_.globals.at(program_.function_name);
    program_.trial = global.function;
    if (global.definition != nullptr && definition[0].parts.empty()) return;
    const auto node = [&](Form form, std::vector<Node> parts) {
      return Node{form, definition.begin, definition.begin, definition.text, std::move(parts)};
    };
    program_.trial = compile_top_level(module_, node(Form::give, {node(Form::call, {node(Form::name, {})})}));
  }

  Names globals_written_by(const std::string& function) const {
    Names written;
    const auto found = functions_.find(function);
    if (found == functions_.end()) return written;
    for (const Names* names : {&found->second.assigns, &found->second.changes}) {
      for (const std::string& name : *names) {
        if (!is_local(found->second, name)) written.insert(name);
      }
    }
    return written;
  }

  void take(const Node& statement, std::uint32_t function) {
    const Usage usage = usage_of(statement);
    const int line = lines_ += static_cast<int>(std::count(
        program_.source.begin() + counted_to_, program_.source.begin() + std::max(statement.begin, counted_to_), '\n'));
    counted_to_ = std::max(statement.begin, counted_to_);
    const auto explain = [&](const std::string& name, Fault::Cause cause, std::string_view words,
                             std::string_view detail = {}) {
      program_.faults[module_.globals.at(name).missing] = {fmt::format(fmt::runtime(words), name, line, detail), cause};
    };
    Names used;
    for (const auto& read : usage.reads) used.insert(read.first);
    const bool defines =
        statement.form == Form::function || (statement.form == Form::assign && statement[0].form == Form::function);
    used = defines ? Names{} : reached(functions_, std::move(used));
    const bool draws = std::ranges::any_of(usage.reads, [&](const auto& read) {
      const auto import = module_.usage.imports.find(read.first);
      return import != module_.usage.imports.end() && import->second.starts_with("random");
    });
    constexpr std::string_view drawn_once =
        "{0} is drawn on line {1}, outside the function, so each trial would not draw its own. Move that draw into the "
        "function.";

    if (statement.form == Form::branch && usage_of(statement[0]).reads.contains("__name__")) {
      for (const std::string& name : usage.assigns) {
        if (value_at(name).given()) continue;
        explain(name, Fault::Cause::missing,
                "{0} gets its value under the if on line {1}, which Monty does not run. Give it one above that.");
      }
      return;
    }
    if (std::ranges::any_of(players_, [&](const std::string& name) { return used.contains(name); })) {
      for (const std::string& name : spoil(usage, used, true)) {
        explain(name, draws ? Fault::Cause::chance : Fault::Cause::missing,
                draws ? drawn_once
                      : "{0} is changed by the simulation on line {1}, which Monty does not run. Set it only at the "
                        "top of the file.");
      }
      return;
    }
    const std::optional<Fault> fault = run(function);
    if (!fault)
      return parameters_.note(
          statement, line, [&](const std::string& name) -> Value& { return value_at(name); }, machine_.context.heap);
    for (const std::string& name : spoil(usage, used, false)) {
      if (fault->cause == Fault::Cause::missing || (fault->cause == Fault::Cause::chance && !fault->message.empty())) {
        program_.faults[module_.globals.at(name).missing] = {fault->message, fault->cause};
      } else if (fault->cause == Fault::Cause::chance) {
        explain(name, fault->cause, drawn_once);
      } else if (used.contains("input")) {
        explain(name, Fault::Cause::missing,
                "{0} comes from input on line {1}, and Monty types nothing. Write a constant there, or set {0} as a "
                "parameter.");
      } else {
        program_.faults[module_.globals.at(name).missing] = *fault;
      }
    }
    for (const std::string& name : usage.assigns) parameters_.supply(name, value_at(name), machine_.context.heap);
  }

  std::optional<Fault> run(std::uint32_t function) {
    if (program_.functions[function].refusal) return program_.functions[function].refusal;
    // The whole top level has a trial's steps, and after that each statement has a few.
    Heap& heap = machine_.context.heap;
    heap.ticks_left = std::max<std::int64_t>(heap.ticks_left, 200 * ticks_per_step);
    try {
      machine_.enter(function);
      std::int64_t ticks = ticks_in(all_the_work);
      if (machine_.run(ticks) == Machine::Stop::draw) return Fault{"", Fault::Cause::chance};
    } catch (const Fault& fault) {
      return fault;
    }
    return {};
  }

  /// A statement that `simulates` plays trials. What it does to its counters, and the trials to their globals, is
  /// undone by each trial's starting afresh.
  Names spoil(const Usage& usage, const Names& used, bool simulates) {
    Names assigned;
    Names changed;
    Names passed;
    bool changes_arguments = false;
    const auto gather = [&](const Usage& from, bool in_function) {
      for (const std::string& name : from.passes) {
        if (!(in_function && is_local(from, name))) passed.insert(name);
      }
      for (const std::string& name : from.assigns) {
        const bool counter =
            simulates && !from.calculates.contains(name) && module_.globals.contains(name) && value_at(name).given();
        if (!(in_function && is_local(from, name)) && !counter) assigned.insert(name);
      }
      for (const std::string& name : from.changes) {
        if (!(in_function && is_local(from, name))) changed.insert(name);
      }
    };
    gather(usage, false);
    const Names playing = simulates ? reached(functions_, players_) : Names{};
    for (const std::string& name : used) {
      const auto function = functions_.find(name);
      if (function == functions_.end() || playing.contains(name)) continue;
      for (const Node& parameter : (*definition_of(file_, name))[0].parts) {
        changes_arguments = changes_arguments || function->second.changes.contains(parameter.text);
      }
      // What is passed to a function with a built-in's name goes unnoted, so it might be anything.
      if (is_builtin(name)) passed.insert(used.begin(), used.end());
      const auto also_by_trial = [&](const std::string& written) { return written_by_trial_.contains(written); };
      const bool another_trial = function->second.gives_value && !needed_.contains(name) &&
                                 needs_no_arguments(*definition_of(file_, name)) &&
                                 std::ranges::all_of(globals_written_by(name), also_by_trial);
      if (!another_trial) gather(function->second, true);
    }
    if (changes_arguments) changed.merge(passed);
    std::vector<std::int64_t> objects;
    for (const std::string& name : changed) {
      const Kind kind = module_.globals.contains(name) ? value_at(name).kind : Kind::none;
      if (kind >= Kind::list && kind <= Kind::dict) objects.push_back(value_at(name).bits);
    }
    // Under any name.
    for (auto global = module_.globals.begin(); !objects.empty() && global != module_.globals.end(); ++global) {
      const Value value = value_at(global->first);
      if (value.is_object() && std::ranges::count(objects, value.bits) > 0) assigned.insert(global->first);
    }
    std::erase_if(assigned,
                  [&](const std::string& name) { return !module_.globals.contains(name) || parameters_.is_set(name); });
    for (const std::string& name : assigned) value_at(name) = {};
    return assigned;
  }

  /// Refuses at once, rather than in some trial, what the trial can reach and Monty cannot run.
  void check_needs() {
    std::optional<Fault> first;
    const auto consider = [&](Fault fault, std::uint32_t at) {
      if (fault.at == nowhere) fault.at = at;
      if (!first || fault.at < first->at) first = std::move(fault);
    };
    const auto missing = [&](const std::string& name) { return program_.faults[module_.globals.at(name).missing]; };
    if (!value_at(program_.function_name).given())
      consider(missing(program_.function_name), definition_of(file_, program_.function_name)->begin);
    for (const std::string& name : needed_) {
      const auto function = functions_.find(name);
      if (function == functions_.end()) continue;
      if (const Value value = value_at(name);
          value.kind == Kind::function && program_.functions[value->flavour].refusal) {
        consider(*program_.functions[value->flavour].refusal, 0);
      }
      const Usage& usage = function->second;
      for (const auto& [read, at] : usage.reads) {
        if (is_local(usage, read) || usage.imports.contains(read) || !module_.globals.contains(read)) continue;
        if (!value_at(read).given() && !module_.globals.at(read).changing) consider(missing(read), at);
      }
    }
    if (first) throw Fault(*first);
  }

  Program& program_;
  const Node& file_;
  Machine machine_;
  Module module_;
  const Usages functions_;
  Names players_, needed_, written_by_trial_;
  Parameters parameters_;
  int lines_ = 1;
  std::uint32_t counted_to_ = 0;
};

}  // namespace

std::string normalised(std::string_view source) {
  if (source.size() > most_source_bytes) refuse("This program is longer than 1 MB.");
  if (!is_utf8(source) || source.find('\0') != std::string_view::npos)
    refuse("This is not text. Save the program as UTF-8.");
  if (source.starts_with("\xef\xbb\xbf")) source.remove_prefix(3);
  std::string text;
  for (std::size_t at = 0; at < source.size(); ++at) {
    if (!source.substr(at).starts_with("\r\n")) text += source[at] == '\r' ? '\n' : source[at];
  }
  return text;
}

const Node* definition_of(const Node& file, std::string_view name) {
  const auto found = std::find_if(file.parts.rbegin(), file.parts.rend(),
                                  [&](const Node& one) { return one.is(Form::function, name); });
  return found == file.parts.rend() ? nullptr : &*found;
}

Names reached_from(const Node& file, Names names) { return reached(function_usages(file), std::move(names)); }

std::shared_ptr<const Program> build(const std::string& source, const Node& file, const Options& options, Names peers) {
  auto program = std::make_shared<Program>();
  program->source = source;
  program->title = title_of(file);
  choose_function(*program, file, options.function);
  TopLevel(*program, file, options, std::move(peers)).build();
  return program;
}

Experiment::Experiment(std::string_view source, const Options& options) {
  std::string text;
  try {
    text = normalised(source);
    program_ = build(text, parse(text), options);
  } catch (const Fault& fault) {
    throw ProgramError(problem_of(text, fault));
  }
}

const std::string& Experiment::title() const { return program_->title; }
const std::string& Experiment::function() const { return program_->function_name; }
const std::vector<std::string>& Experiment::functions() const { return program_->function_names; }
const std::vector<Parameter>& Experiment::parameters() const { return program_->parameters; }

}  // namespace monty::python
