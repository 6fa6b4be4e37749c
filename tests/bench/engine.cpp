// Monty's side of the bench. `bench_engine TASK NAME=VALUE...` takes the command line's settings and `isa`.
// A timed task prints the seconds it took. `scores` prints a z-score for each seed, and `isas` the instruction sets.
#include "experiment/targets.h"

#include <fmt/core.h>
#include <hwy/targets.h>

#include <cmath>
#include <numbers>
#include <span>

#include "bench/generator.h"
#include "core/runner.h"
#include "topics/buffon/model/model.h"
#include "topics/doors/model/exact.h"
#include "topics/doors/model/explanation.h"
#include "topics/doors/model/simulation.h"
#include "topics/pi/model/estimate.h"

namespace monty::bench {
namespace {

constexpr Setting isa{.name = "isa"};
constexpr Setting length{.name = "length"};
constexpr Setting seeds{.name = "seeds", .kind = Setting::Kind::count, .least = 1, .most = most_trials};

std::uint64_t trials(const Settings& settings) { return settings.count(doors::setting::trials); }

Job job_for(const Settings& settings, Seed seed) {
  if (settings.has(length)) return buffon::experiment().model(settings)->job(seed);
  if (settings.has(pi::setting::method)) return pi::counting_job(pi::read_method(settings), seed);
  const bool with_random = doors::read_strategies(settings).back() == doors::Strategy::random;
  return doors::counting_job(doors::read_rules(settings), seed, with_random);
}

void simulate(const Settings& settings) {
  Runner runner(job_for(settings, {7}), read_threads(settings));
  runner.allow(trials(settings));
  runner.wait(std::chrono::hours(24));
}

void solve(const Settings& settings) {
  const doors::Rules rules = doors::read_rules(settings);
  for (const auto strategy : {doors::Strategy::switch_door, doors::Strategy::stay, doors::Strategy::random}) {
    doors::exact_rates(rules, strategy).overall.text();
  }
  doors::explain(rules);
}

void replay(const Settings& settings) {
  doors::Replay games(doors::read_rules(settings), {7});
  for (std::uint64_t index = trials(settings), count = index; index < 2 * count; ++index) games.game(index);
}

void sketch(const Settings& settings) {
  std::vector<Dot> dots(100'000);
  for (std::uint64_t done = 0, all = trials(settings); done < all; done += dots.size()) {
    pi::sketch_dots(pi::read_method(settings), {7}, done, dots);
  }
}

void print_scores(const Settings& settings) {
  constexpr auto strategy = doors::Strategy::switch_door;
  const bool dots = settings.has(pi::setting::method);
  const double p = dots ? std::numbers::pi / 4 : exact_rates(doors::read_rules(settings), strategy).overall.value();
  for (std::uint64_t key = 0; key < settings.count(seeds); ++key) {
    const Checkpoint end{trials(settings), job_for(settings, {key}).count(0, trials(settings))};
    const double rate = dots ? *estimate(pi::Method::random, end).value / 4 : *rates(end, strategy).overall.rate();
    fmt::print("{}\n", (rate - p) / std::sqrt(p * (1 - p) / static_cast<double>(end.trials)));
  }
}

void perform(const std::string& task, const Settings& settings) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    if (task == "isas") fmt::print("{}\n", hwy::TargetName(target));
    if (settings.text(isa) == hwy::TargetName(target)) hwy::SetSupportedTargetsForTest(target);
  }
  if (task == "isas") return;
  if (task == "scores") return print_scores(settings);

  const std::map<std::string, void (*)(const Settings&)> timed{
      {"simulate", simulate},
      {"solve", solve},
      {"replay", replay},
      {"sketch", sketch},
      {"generate", [](const Settings& given) { draw_words(trials(given)); }}};
  const auto start = std::chrono::steady_clock::now();
  timed.at(task)(settings);
  fmt::print("{}\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

}  // namespace
}  // namespace monty::bench

int main(int count, char** arguments) try {
  if (count < 2) throw std::runtime_error("name a task");
  monty::Settings settings;
  for (const std::string_view pair : std::span(arguments + 2, arguments + count)) {
    settings.set(pair.substr(0, pair.find('=')), std::string(pair.substr(pair.find('=') + 1)));
  }
  monty::bench::perform(arguments[1], settings);
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_engine: %s\n", error.what());
  return 2;
}
