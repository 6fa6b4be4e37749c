// Which registers matter at each instruction. The solver keeps only those, which is what lets its states merge.
#include <algorithm>
#include <bit>

#include "python/runtime/bytecode.h"

namespace monty::python {
namespace {

using Bits = std::vector<std::uint64_t>;

/// Works backwards through the code once, and says whether it learned anything.
bool sweep(Program& program, Function& function) {
  const std::size_t words = function.words();
  const auto row = [&](std::uint32_t at) { return function.needed.data() + (at - function.entry) * words; };
  Bits now(words);
  const auto mark = [&](Register where, bool needed) {
    const std::uint32_t bit = where - function.first;
    if (bit >= function.size) return;
    now[bit / 64] = (now[bit / 64] & ~(std::uint64_t{1} << bit % 64)) | std::uint64_t{needed} << bit % 64;
  };
  const auto take_in = [&](std::uint32_t at) {
    for (std::size_t word = 0; word < words; ++word) now[word] |= row(at)[word];
  };
  bool learned = false;
  for (std::uint32_t at = function.end; at-- > function.entry;) {
    Instruction& instruction = program.code[at];
    const auto each = [&](char wanted, auto act) {
      for_operands(instruction, program.lists, [&](char role, std::uint32_t operand) {
        if (role == wanted || (role == 'm' && wanted == 'r')) act(operand);
      });
    };
    std::ranges::fill(now, 0);
    each('j', take_in);
    each('c', [&](Register where) { mark(where, false); });
    const Op op = instruction.op;
    if (op != Op::jump && op != Op::loop && op != Op::give && op != Op::fail) take_in(at + 1);
    each('w', [&](Register where) { mark(where, false); });
    each('r', [&](Register where) { mark(where, true); });
    learned = learned || !std::equal(now.begin(), now.end(), row(at));
    std::ranges::copy(now, row(at));
  }
  return learned;
}

}  // namespace

void find_needed(Program& program, Function& function) {
  function.needed.assign((function.end - function.entry) * function.words(), 0);
  while (sweep(program, function)) {
  }
  const auto unset = [&](Register where) {
    const std::uint32_t bit = where - function.first;
    return (function.needed[bit / 64] >> bit % 64 & 1) != 0 && bit >= function.parameters.size() &&
           std::ranges::none_of(function.variables, [&](const auto& one) { return one.shared && one.where == where; });
  };
  function.unset.clear();
  for (Register where = function.first; where < function.first + function.size; ++where) {
    if (unset(where)) function.unset.push_back(where);
  }
  for (std::uint32_t at = function.entry; at < function.end; ++at) {
    Instruction& instruction = program.code[at];
    // The compiler sets c where it has just fetched the value from a shared variable.
    const bool own =
        instruction.op == Op::check && instruction.c == 0 && instruction.a - function.first < function.size;
    if (own && !std::ranges::binary_search(function.unset, instruction.a)) instruction = {Op::skip};
  }
}

void close_up(Program& program) {
  std::vector<std::uint32_t> moved_to;
  std::uint32_t kept = 0;
  for (std::size_t at = 0; at < program.code.size(); ++at) {
    moved_to.push_back(kept);
    if (program.code[at].op == Op::skip) continue;
    program.code[kept] = program.code[at];
    program.places[kept++] = program.places[at];
  }
  moved_to.push_back(kept);
  program.code.resize(kept);
  program.places.resize(kept);
  for (Instruction& instruction : program.code) {
    for_operands(instruction, program.lists, [&](char role, std::uint32_t& operand) {
      if (role == 'j') operand = moved_to[operand];
    });
  }
  for (Function& function : program.functions) {
    function.entry = moved_to[function.entry];
    function.end = moved_to[function.end];
    find_needed(program, function);
  }
}

}  // namespace monty::python
