// A chance experiment written in Python: read it, sample it, replay a trial, solve it. See docs/teachers/python.md.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "core/fraction.h"
#include "core/random.h"

namespace monty::python {

inline constexpr std::size_t most_source_bytes = 1 << 20;

/// Long jobs go in slices of work, so that a frame never blocks. This much takes very roughly a millisecond.
inline constexpr std::uint64_t millisecond_of_work = 50'000;
inline constexpr std::uint64_t all_the_work = std::uint64_t{1} << 60;

enum class Cause : std::uint8_t {
  mistake,     ///< Python would stop here too
  refusal,     ///< Python would go on, but Monty cannot
  limit,       ///< Too many bytes or bits
  runaway,     ///< Too many steps or nested calls
  continuous,  ///< The solver met a draw with endlessly many results
  too_wide,    ///< The solver met a draw with too many results
  dependent,   ///< The trials are not independent: they share a draw or a seed, or one changes the next
  missing,     ///< A variable has no value, or none that Monty can be sure of
};

/// Something wrong at a place in the source.
struct Problem {
  std::string message;  ///< One line: what is wrong, and what to write instead
  int line = 0;         ///< From 1, or 0 where it is about the whole file
  int column = 0;       ///< From 1, in characters
  std::string source_line;
  Cause cause = Cause::mistake;

  /// "line 3, column 7: message".
  std::string text() const;
  /// The source line, and under it a caret at the column. Empty where there is no line.
  std::string excerpt() const;
};

/// A Python value, copied out of the machine. They compare as in Python, so True, 1 and 1.0 are one outcome.
struct Datum {
  /// A dict's items are its keys and values in turn. `other` is a function, a range or the like, with only a `string`.
  enum class Type : std::uint8_t { none, boolean, whole, real, string, tuple, list, set, dict, other };

  Type type = Type::none;
  std::int64_t whole = 0;  ///< Of a bool or an int
  double real = 0;         ///< Of a bool, an int or a float
  std::string string;
  std::vector<Datum> items;

  static Datum of_bool(bool truth) { return {Type::boolean, truth ? 1 : 0, truth ? 1.0 : 0.0}; }
  static Datum of_whole(std::int64_t number) { return {Type::whole, number, static_cast<double>(number)}; }
  static Datum of_real(double number) { return {Type::real, 0, number}; }

  bool is_number() const { return type >= Type::boolean && type <= Type::real; }
  /// As Python's `repr`: True, 0.5, 'car', (1, 2).
  std::string repr() const;
  /// As Python's `str`: the same, but a string has no quotes.
  std::string text() const { return type == Type::string ? string : repr(); }

  friend std::weak_ordering operator<=>(const Datum& a, const Datum& b);
  friend bool operator==(const Datum& a, const Datum& b) { return std::is_eq(a <=> b); }
};

struct Variable {
  std::string function;  ///< Empty for a global
  std::string name;
  Datum value;
};

struct Draw {
  std::string name;    ///< The variable that it went to, or empty
  std::string source;  ///< As written: "randint(1, 6)", "random() < ILL"
  int line = 0;
  bool direct = false;  ///< The variable took just this value, as in `car = randint(1, 3)` but not `total += ...`
  Datum value;          ///< Of `source`; for a shuffle, the shuffled list
  /// The latest value of each variable so far, once the trial has gone on to its next draw or its end.
  std::vector<Variable> variables;

  /// "car = 2", "randint(1, 6) gave 2 for total" or "randint(1, 6) gave 2".
  std::string text() const;
};

/// One trial, draw by draw. In a replay, a value of more than 1,000 items is cut short.
struct Replay {
  static constexpr std::size_t most_draws = 2000;

  std::vector<Draw> draws;          ///< The first `most_draws`
  std::uint64_t draws_made = 0;     ///< All of them
  Datum outcome;                    ///< None where the trial does not count, or failed
  std::vector<Variable> variables;  ///< At the end
  std::optional<Problem> problem;

  /// The first few draws on one line: "car = 2, pick = 1".
  std::string draws_text() const;
};

/// The source is refused, or a trial failed. `what()` is one line.
class ProgramError : public InputError {
 public:
  explicit ProgramError(Problem found, std::optional<std::uint64_t> failed_trial = {});

  Problem problem;
  std::optional<std::uint64_t> trial;  ///< From 0. `replay` gives its draws
};

/// A top-level constant: a bool, a number or a string.
struct Parameter {
  std::string name;
  Datum value;           ///< In force
  Datum written;         ///< In the source
  bool whole = false;    ///< Takes only whole numbers
  bool control = false;  ///< Its name is in capitals
  std::string label;     ///< The comment on its line, or else its name. Goes through `translated` to be shown
  int line = 0;
  Fraction exact;  ///< What a number in force stands for: 1/100 for 0.01
};

struct Options {
  std::string function;                    ///< Empty for `trial`, or else the only one that needs no arguments
  std::map<std::string, std::string> set;  ///< Parameters' values, as typed: 10, 0.25, 1/3, 30%, True, heads
};

struct Program;

/// A compiled experiment. It never changes, is cheap to copy, and may be used from several threads at once.
class Experiment {
 public:
  /// `source` is UTF-8, with any line ends. Throws `ProgramError`, also for a bad option.
  explicit Experiment(std::string_view source, const Options& options = {});
  explicit Experiment(std::shared_ptr<const Program> program) : program_(std::move(program)) {}

  /// With plain line ends.
  const std::string& source() const;
  /// The docstring's first line, or empty. That of a ready-made program is translated.
  std::string title() const;
  const std::string& function() const;
  /// All that could be chosen: those that need no arguments.
  const std::vector<std::string>& functions() const;
  const std::vector<Parameter>& parameters() const;

  const Program& program() const { return *program_; }

 private:
  std::shared_ptr<const Program> program_;
};

/// What an editor should choose once the source has changed: `chosen` while it is there, and else the first function
/// that could be the trial and is no helper. Empty where no choice is needed, or none will do.
std::string function_to_play(std::string_view source, const std::string& chosen);

// ---- Simulating ----

struct Bin {
  double from = 0;  ///< Included
  double to = 0;    ///< Left out
  std::uint64_t count = 0;

  bool operator==(const Bin&) const = default;
};

/// How often each outcome came. Nothing in it depends on the order of adding, or on how a run was split.
class Frequencies {
 public:
  static constexpr std::size_t most_numbers = 1000;
  static constexpr std::size_t most_others = 100'000;

  /// None is a trial that does not count. Throws `ProgramError` past `most_others` different strings and tuples.
  void add(const Datum& outcome, std::uint64_t times = 1);
  Frequencies& operator+=(const Frequencies& other);

  std::uint64_t trials() const { return trials_; }
  std::uint64_t counted() const { return counted_; }
  /// In order. Past `most_numbers` different numbers, the numbers are in `bins` instead.
  const std::map<Datum, std::uint64_t>& outcomes() const { return outcomes_; }
  bool binned() const { return !bins_.empty(); }
  /// Up to 100, side by side, of one width that is a power of two.
  std::vector<Bin> bins() const;
  /// Nothing unless all the outcomes are numbers or bools.
  std::optional<double> mean() const;
  /// Of the sample, dividing by n − 1. Nothing for fewer than two trials.
  std::optional<double> sd() const;

 private:
  /// A sum of floats with no rounding, in digits of base 2³² that reach from the least square to the greatest.
  struct ExactSum {
    std::array<std::int64_t, 140> digits{};
    int uncarried = 0;

    void add(std::uint64_t a, std::uint64_t b, std::uint64_t times, int exponent, bool negative);
    void carry();
    Fraction value() const;
  };
  struct Sums {
    ExactSum numbers, squares;

    void add(const Datum& number, std::uint64_t times);
  };

  void start_bins();
  void add_to_bin(double number, std::uint64_t times);
  void widen(double low, double high);
  std::optional<Sums> sums() const;

  std::uint64_t trials_ = 0, counted_ = 0;
  std::map<Datum, std::uint64_t> outcomes_;
  std::size_t numbers_ = 0;      ///< How many of `outcomes_` are
  std::size_t others_size_ = 0;  ///< The rest, of which a long one counts as several
  std::vector<std::uint64_t> bins_;
  double low_ = 0, high_ = 0, width_ = 0, first_bin_ = 0;
  std::optional<Sums> binned_sums_;
};

/// Counts trials `first` to `last` − 1 of a seed, a slice at a time; it can pause within a trial. One for each thread.
class Sampler {
 public:
  Sampler(const Experiment& experiment, Seed seed, std::uint64_t first, std::uint64_t last);
  Sampler(Sampler&&) noexcept;
  Sampler& operator=(Sampler&&) noexcept;
  ~Sampler();

  /// Whether it has reached `last`. Throws `ProgramError`, with its `trial`, at the first trial that fails.
  bool advance(std::uint64_t work = all_the_work);
  /// Of the unbroken run of trials from `first` that have ended.
  const Frequencies& frequencies() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The same, all at once.
Frequencies count(const Experiment& experiment, Seed seed, std::uint64_t first, std::uint64_t last);

/// Plays one trial of a seed again, a slice at a time. A trial that fails has a `problem`: nothing is thrown.
class Replayer {
 public:
  Replayer(const Experiment& experiment, Seed seed, std::uint64_t trial);
  Replayer(Replayer&&) noexcept;
  Replayer& operator=(Replayer&&) noexcept;
  ~Replayer();

  /// Whether the trial is over.
  bool advance(std::uint64_t work = all_the_work);
  const Replay& replay() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The same, all at once.
Replay replay(const Experiment& experiment, Seed seed, std::uint64_t trial);

// ---- Solving ----

struct Solution {
  enum class Status : std::uint8_t {
    solved,
    continuous,  ///< No exact answer, but it can be simulated (exit 1)
    too_large,   ///< The same
    failed,      ///< Some trials meet an error (exit 2)
    endless,     ///< Some trials can never end (exit 2)
  };
  struct Outcome {
    Datum value;
    Fraction chance;  ///< Among the trials that count
  };

  Status status = Status::solved;
  std::vector<Outcome> outcomes;  ///< In order. Empty if no trial counts
  Fraction counted;               ///< The chance that a trial counts
  Fraction unresolved;            ///< Below 10⁻¹², and 0 unless the states never end
  std::optional<Fraction> mean;   ///< Of numbers or bools, unless what is unresolved could change it

  std::optional<Problem> problem;          ///< Unless solved: why, and where
  std::optional<Fraction> problem_chance;  ///< That a trial meets it, where that is known
  std::optional<Replay> example;           ///< A trial that meets it

  /// The chance of this outcome, which is 0 if it cannot happen.
  Fraction chance_of(const Datum& value) const;
  /// The standard deviation of one trial, where there is a mean.
  std::optional<double> sd() const;
};

/// Follows every branch, a slice at a time. It gives up after a fixed amount of work, the same on every host.
class Solver {
 public:
  /// A few seconds' worth.
  static constexpr std::uint64_t usual_patience = 2000 * millisecond_of_work;

  explicit Solver(const Experiment& experiment, std::uint64_t patience = usual_patience);
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  /// Whether the solution is ready. What goes wrong in a trial is in the solution: nothing is thrown.
  bool advance(std::uint64_t work = all_the_work);
  const Solution& solution() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The same, all at once.
Solution solve(const Experiment& experiment, std::uint64_t patience = Solver::usual_patience);

// ---- Explaining ----

/// A branch of the tree of a trial's first draws. The root stands for the start, and has chance 1.
struct Branch {
  enum class End : std::uint8_t {
    draws,    ///< Another draw follows, and `branches` are its results
    outcome,  ///< The trial ends with `outcome`, which is None if it does not count
    again,    ///< The trial is back where it was, `back` draws ago
    folded,   ///< It goes on, but there is no room to show how, or the next draw is continuous
    error,
  };

  std::vector<Datum> values;  ///< What was drawn. Several share a branch where there is no room for one each
  Fraction chance = 1;        ///< Given the branch before
  Fraction reach = 1;         ///< From the start
  End end = End::folded;
  Datum outcome;
  int back = 0;

  std::string name, source;  ///< Of the draw that follows, as in `Draw`
  int line = 0;
  std::vector<Branch> branches;
};

/// Grows level by level while it has at most `most_leaves`. Takes a few milliseconds at most.
Branch tree(const Experiment& experiment, std::size_t most_leaves = 40, std::size_t most_branches = 8);

}  // namespace monty::python
