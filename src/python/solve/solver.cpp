// Decides how far to explore, and turns where the chance ends up into an answer.
#include <algorithm>
#include <cmath>

#include "python/solve/explorer.h"

// The static analyzer does not follow the braces of `new State{…}`, and so takes its members for unset.
// NOLINTBEGIN(clang-analyzer-core.UndefinedBinaryOperatorResult)
namespace monty::python {
namespace {

using Status = Solution::Status;

/// A little under 10⁻¹², since the search for where to stop is made in floats.
constexpr double negligible = 0.999e-12;
/// A tail this unlikely moves a mean by less than 10⁻¹¹, even if all its outcomes are the largest whole number.
constexpr double negligible_to_a_mean = 1e-30;

bool is_limit(const Explorer::Ending& ending) {
  return ending.fault && (ending.fault->cause == Cause::limit || ending.fault->cause == Cause::runaway);
}
bool counts(const Explorer::Ending& ending) { return ending.outcome.type != Datum::Type::none; }

}  // namespace

struct Solver::State {
  Experiment experiment;
  Budget budget;
  Explorer explorer{experiment.program()};
  Solution solution;
  std::uint32_t states = 0;  ///< How many the answer rests on, or 0 while that is not known
  bool cut = false;          ///< Whether a negligible chance is left out
  Task task = solve();

  Task solve() {
    // States that do end should be seen to end, however unlikely the last of them, so the first look comes late.
    for (std::int64_t until = ticks_in(25 * millisecond_of_work); states == 0 && !explorer.stuck;
         until = 2 * budget.spent) {
      for (Task part = explorer.explore(budget, until); part.resume();) co_await budget.spend(0);
      if (explorer.stuck) break;
      if (!explorer.finished() || std::ranges::any_of(explorer.endings, is_limit)) {
        for (Task part = look_for_cut(); part.resume();) co_await budget.spend(0);
      }
      if (states == 0 && explorer.finished()) states = explorer.chain.followed();
    }
    Shares<Fraction> shares;
    if (states != 0) {
      for (Task part = exact_flow(explorer.chain, states, budget, shares); part.resume();) co_await budget.spend(0);
    }
    for (Task part = shares.complete ? answer(shares) : give_up(); part.resume();) co_await budget.spend(0);
  }

  /// A trial that passes a limit only very rarely, as a doubling stake passes 64 bits, is unresolved and no error.
  Task leaves_little(std::uint32_t first_states, bool& little) {
    Shares<double> shares;
    for (Task part = estimate_flow(explorer.chain, first_states, budget, shares); part.resume();)
      co_await budget.spend(0);
    double open = shares.beyond;
    double counted = 0;
    for (std::size_t at = 0; at < shares.endings.size(); ++at) {
      if (is_limit(explorer.endings[at])) open += shares.endings[at];
      if (counts(explorer.endings[at])) counted += shares.endings[at];
    }
    // Chances are given among the trials that count, so what is left out must be little beside those.
    little = shares.complete && open < negligible * (std::ranges::any_of(explorer.endings, counts) ? counted : 1);
  }

  /// Finds about the fewest states that leave out little enough, to keep the answer short.
  Task look_for_cut() {
    if (explorer.endings.empty()) co_return;
    std::uint32_t too_few = 0;
    std::uint32_t enough = explorer.chain.followed();
    for (std::uint32_t tried = enough; too_few + 1 + enough / 64 < enough || !cut;) {
      bool little = false;
      for (Task part = leaves_little(tried, little); part.resume();) co_await budget.spend(0);
      if (!little && !cut) co_return;
      cut = true;
      (little ? enough : too_few) = tried;
      tried = std::min(2 * too_few + 16, (too_few + enough) / 2);
    }
    states = enough;
  }

  Task record(std::unique_ptr<Recorder> recorder) {
    for (bool over = false; !over;) {
      const std::int64_t allowed = std::clamp<std::int64_t>(budget.left_in_slice(), 1, most_ticks);
      std::int64_t ticks = allowed;
      over = recorder->advance(ticks);
      co_await budget.spend(allowed - ticks);
    }
    solution.example = std::move(recorder->replay);
  }

  Task report(Status status, const Fault& fault, Explorer::Origin origin) {
    solution.status = status;
    solution.problem = problem_of(experiment.program().source, fault);
    auto recorder = std::make_unique<Recorder>(experiment.program());
    recorder->follow(explorer.picks_to(origin), status == Status::endless);
    return record(std::move(recorder));
  }

  Task give_up() {
    const auto error =
        std::ranges::find_if(explorer.endings, [](const auto& one) { return one.fault && !is_limit(one); });
    if (error != explorer.endings.end()) {
      for (Task part = report(Status::failed, *error->fault, error->origin); part.resume();) co_await budget.spend(0);
      co_return;
    }
    const Fault reason = explorer.stuck ? *explorer.stuck : explorer.too_many();
    solution.status = reason.cause == Fault::Cause::continuous ? Status::continuous : Status::too_large;
    solution.problem = problem_of(experiment.program().source, reason);
    const bool ends = std::ranges::any_of(explorer.endings, [](const auto& one) { return !one.fault; });
    if (ends || solution.status == Status::continuous) co_return;

    // No way to end has been found. Perhaps there is none, and a trial will show it.
    for (Task part = record(std::make_unique<Recorder>(experiment.program())); part.resume();) co_await budget.spend(0);
    if (solution.example->problem) {
      solution.status = Status::failed;
      solution.problem = solution.example->problem;
    } else {
      solution.example.reset();
    }
  }

  Task answer(const Shares<Fraction>& shares) {
    const std::deque<Explorer::Ending>& endings = explorer.endings;
    Fraction unresolved = shares.beyond;
    Fraction counted = 1;
    std::map<Datum, std::size_t> in_order;
    for (std::size_t at = 0; at < endings.size(); ++at) {
      const Fraction& share = shares.endings[at];
      if (share == 0) continue;
      if (cut && is_limit(endings[at])) {
        unresolved += share;
      } else if (endings[at].fault) {
        solution.problem_chance = share;
        for (Task part = report(Status::failed, *endings[at].fault, endings[at].origin); part.resume();)
          co_await budget.spend(0);
        co_return;
      } else if (counts(endings[at])) {
        in_order[endings[at].outcome] = at;
      } else {
        counted = counted - share;
      }
      co_await budget.spend(200);
    }
    if (shares.trap != 0) {
      solution.problem_chance = shares.trapped;
      const Fault fault{
          tr("A trial that gets here can never end, whatever is drawn. Check what the loop is waiting for."),
          Cause::runaway, explorer.place_of(shares.trap)};
      for (Task part = report(Status::endless, fault, explorer.origin_of(shares.trap)); part.resume();)
        co_await budget.spend(0);
      co_return;
    }

    const bool numbers = !in_order.empty() && in_order.rbegin()->first.is_number();
    Fraction mean;
    for (const auto& entry : in_order) {
      const Fraction& share = shares.endings[entry.second];
      solution.outcomes.push_back({entry.first, counted == 1 ? share : share / counted});
      ExactNumbers& exact = explorer.exact();
      const bool is_real = entry.first.type == Datum::Type::real;
      if (numbers) {
        const Fraction outcome = is_real ? exact[exact.of(real(entry.first.real))] : entry.first.whole;
        mean += outcome * solution.outcomes.back().chance;
      }
      const auto digits = std::ssize(mean.text());
      co_await budget.spend(exact.take_ticks() + 1000 + digits * (10 + digits / 50));
      if (budget.spent > budget.patience + budget.patience / 4) {
        solution = {Status::too_large};
        solution.problem = problem_of(experiment.program().source, explorer.too_many());
        co_return;
      }
    }
    solution.counted = counted;
    solution.unresolved = unresolved;
    bool stands = numbers && unresolved == 0;
    if (numbers && !stands) {
      for (Task part = check_against_tail(mean.value(), stands); part.resume();) co_await budget.spend(0);
    }
    if (stands) solution.mean = mean;
  }

  /// Rare outcomes may be huge, as in the St Petersburg game, or become so only far out. So a mean stands only if it is
  /// the same, in floats, once the tail has been followed much further.
  Task check_against_tail(double mean, bool& stands) {
    for (std::int64_t more = ticks_in(10 * millisecond_of_work); !explorer.stuck; more *= 2) {
      Shares<double> shares;
      for (Task part = estimate_flow(explorer.chain, explorer.chain.followed(), budget, shares); part.resume();)
        co_await budget.spend(0);
      if (!shares.complete) co_return;
      double open = shares.beyond + shares.trapped;
      double counted = 0;
      double sum = 0;
      double largest = 0x1p63;
      for (std::size_t at = 0; at < shares.endings.size(); ++at) {
        const Explorer::Ending& ending = explorer.endings[at];
        if (ending.outcome.is_number()) {
          counted += shares.endings[at];
          sum += shares.endings[at] * ending.outcome.real;
          largest = std::max(largest, std::abs(ending.outcome.real));
        } else if (ending.fault || counts(ending)) {
          open += shares.endings[at];
        }
      }
      const double shift = std::abs(sum / counted - mean);
      const bool agrees = shift <= 1e-8 * std::abs(mean) || shift < 1e-10;
      if (!agrees) co_return;
      stands = open * (largest / 0x1p63) < negligible_to_a_mean * counted;
      if (stands || explorer.finished()) co_return;
      for (Task part = explorer.explore(budget, budget.spent + more); part.resume();) co_await budget.spend(0);
    }
  }
};

Solver::Solver(const Experiment& experiment, std::uint64_t patience)
    : state_(new State{experiment, {0, 0, ticks_in(patience)}}) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

bool Solver::advance(std::uint64_t work) {
  state_->budget.slice_end = state_->budget.spent + ticks_in(work);
  return !state_->task.resume();
}

const Solution& Solver::solution() const { return state_->solution; }

Solution solve(const Experiment& experiment, std::uint64_t patience) {
  Solver solver(experiment, patience);
  solver.advance();
  return solver.solution();
}

Fraction Solution::chance_of(const Datum& value) const {
  const auto found = std::ranges::find(outcomes, value, &Outcome::value);
  return found == outcomes.end() ? Fraction() : found->chance;
}

std::optional<double> Solution::sd() const {
  if (!mean) return {};
  const double centre = mean->value();
  double variance = 0;
  for (const auto& [value, chance] : outcomes)
    variance += chance.value() * (value.real - centre) * (value.real - centre);
  return std::sqrt(variance);
}

}  // namespace monty::python
// NOLINTEND(clang-analyzer-core.UndefinedBinaryOperatorResult)
