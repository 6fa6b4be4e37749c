// The experiments that come ready-made. Each is defined once, by its program NAME.py, which is in its topic's
// folder or else in assets/examples/.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "experiment/experiment.h"
#include "python/python.h"

namespace monty {

/// What a parameter may be, so that its stage can show it and the exact answer comes quickly.
struct Limit {
  std::string_view name;
  std::uint64_t least = 0;
  std::uint64_t most = 0;  ///< 0 for a chance
  Setting::Track track;
  /// Where another parameter lowers `most`: how far, and a `translatable` message that gives that as `{most}` and says
  /// why.
  std::uint64_t (*ceiling)(const python::Experiment&) = nullptr;
  std::string_view refusal;
};

struct Example {
  std::string_view name;
  std::string_view label;  ///< This and the story are `translatable`
  std::string_view story;  ///< One line, which gives no answer away
  std::vector<Limit> limits;
  /// For a program with too many states to follow.
  python::Solution (*formula)(const python::Experiment&) = nullptr;

  // `examples` fills in the rest.
  bool has_stage = false;  ///< It has a topic. The others are shown as a user's own program is
  std::string_view source;
  Experiment experiment;

  /// These settings with the source among them, as a user's own program has it. Throws `InputError` for a parameter
  /// that is unknown or past its limits.
  Settings as_code(Settings settings) const;
  python::Experiment program(const Settings& settings) const;
  /// After one parameter has changed, lowers any other that it leaves too high.
  void give_way(Settings& settings, std::string_view changed = {}) const;
};

/// For a formula. Like the solver, it leaves out what cannot happen.
void add_outcome(python::Solution& solution, const python::Datum& value, const Fraction& chance);

/// As the topics define them.
std::vector<Example> examples_of_topics();
/// Those with a stage come first.
const std::vector<Example>& examples();
/// Null if there is none.
const Example* find_example(std::string_view name);
/// The example whose trial this is, whatever its parameters. Null once the source has been edited.
const Example* example_of(const python::Experiment& program);

/// The value in force of a parameter that the program has.
const python::Datum& parameter_of(const python::Experiment& program, std::string_view name);
/// The same for one that is a count.
std::uint64_t count_of(const python::Experiment& program, std::string_view name);

}  // namespace monty
