// A trial as a Markov chain, and where its chance ends up.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "core/fraction.h"
#include "python/solve/task.h"

namespace monty::python {

/// States are numbered as they were found, from the start at 0. Those with a `first_edge` have been followed.
struct Chain {
  /// Marks an edge as leading to an ending, rather than to a state.
  static constexpr std::uint32_t ending = 1U << 31;

  struct Edge {
    std::uint32_t to;
    std::uint32_t chance;  ///< Among `chances`
    std::uint32_t times;   ///< How many of that chance
  };

  std::deque<Edge> edges;
  std::deque<std::uint32_t> first_edge{0};  ///< For each state, and then the end
  std::vector<Fraction> chances;
  std::uint32_t endings = 0;

  std::uint32_t followed() const { return static_cast<std::uint32_t>(first_edge.size() - 1); }
};

template <class Number>
struct Shares {
  bool complete = false;  ///< False if the budget ran out
  std::vector<Number> endings;
  Number beyond{};         ///< Reaches a state that was left out
  Number trapped{};        ///< Goes round for ever
  std::uint32_t trap = 0;  ///< The first state from which there is no way out, or 0
};

/// Pours a chance of 1 into the start, and lets it flow through the first `states` states.
Task estimate_flow(const Chain& chain, std::uint32_t states, Budget& budget, Shares<double>& shares);
Task exact_flow(const Chain& chain, std::uint32_t states, Budget& budget, Shares<Fraction>& shares);

}  // namespace monty::python
