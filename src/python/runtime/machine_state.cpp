// The machine's state as bytes. Objects are numbered in the order in which they are met, so the bytes do not depend on
// addresses or on garbage. One form serves to merge the solver's states, to collect garbage and to start a machine.
#include <algorithm>
#include <cstring>

#include "python/runtime/machine.h"

namespace monty::python {
namespace {

/// A value starts with its kind, or one of these.
enum Tag : std::uint8_t { seen = 32, lasting, small_whole };

class Saver {
 public:
  Saver(std::string& bytes, std::vector<Object*>& queue) : bytes_(bytes), queue_(queue) {
    bytes_.clear();
    queue_.clear();
  }

  void number(std::uint64_t n) {
    for (; n >= 0x80; n >>= 7) bytes_ += static_cast<char>(n | 0x80);
    bytes_ += static_cast<char>(n);
  }

  void value(const Value& value) {
    if (value.kind == Kind::whole && static_cast<std::uint64_t>(value.bits) < 256 - small_whole) {
      bytes_ += static_cast<char>(small_whole + value.bits);
    } else if (!value.is_object()) {
      bytes_ += static_cast<char>(value.kind);
      const auto bits = static_cast<std::uint64_t>(value.bits);
      if (value.kind > Kind::none) number(value.bits < 0 ? ~bits * 2 + 1 : bits * 2);
    } else if (value->lasting != 0 || value->mark != 0) {
      bytes_ += static_cast<char>(value->lasting != 0 ? lasting : seen);
      number(value->lasting != 0 ? value->lasting : value->mark);
    } else {
      bytes_ += static_cast<char>(value.kind);
      object(value.object());
    }
  }

  /// Its items follow later, so that nothing recurses however deep the lists go.
  void object(Object* object) {
    number(object->size);
    queue_.push_back(object);
    // Nothing can tell two equal strings apart, so short ones are written out each time and so compare equal.
    if (object->lasting == 0 && (object->kind != Kind::string || object->size > 32)) {
      object->mark = static_cast<std::uint32_t>(queue_.size());
    }
    if (object->kind == Kind::string) {
      bytes_ += object->text();
    } else if (object->kind > Kind::list) {
      number(object->flavour);
      number(object->kind == Kind::dict ? 0 : object->used);
      number(object->fill);
    }
  }

  void finish() {
    for (std::size_t at = 0; at < queue_.size(); ++at) {  // NOLINT(modernize-loop-convert): it grows
      if (queue_[at]->kind == Kind::string) continue;
      for (const Value& item : queue_[at]->all()) value(item);
    }
    for (Object* object : queue_) {
      if (object->lasting == 0) object->mark = 0;
    }
  }

 private:
  std::string& bytes_;
  std::vector<Object*>& queue_;
};

class Loader {
 public:
  Loader(std::string_view bytes, Heap& heap, std::vector<Object*>& queue)
      : next_(bytes.data()), heap_(heap), queue_(queue) {
    queue_.clear();
  }

  std::uint64_t wide_number() {
    std::uint64_t n = 0;
    for (int shift = 0;; shift += 7) {
      const auto byte = static_cast<std::uint8_t>(*next_++);
      n |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return n;
    }
  }
  std::uint32_t number() { return static_cast<std::uint32_t>(wide_number()); }

  Value value() {
    const auto tag = static_cast<std::uint8_t>(*next_++);
    if (tag >= small_whole) return whole(tag - small_whole);
    if (tag >= seen) return value_of(tag == seen ? queue_[number() - 1] : heap_.lasting(number()));
    const auto kind = static_cast<Kind>(tag);
    if (kind <= Kind::none) return {kind, 0};
    if (kind < Kind::string) {
      const std::uint64_t n = wide_number();
      return {kind, static_cast<std::int64_t>(n % 2 == 0 ? n / 2 : ~(n / 2))};
    }
    const std::uint32_t size = number();
    if (kind != Kind::string) return value_of(fill_in(heap_.make(kind, size), size));
    next_ += size;
    return value_of(queue_.emplace_back(heap_.string({next_ - size, size}).object()));
  }

  Object* fill_in(Object* object, std::uint32_t size) {
    object->size = size;
    if (object->kind > Kind::list) {
      object->flavour = number();
      object->used = number();
      object->fill = number();
    }
    return queue_.emplace_back(object);
  }

  void finish() {
    for (std::size_t at = 0; at < queue_.size(); ++at) {  // NOLINT(modernize-loop-convert): it grows
      if (queue_[at]->kind == Kind::string) continue;
      for (Value& item : queue_[at]->all()) item = value();
    }
    for (Object* object : queue_) {
      if (object->kind == Kind::dict) index_dict(heap_, object);
    }
  }

 private:
  const char* next_;
  Heap& heap_;
  std::vector<Object*>& queue_;
};

}  // namespace

Machine::Machine(const Program& program, Mode mode) : program_(program), mode_(mode), frames_(most_depth) {
  context.heap.clear();
  if (program.image.empty()) return;
  prepare(std::vector<Value>(program.registers));
  load_image(program.image);
  if (mode == Mode::comparing) return;
  context.heap.keep(queue_);
  for (const NamedRegister& global : program.changing) initial_.emplace_back(global.where, registers[global.where]);
}

void Machine::prepare(std::vector<Value> all_registers) {
  registers = std::move(all_registers);
  running_.resize(program_.functions.size());
}

std::string Machine::image() {
  for (const Function& function : program_.functions)
    std::fill_n(registers.begin() + function.first, function.size, Value{});
  std::string bytes;
  Saver saver(bytes, queue_);
  for (const Value& value : registers) saver.value(value);
  saver.finish();
  return bytes;
}

void Machine::load_image(std::string_view image) {
  abandon();
  context.heap.clear();
  context.heap.ticks_left = most_ticks;
  // Collecting garbage would lose the image's objects, unless they are made lasting.
  if (mode_ == Mode::comparing) context.heap.crowded = ~std::uint64_t{0};
  Loader loader(image, context.heap, queue_);
  for (Value& value : registers) value = loader.value();
  loader.finish();
}

void Machine::forget_unread() {
  for (const Unread& unread : program_.unread) {
    Value& value = registers[unread.where];
    if (value.kind == Kind::whole || value.kind == Kind::real) value.bits = 0;
    if (value.kind == Kind::uniform) value = real(0);
    if (value.kind == Kind::string) value = context.heap.string("");
    if (value.kind == Kind::list && unread.is_local) value = context.heap.make_of(Kind::list, {});
  }
}

void Machine::abandon() {
  while (depth_ > 0) running_[frames_[--depth_].function] = 0;
  spill_.clear();
  context.swaps_left = 0;
  draw_allowed_ = false;
}

template <class Visit>
void Machine::for_state(Visit visit) {
  if (mode_ == Mode::noting) {
    for (Value& value : registers) visit(value);
    for (Value& value : spill_) visit(value);
    return;
  }
  for (const auto& global : initial_) visit(registers[global.first]);
  for (std::uint32_t level = 0; level < depth_; ++level) {
    const Function& function = program_.functions[frames_[level].function];
    const bool top = level + 1 == depth_;
    const std::uint32_t at = top ? next_ : number_of(frames_[level + 1].call) + 1;
    // A caller is waiting for one register, whose old value does not matter.
    const Register awaited = top ? nowhere : program_.code[at - 1].a;
    Value* own = registers.data() + function.first;
    for (std::uint32_t later = level + 1; later < depth_; ++later) {
      if (frames_[later].function != frames_[level].function) continue;
      own = spill_.data() + frames_[later].spilt;
      break;
    }
    for (std::size_t word = 0; word < function.words(); ++word) {
      for (std::uint64_t bits = function.needed[(at - function.entry) * function.words() + word]; bits != 0;
           bits &= bits - 1) {
        const std::size_t bit = word * 64 + static_cast<std::size_t>(std::countr_zero(bits));
        if (function.first + bit != awaited) visit(own[bit]);
      }
    }
  }
}

void Machine::save(std::string& bytes) {
  Saver saver(bytes, queue_);
  saver.number(next_);
  saver.number(context.swaps_left);
  saver.number(depth_);
  for (std::uint32_t level = 0; level < depth_; ++level) {
    saver.number(frames_[level].function);
    if (level > 0) saver.number(number_of(frames_[level].call));
  }
  for (const Heap::Change& change : context.heap.changes()) {
    saver.number(change.object->lasting);
    saver.object(change.object);
  }
  saver.number(0);
  for_state([&](const Value& value) { saver.value(value); });
  saver.finish();
}

void Machine::load(std::string_view bytes) {
  Heap& heap = context.heap;
  abandon();
  heap.clear();
  heap.ticks_left = most_ticks;
  Loader loader(bytes, heap, queue_);
  next_ = loader.number();
  context.swaps_left = loader.number();
  for (const std::uint32_t depth = loader.number(); depth_ < depth;) {
    const std::uint32_t function = loader.number();
    const bool again = running_[function]++ != 0;
    const Linked* call = depth_ == 0 ? nullptr : &linked_[loader.number()];
    frames_[depth_++] = {function, again ? static_cast<std::uint32_t>(spill_.size()) : nowhere, call};
    if (again) spill_.resize(spill_.size() + program_.functions[function].size);
  }
  while (const std::uint32_t number = loader.number()) {
    Object* object = heap.edit(value_of(heap.lasting(number)));
    const std::uint32_t size = loader.number();
    heap.reserve(object, size);
    loader.fill_in(object, size);
  }
  for_state([&](Value& value) { value = loader.value(); });
  loader.finish();
}

bool Machine::heed_alarm(std::int64_t deadline) {
  Heap& heap = context.heap;

  if (heap.bytes() > heap.crowded) {
    const std::int64_t ticks = heap.ticks_left;
    std::string bytes;
    save(bytes);
    load(bytes);
    heap.ticks_left = ticks;
    heap.crowded = std::clamp(heap.bytes() * 2, most_live_bytes / 16, most_live_bytes * 2);

    if (heap.bytes() > most_live_bytes) Heap::out_of_memory();
  }

  if (heap.ticks_left < 0) Heap::out_of_steps();

  heap.alarm = deadline;
  return heap.ticks_left >= deadline;
}

Draw Machine::next_draw() const {
  const Place& at = program_.places[next_];
  Place named = at;
  for (std::uint32_t level = depth_ - 1; named.name == Place::returned && level > 0; --level) {
    const Place& call = program_.places[number_of(frames_[level].call)];
    named = {0, 0, call.name, named.direct && call.direct};
  }
  const bool has_name = named.name != Place::returned && named.name != 0;
  std::string source;
  for (const char c : std::string_view(program_.source).substr(at.begin, at.end - at.begin)) {
    const bool space = c == ' ' || c == '\n' || c == '\t';
    if (source.size() > 200 && (c & 0xc0) != 0x80) break;
    if (!space || !source.ends_with(' ')) source += space ? ' ' : c;
  }
  return {has_name ? program_.names[named.name] : "", source, line_of(program_.source, at.begin),
          has_name && named.direct};
}

std::vector<Variable> Machine::variables(std::size_t most_items) const {
  std::vector<Variable> found;
  const auto add = [&](const std::string& function, const std::vector<NamedRegister>& named) {
    for (const NamedRegister& one : named) {
      Value value = registers[one.where];
      if (one.shared && value.kind == Kind::list && value->size == 1) value = value->items[0];
      if (value.given() && value.kind != Kind::function)
        found.push_back({function, one.name, datum_of(value, most_items)});
    }
  };
  add("", program_.changing);
  for (const Function& function : program_.functions) add(function.name, function.variables);
  return found;
}

Datum Machine::outcome() const {
  try {
    return outcome_of(result);
  } catch (Fault& fault) {
    if (fault.at == nowhere) fault.at = place();
    throw;
  }
}

}  // namespace monty::python
