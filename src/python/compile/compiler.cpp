#include "python/compile/compiler.h"

#include <algorithm>

namespace monty::python {
namespace {

/// Marks a register as counted from the start of its function's own, which are placed once their number is known.
constexpr Register own = 1U << 31;

void find_changing(const Node& node, Names& changing) {
  if (node.form == Form::function) {
    const Usage within = usage_within(node);
    for (const std::string& name : within.globals) {
      if (within.assigns.contains(name)) changing.insert(name);
    }
  }
  for (const Node& part : node.parts) find_changing(part, changing);
}

std::uint32_t new_function(Program& program) {
  program.functions.emplace_back();
  return static_cast<std::uint32_t>(program.functions.size() - 1);
}

}  // namespace

Module::Module(Program& made, Heap& constants_heap, const Node& file)
    : program(made), heap(constants_heap), usage(usage_of(file)) {
  Names changing;
  find_changing(file, changing);
  usage.assigns.insert(changing.begin(), changing.end());
  for (const std::string& name : usage.assigns) {
    const Fault missing{tr("{variable} has no value yet. Give it one before this line needs it.", name),
                        Fault::Cause::missing};
    globals[name] = {static_cast<Register>(registers.size()), fault(missing), changing.contains(name)};
    if (changing.contains(name)) program.changing.push_back({name, globals[name].where});
    const auto builtin = find_builtin(name);
    registers.push_back(builtin ? Value{Kind::builtin, *builtin} : Value{});
  }
  std::map<std::string, int> assignments;
  for (const Node& statement : file.parts) {
    for (const std::string& name : usage_of(statement).assigns) ++assignments[name];
  }
  for (const Node& statement : file.parts) {
    const std::string& name = statement.text;
    if (statement.form != Form::function || assignments[name] != 1 || changing.contains(name) ||
        usage.imports.contains(name))
      continue;
    globals[name].definition = &statement;
    globals[name].function = new_function(program);
  }
}

Register Module::constant(Value value) {
  const auto [found, fresh] = constants.try_emplace({value.kind, value.bits}, static_cast<Register>(registers.size()));
  if (fresh) registers.push_back(value);
  return found->second;
}

Register Module::constant(std::string_view text) {
  if (const auto found = strings.find(text); found != strings.end()) return found->second;
  return strings[std::string(text)] = constant(heap.string(text));
}

std::uint32_t Module::fault(Fault fault) {
  program.faults.push_back(std::move(fault));
  return static_cast<std::uint32_t>(program.faults.size() - 1);
}

std::uint32_t compile_top_level(Module& module, const Node& statement) {
  const std::uint32_t number = new_function(module.program);
  try {
    Compiler(module, nullptr).compile(statement, number, {});
  } catch (const Fault& fault) {
    Compiler(module, nullptr).compile_refusal(fault, Node{}, number);
    const auto defined = module.globals.find(statement.text);
    if (defined != module.globals.end() && defined->second.definition == &statement) {
      Compiler(module, nullptr).compile_refusal(fault, statement, defined->second.function);
    }
  }
  return number;
}

void Compiler::compile(const Node& node, std::uint32_t number, const std::vector<std::string>& shared) {
  if (outer_ == nullptr) {
    usage_.shared = usage_of(node).shared;
  } else {
    declare(node, shared);
  }
  statement(outer_ == nullptr ? node : node[1]);
  emit(node, Op::give, module_.constant(none()));
  module_.words_of_liveness += std::uint64_t{here()} * function_.words();
  if (module_.words_of_liveness > 2'000'000)
    refuse_at(node.begin, "This is too long for Monty. Split it into functions.");
  finish(number);
}

void Compiler::compile_refusal(const Fault& fault, const Node& node, std::uint32_t number) {
  function_.name = node.text;
  function_.refusal = fault;
  if (node.form == Form::function) {
    for (const Node& parameter : node[0].parts) {
      function_.parameters.push_back(parameter.text);
      function_.defaults += parameter.form == Form::parameter && parameter[0] ? 1 : 0;
      scratch();
    }
  }
  emit(node, Op::fail, module_.constant(Value{}), module_.fault(fault));
  finish(number);
}

void Compiler::declare(const Node& function, const std::vector<std::string>& shared) {
  usage_ = usage_within(function);
  function_.name = function.text;
  for (const Node& parameter : function[0].parts) {
    if (parameter.form == Form::unsupported) refuse_unsupported(parameter);
    if (!is_local(usage_, parameter.text))
      fail_at(parameter.begin, "{name} cannot be both a parameter and global.", parameter.text);
    function_.parameters.push_back(parameter.text);
    function_.defaults += parameter[0] ? 1 : 0;
    scope_.push_back({parameter.text, scratch(), usage_.shared.contains(parameter.text)});
    if (scope_.back().shared) emit_make(function, scope_.back().where, Kind::list, {scope_.back().where});
  }
  for (const std::string& name : shared) scope_.push_back({name, scratch(), true});
  if (usage_.assigns.size() > 2000) refuse_at(function.begin, "This function has too many variables. Use a list.");
  for (const std::string& name : usage_.assigns) {
    if (variable(name) != nullptr || usage_.globals.contains(name)) continue;
    if (!is_local(usage_, name))
      fail_at(function.begin, "No function round this one has a variable {name}. Write global.", name);
    scope_.push_back({name, scratch(), usage_.shared.contains(name)});
    if (scope_.back().shared) emit_make(function, scope_.back().where, Kind::list, {module_.constant(Value{})});
  }
  // A replay shows them in the order of the story.
  function_.variables = scope_;
  std::stable_sort(
      function_.variables.begin() + std::ssize(function_.parameters), function_.variables.end(),
      [&](const auto& a, const auto& b) { return usage_.first_assigned[a.name] < usage_.first_assigned[b.name]; });
}

void Compiler::finish(std::uint32_t number) {
  Program& program = module_.program;
  function_.first = static_cast<Register>(module_.registers.size());
  module_.registers.resize(module_.registers.size() + function_.size);
  function_.entry = static_cast<std::uint32_t>(program.code.size());
  function_.end = function_.entry + here();
  for (NamedRegister& named : function_.variables) named.where += function_.first - own;
  for (Instruction& instruction : code_) {
    for_operands(instruction, program.lists, [&](char role, std::uint32_t& operand) {
      if (role == 'j') operand += function_.entry;
      if (role != '-' && operand >= own) operand += function_.first - own;
    });
  }
  program.code.insert(program.code.end(), code_.begin(), code_.end());
  program.places.insert(program.places.end(), places_.begin(), places_.end());
  find_needed(program, function_);
  program.functions[number] = std::move(function_);
}

Register Compiler::scratch() {
  function_.size = std::max(function_.size, ++top_);
  return own + top_ - 1;
}

std::size_t Compiler::emit(const Node& at, Op op, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
  code_.push_back({op, a, b, c, d});
  places_.push_back({at.begin, at.end, naming_, &at == named_value_});
  return code_.size() - 1;
}

void Compiler::land(const Jumps& jumps) {
  for (const std::size_t jump : jumps) code_[jump].d = here();
}

std::uint32_t Compiler::list(const Registers& registers) {
  std::vector<Register>& lists = module_.program.lists;
  const auto start = static_cast<std::uint32_t>(lists.size());
  lists.push_back(static_cast<std::uint32_t>(registers.size()));
  lists.insert(lists.end(), registers.begin(), registers.end());
  return start;
}

void Compiler::emit_make(const Node& at, Register to, Kind kind, const Registers& items, std::uint32_t flavour) {
  emit(at, Op::make, to, list(items), static_cast<std::uint32_t>(kind), flavour);
}

void Compiler::emit_builtin(const Node& at, Register to, std::string_view name, const Registers& arguments) {
  emit(at, Op::builtin, to, list(arguments), 0, *find_builtin(name));
}

const NamedRegister* Compiler::variable(const std::string& name) const {
  const auto found = std::find_if(scope_.rbegin(), scope_.rend(), [&](const auto& one) { return one.name == name; });
  return found == scope_.rend() ? nullptr : &*found;
}

const Module::Global* Compiler::global(const std::string& name) const {
  if (variable(name) != nullptr) return nullptr;
  for (const Compiler* within = this; within != nullptr; within = within->outer_) {
    if (within->usage_.imports.contains(name)) return nullptr;
  }
  const auto found = module_.globals.find(name);
  return found == module_.globals.end() ? nullptr : &found->second;
}

bool Compiler::is_unshadowed(const std::string& name) const {
  for (const Compiler* within = this; within != nullptr; within = within->outer_) {
    if (within->usage_.imports.contains(name)) return false;
  }
  return variable(name) == nullptr && global(name) == nullptr && !module_.usage.imports.contains(name);
}

std::string Compiler::path_of(const Node& node) const {
  if (node.form == Form::attribute) {
    const std::string owner = path_of(node[0]);
    return owner.empty() ? owner : owner + '.' + node.text;
  }
  if (node.form != Form::name || variable(node.text) != nullptr || global(node.text) != nullptr) return {};
  for (const Compiler* within = this; within != nullptr; within = within->outer_) {
    if (within->usage_.imports.contains(node.text)) return within->usage_.imports.at(node.text);
  }
  for (const std::string& module : module_.usage.unknown_modules) {
    // These bring their own sum, random and so on, which mean something else.
    if (among(module, "numpy pylab scipy sympy")) return module;
  }
  if (module_.usage.imports.contains(node.text)) return module_.usage.imports.at(node.text);
  if (find_builtin(node.text)) return node.text;
  // Only a refusal that a trial can reach is ever read, and a file can hold thousands that it cannot.
  Names known = module_.usage.assigns.size() > 500 ? Names{} : module_.usage.assigns;
  for (const NamedRegister& named : scope_) known.insert(named.name);
  for (const auto& imported : module_.usage.imports) known.insert(imported.first);
  if (known.size() > 1000) known.clear();
  const bool may_exist = is_in_python(node.text) || !module_.usage.unknown_modules.empty();
  throw Fault{unknown_name(node.text, known, module_.usage.unknown_modules),
              may_exist ? Cause::refusal : Cause::mistake, node.begin};
}

Register Compiler::read(const Node& name) {
  if (const NamedRegister* named = variable(name.text)) {
    const Register where = named->shared ? scratch() : named->where;
    if (named->shared) emit(name, Op::index, where, named->where, module_.constant(whole(0)));
    const Fault unset{
        module_.globals.contains(name.text)
            ? tr("{variable} has no value yet in this function. To use the one at the top of the file, write global "
                 "{variable}.",
                 name.text)
            : tr("{variable} has no value yet. Give it one before this line, whichever way the ifs and loops go.",
                 name.text)};
    emit(name, Op::check, where, module_.fault(unset), named->shared ? 1 : 0);
    return where;
  }
  const Module::Global& found = *global(name.text);
  emit(name, Op::check, found.where, found.missing);
  if (!found.changing) return found.where;
  // A call later in the expression could change it.
  const Register copy = scratch();
  emit(name, Op::move, copy, found.where);
  return copy;
}

std::optional<Register> Compiler::home_of(const Node& target) const {
  if (target.form != Form::name) return {};
  if (const NamedRegister* named = variable(target.text))
    return named->shared ? std::nullopt : std::optional(named->where);
  if (global(target.text) == nullptr)
    refuse_at(target.begin, "{name} is also imported. Choose another name.", target.text);
  return global(target.text)->where;
}

void Compiler::write(const Node& name, Register from) {
  if (const auto home = home_of(name)) {
    if (*home != from) emit(name, Op::move, *home, from);
  } else {
    emit(name, Op::store, variable(name.text)->where, module_.constant(whole(0)), from);
  }
}

void Compiler::define(const Node& function, Register to) {
  const Scratch scope(*this);
  Registers items;
  for (const Node& parameter : function[0].parts) {
    if (parameter.form == Form::parameter && parameter[0]) items.push_back(value(parameter[0]));
  }
  std::vector<std::string> shared;
  const Usage within = usage_within(function);
  for (const std::string& name : usage_of(function).shared) {
    const NamedRegister* named = variable(name);
    if (named == nullptr || !named->shared || is_local(within, name) || within.globals.contains(name)) continue;
    shared.push_back(name);
    items.push_back(named->where);
  }
  const Module::Global* known = outer_ == nullptr ? global(function.text) : nullptr;
  const std::uint32_t number =
      known != nullptr && known->definition == &function ? known->function : new_function(module_.program);
  try {
    Compiler(module_, this).compile(function, number, shared);
  } catch (const Fault& fault) {
    if (outer_ != nullptr || function.text == "lambda") throw;
    Compiler(module_, this).compile_refusal(fault, function, number);
  }
  emit_make(function, to, Kind::function, items, number);
}

void Compiler::name_draws(const Node& target, const Node* value) {
  Program& program = module_.program;
  naming_ = static_cast<std::uint32_t>(program.names.size());
  program.names.push_back(program.source.substr(target.begin, std::min(target.end - target.begin, 80U)));
  if (target.end - target.begin > 80 || program.names.back().find('\n') != std::string::npos) naming_ = 0;
  named_value_ = value;
}

}  // namespace monty::python
