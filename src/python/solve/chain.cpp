// Chance flows through the chain in order. Where states form a loop, they are eliminated one at a time, which solves
// the loop's linear equations with no subtraction, and so with no loss in floats either.
#include "python/solve/chain.h"

// GCC takes Boost's small-number storage for uninitialised.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <map>
#include <string>

// NOLINTBEGIN(clang-analyzer-core.StackAddressEscape): see core/fraction.cpp
namespace monty::python {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// A fraction that is not kept in lowest terms. Paths that meet mostly have one denominator, so a sum is one addition.
struct Ratio {
  Integer above = 0, below = 1;
};

std::int64_t words_in(const Ratio& ratio) { return static_cast<std::int64_t>(msb(ratio.below)) / 64 + 1; }

/// The two kinds of arithmetic. Each counts what it costs.
struct Rough {
  using Number = double;
  Budget& budget;

  static double of(const Fraction& chance) { return chance.value(); }
  static double times(double a, std::uint32_t count) { return a * count; }
  static double product(double a, double b) { return a * b; }
  static double quotient(double a, double b) { return b > 0 ? a / b : 0; }
  static void add(double& sum, double more) { sum += more; }
  static void reduce(double& /*number*/) {}
  static double result(double number) { return number; }
};

struct Exact {
  using Number = Ratio;
  Budget& budget;

  /// Past some 10,000 digits a single step would hold up a frame, and nobody could read the answer.
  void mind_size(const Ratio& ratio) const {
    if (words_in(ratio) > 520) budget.patience = 0;
  }

  static Ratio of(const Fraction& chance) {
    const std::string text = chance.text();
    const std::size_t slash = text.find('/');
    return {Integer(text.substr(0, slash)), slash == std::string::npos ? Integer(1) : Integer(text.substr(slash + 1))};
  }
  static Ratio times(const Ratio& a, std::uint32_t count) { return {a.above * count, a.below}; }
  Ratio product(const Ratio& a, const Ratio& b) const {
    budget.spent += 40 + 2 * words_in(a) * words_in(b);
    mind_size(a);
    return {a.above * b.above, a.below * b.below};
  }
  Ratio quotient(const Ratio& a, const Ratio& b) const {
    Ratio made = product(a, {b.below, b.above});
    reduce(made);
    return made;
  }

  void add(Ratio& sum, const Ratio& more) const {
    const std::int64_t words = std::max(words_in(sum), words_in(more));
    budget.spent += 15 + 2 * words;
    mind_size(sum);
    if (sum.above == 0) {
      sum = more;
    } else if (sum.below == more.below) {
      sum.above += more.above;
    } else {
      // Euclid's way takes few steps where the two have nearly all their factors in common, as here they tend to.
      Integer common = sum.below;
      Integer rest = more.below;
      for (int step = 0; step < 8 && rest != 0; ++step) {
        common %= rest;
        common.swap(rest);
        budget.spent += 30 + 6 * words;
      }
      if (rest != 0) common = divisor(common, rest);
      const Integer scale = more.below / common;
      sum = {sum.above * scale + more.above * (sum.below / common), sum.below * scale};
      budget.spent += 100 + 10 * words + 4 * words * static_cast<std::int64_t>(msb(scale) / 64);
    }
  }

  Integer divisor(const Integer& a, const Integer& b) const {
    const auto words = static_cast<std::int64_t>(msb(a)) / 64 + 1;
    budget.spent += words * (150 + 10 * words);
    return gcd(a, b);
  }

  void reduce(Ratio& ratio) const {
    const Integer common = divisor(ratio.below, ratio.above);
    ratio = {ratio.above / common, ratio.below / common};
  }

  static Fraction whole(const Integer& number) {
    constexpr std::size_t piece = 900;  // A fraction reads only so many digits at a time
    const std::string digits = number.str();
    const std::size_t first = (digits.size() - 1) % piece + 1;
    Fraction read = *Fraction::parse(digits.substr(0, first));
    for (std::size_t at = first; at < digits.size(); at += piece) {
      read = read * *Fraction::parse("1e900") + *Fraction::parse(digits.substr(at, piece));
    }
    return read;
  }
  Fraction result(const Ratio& ratio) const {
    budget.spent += 1000 + words_in(ratio) * (600 + 40 * words_in(ratio));
    return ratio.above == 0 ? Fraction() : whole(ratio.above) / whole(ratio.below);
  }
};

/// The states in groups that can all reach each other, with a group after all those that it leads to.
struct Groups {
  std::deque<std::uint32_t> states;
  std::deque<std::uint32_t> starts;
};

/// Tarjan's algorithm, with a stack of its own in place of recursion.
Task find_groups(const Chain& chain, std::uint32_t states, Budget& budget, Groups& groups) {
  constexpr std::uint32_t placed = 0xffffffff;
  struct Visit {
    std::uint32_t state, edge, number;
  };
  std::vector<std::uint32_t> lowest(states);
  std::deque<std::uint32_t> open{0};
  std::deque<Visit> path{{0, 0, 1}};
  std::uint32_t visited = lowest[0] = 1;
  while (!path.empty()) {
    Visit& visit = path.back();
    std::uint32_t fresh = 0;
    for (const std::uint32_t end = chain.first_edge[visit.state + 1]; fresh == 0 && visit.edge < end;
         budget.spent += 2) {
      const std::uint32_t to = chain.edges[visit.edge].to;
      if (to < states && lowest[to] == 0) {
        fresh = to;
      } else {
        if (to < states) lowest[visit.state] = std::min(lowest[visit.state], lowest[to]);
        ++visit.edge;
      }
    }
    if (fresh != 0) {
      lowest[fresh] = ++visited;
      open.push_back(fresh);
      path.push_back({fresh, chain.first_edge[fresh], visited});
      continue;
    }
    if (lowest[visit.state] == visit.number) {
      groups.starts.push_back(static_cast<std::uint32_t>(groups.states.size()));
      for (; lowest[visit.state] != placed; open.pop_back()) lowest[groups.states.emplace_back(open.back())] = placed;
    }
    path.pop_back();
    co_await budget.spend(15);
  }
}

template <class Arithmetic>
class Flow {
 public:
  using Number = typename Arithmetic::Number;

  Flow(const Chain& chain, std::uint32_t states, Budget& budget)
      : chain_(chain), states_(states), budget_(budget), sums_{budget} {}

  template <class Result>
  Task run(Shares<Result>& shares) {
    shares = {};
    Groups groups;
    for (Task task = find_groups(chain_, states_, budget_, groups); task.resume();) co_await budget_.spend(0);
    for (const Fraction& chance : chain_.chances) {
      chances_.push_back(sums_.of(chance));
      co_await budget_.spend(400);
    }
    while (held_.size() < states_ + chain_.endings + 2) {
      held_.emplace_back();
      co_await budget_.spend(2);
    }
    held_[0] = sums_.of(1);
    for (std::vector<std::uint32_t> group; !groups.starts.empty(); groups.starts.pop_back()) {
      group.assign(groups.states.begin() + groups.starts.back(), groups.states.end());
      groups.states.resize(groups.starts.back());
      if (group.size() > 1 || !pass_on(group[0])) {
        for (Task task = solve_loop(group, shares.trap); task.resume();) co_await budget_.spend(0);
      }
      co_await budget_.spend(10);
      if (budget_.exhausted() || overgrown_) co_return;
    }
    for (std::uint32_t ending = 0; ending < chain_.endings; ++ending) {
      shares.endings.push_back(sums_.result(held_[states_ + 2 + ending]));
      co_await budget_.spend(1);
      if (budget_.exhausted()) co_return;
    }
    shares.beyond = sums_.result(held_[states_]);
    shares.trapped = sums_.result(held_[states_ + 1]);
    shares.complete = true;
  }

 private:
  /// `held_` has the states, then what goes beyond them, what is trapped, and the endings.
  std::uint32_t slot_of(std::uint32_t to) const {
    return to >= Chain::ending ? states_ + 2 + (to - Chain::ending) : std::min(to, states_);
  }
  auto edges_from(std::uint32_t state) const {
    return std::pair(chain_.edges.begin() + chain_.first_edge[state],
                     chain_.edges.begin() + chain_.first_edge[state + 1]);
  }

  /// For a state that is in no loop. False if it leads back to itself.
  bool pass_on(std::uint32_t state) {
    const auto [begin, end] = edges_from(state);
    if (std::any_of(begin, end, [&](const Chain::Edge& edge) { return edge.to == state; })) return false;
    const Number held = std::exchange(held_[state], Number{});
    Number share{};
    for (auto edge = begin; edge != end; ++edge, budget_.spent += 4) {
      if (edge == begin || edge->chance != edge[-1].chance) share = sums_.product(held, chances_[edge->chance]);
      if (edge->times == 1) {
        sums_.add(held_[slot_of(edge->to)], share);
      } else {
        sums_.add(held_[slot_of(edge->to)], sums_.times(share, edge->times));
      }
    }
    return true;
  }

  Task solve_loop(std::vector<std::uint32_t>& group, std::uint32_t& trap) {
    struct Row {
      std::map<std::uint32_t, Number> to;
      std::vector<std::uint32_t> from;
    };
    std::ranges::sort(group);
    std::map<std::uint32_t, Row> rows;
    std::size_t entries = 0;
    const auto link = [&](std::uint32_t from, Row& row, std::uint32_t to, const Number& chance) {
      const auto [entry, fresh] = row.to.try_emplace(to);
      sums_.add(entry->second, chance);
      if (!fresh) sums_.reduce(entry->second);
      if (fresh && std::ranges::binary_search(group, to)) rows[to].from.push_back(from);
      entries += fresh ? 1 : 0;
      overgrown_ = entries > 500'000;
      budget_.spent += 60;
    };
    for (const std::uint32_t state : group) {
      for (auto [edge, end] = edges_from(state); edge != end; ++edge) {
        link(state, rows[state], slot_of(edge->to), sums_.times(chances_[edge->chance], edge->times));
      }
      co_await budget_.spend(0);
      if (overgrown_) co_return;
    }

    for (const std::uint32_t state : group) {
      Row row = std::move(rows.extract(state).mapped());
      entries -= row.to.size();
      // Coming straight back changes nothing but the time, so the other edges share out the whole chance.
      if (row.to.erase(state) != 0) {
        Number leaving{};
        for (const auto& edge : row.to) sums_.add(leaving, edge.second);
        for (auto& edge : row.to) edge.second = sums_.quotient(edge.second, leaving);
      }
      if (row.to.empty()) {
        row.to[states_ + 1] = sums_.of(1);
        trap = trap == 0 ? group[0] : std::min(trap, group[0]);
      }
      const Number held = std::exchange(held_[state], Number{});
      for (const auto& edge : row.to) {
        sums_.add(held_[edge.first], sums_.product(held, edge.second));
        if (group.size() > 1) sums_.reduce(held_[edge.first]);
        co_await budget_.spend(0);
        if (budget_.exhausted()) co_return;
      }
      for (const std::uint32_t from : row.from) {
        if (from <= state) continue;
        Row& other = rows[from];
        const Number through = std::move(other.to.extract(state).mapped());
        --entries;
        for (const auto& edge : row.to) {
          link(from, other, edge.first, sums_.product(through, edge.second));
          co_await budget_.spend(0);
          if (budget_.exhausted() || overgrown_) co_return;
        }
      }
    }
  }

  const Chain& chain_;
  const std::uint32_t states_;
  Budget& budget_;
  Arithmetic sums_;
  std::vector<Number> chances_;
  std::deque<Number> held_;
  bool overgrown_ = false;
};

}  // namespace

Task estimate_flow(const Chain& chain, std::uint32_t states, Budget& budget, Shares<double>& shares) {
  Flow<Rough> flow(chain, states, budget);
  for (Task task = flow.run(shares); task.resume();) co_await budget.spend(0);
}

Task exact_flow(const Chain& chain, std::uint32_t states, Budget& budget, Shares<Fraction>& shares) {
  Flow<Exact> flow(chain, states, budget);
  for (Task task = flow.run(shares); task.resume();) co_await budget.spend(0);
}

}  // namespace monty::python
// NOLINTEND(clang-analyzer-core.StackAddressEscape)
