// `monty simulate`: many trials, and what they add up to.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numbers>

#include "cli/command.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "cli/trial_log.h"
#include "core/text.h"
#include "experiments/doors/exact.h"
#include "experiments/doors/simulation.h"

namespace monty::cli {
namespace {

constexpr Setting log_file = option::path("log", "List every trial in this file, as CSV");

SettingList simulation_options() { return {&setting::threads, &log_file, &option::json, &option::csv}; }

/// What the three simulations share.
struct Simulation {
  explicit Simulation(Settings given) : settings(std::move(given)) { fill_in_seed(settings); }

  Seed seed() const { return read_seed(settings); }
  std::string seed_text() const { return settings.text(setting::seed); }

  Checkpoint run(const Job& job, const Setting& trial_count, const TrialLog& log, const std::string& unit) const {
    const std::uint64_t trials = settings.count(trial_count);
    const unsigned threads = read_threads(settings);
    const bool is_logged = settings.has(log_file);
    const Checkpoint done = is_logged ? run_logged(job, trials, log, settings.text(log_file), unit)
                                      : latest(run_trials(job, trials, threads, unit));
    if (done.trials < trials) {
      note(fmt::format("stopped after {} of {} {}{}", with_separators(done.trials), with_separators(trials), unit,
                       is_logged ? "; the log was not saved" : ""));
    }
    return done;
  }

  /// "10,000 games, seed 7".
  std::string headline(const std::string& what) const {
    return painted(printable(fmt::format("{}, seed {}", what, seed_text())), Paint::strong) + '\n';
  }

  /// Each row starts with what it takes to repeat the run.
  std::string csv(std::uint64_t trials, const Table& table) const {
    const Row start{text_cell(seed_text()), std::to_string(trials)};
    std::string text = csv_line(Row{"seed", "trials"} + table.front());
    for (std::size_t row = 1; row < table.size(); ++row) text += csv_line(start + table[row]);
    return text;
  }

  Settings settings;
  Style style = read_style(settings);
};

Row estimate_cells(std::optional<double> estimate, std::optional<Interval> interval) {
  return {number_cell(estimate), interval ? number_cell(interval->low) : "",
          interval ? number_cell(interval->high) : ""};
}

Row rate_cells(const Rate& rate) {
  return Row{std::to_string(rate.tally.wins), std::to_string(rate.tally.games)} +
         estimate_cells(rate.tally.rate(), rate.interval()) + Row{fraction_cell(rate.exact)};
}

Table doors_csv(const std::vector<StrategyRates>& results) {
  Table table{{"strategy", "out_of", "wins", "games", "estimate", "low", "high", "exact"}};
  for (const auto& [strategy, overall, given_offer] : results) {
    table.push_back(Row{doors::name(strategy), "overall"} + rate_cells(overall));
    table.push_back(Row{doors::name(strategy), "given_offer"} + rate_cells(given_offer));
  }
  return table;
}

std::string doors_table(const doors::Rules& rules, const std::vector<StrategyRates>& results) {
  const bool always_offers = doors::chance_of_offer(rules) == 1;
  Table table{{"Strategy", "Out of", "Wins", "Estimate", "95% interval", "Exact"}};
  const auto add = [&](doors::Strategy strategy, const char* out_of, const Rate& rate) {
    table.push_back({doors::name(strategy), out_of, wins_text(rate.tally), estimate_text(rate), interval_text(rate),
                     exact_text(rate.exact)});
  };
  for (const StrategyRates& each : results) add(each.strategy, "all games", each.overall);
  for (const StrategyRates& each : results) {
    if (!always_offers) add(each.strategy, "offers", each.given_offer);
  }
  return fmt::format("{}.\n{}\n\n{}", doors::describe(rules), doors::describe_host(rules), aligned(table, 2));
}

Status simulate_doors(const Call& call) {
  const Simulation simulation(call.settings);
  const doors::Rules rules = doors::read_rules(call.settings);
  const auto strategies = doors::read_strategies(call.settings);
  const bool with_random = std::ranges::count(strategies, doors::Strategy::random) > 0;
  const Checkpoint done =
      simulation.run(doors::counting_job(rules, simulation.seed(), with_random), doors::setting::trials,
                     doors_log(rules, simulation.seed(), strategies), "games");

  std::vector<StrategyRates> results;
  for (const doors::Strategy strategy : strategies) {
    const doors::Rates counts = doors::rates(done, strategy);
    const doors::ExactRates exact = doors::exact_rates(rules, strategy);
    results.push_back({strategy, {counts.overall, exact.overall}, {counts.given_offer, exact.given_offer}});
  }
  switch (simulation.style) {
    case Style::json: print(doors_json(simulation.seed_text(), done.trials, rules, results)); break;
    case Style::csv: print(simulation.csv(done.trials, doors_csv(results))); break;
    case Style::table: print(simulation.headline(counted(done.trials, "game")) + doors_table(rules, results));
  }
  return success;
}

std::string pi_table(std::uint64_t trials, const pi::Estimate& estimate) {
  const int decimals = estimate.interval ? 2 + static_cast<int>(std::to_string(trials).size()) / 2 : 10;
  const auto number = [&](double value) { return fmt::format("{:.{}f}", value, decimals); };
  Table table{{"Estimate", estimate.value ? number(*estimate.value) : percent({})}};
  if (estimate.inside) {
    table.push_back({"Inside", wins_text({*estimate.inside, trials}) + "; the estimate is 4 × inside ÷ all"});
  }
  if (const auto interval = estimate.interval) {
    table.push_back({"95% interval", number(interval->low) + " to " + number(interval->high)});
  }
  table.push_back({"Pi", number(std::numbers::pi)});
  if (estimate.value) {
    table.push_back({"Error", fmt::format("{:+.3g}, with {}", *estimate.value - std::numbers::pi,
                                          counted(pi::correct_digits(*estimate.value), "correct digit"))});
  }
  return '\n' + aligned(table, 2);
}

Status simulate_pi(const Call& call) {
  const Simulation simulation(call.settings);
  const pi::Method method = pi::read_method(call.settings);
  const bool is_series = method == pi::Method::leibniz;
  const Checkpoint done = simulation.run(pi::counting_job(method, simulation.seed()), pi::setting::trials,
                                         pi_log(method, simulation.seed()), is_series ? "terms" : "dots");
  const pi::Estimate estimate = pi::estimate(method, done);
  const Table cells{{"method", "inside", "estimate", "low", "high"},
                    Row{pi::name(method), estimate.inside ? std::to_string(*estimate.inside) : ""} +
                        estimate_cells(estimate.value, estimate.interval)};
  constexpr std::array nouns{"random dot", "Halton dot", "Leibniz term"};
  switch (simulation.style) {
    case Style::json: print(pi_json(simulation.seed_text(), done.trials, estimate)); break;
    case Style::csv: print(simulation.csv(done.trials, cells)); break;
    case Style::table:
      print(simulation.headline(counted(done.trials, nouns[static_cast<std::size_t>(method)])) +
            pi_table(done.trials, estimate));
  }
  return success;
}

std::string rps_table(rps::Pairing players, rps::Score score, int move_count) {
  const std::string first = rps::name(players[0]);
  const auto row = [&](const char* result, std::uint64_t throws) {
    return Row{result, with_separators(throws), percent(Tally{throws, score.throws()}.rate())};
  };
  return fmt::format(
      "{} against {}, with {} moves.\n\n{}\nWins − losses is {:+}. Luck alone stays within ±{:.0f}, 95% of the time.\n",
      capitalised(first), rps::name(players[1]), move_count,
      aligned({{"For " + first, "Throws", "Share"},
               row("wins", score.wins),
               row("ties", score.ties),
               row("losses", score.losses)}),
      score.net(), rps::reach_of_luck(score.throws(), move_count));
}

Status simulate_rps(const Call& call) {
  const Simulation simulation(call.settings);
  const rps::Pairing players = rps::read_players(call.settings);
  const rps::Moves moves = rps::read_moves(call.settings);
  const Checkpoint done = simulation.run(rps::counting_job(players, moves, simulation.seed()), rps::setting::trials,
                                         rps_log(players, moves, simulation.seed()), "throws");
  const rps::Score score = rps::score(done);
  const Table cells{{"first", "second", "wins", "ties", "losses"},
                    {rps::name(players[0]), rps::name(players[1]), std::to_string(score.wins),
                     std::to_string(score.ties), std::to_string(score.losses)}};
  switch (simulation.style) {
    case Style::json: print(rps_json(simulation.seed_text(), players, score)); break;
    case Style::csv: print(simulation.csv(done.trials, cells)); break;
    case Style::table:
      print(simulation.headline(counted(done.trials, "throw")) + rps_table(players, score, moves.size()));
  }
  return success;
}

}  // namespace

Command simulate_doors_command() {
  return {.name = "simulate doors",
          .summary = "Play many games of doors, and count the wins",
          .example = "monty simulate doors --trials 1e6 --host ignorant",
          .options = SettingList{&doors::setting::trials, &doors::setting::strategies} + doors::rule_settings() +
                     simulation_options(),
          .run = simulate_doors};
}

Command simulate_pi_command() {
  return {.name = "simulate pi",
          .summary = "Estimate pi from dots or a series",
          .example = "monty simulate pi --trials 2.5M --seed 7",
          .options = SettingList{&pi::setting::trials, &pi::setting::method} + simulation_options(),
          .run = simulate_pi};
}

Command simulate_rps_command() {
  return {.name = "simulate rps",
          .summary = "Match two rock-paper-scissors players",
          .example = "monty simulate rps --players learner,markov",
          .options =
              SettingList{&rps::setting::trials, &rps::setting::players, &rps::setting::moves} + simulation_options(),
          .run = simulate_rps};
}

}  // namespace monty::cli
