// Keeps the panel's rules possible: the setting just edited stays as it is, and the others give way.
#include <algorithm>

#include "core/text.h"
#include "topics/doors/model/rules.h"

namespace monty::doors {
namespace {

constexpr int fewest_doors = setting::doors.least;
constexpr int most_doors = setting::doors.most;

int prior_count(const Settings& settings) {
  return static_cast<int>(split(settings.text(setting::priors), ',').size());
}

bool is_biased(const Settings& settings) { return static_cast<Host>(settings.choice(setting::host)) == Host::biased; }

void lower_to(Settings& settings, const Setting& setting, int most) {
  if (settings.has(setting) && settings.number(setting) > most) settings.set(setting, std::to_string(most));
}

/// The number of doors nearest to the present one that allows the edit.
int doors_for(const Settings& settings, const Setting& changed) {
  const int doors = settings.number(setting::doors);
  if (!settings.has(changed)) return doors;
  if (changed.name == setting::cars.name) return std::max(doors, settings.number(changed) + 2);
  if (changed.name == setting::pick.name) return std::max(doors, settings.number(changed));
  if (changed.name == setting::opened.name) {
    return std::clamp(settings.number(changed) + settings.number(setting::cars) + 1, doors, most_doors);
  }
  if (changed.name == setting::priors.name) {
    const int count = prior_count(settings);
    return count >= fewest_doors && count <= most_doors ? count : doors;
  }
  return (changed.name == setting::host.name || changed.name == setting::bias.name) && is_biased(settings) ? 3 : doors;
}

}  // namespace

void mend_rules(Settings& settings, const Setting& changed) {
  const auto edited = [&](const Setting& setting) { return changed.name == setting.name && settings.has(setting); };
  if (edited(setting::bias)) settings.set(setting::host, name(Host::biased));
  if (edited(setting::priors) && prior_count(settings) > 0) lower_to(settings, setting::cars, 1);

  const int doors = doors_for(settings, changed);
  if (doors != settings.number(setting::doors)) settings.set(setting::doors, std::to_string(doors));
  lower_to(settings, setting::cars, doors - 1 - (edited(setting::opened) ? settings.number(setting::opened) : 1));
  const int cars = settings.number(setting::cars);
  lower_to(settings, setting::opened, doors - cars - 1);
  lower_to(settings, setting::pick, doors);

  if (doors != 3 && is_biased(settings)) settings.erase(setting::host);
  if (!is_biased(settings)) settings.erase(setting::bias);
  if (!edited(setting::priors) && (cars > 1 || prior_count(settings) != doors)) settings.erase(setting::priors);
}

}  // namespace monty::doors
