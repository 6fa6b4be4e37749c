#include "python/compile/independence.h"

#include <algorithm>

#include "core/text.h"
#include "python/runtime/fingerprint.h"
#include "python/solve/explorer.h"

namespace monty::python {
namespace {

constexpr std::uint64_t most_trials = 3000;
/// Work for trials that have been seen to leave something changed, and for looking whether any do.
constexpr std::uint64_t most_work = 30 * millisecond_of_work;
constexpr std::uint64_t first_look = 2 * millisecond_of_work;
constexpr std::uint64_t most_probed_trials = 30;
constexpr int most_orders_solved = 6;

/// The globals between two trials.
struct Globals {
  std::string image;
  std::vector<Fingerprint> prints;  ///< Of each carrier
};

struct Played {
  Datum outcome;
  std::optional<Fault> fault;
  Globals after;

  bool ends_as(const Played& other) const {
    if (!fault || !other.fault) return !fault && !other.fault && outcome == other.outcome;
    // A trial that runs out of steps or memory may do so on any line.
    const bool ran_out = fault->cause == Cause::runaway || fault->cause == Cause::limit;
    return fault->cause == other.fault->cause && (ran_out || fault->at == other.fault->at);
  }
  /// The trial is beyond Monty, which says nothing about what Python would do.
  bool is_cut_short() const { return fault && (fault->cause == Cause::limit || fault->cause == Cause::refusal); }
};

bool have_same_chances(const Solution& a, const Solution& b) {
  const auto alike = [](const auto& x, const auto& y) { return x.value == y.value && x.chance == y.chance; };
  return a.status == b.status && a.counted == b.counted && std::ranges::equal(a.outcomes, b.outcomes, alike);
}

class Comparison {
 public:
  Comparison(const Program& program, const std::vector<Carrier>& carriers)
      : program_(program), carriers_(carriers), machine_(program, Machine::Mode::comparing), start_(globals_now()) {}

  void run(const std::vector<std::uint32_t>& peers) {
    Globals before = start_;
    Globals earlier = start_;
    std::uint64_t work = first_look;
    std::vector<bool> has_changed(carriers_.size());
    for (trial_ = 0; trial_ < most_trials; ++trial_) {
      const bool is_changed = before.prints != start_.prints;
      if (is_changed) work = most_work;
      for (std::size_t at = 0; at < carriers_.size(); ++at)
        has_changed[at] = has_changed[at] || before.prints[at] != start_.prints[at];
      if (spent_ > ticks_in(work) && (!is_changed || trial_ > 2)) break;
      Played played = play(start_);
      if (played.is_cut_short() || (played.fault && played.fault->cause == Cause::runaway)) break;
      // An error that a fresh trial meets is for the sampler and the solver to report.
      if (played.fault) continue;
      if (is_changed) {
        const Played afresh = std::exchange(played, play(before));
        if (played.is_cut_short()) break;
        if (!played.ends_as(afresh)) judge_difference(before, played, afresh);
        if (!doubt_) look_for_doubt(earlier, before, played, afresh);
      }
      earlier = std::exchange(before, std::move(played.after));
      for (const std::uint32_t peer : trial_ % 2 == 1 ? peers : std::vector<std::uint32_t>{}) {
        if (Played between = play(before, nowhere, peer); !between.fault) before = std::move(between.after);
      }
    }
    if (!doubt_) look_for_rare_change(has_changed, peers);
    if (doubt_ != nullptr) blame(*doubt_, Cause::refusal, "");
  }

 private:
  static Fingerprint print_of(const Carrier& carrier, const Machine& machine, std::int64_t& ticks) {
    Value value = machine.registers[carrier.where];
    if (carrier.default_at && value.kind == Kind::function && *carrier.default_at < value->size)
      value = value->items[*carrier.default_at];
    return fingerprint_of(value, ticks);
  }

  Globals globals_now() {
    Globals globals{machine_.image()};
    std::int64_t ticks = -8 * std::ssize(globals.image);
    for (const Carrier& carrier : carriers_) globals.prints.push_back(print_of(carrier, machine_, ticks));
    spent_ -= ticks;
    return globals;
  }

  /// With this trial's draws. The variable `emptied` has no value, to find out whether it is read before it is set.
  Played play(const Globals& before, Register emptied = nowhere, std::optional<std::uint32_t> peer = {}) {
    machine_.load_image(before.image);
    if (emptied != nowhere) machine_.registers[emptied] = {};
    machine_.context.chance.state = Streams(Seed{peer ? 2U : 1U}).start_of(trial_);
    machine_.enter(peer.value_or(program_.trial));
    Played played;
    std::int64_t ticks = ticks_in(all_the_work);
    try {
      while (machine_.run(ticks) != Machine::Stop::ended) machine_.allow_draw();
      played.outcome = machine_.outcome();
    } catch (const Fault& fault) {
      played.fault = fault;
    }
    spent_ += ticks_in(all_the_work) - ticks;
    played.after = globals_now();
    return played;
  }

  /// Whether the trial meets what an earlier one left in this carrier.
  bool is_felt(std::size_t at, const Globals& before, const Played& played) {
    const Carrier& carrier = carriers_[at];
    return before.prints[at] != start_.prints[at] &&
           (!carrier.is_assigned || !play(before, carrier.where).ends_as(played));
  }
  bool is_more_than_shuffled(std::size_t at, const Globals& globals) const {
    return globals.prints[at].unordered != start_.prints[at].unordered;
  }

  /// The same draws have ended differently. That does no harm if lists were only put in another order, and the chances
  /// are the same in any.
  void judge_difference(const Globals& before, const Played& played, const Played& afresh) {
    const auto guilt = [&](std::size_t at) {
      return std::tuple(carriers_[at].decides, is_more_than_shuffled(at, before),
                        played.after.prints[at] != afresh.after.prints[at]);
    };
    std::optional<std::size_t> culprit;
    for (std::size_t at = 0; at < carriers_.size(); ++at) {
      if ((!culprit || guilt(at) > guilt(*culprit)) && is_felt(at, before, played)) culprit = at;
    }
    if (!culprit) return;
    const Carrier& carrier = carriers_[*culprit];
    const std::string trial = with_separators(trial_ + 1);
    if (played.fault) {
      const int line = line_of(program_.source, played.fault->at);
      blame(carrier, Cause::dependent,
            played.fault->cause == Cause::runaway
                ? tr("Played in a row, trial {trial} never ends on line {line}.", trial, line)
                : tr("Played in a row, trial {trial} stops with an error on line {line}.", trial, line));
    }
    if (!is_more_than_shuffled(*culprit, before)) {
      if (++orders_solved_ > most_orders_solved) return;
      if (!usual_) usual_ = solved_from(start_);
      if (usual_->problem) blame(carrier, Cause::refusal, tr("Monty cannot tell that its new order does no harm."));
      if (have_same_chances(solved_from(before), *usual_)) return;
    }
    const std::string in_a_row = played.outcome.repr();
    const std::string alone = afresh.outcome.repr();
    blame(carrier, Cause::dependent,
          std::max(in_a_row.size(), alone.size()) > 40
              ? tr("Played in a row, trial {trial} gives one outcome, and with the same draws afresh it gives another.",
                   trial)
              : tr("Played in a row, trial {trial} gives {outcome}, and with the same draws afresh it gives "
                   "{fresh_outcome}.",
                   trial, in_a_row, alone));
  }

  /// Outcomes that agree prove little if a variable builds up, or brings the last trial's result into the next.
  void look_for_doubt(const Globals& earlier, const Globals& before, const Played& played, const Played& afresh) {
    for (std::size_t at = 0; at < carriers_.size() && !doubt_; ++at) {
      if (!carriers_[at].decides || !is_more_than_shuffled(at, before)) continue;
      const bool builds_up = is_more_than_shuffled(at, afresh.after) &&
                             played.after.prints[at].unordered != afresh.after.prints[at].unordered;
      const bool varies = carriers_[at].is_assigned && trial_ < most_probed_trials &&
                          is_more_than_shuffled(at, earlier) &&
                          earlier.prints[at].unordered != before.prints[at].unordered;
      if ((builds_up || varies) && is_felt(at, before, played)) doubt_ = &carriers_[at];
    }
  }

  /// A variable that a line changes, and that no trial was seen to leave changed, is either put back or changed very
  /// seldom, as by a lottery's win. Only following every branch can tell which.
  void look_for_rare_change(const std::vector<bool>& has_changed, const std::vector<std::uint32_t>& peers) {
    std::vector<std::size_t> suspects;
    for (std::size_t at = 0; at < carriers_.size(); ++at) {
      const Carrier& carrier = carriers_[at];
      if (has_changed[at] || !carrier.decides || !carrier.is_plainly_changed) continue;
      const Played usual = play(start_);
      if (!usual.fault && (!carrier.is_assigned || !play(start_, carrier.where).ends_as(usual))) suspects.push_back(at);
    }
    if (suspects.empty()) return;
    search_every_branch(program_.trial, suspects);
    for (const std::uint32_t peer : peers) search_every_branch(peer, suspects);
  }

  void search_every_branch(std::uint32_t function, const std::vector<std::size_t>& suspects) {
    Program program = program_;
    program.trial = function;
    Budget budget{0, ticks_in(all_the_work), ticks_in(most_work)};
    Explorer explorer(program);
    explorer.at_each_end = [&](const Machine& machine) {
      for (const std::size_t at : suspects) {
        std::int64_t ticks = 0;
        if (print_of(carriers_[at], machine, ticks).unordered != start_.prints[at].unordered) doubt_ = &carriers_[at];
        budget.spent -= ticks;
      }
    };
    for (Task task = explorer.explore(budget, budget.patience); task.resume();) continue;
    if (!doubt_ && !explorer.finished()) doubt_ = &carriers_[suspects.front()];
  }

  Solution solved_from(const Globals& globals) const {
    const auto program = std::make_shared<Program>(program_);
    program->image = globals.image;
    return solve(Experiment(program), most_work);
  }

  [[noreturn]] static void blame(const Carrier& carrier, Cause cause, const std::string& proof) {
    throw Fault{
        sentences(
            {tr("{variable} is carried from one trial to the next: this line changes it, and the next trial sees that.",
                carrier.name),
             proof, tr("Give {variable} its starting value inside the function.", carrier.name)}),
        cause, carrier.changed_at};
  }

  const Program& program_;
  const std::vector<Carrier>& carriers_;
  Machine machine_;
  std::int64_t spent_ = 0;
  const Globals start_;
  std::uint64_t trial_ = 0;
  const Carrier* doubt_ = nullptr;
  int orders_solved_ = 0;
  std::optional<Solution> usual_;
};

}  // namespace

void check_independence(const Program& program, const std::vector<Carrier>& carriers,
                        const std::vector<std::uint32_t>& peers) {
  if (!carriers.empty()) Comparison(program, carriers).run(peers);
}

}  // namespace monty::python
