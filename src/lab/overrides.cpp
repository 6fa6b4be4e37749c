#include "lab/overrides.h"

#include "lab/catalogue.h"
#include "lab/changes.h"

namespace monty {
namespace {

/// The figure's own rules make room for one that was given. Rules that were given themselves stay as they are.
void give_way(const Rulebook& rulebook, const Setting& changed, const Settings& stored, Settings& settings) {
  Settings mended = settings;
  rulebook.mend(mended, changed);
  for (const Setting* rule : rulebook.settings) {
    if (!stored.has(*rule) || stored.text(*rule) != settings.text(*rule)) continue;
    mended.has(*rule) ? settings.set(*rule, mended.text(*rule)) : settings.erase(*rule);
  }
}

}  // namespace

Recipe overridden(Recipe recipe, Settings changes) {
  const SceneKind& kind = find_scene(recipe.scene);
  const Settings stored = recipe.settings;
  for (const auto& [name, value] : changes.values()) recipe.settings.set(name, value);
  const auto parameters = kind.parameters(recipe.settings);
  const SettingList known = all_settings(kind) + parameters->list();
  for (const Setting* setting : known) recipe.settings.make_canonical(*setting);

  for (const Setting* setting : known) {
    if (!changes.has(*setting)) continue;
    changes.make_canonical(*setting);
    const bool is_new = changes.text(*setting) != stored.text(*setting);
    if (is_new) discard_outdated_run(kind, setting->name, recipe);
    if (is_new && kind.is_rule(*setting)) give_way(*kind.rulebook, *setting, stored, recipe.settings);
  }
  // A figure is drawn as far as its history goes, so one that is asked for more trials than it has must run again.
  const Setting* trials = find_setting(known, "trials");
  if (trials != nullptr && changes.has(*trials) && recipe.history &&
      latest(*recipe.history).trials < changes.count(*trials))
    recipe.history.reset();
  // From here on a fault may be that of the changes.
  if (recipe.settings != stored) recipe.origin.file.clear();
  return recipe;
}

}  // namespace monty
