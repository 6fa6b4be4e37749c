#include "experiment/program/ready_made.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <stdexcept>

#include "core/embedded.h"
#include "experiment/program/formulas.h"
#include "experiment/program/model.h"

namespace monty::unit {
namespace {

using Program = python::Experiment;

std::uint64_t count_in(const Program& program, std::string_view name) {
  return static_cast<std::uint64_t>(parameter_of(program, name).whole);
}

/// Up to this sum, the solver has the answer in about a second.
std::uint64_t most_dice(const Program& program) { return 2000 / count_in(program, "SIDES"); }
std::uint64_t goal_of(const Program& program) { return count_in(program, "GOAL"); }

std::vector<Example> described() {
  return {{"medical-test",
           "Medical test",
           "A test comes back positive. Is the patient ill?",
           true,
           {{.name = "ILL", .track = {0.001, 1, true}}, {"SENSITIVITY"}, {.name = "FALSE_ALARM", .track = {0, 0.2}}}},
          {"dice",
           "Dice",
           "The sum of several dice",
           true,
           {{"DICE", 1, 100, {1, 12}, most_dice, "so that the sum is at most 2,000"}, {"SIDES", 2, 100, {2, 20}}}},
          {"streaks",
           "Streaks",
           "The longest run in a row of tosses",
           true,
           {{"TOSSES", 1, 200, {5, 200}}},
           [](const Program& program) { return longest_runs(static_cast<int>(count_in(program, "TOSSES"))); }},
          {"birthday",
           "Birthdays",
           "Whether two people in a room share a birthday",
           true,
           {{"PEOPLE", 1, 400, {2, 100}}},
           [](const Program& program) { return shared_birthdays(static_cast<int>(count_in(program, "PEOPLE")), 365); }},
          {"boxes", "Three boxes", "Bertrand's boxes: one coin is gold. Is the other?", true},
          {"prisoners", "Three prisoners", "The warden names one who is not pardoned", true},
          {"galton",
           "Galton board",
           "Where a ball lands after bouncing down the pegs",
           true,
           {{"ROWS", 1, 100, {1, 24}}, {"RIGHT"}}},
          {"ruin",
           "Gambler's ruin",
           "Whether a gambler reaches her goal before she is broke",
           true,
           {{"START", 0, 200, {1, 20}, goal_of, "which is the goal"}, {"GOAL", 1, 200, {2, 50}}, {"WIN"}}},
          {.name = "two-dice",
           .label = "Two dice",
           .story = "The program that the editor starts with",
           .source = own::first_example},
          {"three-doors", "Three doors", "The host draws again until he finds a goat"},
          {"many-stages", "Doors in stages", "The host opens one door at a time, and offers a switch after each"},
          {"host-table", "A host by table", "Write down any host, as how often he opens each door"},
          {"two-children", "Two children", "At least one is a boy born on a Tuesday. Are both boys?"},
          {"de-mere", "De Méré's bets", "A six in 4 rolls, or a double six in 24"},
          {"collector", "Collecting cards", "How many packets it takes to complete a set"},
          {"craps", "Craps", "The game has no last roll, and still an exact answer"},
          {"heights", "Heights", "A continuous draw can be simulated, but not solved"}};
}

Settings with_source(const Example& example, Settings settings) {
  settings.set(own::setting::source, std::string(example.source));
  return settings;
}

/// The program gives each its label and its default, and the limit gives it a slider.
std::shared_ptr<const Parameters> controls_for(const Example& example) {
  auto written = own::experiment().parameters(with_source(example, {}));
  if (!example.has_stage) return written;
  auto controls = std::make_shared<Parameters>();
  for (const Limit& limit : example.limits) {
    Setting setting = *find_setting(written->list(), parameter_key(limit.name));
    setting.name = limit.name;
    setting.kind = limit.most > 0 ? Setting::Kind::count : Setting::Kind::quantity;
    setting.least = limit.least;
    setting.most = limit.most;
    setting.widget = Setting::Widget::slider;
    setting.track = limit.track;
    controls->add(setting);
  }
  return controls;
}

/// What depends on the list is looked up when it is first asked for, so that starting Monty compiles nothing.
Experiment experiment_of(const Example& example) {
  static std::deque<std::string> usages;
  const auto usage = [&](std::string_view command) -> Experiment::Usage {
    return {example.story, usages.emplace_back(fmt::format("monty {} {}", command, example.name))};
  };
  return {
      .name = example.name,
      .topic = example.label,
      .trials = &own::setting::trials,
      .model = [name = example.name](
                   const Settings& settings) { return own::experiment().model(find_example(name)->as_code(settings)); },
      .simulate = usage("simulate"),
      .exact = usage("exact"),
      .parameters = [name = example.name](const Settings&) { return controls_for(*find_example(name)); }};
}

}  // namespace

Settings Example::as_code(Settings settings) const {
  const auto controls = experiment.parameters(settings);
  check_parameters(controls->list(), settings);
  settings = with_source(*this, std::move(settings));
  for (const Limit& limit : limits) {
    const Setting& control = *find_setting(controls->list(), parameter_key(limit.name));
    if (limit.most == 0) settings.chance(control);
    if (limit.ceiling == nullptr) continue;
    if (const std::uint64_t most = limit.ceiling(own::read_program(settings)); settings.count(control) > most)
      settings.refuse(control, fmt::format("out of range; use at most {}, {}", most, limit.reason));
  }
  return settings;
}

python::Experiment Example::program(const Settings& settings) const { return own::read_program(as_code(settings)); }

void Example::give_way(Settings& settings, std::string_view changed) const {
  for (const Limit& limit : limits) {
    if (limit.ceiling == nullptr || limit.name == changed) continue;
    const Program program = own::read_program(with_source(*this, settings));
    if (const std::uint64_t most = limit.ceiling(program); count_in(program, limit.name) > most)
      settings.set(parameter_key(limit.name), std::to_string(most));
  }
}

const std::vector<Example>& examples() {
  static const std::vector<Example> all = [] {
    std::vector<Example> list = described();
    for (Example& example : list) {
      if (example.source.empty()) example.source = embedded(fmt::format("{}.py", example.name));
      example.experiment = experiment_of(example);
    }
    return list;
  }();
  return all;
}

const Example* find_example(std::string_view name) {
  const auto found = std::ranges::find(examples(), name, &Example::name);
  return found == examples().end() ? nullptr : &*found;
}

const Example* example_of(const python::Experiment& program) {
  const auto found = std::ranges::find(examples(), program.source(), &Example::source);
  return found == examples().end() || program.function() != "trial" ? nullptr : &*found;
}

const python::Datum& parameter_of(const python::Experiment& program, std::string_view name) {
  const auto found = std::ranges::find(program.parameters(), name, &python::Parameter::name);
  if (found == program.parameters().end()) throw std::logic_error(fmt::format("there is no parameter {}", name));
  return found->value;
}

}  // namespace monty::unit
