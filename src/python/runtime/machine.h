// Runs bytecode. It can stop between any two steps or before any draw, and its state can be saved and loaded, so the
// sampler, the replay and the solver all use this one machine.
#pragma once

#include "python/library/builtins.h"
#include "python/runtime/bytecode.h"

namespace monty::python {

class Machine {
 public:
  enum class Stop : std::uint8_t {
    ended,   ///< With a `result`
    draw,    ///< The next instruction draws. `allow_draw` lets it
    paused,  ///< The work allowed is spent
  };
  enum class Mode : std::uint8_t {
    sampling,   ///< Never stops at draws
    watching,   ///< Stops at each
    comparing,  ///< Also goes on from `load_image`, and draws alike from a list in any order
    labelling,  ///< Also keeps what was `drawn`
    noting,     ///< Also forgets no variable
  };

  /// Starts from the program's image, if it has one yet.
  Machine(const Program& program, Mode mode);

  /// Begins a trial afresh.
  void start() {
    context.heap.clear();
    context.heap.ticks_left = most_ticks;
    for (const auto& [where, value] : initial_) registers[where] = value;
    enter(program_.trial);
  }
  /// Begins a function that has no parameters, with everything else as it is.
  void enter(std::uint32_t function) {
    if (depth_ != 0) abandon();
    frames_[depth_++] = {function, nowhere, nullptr};
    ++running_[function];
    for (const Register where : program_.functions[function].unset) registers[where] = {};
    next_ = program_.functions[function].entry;
  }
  /// Takes what it uses from `ticks`. Throws a `Fault` that has its place.
  Stop run(std::int64_t& ticks);
  void allow_draw() { draw_allowed_ = true; }
  /// Takes its choices from the script, and notes what its floats stand for. To be called before it first runs.
  void follow(Script& script);

  /// All that the rest of the trial can depend on. States that give the same bytes have the same future.
  void save(std::string& bytes);
  void load(std::string_view bytes);
  /// Every register, for the program's image.
  std::string image();
  void load_image(std::string_view image);
  /// Empties the program's `unread` variables, so that states which differ only in those are one.
  void forget_unread();

  /// Of the next instruction, or once the trial has ended of its `return`.
  std::uint32_t place() const { return program_.places[next_].begin; }
  /// The next draw, without its value.
  Draw next_draw() const;
  std::vector<Variable> variables(std::size_t most_items) const;
  /// Of a trial that has ended. Throws a `Fault` if it is no outcome.
  Datum outcome() const;

  Context context;
  std::vector<Value> registers;
  Value result;
  Datum drawn;
  /// Sizes the machine's tables, for a program that was compiled after it was made.
  void prepare(std::vector<Value> all_registers);

 private:
  /// An instruction as this machine runs it, with addresses in place of numbers.
  struct Linked {
    void* label;
    Value *a, *b, *c;
    const Linked* to;
    Value* const* list;
    std::uint32_t count;   ///< Of the list
    std::uint32_t number;  ///< The operand c, where that is no register
    std::uint32_t d;
    std::uint32_t ticks;  ///< For taking its jump
  };
  struct Frame {
    std::uint32_t function;
    std::uint32_t spilt;  ///< Where the registers of the same function's earlier call were put, or `nowhere`
    const Linked* call;   ///< Null for the outermost
  };
  static constexpr std::uint32_t most_depth = 1000;

  void link(void* const* labels);
  std::uint32_t number_of(const Linked* linked) const { return static_cast<std::uint32_t>(linked - linked_.data()); }
  const Instruction& instruction_of(const Linked* linked) const { return program_.code[number_of(linked)]; }
  Stop execute(std::int64_t deadline);
  /// What `execute` leaves to others. Those that give a bool give false if they must stop for a draw.
  bool heed_alarm(std::int64_t deadline);
  bool may_draw();
  bool draw(std::uint32_t builtin, Arguments arguments, Register to);
  bool compare(Value a, Value b, bool or_equal, bool& answer);
  bool calculate_by_chance(Sign sign, Value uniform, Value other, Value& result_to);
  bool call_value(const Linked& call);
  void push_frame(std::uint32_t function, const Linked* call);
  void restore(const Frame& frame);
  void unpack(const Instruction& instruction);
  [[noreturn]] void fail_with(const Instruction& instruction) const;
  Arguments gather(const Linked& from) {
    for (std::uint32_t at = 0; at < from.count; ++at) arguments_[at] = *from.list[at];
    return {{arguments_.data(), from.count}};
  }
  void abandon();
  template <class Visit>
  void for_state(Visit visit);

  const Program& program_;
  const Builtin* builtins_ = builtins().data();
  const Mode mode_;
  std::vector<std::pair<Register, Value>> initial_;
  std::optional<ExactNumbers> exact_;
  std::vector<Linked> linked_;
  std::vector<Value*> linked_lists_;
  const Linked* marked_ = nullptr;  ///< While it runs, stands in for `next_`
  std::vector<Frame> frames_;
  std::uint32_t depth_ = 0;
  std::vector<std::uint32_t> running_;  ///< How many calls of each function are under way
  std::vector<Value> spill_, arguments_;
  std::vector<Object*> queue_;
  std::uint32_t next_ = 0;
  bool draw_allowed_ = false;
};

/// Plays a trial in `noting` mode a slice at a time, and writes down what happens.
class Recorder {
 public:
  explicit Recorder(const Program& program);
  /// Makes the solver's choices in place of drawing. If it `stops_early`, it ends at the first draw beyond them.
  void follow(std::vector<std::uint32_t> picks, bool stops_early);
  bool advance(std::int64_t& ticks);

  Machine machine;
  Replay replay;

 private:
  void close_draw(std::int64_t& ticks);

  const Program& program_;
  Script script_;
  bool open_ = false;  ///< The last draw has yet to be given its value and variables
  bool over_ = false;
  bool stops_early_ = false;
  std::size_t items_kept_ = 0;
};

/// Where a trial's stream starts. Each block of trials has its own words from Philox: see docs/streams.md.
class Streams {
 public:
  explicit Streams(Seed seed) : seed_(seed) {}
  std::uint64_t start_of(std::uint64_t trial) {
    if (trial / block != block_) refill(trial / block);
    return Chance::mixed(words_[0] + trial % block * Chance::golden) ^ words_[1];
  }

 private:
  static constexpr std::uint64_t block = 1024;
  void refill(std::uint64_t index);

  Seed seed_;
  std::uint64_t block_ = ~std::uint64_t{0};
  std::array<std::uint64_t, 2> words_{};
};

inline std::int64_t ticks_in(std::uint64_t work) {
  return static_cast<std::int64_t>(work < all_the_work / 4 ? work + 1 : all_the_work / 4) * ticks_per_step;
}

}  // namespace monty::python
