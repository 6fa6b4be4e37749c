// The machine's slower paths: calls through values, recursion, watched draws and failures.
#include <algorithm>
#include <utility>

#include "core/text.h"
#include "python/machine.h"

namespace monty::python {
namespace {

/// One value for each parameter, and then the function's shared variables.
std::vector<Value> bind_arguments(const Function& function, Value closure, std::span<const Value> given,
                                  const std::vector<std::string>& keywords) {
  const std::vector<std::string>& names = function.parameters;
  const std::size_t by_position = given.size() - keywords.size();
  if (by_position > names.size()) {
    fail("{} takes {}, but here it has {}.", function.name, counted(names.size(), "argument"), by_position);
  }
  std::vector<Value> bound(given.begin(), given.begin() + static_cast<std::ptrdiff_t>(by_position));
  bound.resize(names.size());
  for (std::size_t at = 0; at < keywords.size(); ++at) {
    const auto slot = static_cast<std::size_t>(std::ranges::find(names, keywords[at]) - names.begin());
    if (slot == names.size()) fail("{} has no parameter called {}.", function.name, keywords[at]);
    if (bound[slot].given()) fail("{} is given {} twice.", function.name, keywords[at]);
    bound[slot] = given[by_position + at];
  }
  for (std::size_t slot = 0; slot < names.size(); ++slot) {
    if (bound[slot].given()) continue;
    if (slot + function.defaults < names.size())
      fail("{} needs a value for {}. Put it in the brackets.", function.name, names[slot]);
    bound[slot] = closure->items[slot + function.defaults - names.size()];
  }
  bound.insert(bound.end(), closure->items + function.defaults, closure->items + closure->size);
  return bound;
}

}  // namespace

bool Machine::may_draw() { return mode_ == Mode::sampling || std::exchange(draw_allowed_, false); }

bool Machine::draw(std::uint32_t builtin, Arguments arguments, Register to) {
  if (!may_draw()) return false;
  context.place = place();
  const Value value = builtins_[builtin].run(context, arguments);
  if (mode_ >= Mode::labelling) drawn = datum_of(builtins_[builtin].name == "random.shuffle" ? arguments[0] : value);
  if (context.swaps_left == 0) registers[to] = value;
  return true;
}

bool Machine::compare(Value a, Value b, bool or_equal, bool& answer) {
  if (a.kind != Kind::uniform && b.kind != Kind::uniform) {
    answer = less(context.heap, a, b, or_equal);
    return true;
  }
  if (comparison_draws(a, b) && !may_draw()) return false;
  const bool draws = comparison_draws(a, b);
  answer = less_by_chance(context, a, b);
  if (draws) drawn = Datum::of_bool(answer);
  return true;
}

void Machine::push_frame(std::uint32_t function, std::uint32_t resume) {
  if (depth_ >= most_depth)
    pass_limit("This passed 1,000 nested calls. Check that the function stops calling itself, or use a loop.");
  const Function& called = program_.functions[function];
  frames_[depth_++] = {function, resume, running_[function] == 0 ? nowhere : static_cast<std::uint32_t>(spill_.size())};
  if (running_[function]++ != 0) {
    if ((spill_.size() + called.size) * sizeof(Value) > most_live_bytes) Heap::out_of_memory();
    const Value* own = registers.data() + called.first;
    spill_.insert(spill_.end(), own, own + called.size);
    context.heap.ticks_left -= called.size / 16;
  }
  for (const Register where : called.unset) registers[where] = {};
}

void Machine::restore(const Frame& frame) {
  std::copy(spill_.begin() + frame.spilt, spill_.end(), registers.begin() + program_.functions[frame.function].first);
  spill_.resize(frame.spilt);
}

/// Leaves `next_` where the machine goes on.
bool Machine::call_value(const Instruction& instruction) {
  const Value callee = registers[instruction.c];
  const std::vector<std::string>& keywords = program_.keywords[instruction.d];
  Arguments arguments = gather(instruction.b);
  if (callee.kind == Kind::function) {
    const Function& function = program_.functions[callee->flavour];
    if (function.refusal) throw Fault(*function.refusal);
    const std::vector<Value> bound = bind_arguments(function, callee, arguments.all, keywords);
    push_frame(callee->flavour, next_ + 1);
    std::ranges::copy(bound, registers.begin() + function.first);
    context.heap.ticks_left -= (function.end - function.entry) / 8;
    next_ = function.entry;
    return true;
  }
  if (callee.kind != Kind::builtin && callee.kind != Kind::method) {
    fail("This calls {} as if it were a function. Is a * missing, or has a variable taken a function's name?",
         described(callee));
  }
  const auto number = callee.kind == Kind::builtin ? static_cast<std::uint32_t>(callee.bits) : callee->flavour;
  const Builtin& builtin = builtins_[number];
  if (!keywords.empty() && builtin.name != "print") {
    refuse("Monty cannot pass {}= to {} when a variable holds it. Give the variable another name.", keywords[0],
           short_name(builtin));
  }
  if (callee.kind == Kind::method) {
    if ((builtin.owners & owned_by(callee->items[0].kind)) == 0) not_an_owner(builtin, callee->items[0]);
    arguments_.resize(std::max(arguments_.size(), arguments.all.size() + 1));
    const auto end = arguments_.begin() + std::ssize(arguments.all);
    std::copy_backward(arguments_.begin(), end, end + 1);
    arguments_[0] = callee->items[0];
    arguments.all = {arguments_.data(), arguments.all.size() + 1};
  }
  check_count(builtin, arguments.all.size());
  if (!builtin.draws()) {
    registers[instruction.a] = builtin.run(context, arguments);
  } else if (!draw(number, arguments, instruction.a)) {
    return false;
  }
  if (context.swaps_left == 0) ++next_;
  return true;
}

void Machine::unpack(const Instruction& instruction) {
  const Register* targets = program_.lists.data() + instruction.a;
  const Value source = registers[instruction.b];
  if (source.kind == Kind::none || source.is_number()) {
    fail("This needs {}, one for each name, but it is given {}.", counted(*targets, "value"), described(source));
  }
  const std::span<const Value> items = items_of(context.heap, source);
  if (items.size() != *targets)
    fail("This needs {}, one for each name, but it is given {}.", counted(*targets, "value"), items.size());
  for (const Value& item : items) registers[*++targets] = item;
}

void Machine::fail_with(const Instruction& instruction) const {
  Fault fault = program_.faults[instruction.b];
  if (const Value more = registers[instruction.a]; more.given()) {
    const Datum datum = datum_of(more, 20);
    fault.message += quote(datum.text());
  }
  throw fault;
}

}  // namespace monty::python
