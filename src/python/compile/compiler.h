// From syntax tree to bytecode. compiler.cpp has names and registers; compile_*.cpp have the language's constructs.
#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <span>

#include "python/analysis/names.h"
#include "python/library/builtins.h"
#include "python/runtime/bytecode.h"

namespace monty::python {

/// What all the functions of one file have in common while it is compiled.
struct Module {
  Module(Program& made, Heap& constants_heap, const Node& file);

  struct Global {
    Register where = 0;
    std::uint32_t missing = 0;         ///< The fault for reading it while it has no value
    bool changing = false;             ///< Some function assigns it
    const Node* definition = nullptr;  ///< Where it is a function, defined once and never anything else
    std::uint32_t function = 0;
  };

  Register constant(Value value);
  Register constant(std::string_view text);
  std::uint32_t fault(Fault fault);

  Program& program;
  Heap& heap;
  Usage usage;
  std::map<std::string, Global> globals;
  std::vector<Value> registers;
  std::map<std::pair<Kind, std::int64_t>, Register> constants;
  std::map<std::string, Register, std::less<>> strings;
  std::uint64_t words_of_liveness = 0;
};

/// Compiles a statement of the top level as a function with no parameters, and gives its number. What Monty cannot
/// run becomes that function's `refusal`, or that of the function which the statement defines.
std::uint32_t compile_top_level(Module& module, const Node& statement);

/// Compiles one function.
class Compiler {
 public:
  Compiler(Module& module, const Compiler* outer) : module_(module), outer_(outer) {}

  /// `node` is a function, or with no outer compiler a statement. Throws a `Fault` if it is refused.
  void compile(const Node& node, std::uint32_t number, const std::vector<std::string>& shared);
  void compile_refusal(const Fault& fault, const Node& node, std::uint32_t number);

 private:
  /// The jumps that wait to be told where they go.
  using Jumps = std::vector<std::size_t>;
  using Registers = std::vector<Register>;
  using Action = std::function<void()>;

  struct Loop {
    Jumps breaks, continues;
  };
  /// Frees the scratch registers taken in its lifetime.
  struct Scratch {
    explicit Scratch(Compiler& compiler) : top(compiler.top_), was(top) {}
    ~Scratch() { top = was; }
    std::uint32_t& top;
    std::uint32_t was;
  };

  // compiler.cpp
  void declare(const Node& function, const std::vector<std::string>& shared);
  void finish(std::uint32_t number);
  Register scratch();
  std::size_t emit(const Node& at, Op op, std::uint32_t a = 0, std::uint32_t b = 0, std::uint32_t c = 0,
                   std::uint32_t d = 0);
  void land(const Jumps& jumps);
  std::uint32_t here() const { return static_cast<std::uint32_t>(code_.size()); }
  std::uint32_t list(const Registers& registers);
  void emit_make(const Node& at, Register to, Kind kind, const Registers& items, std::uint32_t flavour = 0);
  void emit_builtin(const Node& at, Register to, std::string_view name, const Registers& arguments);
  const NamedRegister* variable(const std::string& name) const;
  const Module::Global* global(const std::string& name) const;
  /// Such as "random.randint" or "len", where the node stands for something that is not the user's. Otherwise empty.
  std::string path_of(const Node& node) const;
  /// Whether nothing in the file takes the place of the built-in of this name.
  bool is_unshadowed(const std::string& name) const;
  Register read(const Node& name);
  /// The register into which a value for this target can go directly, if there is one.
  std::optional<Register> home_of(const Node& target) const;
  void write(const Node& name, Register from);
  void define(const Node& function, Register to);
  void name_draws(const Node& target, const Node* value);

  // compile_statements.cpp
  void statement(const Node& node);
  void assignment(const Node& node);
  void assign(const Node& target, Register from);
  void update(const Node& node);
  void remove(const Node& target);
  void import(const Node& node);
  void branch(const Node& node);
  void while_loop(const Node& node);
  void for_loop(const Node& node);
  /// `entered` is called once the source has been worked out. `body` returns with `continue` ready to land.
  void walk(const Node& target, const Node& source, const Action& entered, const Action& body);

  // compile_expressions.cpp
  /// A register that holds the value, and is not to be written to.
  Register value(const Node& node);
  /// The same, for a use that neither changes nor keeps it, so that a list of constants need not be built each time.
  Register glance(const Node& node);
  /// Writes `to` only when all else is done, as the expression may read it.
  void into(Register to, const Node& node);
  void discard(const Node& node);
  void jump_if(const Node& node, bool wanted, Jumps& jumps);
  void relate(Register to, Register left, const Node& relation, Register right, const Node& at);
  bool is_random(const Node& node) const;
  bool compares_random(const Node& node) const;
  void comparison(Register to, const Node& node);
  void arithmetic(const Node& at, Register to, Register left, Register right, bool in_place);
  void display(Register to, const Node& node);
  void format(Register to, const Node& node);
  Value constant_of(const Node& node);
  Value constant_set(const Node& node);
  Registers values(std::span<const Node> nodes);
  Registers slice_parts(Register row, const Node& slice);

  // compile_calls.cpp
  void call(Register to, const Node& node);
  bool call_directly(Register to, const Node& node);
  void call_builtin(Register to, const Node& node, std::uint32_t number);
  bool call_quickly(Register to, const Node& node, std::uint32_t number);
  bool fold(Register to, const Node& node, const Node& source, std::string_view name);
  bool first_of(Register to, const Node& node);
  void extreme_by_keywords(Register to, const Node& node, bool greatest);
  Register keys_of(const Node& key, Register items);
  /// The same as `value`, but a generator expression is welcome, since all its items are about to be taken.
  Register all_of(const Node& node);
  /// The generator expression that means the same as a call of `map` or `filter`. Absent for anything else.
  Node as_generator(const Node& node) const;
  void comprehension(Register to, const Node& node);
  void clauses(const Node& node, std::size_t next, const Action& innermost);

  Module& module_;
  const Compiler* outer_;
  Usage usage_;
  Function function_;
  std::vector<NamedRegister> scope_;  ///< The function's variables, then those of the comprehensions now open
  std::vector<Instruction> code_;
  std::vector<Place> places_;
  std::vector<Loop> loops_;
  std::uint32_t top_ = 0;
  std::uint32_t naming_ = 0;
  const Node* named_value_ = nullptr;
};

[[noreturn]] inline void refuse_unsupported(const Node& node) {
  throw Fault{translated(node.text), Cause::refusal, node.begin};
}

}  // namespace monty::python
