#include "activities/staged/stage.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "activities/simulate/outcomes.h"
#include "draw/charts/bars.h"
#include "experiment/program/ready_made.h"
#include "stage/readout.h"
#include "stage/stage.h"

namespace monty::staged {

int Setup::whole(std::string_view name) const { return static_cast<int>(parameter_of(program, name).whole); }
double Setup::real(std::string_view name) const { return parameter_of(program, name).real; }
Fraction Setup::fraction(std::string_view name) const {
  return std::ranges::find(program.parameters(), name, &python::Parameter::name)->exact;
}

void set_parameter(Settings& settings, std::string_view experiment, std::string_view name, double value) {
  const Example& example = *find_example(experiment);
  const Limit& limit = *std::ranges::find(example.limits, name, &Limit::name);
  const double nearest = limit.most == 0 ? std::clamp(value, 0.0, 1.0)
                                         : std::clamp(std::round(value), static_cast<double>(limit.least),
                                                      static_cast<double>(limit.most));
  settings.set(parameter_key(name), fmt::format("{:.10g}", nearest));
  example.give_way(settings);
}

const Trial* Moment::trial() const {
  if (is_close_up && acted > 0) return &trials.at(done);
  return done > 0 ? &trials.at(done - 1) : nullptr;
}

double Moment::progress() const { return is_close_up && acted > 0 && !view.calm ? acted : 1; }

std::span<const Trial> Moment::first(std::size_t most) const {
  return trials.first(static_cast<std::size_t>(std::min<std::uint64_t>(most, done)), view.is_figure);
}

std::uint64_t Moment::count_of(const python::Datum& outcome) const {
  const auto found = seen.listed.find(outcome);
  return found == seen.listed.end() ? 0 : found->second;
}

const Setting& StageKind::step() const {
  // Explanations of one length share a setting, and so a line of the help.
  static std::map<std::string, Setting> by_length;
  auto& [last, setting] = *by_length.try_emplace(std::to_string(steps), setting::step(steps)).first;
  setting.fallback = last;
  return setting;
}

std::optional<Fraction> chance_of_true(const python::Solution& exact) {
  if (exact.outcomes.empty()) return {};
  return exact.chance_of(python::Datum::of_bool(true));
}

std::optional<int> place_among_thirds(const python::Solution& exact) {
  for (const int sixths : {2, 3, 4}) {
    if (chance_of_true(exact) == Fraction(sixths, 6)) return sixths - 2;
  }
  return {};
}

void Stage::draw(Canvas& canvas, Rect area, const Moment& moment) const {
  draw_set(canvas, cut_first_part(canvas, area, 0.58, 0.56), moment);
  draw_data(canvas, area, moment);
}

void Stage::draw_data(Canvas& canvas, Rect area, const Moment& moment) const {
  draw_bars(canvas, area, program::histogram_of(moment.seen, moment.exact));
}

Table Stage::chart_data(const Moment& moment) const {
  return program::histogram_data(program::histogram_of(moment.seen, moment.exact));
}

Table Stage::step_data(const Step& step) const {
  Table table{Row{"outcome", "exact"}};
  for (const auto& [outcome, chance] : step.exact.outcomes) table.push_back({outcome.text(), cell(chance.value())});
  return table;
}

}  // namespace monty::staged
