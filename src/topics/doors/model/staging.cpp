#include "topics/doors/model/staging.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "topics/doors/model/play.h"

namespace monty::doors {
namespace {

/// The doors that must hide a car for the staged game to happen, and the others that may.
struct Room {
  std::vector<int> must;
  std::vector<int> may;
};

Room room_for_cars(const Rules& rules, const Staging& staging, std::optional<int> pick) {
  const auto& opened = staging.opened;
  const bool host_has_moved = pick && !opened.empty();
  const auto is_opened = [&](int door) { return std::ranges::binary_search(opened, door); };
  const auto has_room = [&](int door) { return rules.priors.empty() || rules.priors[door] > 0; };
  const bool opens_lowest = rules.host == Host::crawl || (rules.host == Host::biased && rules.bias == 0);
  const bool opens_highest = rules.host == Host::biased && rules.bias == 1;
  const auto must = [&](int door) {
    if (door == staging.car) return true;
    if (!host_has_moved || is_opened(door)) return false;
    if (door == pick) return rules.host == Host::devil;
    return (opens_lowest && door < opened.back()) || (opens_highest && door > opened.front());
  };
  const auto may = [&](int door) {
    return has_room(door) && (!host_has_moved || door != pick || host_opens_doors(rules.host, true));
  };

  Room room{.must = doors_where(rules, must)};
  if (!std::ranges::all_of(room.must, may)) return {};
  room.may = doors_where(rules, [&](int door) { return may(door) && !must(door) && !is_opened(door); });
  // The ignorant host shows a car only if the author asks for it, or the priors leave no other place.
  if (rules.host == Host::ignorant && room.must.empty() && room.may.empty()) room.may = doors_where(rules, may);
  return room;
}

bool fits(const Rules& rules, const Room& room) {
  return std::ssize(room.must) <= rules.cars && std::ssize(room.must) + std::ssize(room.may) >= rules.cars;
}

bool opens(const Staging& staging, std::optional<int> door) {
  return door && std::ranges::binary_search(staging.opened, *door);
}

bool allows_pick(const Rules& rules, const Staging& staging, int pick) {
  return !opens(staging, pick) && fits(rules, room_for_cars(rules, staging, pick));
}

std::vector<int> read_opened(const Settings& settings, const Rules& rules) {
  const auto refuse = [&](const Complaint& cause) { settings.refuse(setting::host_opens, cause); };
  std::vector<int> opened;
  for (const auto& piece : split(settings.text(setting::host_opens), ',')) {
    const auto number = parse_count(piece);
    if (!number || *number < 1 || *number > static_cast<std::uint64_t>(rules.doors)) {
      refuse(tr("there is no door {text}; use 1 to {last}", quote(piece), rules.doors));
    }
    opened.push_back(static_cast<int>(*number) - 1);
  }
  std::ranges::sort(opened);
  if (std::ranges::adjacent_find(opened) != opened.end()) refuse(tr("a door is there twice; name each once"));
  if (settings.has(setting::host_opens) && std::ssize(opened) != rules.opened) {
    refuse({fmt::format("the host opens {}, not {}; name that many or change --opened", counted_doors(rules.opened),
                        opened.size()),
            trn("the host opens {count} door, not {named}; name that many",
                "the host opens {count} doors, not {named}; name that many", rules.opened, opened.size())});
  }
  return opened;
}

}  // namespace

Staging read_staging(const Settings& settings, const Rules& rules) {
  Staging staging{.opened = read_opened(settings, rules)};
  if (settings.has(setting::car)) {
    staging.car = read_door(settings, setting::car, rules.doors);
    if (!rules.priors.empty() && rules.priors[*staging.car] == 0) {
      settings.refuse(setting::car, tr("the priors never put the car there; use another door"));
    }
  }
  const auto refuse = [&](const std::string& cause) { settings.refuse(setting::host_opens, cause); };
  if (opens(staging, staging.car) && rules.host != Host::ignorant) {
    refuse(tr("Door {door} hides a car, and this host opens only goats; use another door", *staging.car + 1));
  }
  if (opens(staging, rules.pick)) refuse(tr("the host never opens the player's pick; use another door"));
  for (int pick = 0; pick < rules.doors; ++pick) {
    if (pick == rules.pick.value_or(pick) && allows_pick(rules, staging, pick)) return staging;
  }
  settings.refuse(setting::host_opens,
                  {fmt::format("the {} host never does that in this game; use another door", name(rules.host)),
                   tr("this host never does that in this game; use another door")});
}

std::vector<int> staged_cars(const Rules& rules, const Staging& staging, std::optional<int> pick, Luck& luck) {
  if (opens(staging, pick)) {
    throw InputError(
        {fmt::format("--host-opens names Door {}, and the host never opens the player's pick; pick another", *pick + 1),
         tr("In this staged game the host opens Door {door}; pick another", *pick + 1)});
  }
  Room room = room_for_cars(rules, staging, pick);
  if (!fits(rules, room)) {
    const std::string after = pick ? fmt::format(" after a pick of Door {}", *pick + 1) : "";
    throw InputError(
        {fmt::format("the {} host never does what --host-opens asks{}; change the pick or the staging",
                     name(rules.host), after),
         pick ? tr("This host never does what this staged game asks after a pick of Door {door}; pick another",
                   *pick + 1)
              : tr("This host never does what this staged game asks; pick another")});
  }
  if (!rules.priors.empty() && room.must.empty()) {
    std::vector<Fraction> weights(rules.doors);
    for (const int door : room.may) weights[door] = rules.priors[door];
    return {luck.weighted(weights)};
  }
  std::vector<int> cars = luck.some_of(std::move(room.may), rules.cars - static_cast<int>(room.must.size()));
  cars.insert(cars.end(), room.must.begin(), room.must.end());
  std::ranges::sort(cars);
  return cars;
}

}  // namespace monty::doors
