#include "python/solve/explorer.h"

#include <algorithm>
#include <cstring>

namespace monty::python {
namespace {

constexpr std::size_t most_states = 2'000'000;
constexpr std::size_t most_endings = 200'000;
constexpr std::uint64_t most_bytes = 300 << 20;
constexpr double most_ways = 5e6;

}  // namespace

ChanceTable::ChanceTable(std::vector<Fraction>& chances) : chances_(chances) {
  number_of(0);
  number_of(1);
}

std::uint32_t ChanceTable::number_of(const Fraction& chance) {
  const auto [found, fresh] = numbers_.try_emplace(chance, static_cast<std::uint32_t>(chances_.size()));
  if (fresh) chances_.push_back(chance);
  return found->second;
}

std::uint32_t ChanceTable::number_of(const Script& script, ExactNumbers& exact, std::int64_t& ticks) {
  ticks += exact.take_ticks();
  std::uint32_t number = 1;
  for (std::size_t at = 0; at < script.odds.size(); ++at) {
    const Odds& odds = script.odds[at];
    const auto [options, fresh] = options_.try_emplace(odds);
    if (fresh) {
      for (const Fraction& chance :
           odds.weights.empty() ? std::vector{Fraction(1, odds.options)} : exact.chances_of(odds)) {
        options->second.push_back(number_of(chance));
        ticks += 6000;
      }
    }
    ticks += 10 + std::ssize(odds.weights) * 4;
    const std::uint32_t option = options->second[odds.weights.empty() ? 0 : script.picks[at]];
    if (at == 0) {
      number = option;
      continue;
    }
    const auto [product, new_product] = products_.try_emplace({number, option});
    if (new_product) product->second = number_of(chances_[number] * chances_[option]);
    ticks += new_product ? 3000 : 10;
    number = product->second;
  }
  return number;
}

double ways_of(const Script& script) {
  double ways = 1;
  for (const Odds& odds : script.odds) ways *= odds.options;
  return ways;
}

Explorer::Explorer(const Program& program) : machine_(program, Machine::Mode::watching) {
  script_.single_swaps = true;
  machine_.follow(script_);
  machine_.start();
  machine_.save(bytes_);
  // The start is in no table: it is the one state that does not begin with a draw.
  states_.push_back({keep(bytes_)});
}

std::string_view Explorer::keep(std::string_view bytes) {
  if (storage_.empty() || storage_.back().size() + bytes.size() > storage_.back().capacity()) {
    storage_.emplace_back().reserve(std::max<std::size_t>(bytes.size(), 1 << 16));
    bytes_kept_ += storage_.back().capacity();
  }
  std::string& block = storage_.back().append(bytes);
  return std::string_view(block).substr(block.size() - bytes.size());
}

Explorer::Origin Explorer::origin_now() {
  return {chain.followed(),
          keep({reinterpret_cast<const char*>(script_.picks.data()), script_.odds.size() * sizeof(std::uint32_t)})};
}

std::vector<std::uint32_t> Explorer::picks_to(Origin origin) const {
  std::vector<std::uint32_t> picks;
  for (;; origin = states_[origin.state].origin) {
    for (std::size_t end = origin.picks.size(); end > 0; end -= sizeof(std::uint32_t)) {
      std::memcpy(&picks.emplace_back(), origin.picks.data() + end - sizeof(std::uint32_t), sizeof(std::uint32_t));
    }
    if (origin.state == 0) return {picks.rbegin(), picks.rend()};
  }
}

std::uint32_t Explorer::place_of(std::uint32_t state) {
  machine_.load(states_[state].bytes);
  return machine_.place();
}

Fault Explorer::too_many() {
  return {tr("The trial can be in too many different states here to follow them all. It helps to keep a running total "
             "or a count, rather than a list of every draw."),
          Fault::Cause::too_wide, place_of(std::min(chain.followed(), static_cast<std::uint32_t>(states_.size() - 1)))};
}

std::uint32_t Explorer::state_now() {
  machine_.forget_unread();
  machine_.save(bytes_);
  const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>{}(bytes_));
  Table& table = tables_[hash >> 24];
  const auto slot_for = [&](std::uint32_t wanted, bool compare) -> Slot& {
    for (std::size_t at = wanted;; ++at) {
      Slot& slot = table.slots[at & (table.slots.size() - 1)];
      if (slot.state == 0 || (compare && slot.hash == wanted && states_[slot.state].bytes == bytes_)) return slot;
    }
  };
  Slot& slot = slot_for(hash, true);
  if (slot.state != 0) return slot.state;
  const auto state = static_cast<std::uint32_t>(states_.size());
  slot = {hash, state};
  const std::string_view kept = keep(bytes_);
  states_.push_back({kept, origin_now()});
  if (++table.used * 2 > table.slots.size()) {
    for (const Slot old : std::exchange(table.slots, std::vector<Slot>(table.slots.size() * 2))) {
      if (old.state != 0) slot_for(old.hash, false) = old;
    }
  }
  return state;
}

std::uint32_t Explorer::ending_now(Datum outcome) {
  const auto [found, fresh] = outcomes_.try_emplace(outcome, chain.endings);
  if (fresh) {
    bytes_kept_ += 3 * ((outcome.items.size() + 2) * 80 + outcome.string.size());
    endings.push_back({std::move(outcome), {}, origin_now()});
    ++chain.endings;
  } else if (plainer(outcome, endings[found->second].outcome)) {
    endings[found->second].outcome = std::move(outcome);
  }
  return Chain::ending + found->second;
}

std::uint32_t Explorer::ending_now(Fault fault) {
  const auto [found, fresh] = faults_.try_emplace({fault.at, fault.cause}, chain.endings);
  if (fault.cause == Fault::Cause::continuous || fault.cause == Fault::Cause::too_wide) {
    stuck = std::move(fault);
  } else if (fresh) {
    endings.push_back({{}, std::move(fault), origin_now()});
    ++chain.endings;
  }
  return Chain::ending + found->second;
}

void Explorer::add_edge(std::uint32_t to, std::uint32_t chance) {
  // Many results of a draw often lead to one of a few states.
  for (std::size_t at = chain.edges.size(); at > chain.first_edge.back() && at + 4 > chain.edges.size(); --at) {
    Chain::Edge& edge = chain.edges[at - 1];
    if (edge.to != to || edge.chance != chance) continue;
    ++edge.times;
    return;
  }
  chain.edges.push_back({to, chance, 1});
  bytes_kept_ += sizeof(Chain::Edge);
}

Task Explorer::explore(Budget& budget, std::int64_t until) {
  while (!finished() && budget.spent < until) {
    const std::string_view from = states_[chain.followed()].bytes;
    do {
      machine_.load(from);
      if (chain.followed() != 0) machine_.allow_draw();
      std::uint32_t to = 0;
      std::uint32_t chance = 1;
      for (bool paused = true; paused;) {
        const std::int64_t allowed = std::clamp<std::int64_t>(budget.left_in_slice() / 2, 1, most_ticks);
        std::int64_t ticks = allowed;
        std::optional<Fault> fault;
        std::optional<Datum> outcome;
        try {
          const Machine::Stop stop = machine_.run(ticks);
          paused = stop == Machine::Stop::paused;
          if (stop == Machine::Stop::ended) outcome = machine_.outcome();
        } catch (Fault& met) {
          fault = std::move(met);
          paused = false;
        }
        if (ways_of(script_) > most_ways) {
          stuck = {tr("This draw can go too many ways to follow them all. It helps to draw fewer, or from fewer "
                      "different things: cards without their suits, or just \"ace\" and \"other\"."),
                   Fault::Cause::too_wide, place_of(chain.followed())};
          co_return;
        }
        if (!paused) chance = chances_.number_of(script_, exact(), budget.spent);
        if (!paused && chance != ChanceTable::impossible) {
          if (outcome && at_each_end) at_each_end(machine_);
          budget.spent += outcome ? 40 + 60 * std::ssize(outcome->items) : 0;
          to = fault ? ending_now(std::move(*fault)) : outcome ? ending_now(std::move(*outcome)) : state_now();
          add_edge(to, chance);
        }
        co_await budget.spend(2 * (allowed - ticks) + 30 + (to < Chain::ending ? std::ssize(bytes_) : 0) +
                              std::ssize(from));
      }
      const bool full = states_.size() > most_states || endings.size() > most_endings || bytes_kept_ > most_bytes;
      if (!stuck && (full || budget.exhausted())) stuck = too_many();
      if (stuck) co_return;
    } while (script_.turn());
    chain.first_edge.push_back(static_cast<std::uint32_t>(chain.edges.size()));
  }
}

}  // namespace monty::python
