// What the compiler makes and the machine runs.
//
// Constants, globals and every function's variables all have fixed places in one array of registers, so an
// instruction names its operands outright and there is nothing to load. Only a function that is called while it is
// already running has its registers moved aside.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "python/fault.h"
#include "python/python.h"
#include "python/solve/exact_numbers.h"

namespace monty::python {

// Each opcode, the roles of its operands a, b, c and d, and its effect. The roles are
//   r  a register that is read        w  one that is written          m  one that is both
//   c  one written only on jumping    j  where to jump to             -  a plain number, or nothing
//   l  a list of registers to read    o  a list of registers to write
// clang-format off
#define MONTY_OPCODES(X)                                                                                              \
  X(move,         "wr--") /* a = b */                                                                                 \
  X(check,        "r---") /* Fails if a has no value yet, with the program's fault b */                               \
  X(skip,         "----") /* Nothing: a check that proved needless, until it is taken out */                          \
  X(fail,         "r---") /* Fails with the program's fault b, or with a as an assert's message. */                   \
  X(add,          "wrr-") /* a = b + c. In this and the next six, d is twice the Sign, and 1 more for += and so on */ \
  X(subtract,     "wrr-") /* a = b - c */                                                                             \
  X(multiply,     "wrr-") /* a = b * c */                                                                             \
  X(divide,       "wrr-") /* a = b / c */                                                                             \
  X(floor_divide, "wrr-") /* a = b // c */                                                                            \
  X(modulo,       "wrr-") /* a = b % c */                                                                             \
  X(calculate,    "wrr-") /* The same for any other Sign */                                                           \
  X(unary,        "wr--") /* a = -b, +b or ~b, as the character d says */                                             \
  X(negate,       "wr--") /* a = not b */                                                                             \
  X(equal,        "wrr-") /* a = b == c, or the opposite if d */                                                      \
  X(less,         "wrr-") /* a = b < c, or b <= c if d */                                                             \
  X(within,       "wrr-") /* a = b in c, or the opposite if d */                                                      \
  X(same,         "wrr-") /* a = b is c, or the opposite if d */                                                      \
  X(jump,         "---j") /* Goes forward to d */                                                                     \
  X(jump_if,      "r--j") /* Goes to d if the truth of a is c */                                                      \
  X(jump_equal,   "rr-j") /* Goes to d if the truth of a == b is c */                                                 \
  X(jump_less,    "rr-j") /* Goes to d if the truth of a < b is c */                                                  \
  X(jump_at_most, "rr-j") /* Goes to d if the truth of a <= b is c */                                                 \
  X(loop,         "---j") /* Goes back to d, which takes a step */                                                    \
  X(first,        "wr--") /* a = the first position in b */                                                           \
  X(next_item,    "crmj") /* If b has an item at position c, puts it in a, moves c on and loops to d */               \
  X(next_whole,   "cmrj") /* If b < c, puts b in a, adds 1 to b and loops to d */                                     \
  X(make,         "wl--") /* a = a new object of Kind c and flavour d, whose items are b */                           \
  X(index,        "wrr-") /* a = b[c] */                                                                              \
  X(store,        "rrr-") /* a[b] = c */                                                                              \
  X(append,       "rr--") /* a.append(b), which is the built-in d */                                                  \
  X(length,       "wr--") /* a = len(b) */                                                                            \
  X(unpack,       "or--") /* Shares out the items of b among a */                                                     \
  X(builtin,      "wl--") /* a = the built-in d of the arguments b */                                                 \
  X(draw,         "wl--") /* The same for one that draws */                                                           \
  X(randint,      "wrr-") /* a = randint(b, c). This and the next two are quick ways to make the draw d */            \
  X(choice,       "wr--") /* a = choice(b) */                                                                         \
  X(chance,       "wrr-") /* a = random() < b, or the opposite if c is true */                                        \
  X(roll,         "----") /* A randint whose ends never change. The machine chooses this and the next two */          \
  X(watched_draw, "----") /* Any draw, in a machine that stops before each */                                         \
  X(settling,     "----") /* A built-in that is such a draw if it is given a random() that was put off */             \
  X(call,         "wl--") /* a = the function c of the arguments b, one for each parameter. Takes a step */           \
  X(call_value,   "wlr-") /* a = c of the arguments b, the last of which go by the program's keywords d */            \
  X(give,         "r---") /* Returns a. From the outermost function, ends the trial */
// clang-format on

enum class Op : std::uint32_t {
#define MONTY_NAME(name, roles) name,
  MONTY_OPCODES(MONTY_NAME)
#undef MONTY_NAME
};

inline const char* roles_of(Op op) {
#define MONTY_ROLES(name, roles) roles,
  static constexpr std::array all{MONTY_OPCODES(MONTY_ROLES)};
#undef MONTY_ROLES
  return all[static_cast<std::size_t>(op)];
}

using Register = std::uint32_t;

struct Instruction {
  Op op;
  std::uint32_t a = 0, b = 0, c = 0, d = 0;
};

/// Calls `visit(role, operand)` on each operand, and on each register of a list with the role r or w.
template <class Visit>
void for_operands(Instruction& instruction, std::vector<Register>& lists, Visit visit) {
  const char* role = roles_of(instruction.op);
  for (std::uint32_t* operand : {&instruction.a, &instruction.b, &instruction.c, &instruction.d}) {
    const bool list = *role == 'l' || *role == 'o';
    if (!list) visit(*role, *operand);
    for (std::uint32_t at = 1; list && at <= lists[*operand]; ++at)
      visit(*role == 'l' ? 'r' : 'w', lists[*operand + at]);
    ++role;
  }
}

/// The source of an instruction.
struct Place {
  static constexpr std::uint32_t returned = nowhere;

  std::uint32_t begin = 0, end = 0;
  std::uint32_t name = 0;  ///< Among the program's, of the variable that the result goes to; or `returned`
  bool direct = false;     ///< The result is all that goes there
};

struct NamedRegister {
  std::string name;
  Register where = 0;
  bool shared = false;  ///< It holds a list of one, which inner functions hold too
};

struct Unread {
  Register where = 0;
  bool is_local = false;  ///< A global list may have another name, so only a local one can be emptied
};

struct Function {
  std::string name;
  std::vector<std::string> parameters;
  std::uint32_t defaults = 0;
  std::uint32_t entry = 0, end = 0;  ///< Its code
  /// Its registers: parameters, what it shares with the functions round it, variables, and scratch.
  Register first = 0;
  std::uint32_t size = 0;
  std::vector<NamedRegister> variables;
  std::vector<Register> unset;        ///< Those that may be read before they are written, and so must start empty
  std::vector<std::uint64_t> needed;  ///< For each instruction, a bit for each register whose value may yet be read
  std::optional<Fault> refusal;       ///< Why it cannot be run

  std::size_t words() const { return size / 64 + 1; }
};

struct Program {
  std::string source;
  std::string title, function_name;
  std::vector<std::string> function_names;
  std::vector<Parameter> parameters;

  std::vector<Instruction> code;
  std::vector<Place> places;
  std::vector<Register> lists;  ///< Each is its length and then its registers
  std::vector<Function> functions;
  std::vector<Fault> faults;
  std::vector<std::string> names{""};
  std::vector<std::vector<std::string>> keywords{{}};

  std::uint32_t trial = 0;  ///< The function that plays one
  std::uint32_t registers = 0;
  std::vector<NamedRegister> changing;  ///< The globals that a function may give a new value
  std::string image;                    ///< The registers once the top level has run
  ExactNumbers exact;                   ///< What the floats in that image stand for
  /// Counters and logs that are added to and at most printed, so that the solver need not tell their values apart.
  std::vector<Unread> unread;
  /// The first error at the top level, unless a line before it was left out.
  std::optional<Fault> top_level_mistake;
};

/// Works out `needed` and `unset`, and turns the checks of variables that always have a value into skips.
void find_needed(Program& program, Function& function);
/// Takes out the skips.
void close_up(Program& program);

}  // namespace monty::python
