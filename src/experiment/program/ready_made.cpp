#include "experiment/program/ready_made.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <stdexcept>

#include "core/embedded.h"
#include "core/messages.h"
#include "experiment/program/model.h"

namespace monty {
namespace {

using Program = python::Experiment;

/// The programs that have no topic, and are shown as a user's own program is.
std::vector<Example> plain_examples() {
  return {{.name = "two-dice",
           .label = translatable("Two dice"),
           .story = translatable("The program that the editor starts with"),
           .source = program::first_example},
          {"three-doors", translatable("Three doors"), translatable("The host draws again until he finds a goat")},
          {"many-stages", translatable("Doors in stages"),
           translatable("The host opens one door at a time, and offers a switch after each")},
          {"host-table", translatable("A host by table"),
           translatable("Write down any host, as how often he opens each door")},
          {"two-children", translatable("Two children"),
           translatable("At least one is a boy born on a Tuesday. Are both boys?")},
          {"de-mere", translatable("De Méré's bets"), translatable("A six in 4 rolls, or a double six in 24")},
          {"collector", translatable("Collecting cards"), translatable("How many packets it takes to complete a set")},
          {"craps", translatable("Craps"), translatable("The game has no last roll, and still an exact answer")},
          {"heights", translatable("Heights"), translatable("A continuous draw can be simulated, but not solved")}};
}

Settings with_source(const Example& example, Settings settings) {
  settings.set(program::setting::source, std::string(example.source));
  return settings;
}

/// The program gives each its label and its default, and the limit gives it a slider.
std::shared_ptr<const Parameters> controls_for(const Example& example) {
  auto written = program::experiment().parameters(with_source(example, {}));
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
  return {.name = example.name,
          .trials = &program::setting::trials,
          .model =
              [name = example.name](const Settings& settings) {
                return program::experiment().model(find_example(name)->as_code(settings));
              },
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
    if (const std::uint64_t most = limit.ceiling(program::read_program(settings)); settings.count(control) > most)
      settings.refuse(control, translated(limit.refusal, most));
  }
  return settings;
}

python::Experiment Example::program(const Settings& settings) const { return program::read_program(as_code(settings)); }

void Example::give_way(Settings& settings, std::string_view changed) const {
  for (const Limit& limit : limits) {
    if (limit.ceiling == nullptr || limit.name == changed) continue;
    const Program program = program::read_program(with_source(*this, settings));
    if (const std::uint64_t most = limit.ceiling(program); count_of(program, limit.name) > most)
      settings.set(parameter_key(limit.name), std::to_string(most));
  }
}

void add_outcome(python::Solution& solution, const python::Datum& value, const Fraction& chance) {
  if (chance > 0) solution.outcomes.push_back({value, chance});
  solution.mean = solution.mean.value_or(0) + chance * value.whole;
}

const std::vector<Example>& examples() {
  static const std::vector<Example> all = [] {
    std::vector<Example> list = examples_of_topics();
    for (Example& example : list) example.has_stage = true;
    for (Example& example : plain_examples()) list.push_back(std::move(example));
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

std::uint64_t count_of(const python::Experiment& program, std::string_view name) {
  return static_cast<std::uint64_t>(parameter_of(program, name).whole);
}

}  // namespace monty
