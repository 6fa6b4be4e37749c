// Python's values, and the memory in which one trial keeps them.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "python/fault.h"

namespace monty::python {

enum class Kind : std::uint32_t {
  unbound,  ///< A variable with no value yet, an argument left out, or a set's empty slot
  removed,  ///< A set's slot whose item was taken out
  none,
  boolean,
  whole,
  real,
  builtin,
  // The rest are objects. Beside each are its items, and after a semicolon its `flavour`.
  string,    ///< UTF-8 in place of items
  tuple,     ///< As they are
  list,      ///< As they are. A list of one also holds a variable that an inner function shares
  set,       ///< The slots of CPython's hash table; where `pop` goes on from
  dict,      ///< Keys and values in turn; 1 for a Counter
  range,     ///< Start, stop, step, length
  function,  ///< Defaults, then the shared variables; its number
  method,    ///< The owner; the built-in's number
  view,      ///< The dict; a `Walk`
  iterator,  ///< Sources and positions in turn; a `Walk`
  uniform,   ///< In the solver only, a `random()` that is put off, as uniform.cpp lays it out; its place
};

struct Object;
class ExactNumbers;

struct Value {
  Kind kind = Kind::unbound;
  std::int64_t bits = 0;

  Value() = default;
  Value(Kind of, std::int64_t payload) : kind(of), bits(payload) {}
  Value(const Value&) = default;
  /// Field by field: one wide load of what two narrow stores have just written would stall the processor.
  Value& operator=(const Value& other) {  // NOLINT(bugprone-unhandled-self-assignment)
    kind = other.kind;
    bits = other.bits;
    return *this;
  }

  bool given() const { return kind != Kind::unbound; }
  bool is_integer() const { return kind == Kind::whole || kind == Kind::boolean; }
  bool is_number() const { return is_integer() || kind == Kind::real; }
  bool is_object() const { return kind >= Kind::string; }
  bool is_row() const { return kind == Kind::list || kind == Kind::tuple; }
  double real() const { return std::bit_cast<double>(bits); }
  Object* object() const { return reinterpret_cast<Object*>(static_cast<std::intptr_t>(bits)); }
  Object* operator->() const { return object(); }
};

struct alignas(8) Object {
  alignas(8) Value* items;
  alignas(8) std::uint32_t* index;  ///< A large dict's hash table
  Kind kind;
  std::uint32_t size;
  std::uint32_t capacity;
  std::uint32_t flavour;
  std::uint32_t used;     ///< A string's characters, a set's items, or the size of a dict's `index`
  std::uint32_t fill;     ///< A string's hash, or a set's slots that are not empty
  std::uint32_t lasting;  ///< From 1 for what the top level made, which outlives each trial
  std::uint32_t mark;     ///< While saving, its number. For a lasting object, whether this trial has changed it

  std::span<Value> all() const { return {items, size}; }
  std::string_view text() const { return {reinterpret_cast<const char*>(items), size}; }
};

inline Value none() { return {Kind::none, 0}; }
inline Value boolean(bool truth) { return {Kind::boolean, truth ? 1 : 0}; }
inline Value whole(std::int64_t number) { return {Kind::whole, number}; }
inline Value real(double number) { return {Kind::real, std::bit_cast<std::int64_t>(number)}; }
inline Value value_of(Object* object) { return {object->kind, reinterpret_cast<std::intptr_t>(object)}; }

/// A step is a turn of a loop or a call. A built-in spends a tick on each item that it handles.
inline constexpr std::int64_t ticks_per_step = 8;
inline constexpr std::int64_t most_ticks = 10'000'000 * ticks_per_step;
inline constexpr std::uint64_t most_live_bytes = 64 << 20;

/// An arena: making is a bump of a pointer, and the end of a trial frees everything at once. A long trial sheds its
/// garbage by saving the machine's state and loading it again.
class Heap {
 public:
  Heap() = default;
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;

  void* allocate(std::uint64_t bytes) {
    if (bytes > static_cast<std::uint64_t>(end_ - next_)) add_chunk(bytes);
    void* found = next_;
    next_ += bytes;
    return found;
  }
  Value* allocate_items(std::uint64_t count) { return static_cast<Value*>(allocate(count * sizeof(Value))); }

  /// With no items yet. `capacity` is below 2⁵⁹.
  Object* make(Kind kind, std::uint64_t capacity) {
    auto* object = static_cast<Object*>(allocate(sizeof(Object) + capacity * sizeof(Value)));
    *object = {reinterpret_cast<Value*>(object + 1), nullptr, kind, 0, static_cast<std::uint32_t>(capacity)};
    return object;
  }
  Value make_of(Kind kind, std::span<const Value> items, std::uint32_t flavour = 0);
  Value make_of(Kind kind, std::initializer_list<Value> items, std::uint32_t flavour = 0) {
    return make_of(kind, std::span(items.begin(), items.size()), flavour);
  }
  Value string(std::string_view text);

  /// To be called before any change to an object, so that the next trial finds the top level's as they were.
  Object* edit(Value value) {
    Object* object = value.object();
    if (object->lasting != 0 && object->mark == 0) copy_on_write(object);
    return object;
  }
  void reserve(Object* object, std::uint64_t capacity);
  void push(Object* object, Value item) {
    if (object->size == object->capacity) reserve(object, object->size * 2 + 4);
    object->items[object->size++] = item;
  }

  void spend(std::uint64_t ticks) {
    ticks_left -= static_cast<std::int64_t>(ticks);
    if (ticks_left < 0) out_of_steps();
  }
  [[noreturn]] static void out_of_steps();
  [[noreturn]] static void out_of_memory();

  /// Frees all but the lasting objects, and undoes the changes to those.
  void clear() {
    if (!changed_.empty() || chunks_.size() != 1) tidy();
    next_ = chunks_[0].get();
  }
  /// Makes everything so far, which is these objects, outlive `clear`.
  void keep(std::vector<Object*> objects);
  Object* lasting(std::uint32_t number) const { return lasting_[number - 1]; }

  struct Change {
    Object* object;
    Object before;
  };
  const std::vector<Change>& changes() const { return changed_; }
  std::uint64_t bytes() const { return bytes_ - static_cast<std::uint64_t>(end_ - next_); }

  /// Where arithmetic on floats is noted, at the top level and in the solver.
  ExactNumbers* exact = nullptr;
  std::int64_t ticks_left = most_ticks;
  /// The machine stops to collect garbage and check its limits when `ticks_left` falls below this.
  std::int64_t alarm = 0;
  /// Past this many bytes the heap sounds the alarm.
  std::uint64_t crowded = most_live_bytes / 16;

 private:
  struct Free {
    void operator()(std::byte* memory) const { ::operator delete(memory); }
  };
  using Chunk = std::unique_ptr<std::byte, Free>;

  void add_chunk(std::uint64_t bytes);
  void copy_on_write(Object* object);
  void tidy();

  std::byte* next_ = nullptr;
  std::byte* end_ = nullptr;
  std::uint64_t bytes_ = 0;
  std::vector<Chunk> chunks_, kept_;
  std::vector<Object*> lasting_;
  std::vector<Change> changed_;
};

}  // namespace monty::python
