// The loop that runs instructions. Each does the commonest case in a few lines and leaves the rest to a function.
#include "python/runtime/machine.h"

#include <algorithm>

namespace monty::python {
namespace {

bool both(Kind kind, const Value& a, const Value& b) { return a.kind == kind && b.kind == kind; }

/// A float and either a float or an int that a float holds exactly.
bool as_reals(const Value& a, const Value& b, double& x, double& y) {
  const auto take = [](const Value& value, double& number) {
    number = value.kind == Kind::real ? value.real() : static_cast<double>(value.bits);
    return value.kind == Kind::real ||
           (value.kind == Kind::whole && value.bits == static_cast<std::int32_t>(value.bits));
  };
  return take(a, x) && take(b, y);
}

/// Both fit in 32 bits and the divisor is above 0, so that C++ divides as Python does, and quickly.
bool divide_plainly(const Value& a, const Value& b) {
  return both(Kind::whole, a, b) && static_cast<std::uint64_t>(a.bits | b.bits) >> 32 == 0 && b.bits != 0;
}

}  // namespace

// Each instruction jumps straight to the next one's label, which lets the processor learn what tends to follow what.
#define DISPATCH() goto * i->label  // NOLINT(bugprone-macro-parentheses): a statement
#define NEXT() \
  ++i;         \
  DISPATCH()
#define JUMP_IF(condition)        \
  if ((condition) == i->number) { \
    i = i->to;                    \
    DISPATCH();                   \
  }                               \
  NEXT()
#define STEP_TO(target)                            \
  heap.ticks_left -= i->ticks;                     \
  if (heap.ticks_left < heap.alarm) [[unlikely]] { \
    marked_ = i;                                   \
    i = (target);                                  \
    goto alarm;                                    \
  }                                                \
  i = (target);                                    \
  DISPATCH()
#define LOOP() STEP_TO(i->to)
/// Before whatever may throw or stop, so that it is known where.
#define MARK() marked_ = i
#define A (*i->a)
#define B (*i->b)
#define C (*i->c)

Machine::Stop Machine::execute(std::int64_t deadline) {
#define MONTY_LABEL(name, roles) &&name,  // NOLINT(bugprone-macro-parentheses): a label
  static void* const labels[] = {MONTY_OPCODES(MONTY_LABEL)};
  if (linked_.empty()) [[unlikely]]
    link(labels);
  Heap& heap = context.heap;
  const Linked* i = linked_.data() + next_;
  std::int64_t n = 0;
  double x = 0;
  double y = 0;
  DISPATCH();

alarm:
  next_ = number_of(i);
  if (heed_alarm(deadline)) {
    DISPATCH();
  }
  MARK();
  return Stop::paused;

move:
  A = B;
skip:
  NEXT();
check:
  if (A.given()) {
    NEXT();
  }
fail:
  MARK();
  fail_with(instruction_of(i));

add:
  if (B.kind == Kind::whole && C.is_integer() && !__builtin_add_overflow(B.bits, C.bits, &n)) [[likely]] {
    A = whole(n);
    NEXT();
  }
  if (!as_reals(B, C, x, y)) goto calculate;
  A = real(x + y);
  NEXT();
subtract:
  if (both(Kind::whole, B, C) && !__builtin_sub_overflow(B.bits, C.bits, &n)) [[likely]] {
    A = whole(n);
    NEXT();
  }
  if (!as_reals(B, C, x, y)) goto calculate;
  A = real(x - y);
  NEXT();
multiply:
  if (both(Kind::whole, B, C) && !__builtin_mul_overflow(B.bits, C.bits, &n)) {
    A = whole(n);
    NEXT();
  }
  if (!as_reals(B, C, x, y)) goto calculate;
  A = real(x * y);
  NEXT();
divide:
  if (!as_reals(B, C, x, y) || y == 0) goto calculate;
  A = real(x / y);
  NEXT();
floor_divide:
  if (!divide_plainly(B, C)) goto calculate;
  A = whole(static_cast<std::uint32_t>(B.bits) / static_cast<std::uint32_t>(C.bits));
  NEXT();
modulo:
  if (!divide_plainly(B, C)) goto calculate;
  A = whole(static_cast<std::uint32_t>(B.bits) % static_cast<std::uint32_t>(C.bits));
  NEXT();
calculate:
  MARK();
  if (B.kind == Kind::uniform) [[unlikely]] {
    if (!calculate_by_chance(static_cast<Sign>(i->d / 2), B, C, A)) return Stop::draw;
    NEXT();
  }
  A = python::calculate(heap, static_cast<Sign>(i->d / 2), B, C, i->d % 2 != 0);
  NEXT();
unary:
  MARK();
  A = python::calculate(heap, static_cast<char>(i->d), B);
  NEXT();
negate:
  MARK();
  A = boolean(!truth(B));
  NEXT();

equal:
  MARK();
  A = boolean(python::equal(heap, B, C) != (i->d != 0));
  NEXT();
less:
  if (both(Kind::whole, B, C)) {
    A = boolean(i->d != 0 ? B.bits <= C.bits : B.bits < C.bits);
  } else if (as_reals(B, C, x, y)) {
    A = boolean(i->d != 0 ? x <= y : x < y);
  } else {
    MARK();
    bool answer = false;
    if (!compare(B, C, i->d != 0, answer)) return Stop::draw;
    A = boolean(answer);
  }
  NEXT();
within:
  MARK();
  A = boolean(contains(heap, C, B) != (i->d != 0));
  NEXT();
same:
  MARK();
  A = boolean(python::same(heap, B, C) != (i->d != 0));
  NEXT();

jump:
  i = i->to;
  DISPATCH();
jump_if:
  if (A.is_integer()) [[likely]] {
    JUMP_IF(A.bits != 0);
  }
  MARK();
  JUMP_IF(truth_of_other(A));
jump_equal:
  if (both(Kind::whole, A, B)) [[likely]] {
    JUMP_IF(A.bits == B.bits);
  }
  MARK();
  JUMP_IF(python::equal(heap, A, B));
jump_less:
  if (both(Kind::whole, A, B)) [[likely]] {
    JUMP_IF(A.bits < B.bits);
  }
  goto jump_by_order;
jump_at_most:
  if (both(Kind::whole, A, B)) [[likely]] {
    JUMP_IF(A.bits <= B.bits);
  }
jump_by_order:
  if (as_reals(A, B, x, y)) {
    JUMP_IF(i->d == 0 ? x < y : x <= y);
  } else {
    MARK();
    bool answer = false;
    if (!compare(A, B, i->d != 0, answer)) return Stop::draw;
    JUMP_IF(answer);
  }

loop:
  LOOP();
first:
  MARK();
  A = B.is_row() ? whole(0) : first_position(B);
  NEXT();
next_item:
  if (B.is_row()) [[likely]] {
    if (C.bits >= B->size) {
      NEXT();
    }
    A = B->items[C.bits++];
    LOOP();
  }
  MARK();
  if (Value item; python::next_item(heap, B, C, item)) {
    A = item;
    LOOP();
  }
  NEXT();
next_whole:
  if (B.bits >= C.bits) {
    NEXT();
  }
  A = whole(B.bits++);
  LOOP();

make : {
  MARK();
  Object* made = heap.make(static_cast<Kind>(i->number), i->count == 0 ? 16 : i->count);
  made->size = i->count;
  made->flavour = i->d;
  for (std::uint32_t at = 0; at < i->count; ++at) made->items[at] = *i->list[at];
  heap.ticks_left -= i->count / 4;
  A = value_of(made);
  NEXT();
}
index:
  if (B.is_row() && C.kind == Kind::whole && static_cast<std::uint64_t>(C.bits) < B->size) [[likely]] {
    A = B->items[C.bits];
    NEXT();
  }
  MARK();
  A = item_at(heap, B, C);
  NEXT();
store:
  MARK();
  if (A.kind == Kind::list && B.kind == Kind::whole && static_cast<std::uint64_t>(B.bits) < A->size) [[likely]] {
    heap.edit(A)->items[B.bits] = C;
  } else {
    set_item(heap, A, B, C);
  }
  NEXT();
append:
  MARK();
  if (A.kind != Kind::list) not_an_owner(builtins_[i->d], A);
  heap.push(heap.edit(A), B);
  NEXT();
length:
  MARK();
  A = whole(B.is_row() ? B->size : length_of(B));
  NEXT();
unpack:
  MARK();
  unpack(instruction_of(i));
  NEXT();

settling:
  if (i->count > 0 && i->list[0]->kind == Kind::uniform) goto watched_draw;
builtin : {
  MARK();
  const Builtin& builtin = builtins_[i->d];
  const Arguments arguments = gather(*i);
  if (builtin.owners != 0 && (builtin.owners & owned_by(arguments.all[0].kind)) == 0)
    not_an_owner(builtin, arguments[0]);
  A = builtin.run(context, arguments);
  NEXT();
}
draw:
  MARK();
  A = builtins_[i->d].run(context, gather(*i));
  NEXT();
randint:
  if (both(Kind::whole, B, C) && !__builtin_sub_overflow(C.bits, B.bits, &n) &&
      static_cast<std::uint64_t>(n) < 0xffffffff) [[likely]] {
    A = whole(B.bits + context.chance.sample_below(static_cast<std::uint32_t>(n + 1)));
    NEXT();
  }
  goto watched_draw;
roll:
  A = whole(B.bits + context.chance.sample_below(i->number));
  NEXT();
choice:
  if (B.is_row() && B->size != 0) [[likely]] {
    A = B->items[context.chance.sample_below(B->size)];
    NEXT();
  }
  goto watched_draw;
chance:
  if (B.kind == Kind::real && B.real() >= 0) [[likely]] {
    A = boolean((context.chance.unit() < B.real()) != (C.bits != 0));
    NEXT();
  }
watched_draw:
  MARK();
  next_ = number_of(i);
  if (!draw(i->d, gather(*i), instruction_of(i).a)) return Stop::draw;
  i += context.swaps_left == 0 ? 1 : 0;
  DISPATCH();

call:
  if (running_[i->number] == 0 && depth_ < most_depth && i->d == 0) [[likely]] {
    for (std::uint32_t at = 0; at < i->count; ++at) i->c[at] = *i->list[at];
    frames_[depth_++] = {i->number, nowhere, i};
    running_[i->number] = 1;
  } else {
    MARK();
    const Arguments arguments = gather(*i);
    push_frame(i->number, i);
    std::ranges::copy(arguments.all, i->c);
  }
  LOOP();
call_value:
  MARK();
  next_ = number_of(i);
  if (!call_value(*i)) return Stop::draw;
  STEP_TO(linked_.data() + next_);
give : {
  const Frame& frame = frames_[--depth_];
  --running_[frame.function];
  const Value given = A;
  if (frame.call == nullptr) {
    MARK();
    result = given;
    return Stop::ended;
  }
  if (frame.spilt != nowhere) [[unlikely]]
    restore(frame);
  i = frame.call;
  A = given;
  NEXT();
}
}

Machine::Stop Machine::run(std::int64_t& ticks) {
  Heap& heap = context.heap;
  const std::int64_t before = heap.ticks_left;
  const std::int64_t deadline = std::max<std::int64_t>(before - ticks, 0);
  heap.alarm = heap.bytes() > heap.crowded ? before : deadline;
  try {
    const Stop stop = execute(deadline);
    next_ = number_of(marked_);
    ticks -= before - heap.ticks_left + ticks_per_step;
    return stop;
  } catch (Fault& fault) {
    ticks -= before - heap.ticks_left + 200 * ticks_per_step;  // A throw is slow
    next_ = number_of(marked_);
    if (fault.at == nowhere) fault.at = place();
    throw;
  }
}

}  // namespace monty::python
