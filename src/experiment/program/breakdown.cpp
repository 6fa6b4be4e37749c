#include "experiment/program/breakdown.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/messages.h"
#include "core/text.h"
#include "experiment/program/digest.h"

namespace monty::program {
namespace {

using python::Branch;
using python::Datum;
using Outcomes = std::vector<python::Solution::Outcome>;

constexpr std::size_t most_piles = 12;
/// A range has a longer name than a single number.
constexpr double most_ranges = 9;
/// Adding up more fractions than this would hold up a frame.
constexpr std::size_t most_added_exactly = 200;

/// Where a branch's trials go.
struct Flow {
  std::map<Datum, Fraction> outcomes;
  std::map<int, Fraction> back;  ///< By how many draws

  Fraction leaving() const { return back.contains(1) ? 1 - back.at(1) : 1; }
};

std::optional<Flow> flow_from(const Branch& branch);

std::optional<Flow> flow_of_branches(const Branch& stem) {
  Flow all;
  for (const Branch& branch : stem.branches) {
    const auto flow = flow_from(branch);
    if (!flow) return {};
    for (const auto& [outcome, chance] : flow->outcomes) all.outcomes[outcome] += branch.chance * chance;
    for (const auto& [draws, chance] : flow->back) all.back[draws] += branch.chance * chance;
  }
  return all.leaving() == 0 ? std::nullopt : std::optional(all);
}

/// A trial that comes back to a draw makes it afresh, so its chance is shared among the other ways on.
std::optional<Flow> flow_from(const Branch& branch) {
  if (branch.end == Branch::End::outcome) return Flow{.outcomes = {{branch.outcome, 1}}};
  if (branch.end == Branch::End::again) return Flow{.back = {{branch.back, 1}}};
  const auto all = branch.end == Branch::End::draws ? flow_of_branches(branch) : std::nullopt;
  if (!all) return {};
  Flow flow;
  for (const auto& [outcome, chance] : all->outcomes) flow.outcomes[outcome] = chance / all->leaving();
  for (const auto& [draws, chance] : all->back) {
    if (draws > 1) flow.back[draws - 1] = chance / all->leaving();
  }
  return flow;
}

/// Equal stretches of the numbers that hold nearly all the chance. The tails join the outermost.
std::vector<std::size_t> places_by_range(const Outcomes& outcomes, const std::vector<double>& chances) {
  constexpr double tail = 0.002;
  std::vector<double> running(chances.size());
  std::partial_sum(chances.begin(), chances.end(), running.begin());
  const auto quantile = [&](double share) {
    return outcomes[std::ranges::lower_bound(running, share * running.back()) - running.begin()].value.real;
  };
  const double low = quantile(tail);
  double width = quantile(1 - tail) / most_ranges - low / most_ranges;
  if (outcomes.back().value.type == Datum::Type::whole) width = std::floor(width) + 1;
  std::vector<std::size_t> places;
  for (const auto& outcome : outcomes) {
    const double place = (outcome.value.real - low) / std::max(width, 1e-300);
    places.push_back(static_cast<std::size_t>(std::clamp(place, 0.0, most_ranges - 1)));
  }
  return places;
}

/// The likeliest keep a place each, and the rest share the last.
std::vector<std::size_t> places_by_chance(const std::vector<double>& chances) {
  const std::size_t kept = chances.size() <= most_piles ? chances.size() : most_piles / 2;
  std::vector<std::size_t> order(chances.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t at) { return chances[at]; });
  std::vector<std::size_t> places(chances.size(), chances.size());
  for (std::size_t rank = 0; rank < kept; ++rank) places[order[rank]] = order[rank];
  return places;
}

/// Also notes the pile of each outcome, where they are few enough.
std::vector<Breakdown::Pile> piles_of(const python::Solution& solution, std::map<Datum, std::size_t>& pile_of) {
  constexpr std::int64_t fine = 1'000'000'000'000;
  const Outcomes& outcomes = solution.outcomes;
  std::vector<double> chances;
  for (const auto& outcome : outcomes) chances.push_back(outcome.chance.value());
  const bool in_ranges = outcomes.size() > most_piles && outcomes.back().value.is_number();
  const auto places = in_ranges ? places_by_range(outcomes, chances) : places_by_chance(chances);
  std::map<std::size_t, std::vector<std::size_t>> members;
  for (std::size_t at = 0; at < outcomes.size(); ++at) members[places[at]].push_back(at);

  std::vector<Datum> firsts;
  firsts.reserve(members.size());
  for (const auto& [place, held] : members) firsts.push_back(outcomes[held.front()].value);
  const std::vector<std::string> labels = outcome_labels(firsts);

  std::vector<Breakdown::Pile> piles;
  for (const auto& [place, held] : members) {
    Breakdown::Pile pile{labels[piles.size()], firsts[piles.size()]};
    if (held.size() > 1) {
      pile = {in_ranges ? tr("{low} to {high}", pile.label, short_text(outcomes[held.back()].value)) : tr("the rest")};
    }
    double rough = 0;
    for (const std::size_t at : held) {
      rough += chances[at];
      if (outcomes.size() > most_added_exactly) continue;
      pile.chance += outcomes[at].chance * solution.counted;
      pile_of[outcomes[at].value] = piles.size();
    }
    pile.is_rough = outcomes.size() > most_added_exactly;
    if (pile.is_rough) pile.chance = Fraction(std::llround(rough * fine), fine) * solution.counted;
    piles.push_back(std::move(pile));
  }
  if (solution.counted < 1) {
    pile_of[Datum{}] = piles.size();
    piles.push_back({"None", Datum{}, 1 - solution.counted});
  }
  return piles;
}

/// Names the cases, and gives the chance of each pile within each, case by case.
std::vector<Fraction> split_by_first_draw(Breakdown& breakdown, const Branch& root,
                                          const std::map<Datum, std::size_t>& pile_of) {
  // A case that stands for many values of the draw, such as half of all shuffles, explains nothing.
  const bool has_plain_cases = root.branches.size() > 1 && std::ranges::all_of(root.branches, [](const Branch& branch) {
                                 return branch.values.size() <= 2;
                               });
  const auto all = has_plain_cases ? flow_of_branches(root) : std::nullopt;
  const auto has_pile = [&](const auto& entry) { return pile_of.contains(entry.first); };
  std::vector<Fraction> chances;
  if (!all || !std::ranges::all_of(all->outcomes, has_pile)) {
    breakdown.cases = {{tr("All")}};
    for (const Breakdown::Pile& pile : breakdown.piles) chances.push_back(pile.chance);
    return chances;
  }
  breakdown.first_draw = draw_name(root);
  for (const Branch& branch : root.branches) {
    const Flow flow = flow_from(branch).value_or(Flow{});

    breakdown.cases.push_back({drawn_text(branch)});
    const std::size_t start = chances.size();
    chances.resize(start + breakdown.piles.size());
    for (const auto& [outcome, chance] : flow.outcomes) chances[start + pile_of.at(outcome)] += branch.chance * chance;
    // Those that come back to the start then end as all trials do.
    for (const auto& [outcome, chance] : all->outcomes)
      chances[start + pile_of.at(outcome)] += branch.chance * (1 - flow.leaving()) * chance / all->leaving();
  }
  return chances;
}

/// A round number of trials, from 100 up, in which each of these chances has a whole count.
std::optional<std::uint64_t> handy_number(const std::vector<Fraction>& chances) {
  constexpr std::uint64_t most = 1'000'000;
  std::uint64_t least = 1;
  for (const Fraction& chance : chances) {
    const std::uint64_t denominator = chance.denominator().floor().value_or(most + 1);
    least = std::lcm(least, std::min(denominator, most + 1));
    if (least > most) return {};
  }
  for (std::uint64_t power = 100; power <= most; power *= 10) {
    if (power % least == 0) return power;
  }
  while (least < 100) least *= 10;
  return least;
}

}  // namespace

std::uint64_t Breakdown::Case::trials() const {
  return std::accumulate(by_pile.begin(), by_pile.end(), std::uint64_t{0});
}

Branch large_tree(const python::Experiment& program) { return python::tree(program, 300, 8); }

Breakdown break_down(const python::Solution& solution, const Branch& root) {
  Breakdown breakdown;
  std::map<Datum, std::size_t> pile_of;
  breakdown.piles = piles_of(solution, pile_of);
  const bool has_rest = !solution.outcomes.empty() && !solution.outcomes.back().value.is_number();
  const auto claim = [has_rest](const Breakdown::Pile& pile) {
    const bool is_true = pile.outcome && pile.outcome->type == Datum::Type::boolean && pile.outcome->whole != 0;
    return is_true ? 3 : !pile.counts() ? -1 : has_rest && !pile.outcome ? 0 : pile.chance.value();
  };
  breakdown.lead =
      static_cast<std::size_t>(std::ranges::max_element(breakdown.piles, {}, claim) - breakdown.piles.begin());
  const std::vector<Fraction> chances = split_by_first_draw(breakdown, root, pile_of);
  const auto handy = solution.unresolved == 0 ? handy_number(chances) : std::nullopt;
  breakdown.rounded = !handy;
  // Rounded counts must still leave enough of the trials that count, and of the pile to speak of.
  const double lead = breakdown.piles[breakdown.lead].chance.value();
  const double needed = std::min(std::max(500 / solution.counted.value(), 5 / lead), 1e9);
  breakdown.imagined = handy.value_or(1000);
  while (!handy && static_cast<double>(breakdown.imagined) < needed) breakdown.imagined *= 10;

  std::vector<double> weights(chances.size());
  std::ranges::transform(chances, weights.begin(), &Fraction::value);
  const std::vector<std::uint64_t> counts = apportion(weights, breakdown.imagined);
  for (std::size_t at = 0; at < counts.size(); ++at) {
    Breakdown::Pile& pile = breakdown.piles[at % breakdown.piles.size()];
    breakdown.cases[at / breakdown.piles.size()].by_pile.push_back(counts[at]);
    pile.trials += counts[at];
    if (pile.counts()) breakdown.counted += counts[at];
  }
  return breakdown;
}

std::optional<std::map<Datum, Fraction>> outcomes_from(const Branch& branch) {
  const auto flow = flow_from(branch);
  return flow && flow->back.empty() ? std::optional(flow->outcomes) : std::nullopt;
}

std::string draw_name(const std::string& variable, const std::string& source) {
  constexpr std::size_t longest = 18;
  if (!variable.empty()) return shortened(variable, longest);
  return shortened(source.size() <= longest ? source : source.substr(0, source.find('(')) + "()", longest);
}

std::string drawn_text(const Branch& branch) {
  const std::vector<Datum>& values = branch.values;
  if (values.empty()) return "";
  if (values.size() == 1) return short_text(values.front(), 16);
  if (values.size() == 2) return or_list({short_text(values[0], 8), short_text(values[1], 8)});
  const auto breaks_run = [](const Datum& a, const Datum& b) { return !a.is_number() || b.real != a.real + 1; };
  return std::ranges::adjacent_find(values, breaks_run) == values.end()
             ? tr("{low} to {high}", short_text(values.front()), short_text(values.back()))
             : trn("{count} other", "{count} others", values.size());
}

std::vector<std::uint64_t> apportion(const std::vector<double>& weights, std::uint64_t total) {
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  std::vector<std::uint64_t> shares(weights.size());
  if (sum <= 0) return shares;
  // Each gets its whole part, and what is left goes to those with the largest remainders.
  std::vector<double> remainders;
  std::uint64_t given = 0;
  for (std::size_t at = 0; at < weights.size(); ++at) {
    const double due = weights[at] / sum * static_cast<double>(total);
    given += shares[at] = static_cast<std::uint64_t>(due);
    remainders.push_back(due - std::floor(due));
  }
  for (; given < total; ++given) {
    const auto largest = std::ranges::max_element(remainders);
    ++shares[largest - remainders.begin()];
    *largest = -1;
  }
  return shares;
}

}  // namespace monty::program
