// The machine's slower paths: linking, calls through values, recursion, watched draws and failures.
#include <algorithm>
#include <utility>

#include "core/text.h"
#include "python/runtime/fingerprint.h"
#include "python/runtime/machine.h"
#include "python/solve/uniform.h"
#include "python/syntax/syntax.h"

namespace monty::python {
namespace {

/// One value for each parameter, and then the function's shared variables.
std::vector<Value> bind_arguments(const Function& function, Value closure, std::span<const Value> given,
                                  const std::vector<std::string>& keywords) {
  const std::vector<std::string>& names = function.parameters;
  const std::size_t by_position = given.size() - keywords.size();
  if (by_position > names.size()) throw wrong_argument_count(function.name, names.size(), by_position);
  std::vector<Value> bound(given.begin(), given.begin() + static_cast<std::ptrdiff_t>(by_position));
  bound.resize(names.size());
  for (std::size_t at = 0; at < keywords.size(); ++at) {
    const auto slot = static_cast<std::size_t>(std::ranges::find(names, keywords[at]) - names.begin());
    if (slot == names.size()) fail("{function} has no parameter called {name}.", function.name, keywords[at]);
    if (bound[slot].given()) fail("{function} is given {parameter} twice.", function.name, keywords[at]);
    bound[slot] = given[by_position + at];
  }
  for (std::size_t slot = 0; slot < names.size(); ++slot) {
    if (bound[slot].given()) continue;
    if (slot + function.defaults < names.size())
      fail("{function} needs a value for {parameter}. Put it in the brackets.", function.name, names[slot]);
    bound[slot] = closure->items[slot + function.defaults - names.size()];
  }
  bound.insert(bound.end(), closure->items + function.defaults, closure->items + closure->size);
  return bound;
}

/// Whether a draw from a list has the same chances whatever the list's order.
bool ignores_order(const Builtin& draw, Arguments arguments) {
  const auto has = [&](std::size_t at) { return arguments[at].kind > Kind::none; };
  const bool is_even = draw.name == "random.choices"  ? !has(1) && !has(2)
                       : draw.name == "random.sample" ? !has(2)
                                                      : among(draw.name, "random.choice random.shuffle");
  return is_even && arguments[0].kind == Kind::list;
}

}  // namespace

void Machine::follow(Script& script) {
  context.chance.script = &script;
  context.heap.exact = &exact_.emplace(program_.exact);
}

void Machine::link(void* const* labels) {
  linked_.resize(program_.code.size());
  linked_lists_.reserve(program_.lists.size() + 2 * linked_.size());
  std::vector<bool> varies(registers.size());
  for (const NamedRegister& global : program_.changing) varies[global.where] = true;
  for (const Function& function : program_.functions) std::fill_n(varies.begin() + function.first, function.size, true);

  for (std::uint32_t at = 0; at < linked_.size(); ++at) {
    const Instruction& from = program_.code[at];
    const std::string_view roles = roles_of(from.op);
    const auto address = [&](std::size_t operand, Register where) {
      return std::string_view("rwmc").find(roles[operand]) != std::string_view::npos ? &registers[where] : nullptr;
    };
    Linked& linked = linked_[at];
    linked = {nullptr,
              address(0, from.a),
              address(1, from.b),
              address(2, from.c),
              nullptr,
              linked_lists_.data() + linked_lists_.size(),
              0,
              from.c,
              from.d};
    const bool quick_draw = from.op >= Op::randint && from.op <= Op::chance;
    if (roles[1] == 'l') {
      for (; linked.count < program_.lists[from.b]; ++linked.count)
        linked_lists_.push_back(&registers[program_.lists[from.b + 1 + linked.count]]);
    } else if (quick_draw) {
      linked_lists_.insert(linked_lists_.end(), {linked.b, linked.c});
      linked.count = linked.c == nullptr ? 1 : 2;
    }
    arguments_.resize(std::max<std::size_t>(arguments_.size(), linked.count + 1));

    std::uint32_t length = 0;
    if (roles[3] == 'j') {
      linked.to = &linked_[from.d];
      linked.d = from.op == Op::jump_at_most ? 1 : 0;
      length = from.d < at ? at - from.d : 0;
    } else if (from.op == Op::call) {
      const Function& function = program_.functions[from.c];
      linked.to = &linked_[function.entry];
      linked.c = registers.data() + function.first;
      linked.d = static_cast<std::uint32_t>(function.unset.size());
      length = function.end - function.entry;
    }
    // A step is a turn of a loop or a call, and a long one counts as several.
    linked.ticks = static_cast<std::uint32_t>(ticks_per_step) * (1 + length / 64);

    Op op = from.op;
    if (mode_ != Mode::sampling && (quick_draw || op == Op::draw)) op = Op::watched_draw;
    // The quick ways to add and multiply note nothing.
    if (context.heap.exact != nullptr && op >= Op::add && op <= Op::divide) op = Op::calculate;
    if (context.chance.script != nullptr && op == Op::builtin && builtins_[from.d].settles_uniform()) op = Op::settling;
    if (op == Op::randint && !varies[from.b] && !varies[from.c] && linked.b->kind == Kind::whole &&
        linked.c->kind == Kind::whole) {
      const auto gap = static_cast<std::uint64_t>(linked.c->bits) - static_cast<std::uint64_t>(linked.b->bits);
      if (linked.b->bits <= linked.c->bits && gap < 0xffffffff) op = Op::roll;
      linked.number = static_cast<std::uint32_t>(gap + 1);
    }
    linked.label = labels[static_cast<std::size_t>(op)];
  }
}

bool Machine::may_draw() { return mode_ == Mode::sampling || std::exchange(draw_allowed_, false); }

bool Machine::draw(std::uint32_t builtin, Arguments arguments, Register to) {
  if (!may_draw()) return false;
  context.place = place();
  if (mode_ == Mode::comparing && ignores_order(builtins_[builtin], arguments)) {
    if (builtins_[builtin].name != "random.shuffle") arguments_[0] = list_of(context.heap, arguments[0]);
    sort_by_fingerprint(context.heap, arguments_[0]);
  }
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
  const bool draws = comparison_draws(context.heap, a, b);
  if (draws && !may_draw()) return false;
  answer = less_by_chance(context, a, b);
  if (draws) drawn = Datum::of_bool(answer);
  return true;
}

bool Machine::calculate_by_chance(Sign sign, Value uniform, Value other, Value& result_to) {
  if (sign != Sign::floor_divide && sign != Sign::modulo) {
    result_to = calculate(context.heap, sign, uniform, other);
    return true;
  }
  if (!may_draw()) return false;
  result_to = divide_by_chance(context, sign, uniform, other);
  drawn = datum_of(result_to);
  return true;
}

void Machine::push_frame(std::uint32_t function, const Linked* call) {
  if (depth_ >= most_depth)
    pass_limit("This passed 1,000 nested calls. Check that the function stops calling itself, or use a loop.",
               Cause::runaway);
  const Function& called = program_.functions[function];
  frames_[depth_++] = {function, running_[function] == 0 ? nowhere : static_cast<std::uint32_t>(spill_.size()), call};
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
bool Machine::call_value(const Linked& call) {
  const Instruction& instruction = instruction_of(&call);
  const Value callee = registers[instruction.c];
  const std::vector<std::string>& keywords = program_.keywords[instruction.d];
  Arguments arguments = gather(call);
  if (callee.kind == Kind::function) {
    const Function& function = program_.functions[callee->flavour];
    if (function.refusal) throw Fault(*function.refusal);
    const std::vector<Value> bound = bind_arguments(function, callee, arguments.all, keywords);
    push_frame(callee->flavour, &call);
    std::ranges::copy(bound, registers.begin() + function.first);
    context.heap.ticks_left -= (function.end - function.entry) / 8;
    next_ = function.entry;
    return true;
  }
  if (callee.kind != Kind::builtin && callee.kind != Kind::method) {
    fail("This calls {type} as if it were a function. Is a * missing, or has a variable taken a function's name?",
         described(callee));
  }
  const auto number = callee.kind == Kind::builtin ? static_cast<std::uint32_t>(callee.bits) : callee->flavour;
  const Builtin& builtin = builtins_[number];
  if (!keywords.empty() && builtin.name != "print") {
    refuse("Monty cannot pass {argument}= to {function} when a variable holds it. Give the variable another name.",
           keywords[0], short_name(builtin));
  }
  if (callee.kind == Kind::method) {
    if ((builtin.owners & owned_by(callee->items[0].kind)) == 0) not_an_owner(builtin, callee->items[0]);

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

/// `items` is how many the source holds, if it is a collection.
[[noreturn]] static void cannot_unpack(std::size_t names, Value source, std::optional<std::size_t> items = {}) {
  // Translators: {given} is a number, or a type such as "an int".
  throw Fault{trn("This needs {count} value, one for each name, but it is given {given}.",
                  "This needs {count} values, one for each name, but it is given {given}.", names,
                  items ? std::to_string(*items) : described(source))};
}

void Machine::unpack(const Instruction& instruction) {
  const Register* targets = program_.lists.data() + instruction.a;
  const Value source = registers[instruction.b];
  if (source.kind == Kind::none || source.is_number()) cannot_unpack(*targets, source);
  const std::span<const Value> items = items_of(context.heap, source);
  if (items.size() != *targets) cannot_unpack(*targets, source, items.size());
  for (const Value& item : items) registers[*++targets] = item;
}

void Machine::fail_with(const Instruction& instruction) const {
  Fault fault = program_.faults[instruction.b];
  if (const Value more = registers[instruction.a]; more.given()) {
    const Datum datum = datum_of(more, 20);
    fault.message = tr("This assert failed: {message}", quote(datum.text()));
  }
  throw fault;
}

}  // namespace monty::python
