#include "activities/pool/ready_made.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "activities/pool/scene.h"
#include "activities/staged/scenes.h"
#include "core/text.h"
#include "experiment/program/ready_made.h"
#include "experiment/program/solving.h"

namespace monty {
namespace {

using Program = python::Experiment;

struct Event {
  TallyColumn column;
  bool (*happens)(std::int64_t outcome, const Program& program);
};

struct Counted {
  std::string_view scene;
  std::vector<Event> events;  ///< Their keys and their order are stored, so they never change
  std::string_view noun;
  std::string_view nouns;
  std::string_view finding;
  std::string_view play;
  std::string_view count;

  std::string_view name() const { return scene.substr(0, scene.rfind('-')); }
};

bool is_true(std::int64_t outcome, const Program& /*program*/) { return outcome != 0; }

template <std::int64_t number>
bool is_just(std::int64_t outcome, const Program& /*program*/) {
  return outcome == number;
}

bool is_long_run(std::int64_t run, const Program& /*program*/) { return run >= 5; }

/// An odd number of rows has two middle bins.
bool is_middle(std::int64_t steps, const Program& program) {
  return std::abs(2 * steps - unit::parameter_of(program, "ROWS").whole) <= 1;
}

bool is_edge(std::int64_t steps, const Program& program) {
  return steps == 0 || steps == unit::parameter_of(program, "ROWS").whole;
}

const std::vector<Counted>& all_counted() {
  static const std::vector<Counted> all{
      {"medical-test-class",
       {{{"ill", "Ill", "Ill", "sick"}, is_true}},
       "positive",
       "positives",
       "{}, {} of those who tested positive were ill",
       "Test people until 20 of them have tested positive.",
       "Count the positives, and how many of them are ill."},
      {"dice-class",
       {{{"seven", "Seven", "Seven", "sevens 7s"}, is_just<7>},
        {{"twelve", "Twelve", "Twelve", "twelves 12s"}, is_just<12>}},
       "roll",
       "rolls",
       "{}, {} of rolls made seven and {} made twelve",
       "Roll the dice 36 times, and add them up each time.",
       "Count the sevens and the twelves."},
      {"streaks-class",
       {{{"long", "Run of 5+", "A run of 5 or more", "run streak streaks"}, is_long_run}},
       "row",
       "rows",
       "{}, {} of rows had a run of five or more",
       "Toss a row of coins, and find its longest run of either face. Do that 10 times.",
       "Count the rows whose longest run is five or more."},
      {"birthday-class",
       {{{"match", "Match", "A shared birthday", "matches matched shared"}, is_true}},
       "party",
       "parties",
       "{}, two guests shared a birthday at {} of parties",
       "Throw 10 parties, with a random birthday for each guest.",
       "Count the parties at which two guests share a birthday."},
      {"boxes-class",
       {{{"gold", "Gold", "The other is gold"}, is_true}},
       "gold draw",
       "gold draws",
       "{}, the other coin was gold too {} of the time",
       "Pick a box and draw a coin. If it is silver, start again. Go on until you have drawn gold 20 times.",
       "Count how often the other coin in the box is gold too."},
      {"prisoners-class",
       {{{"pardoned", "Pardoned", "The asker is pardoned", "pardon pardons"}, is_true}},
       "trial",
       "trials",
       "{}, the prisoner who asked was pardoned {} of the time",
       "One of you is the warden, and draws the pardon in secret. Play until 20 trials count.",
       "Count how often the prisoner who asks is the one pardoned."},
      {"galton-class",
       {{{"middle", "Middle", "In the middle", "centre center"}, is_middle},
        {{"edge", "Edge", "At either edge", "edges"}, is_edge}},
       "ball",
       "balls",
       "{}, {} of balls landed in the middle and {} at an edge",
       "Drop 20 balls through the pegs.",
       "Count those in the middle bin (or the middle two), and those in the two outermost."},
      {"ruin-class",
       {{{"goal", "Goal", "Reached the goal", "goals"}, is_true}},
       "gambler",
       "gamblers",
       "{}, {} of gamblers reached the goal",
       "Bet one coin at a time, until you reach the goal or have nothing. Do that 10 times.",
       "Count how often you reach the goal."}};
  return all;
}

std::size_t place_of(std::string_view name) {
  const auto found = std::ranges::find(all_counted(), name, &Counted::name);
  if (found == all_counted().end()) throw std::logic_error(fmt::format("{} has no class's table", name));
  return static_cast<std::size_t>(found - all_counted().begin());
}

Program program_of(const Counted& counted, const Settings& settings) {
  return unit::find_example(counted.name())->program(settings);
}

/// A stored format: every parameter with its value in force, so that neither spelling nor a default matters.
std::string key_of(const Program& program) {
  std::vector<std::string> values;
  for (const python::Parameter& constant : program.parameters()) {
    if (constant.control) values.push_back(fmt::format("{}={:.9g}", constant.name, constant.value.real));
  }
  std::ranges::sort(values);
  return join(values, " ");
}

std::vector<std::optional<Fraction>> chances_in(const Counted& counted, const Program& program) {
  const python::Solution solution = own::solve(program);
  std::vector<std::optional<Fraction>> chances(counted.events.size());
  for (const auto& [outcome, chance] : solution.outcomes) {
    for (std::size_t i = 0; i < chances.size(); ++i)
      chances[i] = chances[i].value_or(0) + (counted.events[i].happens(outcome.whole, program) ? chance : 0);
  }
  return chances;
}

TableKind table_of(const Counted& counted) {
  TableKind table{
      .name = std::string(counted.name()), .hit = "time", .trial = "trial", .trial_words = std::string(counted.nouns)};
  for (const Event& event : counted.events) table.columns.push_back(event.column);
  table.rules_key = [&counted](const Settings& rules) { return key_of(program_of(counted, rules)); };
  // The last answer is kept, since it is asked for again at every keystroke in the table.
  table.chances = [&counted, key = std::string(),
                   last = std::vector<std::optional<Fraction>>()](const Settings& rules) mutable {
    const Program program = program_of(counted, rules);
    if (last.empty() || key != key_of(program)) last = chances_in(counted, program);
    key = key_of(program);
    return last;
  };
  return table;
}

Pooling pooling_of(std::size_t place, const Settings& settings) {
  const Counted& counted = all_counted()[place];
  const unit::Example& example = *unit::find_example(counted.name());
  const std::string rules = unit::rules_of(example, program_of(counted, settings));
  const bool is_usual = rules == unit::rules_of(example, program_of(counted, {}));
  Pooling pooling{
      .table = &ready_made_tables()[place],
      .noun = std::string(counted.noun),
      .nouns = std::string(counted.nouns),
      .invitation = "Try it in pairs, then put every pair's results together",
      .finding = counted.finding,
      .rule = is_usual ? std::string(example.story) : rules,
      .rules = rules,
      .instructions = {{"die", std::string(counted.play)},
                       {"tally", std::string(counted.count)},
                       {"paper", "Report your numbers. If you played on a screen, choose Hand in and send the line."}},
      .onward_text = "A thousand groups  →",
      .onward_scene = fmt::format("{}-samples", counted.name())};
  for (const Event& event : counted.events)
    pooling.lanes.push_back({event.column.title, pooling.lanes.empty() ? &Theme::accent : &Theme::staying});
  return pooling;
}

}  // namespace

const std::vector<TableKind>& ready_made_tables() {
  static const std::vector<TableKind> tables = [] {
    std::vector<TableKind> all(all_counted().size());
    std::ranges::transform(all_counted(), all.begin(), table_of);
    return all;
  }();
  return tables;
}

SceneKind class_scene(const SceneKind& main) {
  const std::size_t place = place_of(main.name);
  return {
      .name = all_counted()[place].scene,
      .topic = main.topic,
      .label = "Class",
      .secret = main.secret,
      .rulebook = main.rulebook,
      .make = [place](const Recipe& recipe) { return make_class_scene(recipe, pooling_of(place, recipe.settings)); },
      .experiment = main.experiment,
      .table = &ready_made_tables()[place]};
}

std::optional<PlayedRow> played_row_of(std::string_view name, const python::Experiment& program,
                                       const std::map<python::Datum, std::uint64_t>& outcomes) {
  const std::size_t place = place_of(name);
  PlayedRow played{&ready_made_tables()[place]};
  for (const Event& event : all_counted()[place].events) {
    Tally& tally = played.row.tallies.emplace_back();
    for (const auto& [outcome, count] : outcomes) {
      if (outcome.is_number()) tally += {event.happens(outcome.whole, program) ? count : 0, count};
    }
  }
  return played.row.tallies.front().games > 0 ? std::optional(played) : std::nullopt;
}

}  // namespace monty
