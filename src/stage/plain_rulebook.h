// Lets the scenes of one experiment share its settings, where none of those depends on another.
#pragma once

#include "experiment/experiment.h"
#include "stage/scene.h"

namespace monty {

/// Only the listed settings, and of those only the ones that are not at their defaults.
inline Settings without_defaults(const SettingList& listed, const Settings& settings) {
  Settings rules;
  for (const Setting* rule : listed) {
    if (settings.text(*rule) != rule->fallback) rules.set(*rule, settings.text(*rule));
  }
  return rules;
}

/// A rulebook's functions carry nothing with them, so each experiment gets its own copy.
template <const Experiment& (*experiment)()>
const Rulebook& plain_rulebook() {
  const auto essence = [](const Settings& settings) { return without_defaults(experiment().settings, settings); };
  static const Rulebook rulebook{.settings = experiment().settings,
                                 .mend = [](Settings&, const Setting&) {},
                                 .matters = [](const Setting&, const SceneKind&, const Settings&) { return true; },
                                 .essence = essence};
  return rulebook;
}

}  // namespace monty
