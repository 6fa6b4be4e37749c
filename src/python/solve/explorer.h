// Finds the states that a trial can be in just before a draw, and the chances that lead from each to the next.
#pragma once

#include <functional>
#include <map>

#include "python/runtime/machine.h"
#include "python/solve/chain.h"

namespace monty::python {

/// Numbers each different chance, so that an edge needs no fraction of its own.
class ChanceTable {
 public:
  explicit ChanceTable(std::vector<Fraction>& chances);
  static constexpr std::uint32_t impossible = 0;

  /// Of the choices that the script has just made. Adds to `ticks` what new ones cost.
  std::uint32_t number_of(const Script& script, ExactNumbers& exact, std::int64_t& ticks);

 private:
  std::uint32_t number_of(const Fraction& chance);

  std::vector<Fraction>& chances_;
  std::map<Fraction, std::uint32_t> numbers_;
  std::map<Odds, std::vector<std::uint32_t>> options_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> products_;
};

/// How many ways the draw that the script has just made can go.
double ways_of(const Script& script);

class Explorer {
 public:
  explicit Explorer(const Program& program);

  /// The state before, and the choices that lead on from it.
  struct Origin {
    std::uint32_t state = 0;
    std::string_view picks;
  };
  struct Ending {
    Datum outcome;
    std::optional<Fault> fault;
    Origin origin;
  };

  /// Follows states in the order of their finding, until none is left, the budget has spent `until`, or it is `stuck`.
  Task explore(Budget& budget, std::int64_t until);
  bool finished() const { return chain.followed() == states_.size(); }
  /// The choices of a trial from its start, by a shortest way.
  std::vector<std::uint32_t> picks_to(Origin origin) const;
  Origin origin_of(std::uint32_t state) const { return states_[state].origin; }
  /// Of the draw that follows.
  std::uint32_t place_of(std::uint32_t state);
  /// The reason to give for stopping here.
  Fault too_many();
  ExactNumbers& exact() const { return *machine_.context.heap.exact; }

  /// If set, sees the machine whenever a trial has ended with an outcome.
  std::function<void(const Machine&)> at_each_end;
  Chain chain;
  std::deque<Ending> endings;
  std::optional<Fault> stuck;

 private:
  struct State {
    std::string_view bytes;
    Origin origin;
  };
  struct Slot {
    std::uint32_t hash = 0, state = 0;
  };
  /// One of many small hash tables, so that growing never holds up a frame.
  struct Table {
    std::vector<Slot> slots{8};
    std::size_t used = 0;
  };

  std::string_view keep(std::string_view bytes);
  Origin origin_now();
  std::uint32_t state_now();
  std::uint32_t ending_now(Datum outcome);
  std::uint32_t ending_now(Fault fault);
  void add_edge(std::uint32_t to, std::uint32_t chance);

  Machine machine_;
  Script script_;
  ChanceTable chances_{chain.chances};
  std::deque<State> states_;
  std::vector<Table> tables_{256};
  std::deque<std::string> storage_;
  std::uint64_t bytes_kept_ = 0;
  std::string bytes_;
  std::map<Datum, std::uint32_t> outcomes_;
  std::map<std::pair<std::uint32_t, Fault::Cause>, std::uint32_t> faults_;
};

}  // namespace monty::python
