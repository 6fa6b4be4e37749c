#include "python/analysis/trial_outline.h"

#include <algorithm>

#include "python/analysis/relevance.h"
#include "python/analysis/trial_function.h"
#include "python/fault.h"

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

/// What one turn of a loop does, outside any inner loop.
struct Turn {
  const Functions& functions;
  const std::string& trial;
  Names varying;  ///< The names that may be different in each turn
  Names followed;
  bool plays = false;
  std::optional<std::uint32_t> seed;

  void follow(const Node& node) {
    if (node.form == Form::for_loop || node.form == Form::while_loop || node.form == Form::comprehension) return;
    for (const Node& part : node.parts) follow(part);
    if (node.form != Form::call) return;
    const std::string& name = node[0].text;
    const auto varies = [&](const Node& part) {
      return part.form == Form::none || part.form == Form::call ||
             (part.form == Form::name && varying.contains(part.text));
    };
    const bool seeds = name == "seed" && functions.import_of(root_of(node)).starts_with("random");
    if (seeds && node.parts.size() == 2 && !holds_any(node[1], varies)) seed = node.begin;
    plays = plays || name == trial;
    const Functions::Definition* called = name == trial ? nullptr : functions.find(name);
    if (called == nullptr || followed.size() > 20 || !followed.insert(name).second) return;
    varying.insert(called->usage.assigns.begin(), called->usage.assigns.end());
    follow(called->body());
  }
};

}  // namespace

TrialOutline::TrialOutline(const Node& file, const std::string& trial, Names named_peers)
    : functions(file),
      players(with_name(std::move(named_peers), trial)),
      needed(functions.reached({trial})),
      deciding(deciding_variables(functions, needed)),
      trial_(trial),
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

bool TrialOutline::plainly_changes(const std::string& global) const {
  return std::ranges::any_of(
      changes_, [&](const Effect& effect) { return effect.name == global && effect.reach <= Effect::Reach::object; });
}

std::optional<std::uint32_t> TrialOutline::seed_for_each_trial(const Node& node) const {
  if (node.form == Form::for_loop || node.form == Form::while_loop || node.form == Form::comprehension) {
    Turn turn{functions, trial_, usage_of(node).assigns};
    for (const Node& part : node.parts) turn.follow(part);
    if (turn.plays && turn.seed) return turn.seed;
  }
  for (const Node& part : node.parts) {
    if (const auto seed = seed_for_each_trial(part)) return seed;
  }
  return {};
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
