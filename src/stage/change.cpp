#include "stage/change.h"

namespace monty {

Change Change::between(const Settings& before, const Settings& after) {
  Change change;
  for (const auto& [name, value] : before.values()) change.values[name] = std::nullopt;
  for (const auto& [name, value] : after.values()) {
    const auto was = before.values().find(name);
    change.values[name] = value;
    if (was != before.values().end() && was->second == value) change.values.erase(name);
  }
  return change;
}

void Change::apply_to(Settings& settings) const {
  for (const auto& [name, value] : values) value ? settings.set(name, *value) : settings.erase(name);
}

}  // namespace monty
