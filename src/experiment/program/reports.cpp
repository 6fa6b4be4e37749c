#include "experiment/program/reports.h"

#include <fmt/core.h>

#include <cmath>

#include "core/catalogue.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "experiment/program/breakdown.h"
#include "experiment/program/digest.h"
#include "experiment/program/model.h"

namespace monty::program {
namespace {

using python::Datum;
using python::Solution;
using Rows = std::vector<std::vector<std::string>>;

Value as_value(const Datum& datum) {
  switch (datum.type) {
    case Datum::Type::none: return {};
    case Datum::Type::boolean: return datum.whole != 0;
    case Datum::Type::whole: return datum.whole;
    case Datum::Type::real: return datum.real;
    case Datum::Type::string: return datum.string;
    default: return list_of(datum.items, as_value);
  }
}

/// A spreadsheet has no tuples, and None is an empty cell.
Value as_flat_value(const Datum& datum) { return datum.type == Datum::Type::tuple ? datum.repr() : as_value(datum); }

Record identity(const python::Experiment& program) {
  Record parameters;
  for (const python::Parameter& constant : program.parameters())
    parameters.emplace_back(constant.name, as_value(constant.value));
  return {{"function", program.function()}, {"parameters", object(parameters)}};
}

std::string number_text(const Fraction& number) {
  constexpr std::size_t longest = 40;
  if (number.denominator() == 1) return number.text();
  return number.text().size() > longest ? fmt::format("about {:.10g}", number.value())
                                        : fmt::format("{} ({:.6g})", number.text(), number.value());
}

/// Trials that go on and on are left out of it, so it is then not quite exact.
std::string mean_text(const Fraction& mean, const Solution& solution) {
  return solution.unresolved > 0 ? fmt::format("about {:.8g}", mean.value()) : number_text(mean);
}

std::vector<Passage> reasoning(const Breakdown& breakdown, const Solution& solution) {
  Passage sorted{fmt::format("\nImagine {}{}.\n\n", trn("{count} trial", "{count} trials", breakdown.imagined),
                             breakdown.rounded ? ", with the counts rounded" : "")};
  const bool has_cases = breakdown.cases.size() > 1;
  sorted.table = {{has_cases ? "Outcome, by first draw: " + breakdown.first_draw : "Outcome"}};
  for (const Breakdown::Case& each : has_cases ? breakdown.cases : std::vector<Breakdown::Case>{})
    sorted.table.front().push_back(each.label);
  sorted.table.front().emplace_back(has_cases ? "In all" : "Trials");
  for (std::size_t at = 0; at < breakdown.piles.size(); ++at) {
    const Breakdown::Pile& pile = breakdown.piles[at];
    auto& row = sorted.table.emplace_back(1, pile.counts() ? pile.label : "None (does not count)");
    for (std::size_t each = 0; has_cases && each < breakdown.cases.size(); ++each)
      row.push_back(with_separators(breakdown.cases[each].by_pile[at]));
    row.push_back(with_separators(pile.trials));
  }
  const Breakdown::Pile& lead = breakdown.piles[breakdown.lead];
  const Fraction chance = lead.chance / solution.counted;
  const std::string among = breakdown.counted < breakdown.imagined ? "trials that count" : "trials";
  return {sorted,
          {fmt::format("\nThe outcome is {} in {} of the {} {}: that is {}.\n", lead.label,
                       with_separators(lead.trials), with_separators(breakdown.counted), among,
                       lead.is_rough ? "about " + percent(chance, 2) : exact_text(chance))}};
}

/// Leaving out a `return` gives None, and is the commonest slip of all.
std::string hint_on_none(std::size_t outcomes, bool has_true, bool has_none) {
  if (!has_none) return "";
  if (outcomes == 0) return "Each one returns None. Return the outcome, rather than print it.\n";
  return outcomes == 1 && has_true ? "The others return None. If they are losses, end with return False.\n" : "";
}

bool is_true(const Datum& outcome) { return outcome.type == Datum::Type::boolean && outcome.whole != 0; }

/// A rare outcome gets the decimals that show it.
std::vector<std::string> estimate_cells(const Rate& rate) {
  const double share = rate.tally.rate().value_or(0);
  if (share >= 0.02) return {share_text(rate.tally), interval_text(rate)};
  const int decimals = static_cast<int>(std::ceil(-std::log10(share)));
  const Interval interval = wilson_interval(rate.tally);
  return {percent(rate.tally, decimals), percent(interval.low, decimals) + " to " + percent(interval.high, decimals)};
}

std::string summary(const python::Frequencies& frequencies, const Solution& solution) {
  std::string text;
  if (frequencies.counted() < frequencies.trials())
    text += fmt::format("Trials that count: {}\n", wins_text({frequencies.counted(), frequencies.trials()}));
  const auto& outcomes = frequencies.outcomes();
  if (!frequencies.binned())
    text += hint_on_none(outcomes.size(), !outcomes.empty() && is_true(outcomes.begin()->first),
                         frequencies.counted() < frequencies.trials());
  if (solution.problem && !finds_fault(solution))
    text += "No exact chances were found quickly. `monty exact` tries for longer, or says why it cannot.\n";
  const auto mean = frequencies.mean();
  if (!mean || digest_of(frequencies, {}).is_of_truths()) return text;
  const std::string truth = solution.mean ? mean_text(*solution.mean, solution) : "";
  const char* link = truth.empty() ? "" : solution.unresolved > 0 ? ", in theory " : ", exactly ";
  text += fmt::format("Mean: {:.6g}{}{}\n", *mean, link, truth);
  if (const auto sd = frequencies.sd()) text += fmt::format("Standard deviation: {:.6g}\n", *sd);
  return text;
}

void add_bins(Report& report, const python::Frequencies& frequencies) {
  const auto record = [](const python::Bin& bin) {
    return Record{{"from", bin.from}, {"to", bin.to}, {"count", bin.count}};
  };
  const std::vector<python::Bin> bins = frequencies.bins();
  report.json.emplace_back("bins", list_of(bins, [&](const python::Bin& bin) { return object(record(bin)); }));
  Rows table{{"From", "To below", "Count", "Share"}};
  for (const python::Bin& bin : bins) {
    report.csv.push_back(record(bin));
    table.push_back({fmt::format("{}", bin.from), fmt::format("{}", bin.to), with_separators(bin.count),
                     percent(Tally{bin.count, frequencies.counted()}, 2)});
  }
  report.text.push_back({"\n", table, 0});
}

void add_outcomes(Report& report, const python::Frequencies& frequencies, const Solution& solution) {
  std::map<Datum, Fraction> chances;
  for (const auto& [outcome, chance] : solution.outcomes) chances.emplace_hint(chances.end(), outcome, chance);
  Value outcomes = list_of(std::vector<Datum>{}, as_value);
  Rows table{{"Outcome", "Count", "Estimate", "95% interval"}};
  if (!chances.empty()) table.front().emplace_back("Exact");
  for (const auto& [outcome, count] : frequencies.outcomes()) {
    const auto exact = chances.find(outcome);
    const Rate rate{{count, frequencies.counted()},
                    exact == chances.end() ? std::nullopt : std::optional(exact->second)};
    const Record figures =
        Record{{"count", count}} + estimate_record(rate.tally.rate(), rate.interval()) + Record{{"exact", rate.exact}};
    outcomes.items.push_back(object(Record{{"value", as_value(outcome)}} + figures));
    // Beside bins, a row is told by its value in place of its bounds.
    report.csv.push_back(frequencies.binned()
                             ? Record{{"from", as_flat_value(outcome)}, {"to", Value()}, {"count", count}}
                             : Record{{"value", as_flat_value(outcome)}} + figures);
    const std::vector<std::string> cells = estimate_cells(rate);
    table.push_back({outcome.repr(), with_separators(count), cells[0], cells[1]});
    if (!chances.empty()) table.back().push_back(exact_text(rate.exact));
  }
  report.json.emplace_back("outcomes", outcomes);
  if (table.size() > 1) report.text.push_back({"\n", table});
}

}  // namespace

Report run_report(const python::Experiment& program, const python::Frequencies& frequencies, const Solution& solution) {
  Report report{.text = {{(program.title().empty() ? "" : shortened(program.title(), 200) + "\n") + describe(program) +
                          ".\n" + summary(frequencies, solution)}},
                .json = identity(program) + Record{{"counted", frequencies.counted()},
                                                   {"mean", frequencies.mean()},
                                                   {"sd", frequencies.sd()},
                                                   {"unresolved", solution.problem ? Value() : solution.unresolved}}};
  if (frequencies.binned()) add_bins(report, frequencies);
  if (!frequencies.binned() || !frequencies.outcomes().empty()) add_outcomes(report, frequencies, solution);
  if (report.csv.empty()) {
    report.csv = {Record{{"value", Value()}, {"count", 0}} + estimate_record({}, {}) + Record{{"exact", Value()}}};
  }
  return report;
}

Report exact_report(const python::Experiment& program, const Solution& solution) {
  const auto outcome_value = [](const Solution::Outcome& outcome) {
    return object({{"value", as_value(outcome.value)}, {"exact", outcome.chance}});
  };
  Report report{.headline = program.title().empty() ? describe(program) : program.title(),
                .json = identity(program) + Record{{"counted", solution.counted},
                                                   {"unresolved", solution.unresolved},
                                                   {"mean", solution.mean},
                                                   {"outcomes", list_of(solution.outcomes, outcome_value)}}};
  Passage top{program.title().empty() ? "" : describe(program) + ".\n"};
  if (solution.outcomes.empty()) {
    report.text = {{top.text + "No trial counts.\n" + hint_on_none(0, false, true)}};
    report.csv = {{{"value", Value()}, {"exact", Value()}, {"chance", Value()}}};
    return report;
  }
  if (solution.counted < 1) top.text += fmt::format("Trials that count: {}\n", exact_text(solution.counted));
  top.text += hint_on_none(solution.outcomes.size(), is_true(solution.outcomes.front().value), solution.counted < 1);
  if (solution.mean && solution.outcomes.back().value.type != Datum::Type::boolean)
    top.text += fmt::format("Mean: {}\n", mean_text(*solution.mean, solution));
  if (solution.unresolved > 0)
    top.text += fmt::format("Unresolved: {}, in trials that go on and on\n", precise_percent(solution.unresolved));
  top.text += '\n';
  top.table = {{"Outcome", "Exact"}};
  for (const auto& [outcome, chance] : solution.outcomes) {
    top.table.push_back({outcome.repr(), exact_text(chance)});
    report.csv.push_back({{"value", as_flat_value(outcome)}, {"exact", chance}, {"chance", chance.value()}});
  }
  report.text = reasoning(break_down(solution, large_tree(program)), solution);
  report.text.insert(report.text.begin(), top);
  return report;
}

TrialLog trial_log(const python::Experiment& program, Seed seed) {
  return {{"trial", "counts", "outcome", "draws"}, [program, seed](std::uint64_t index) {
            const InEnglish english;
            const python::Replay replay = python::replay(program, seed, index);
            std::vector<std::string> draws;
            draws.reserve(replay.draws.size());
            for (const python::Draw& draw : replay.draws) draws.push_back(draw.text());
            if (replay.draws_made > draws.size())
              draws.push_back(fmt::format("and {} more", replay.draws_made - draws.size()));
            return std::vector<Value>{replay.outcome.type != Datum::Type::none, as_flat_value(replay.outcome),
                                      join(draws, "; ")};
          }};
}

python::Problem told_with_draws(python::Problem problem, std::uint64_t trial, const python::Replay& replay) {
  if (replay.draws.empty()) return problem;
  // Translators: {draws} is a list such as "car = 2, pick = 1".
  const std::string draws = tr("In trial {trial}, {draws}.", with_separators(trial + 1), replay.draws_text());
  problem.message = sentences({problem.message, draws});
  return problem;
}

python::Problem told_with_chance(const Solution& solution) {
  python::Problem problem = solution.problem.value_or(python::Problem{});
  std::vector<std::string> told{problem.message};
  if (solution.problem_chance == Fraction(1)) {
    told.push_back(tr("Every trial meets this."));
  } else if (solution.problem_chance) {
    told.push_back(tr("The chance that a trial meets this is {chance}.", exact_text(*solution.problem_chance)));
  }
  if (solution.example && !solution.example->draws.empty())
    told.push_back(tr("In one such trial, {draws}.", solution.example->draws_text()));
  problem.message = sentences(told);
  return problem;
}

bool finds_fault(const Solution& solution) {
  return solution.status == Solution::Status::failed || solution.status == Solution::Status::endless;
}

}  // namespace monty::program
