// The tree of a trial's first draws, as it would be drawn on a board.
#include <algorithm>

#include "python/solve/explorer.h"

namespace monty::python {
namespace {

using End = Branch::End;

constexpr double most_ways = 1000;
constexpr std::size_t most_levels = 12;

/// A branch, with the machine's state at its tip where the trial goes on.
struct Shoot {
  Branch branch;
  std::string state;

  bool ends_as(const Shoot& other) const {
    return state == other.state && branch.end == other.branch.end && branch.outcome == other.branch.outcome;
  }
  void take_in(const Shoot& other) {
    branch.chance += other.branch.chance;
    if (branch.values.back() != other.branch.values[0]) {
      branch.values.insert(branch.values.end(), other.branch.values.begin(), other.branch.values.end());
    }
  }
};

class Grower {
 public:
  explicit Grower(const Program& program) : machine_(program, Machine::Mode::labelling) {
    machine_.follow(script_);
    machine_.start();
  }

  /// Runs on to the next draw or the end.
  Shoot run_on() {
    Shoot shoot;
    try {
      const Machine::Stop stop = machine_.run(ticks_);
      if (stop == Machine::Stop::draw) {
        machine_.forget_unread();
        machine_.save(shoot.state);
      }
      if (stop == Machine::Stop::ended) {
        shoot.branch.outcome = machine_.outcome();
        shoot.branch.end = End::outcome;
      }
    } catch (const Fault& fault) {
      if (fault.cause != Fault::Cause::continuous && fault.cause != Fault::Cause::too_wide)
        shoot.branch.end = End::error;
    }
    ticks_ -= 400 + 4 * std::ssize(shoot.state);
    return shoot;
  }

  /// The results of the draw that follows a state, or none if they cannot be shown. Names the draw in `stem`.
  std::vector<Shoot> shoots_from(std::string state, Branch& stem) {
    std::vector<Shoot> shoots;
    script_ = {};
    while (ticks_ > 0) {
      machine_.load(state);
      const Draw draw = machine_.next_draw();
      machine_.allow_draw();
      Shoot shoot = run_on();
      if (ways_of(script_) > most_ways) break;
      if (script_.odds.empty()) {
        // Nothing was chosen: a `random()` put off until it is compared, or a draw that failed.
        if (shoot.state.empty()) {
          stem.end = shoot.branch.end;
          stem.outcome = shoot.branch.outcome;
          break;
        }
        state = std::move(shoot.state);
        continue;
      }
      stem.name = draw.name;
      stem.source = draw.source;
      stem.line = draw.line;
      std::int64_t cost = 0;
      shoot.branch.chance = chances_[table_.number_of(script_, *machine_.context.heap.exact, cost)];
      shoot.branch.values = {machine_.drawn};
      ticks_ -= cost / 4;
      if (shoot.branch.chance != 0) shoots.push_back(std::move(shoot));
      if (!script_.turn()) return shoots;
    }
    return {};
  }

 private:
  Machine machine_;
  Script script_;
  std::vector<Fraction> chances_;
  ChanceTable table_{chances_};
  std::int64_t ticks_ = ticks_in(4 * millisecond_of_work);
};

/// Joins the shoots that lead to the same thing, and unless `any_value` only those that also drew the same.
void join_alike(std::vector<Shoot>& shoots, bool any_value) {
  std::vector<Shoot> joined;
  for (Shoot& shoot : shoots) {
    const auto alike = std::ranges::find_if(joined, [&](const Shoot& other) {
      return other.ends_as(shoot) && (any_value || other.branch.values == shoot.branch.values);
    });
    if (alike == joined.end()) {
      joined.push_back(std::move(shoot));
    } else {
      alike->take_in(shoot);
    }
  }
  shoots = std::move(joined);
}

void fit(std::vector<Shoot>& shoots, std::size_t most) {
  join_alike(shoots, false);
  if (shoots.size() > most) join_alike(shoots, true);
  if (shoots.size() <= most) return;
  Shoot& rest = shoots[most - 1];
  for (std::size_t at = most; at < shoots.size(); ++at) rest.take_in(shoots[at]);
  rest.state.clear();
  rest.branch.end = End::folded;
  rest.branch.outcome = {};
  shoots.resize(most);
}

struct Tip {
  Branch* branch;
  std::vector<std::string> states;  ///< From the root to here
};

}  // namespace

Branch tree(const Experiment& experiment, std::size_t most_leaves, std::size_t most_branches) {
  Grower grower(experiment.program());
  Shoot root = grower.run_on();
  std::vector<Tip> level;
  if (!root.state.empty()) level.push_back({&root.branch, {root.state}});
  for (std::size_t leaves = 1, depth = 0; !level.empty() && depth < most_levels; ++depth) {
    std::vector<std::vector<Shoot>> grown;
    for (const Tip& tip : level) {
      std::vector<Shoot>& shoots = grown.emplace_back(grower.shoots_from(tip.states.back(), *tip.branch));
      fit(shoots, std::max<std::size_t>(std::min(most_branches, most_leaves), 2));
      leaves += std::max<std::size_t>(shoots.size(), 1) - 1;
      if (leaves > most_leaves) return std::move(root.branch);
    }
    std::vector<Tip> next;
    for (std::size_t at = 0; at < level.size(); ++at) {
      Branch& stem = *level[at].branch;
      stem.branches.reserve(grown[at].size());
      for (Shoot& shoot : grown[at]) {
        stem.end = End::draws;
        Branch& branch = stem.branches.emplace_back(std::move(shoot.branch));
        branch.reach = stem.reach * branch.chance;
        const std::vector<std::string>& states = level[at].states;
        if (const auto earlier = std::ranges::find(states, shoot.state); earlier != states.end()) {
          branch.end = End::again;
          branch.back = static_cast<int>(states.end() - earlier);
        } else if (!shoot.state.empty()) {
          next.push_back({&branch, states});
          next.back().states.push_back(std::move(shoot.state));
        }
      }
    }
    level = std::move(next);
  }
  return std::move(root.branch);
}

}  // namespace monty::python
