#include "python/trial_outline.h"

#include <algorithm>

#include "python/fault.h"
#include "python/relevance.h"
#include "python/trial_function.h"

namespace monty::python {
namespace {

constexpr std::size_t most_peers = 8;

Names with_name(Names names, const std::string& name) {
  names.insert(name);
  return names;
}

const Effect* first_on(const std::vector<Effect>& effects, const std::string& name) {
  const auto found = std::ranges::find(effects, name, &Effect::name);
  return found == effects.end() ? nullptr : &*found;
}

}  // namespace

TrialOutline::TrialOutline(const Node& file, const std::string& trial, Names named_peers)
    : functions(file),
      players(with_name(std::move(named_peers), trial)),
      needed(functions.reached({trial})),
      deciding(deciding_variables(functions, needed)),
      effects_(file, functions, players),
      changes_(effects_of_calling(trial)) {
  const auto is_shared = [&](const Effect& effect) { return change_to(effect.name) != nullptr; };
  const auto looks_alike = [&](const std::string& name) {
    if (changes_.empty() || peers_.size() >= most_peers || needed.contains(name) ||
        !functions.find(name)->usage.gives_value || functions.reached({name}).contains(trial))
      return false;
    const std::vector<Effect> effects = effects_of_calling(name);
    return !effects.empty() && std::ranges::all_of(effects, is_shared);
  };
  for (const std::string& name : candidates_in(file)) {
    if (name != trial && (players.contains(name) || looks_alike(name))) peers_.insert(name);
  }
}

std::vector<Effect> TrialOutline::effects_of_calling(const std::string& function) const {
  return effects_.of({Form::name, 0, 0, function}, {});
}

const Effect* TrialOutline::change_to(const std::string& global) const { return first_on(changes_, global); }

bool TrialOutline::only_adds_to(const std::string& global) const {
  const auto adds = [&](const Effect& effect) { return effect.name != global || effect.only_adds; };
  return change_to(global) != nullptr && std::ranges::all_of(changes_, adds);
}

std::uint32_t TrialOutline::place_of_change(const std::string& global) const {
  if (const Effect* effect = change_to(global)) return effect->at;
  for (const std::string& peer : peers_) {
    const std::vector<Effect> effects = effects_of_calling(peer);
    if (const Effect* effect = first_on(effects, global)) return effect->at;
  }
  for (const std::string& name : needed) {
    const Functions::Definition* function = functions.find(name);
    if (function != nullptr && function->usage.reads.contains(global)) return function->usage.reads.at(global);
  }
  return nowhere;
}

std::vector<Effect> TrialOutline::effects_beside_play(const Node& statement) const {
  Names closed = players;
  closed.insert(peers_.begin(), peers_.end());
  return effects_.of(statement, closed);
}

}  // namespace monty::python
