#include "python/analysis/trial_outline.h"

#include <algorithm>
#include <iterator>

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

  bool is_varying(const Node& node) const { return node.form == Form::name && varying.contains(node.text); }

  bool sets_the_same_seed(const Node& call) const {
    const std::string path = functions.import_of(root_of(call));
    if (call.parts.size() != 2 || (path != "random.seed" && (path != "random" || call[0].text != "seed"))) return false;
    // The clock's whole seconds stay the same for many thousands of trials.
    const auto is_clock = [](const Node& part) { return part.form == Form::call && part[0].text == "time"; };
    if (call[1].form == Form::call && among(call[1][0].text, "int round") &&
        std::ranges::any_of(call[1].parts, is_clock))
      return true;
    return !holds_any(call[1], [&](const Node& part) {
      return part.form == Form::none || part.form == Form::call || is_varying(part);
    });
  }

  /// Whether this calls the trial, or a variable that may hold it.
  bool may_play(const Node& call) const {
    const std::string name = root_of(call);
    if (name == trial) return true;
    return call[0].form != Form::attribute && (varying.contains(name) || functions.find(name) == nullptr) &&
           !is_in_python(name) && functions.import_of(name).empty();
  }

  /// `is_sure` is false under an `if` that may go another way in each turn.
  void follow(const Node& node, bool is_sure = true) {
    if (node.form == Form::for_loop || node.form == Form::while_loop || node.form == Form::comprehension) return;
    const bool forks =
        node.form == Form::branch && holds_any(node[0], [&](const Node& part) { return is_varying(part); });
    for (const Node& part : node.parts) follow(part, is_sure && !forks);
    if (node.form != Form::call) return;
    if (is_sure && sets_the_same_seed(node)) seed = node.begin;
    plays = plays || may_play(node);
    const std::string& name = node[0].text;
    const Functions::Definition* called = name == trial ? nullptr : functions.find(name);
    if (called == nullptr || followed.size() > 20 || !followed.insert(name).second) return;
    varying.insert(called->usage.assigns.begin(), called->usage.assigns.end());
    follow(called->body(), is_sure);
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
  for (const std::string& peer : peers_)
    std::ranges::copy(effects_of_calling(peer), std::back_inserter(changes_by_peers_));
}

std::vector<Effect> TrialOutline::effects_of_calling(const std::string& function) const {
  return effects_.of({Form::name, 0, 0, function}, {});
}

const Effect* TrialOutline::change_to(const std::string& global) const { return first_on(changes_, global); }

bool TrialOutline::plainly_changes(const std::string& global) const {
  const auto is_plain = [&](const Effect& effect) {
    return effect.name == global && effect.reach <= Effect::Reach::object;
  };
  return std::ranges::any_of(changes_, is_plain) || std::ranges::any_of(changes_by_peers_, is_plain);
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
  if (const Effect* effect = first_on(changes_by_peers_, global)) return effect->at;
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
