#include "topics/doors/model/rules.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/text.h"

namespace monty::doors {
namespace {

int read_cars(const Settings& settings, int doors) {
  const int cars = settings.number(setting::cars);
  if (cars > doors - 2) {
    const std::string cause =
        fmt::format("the host needs a goat to open whatever the pick, so {} doors can hide at most {}", doors,
                    counted(doors - 2, "car"));
    settings.refuse(setting::cars,
                    {cause + "; use fewer cars or more --doors", cause + "; use fewer cars or more doors"});
  }
  return cars;
}

int read_opened(const Settings& settings, const Rules& rules) {
  const int most = rules.doors - rules.cars - 1;
  if (!settings.has(setting::opened)) return most;
  const int opened = settings.number(setting::opened);
  if (opened > most) {
    const std::string cause = fmt::format("{} doors with {} may leave only {} besides the pick", rules.doors,
                                          counted(rules.cars, "car"), counted(most, "goat"));
    settings.refuse(setting::opened,
                    {cause + "; open fewer or use more --doors", cause + "; open fewer or use more doors"});
  }
  return opened;
}

Host read_host(const Settings& settings, int doors) {
  const auto host = static_cast<Host>(settings.choice(setting::host));
  if (host == Host::biased && doors != 3) {
    settings.refuse(setting::host,
                    {fmt::format("he plays with 3 doors, not {}; use --doors 3 or another host", doors),
                     fmt::format("he plays with 3 doors, not {}; set Doors to 3, or choose another host", doors)});
  }
  if (host != Host::biased && settings.has(setting::bias)) {
    settings.refuse(setting::bias, {fmt::format("the {} host has no bias; use --host biased", name(host)),
                                    fmt::format("the {} host has no bias; choose the biased host", name(host))});
  }
  return host;
}

std::vector<Fraction> read_priors(const Settings& settings, const Rules& rules) {
  const auto pieces = split(settings.text(setting::priors), ',');
  if (pieces.empty()) return {};
  const auto refuse = [&](const Message& cause) { settings.refuse(setting::priors, cause); };
  if (rules.cars > 1) {
    refuse({fmt::format("priors place a single car, not {}; use --cars 1", rules.cars),
            fmt::format("priors place a single car, not {}; set Cars to 1", rules.cars)});
  }

  std::vector<Fraction> priors;
  for (const auto& piece : pieces) {
    const auto prior = Fraction::parse(piece);
    if (!prior || *prior < 0 || *prior > 1) {
      refuse(quote(piece) + " is not a chance; use fractions or decimals from 0 to 1");
    }
    priors.push_back(*prior);
  }
  if (std::ssize(priors) != rules.doors) {
    refuse(fmt::format("{} for {} doors; give one for each door", counted(priors.size(), "chance"), rules.doors));
  }
  if (const auto sum = std::accumulate(priors.begin(), priors.end(), Fraction()); sum != 1) {
    const std::string total = sum.text().size() <= 30 ? sum.text() : sum < 1 ? "less than 1" : "more than 1";
    refuse(fmt::format("the chances add up to {}; make them add up to exactly 1", total));
  }
  return priors;
}

}  // namespace

std::string canonical_priors(std::string_view text) {
  auto pieces = split(text, ',');
  std::ranges::transform(pieces, pieces.begin(), canonical_fraction);
  return join(pieces, ",");
}

SettingList rule_settings() {
  return {&setting::doors, &setting::cars,   &setting::opened, &setting::host,
          &setting::bias,  &setting::priors, &setting::pick,   &setting::switch_chance};
}

int read_door(const Settings& settings, const Setting& setting, int doors) {
  const int number = settings.number(setting);
  if (number > doors) settings.refuse(setting, fmt::format("there is no such door; use 1 to {}", doors));
  return number - 1;
}

Rules read_rules(const Settings& settings) {
  Rules rules;
  rules.doors = settings.number(setting::doors);
  rules.cars = read_cars(settings, rules.doors);
  rules.opened = read_opened(settings, rules);
  rules.host = read_host(settings, rules.doors);
  rules.bias = settings.chance(setting::bias);
  rules.priors = read_priors(settings, rules);
  if (settings.has(setting::pick)) rules.pick = read_door(settings, setting::pick, rules.doors);
  rules.switch_chance = settings.chance(setting::switch_chance);
  return rules;
}

std::vector<Strategy> read_strategies(const Settings& settings) {
  std::vector<Strategy> strategies;
  for (const int position : settings.several(setting::strategies)) {
    strategies.push_back(static_cast<Strategy>(position));
  }
  return strategies;
}

std::string name(Host host) { return std::string(host_choices.at(static_cast<std::size_t>(host)).key); }

std::string name(Strategy strategy) { return std::string(strategy_choices.at(static_cast<std::size_t>(strategy)).key); }

std::string the_car(int cars) { return cars == 1 ? "the car" : "a car"; }

std::string a_or_count(int count, std::string_view noun) {
  return count == 1 ? fmt::format("a {}", noun) : counted(count, noun);
}

std::string describe_host(const Rules& rules) {
  const std::string where = rules.cars == 1 ? "where the car is" : "where the cars are";
  const std::string goats = a_or_count(rules.opened, "goat");
  switch (rules.host) {
    case Host::knowing: return fmt::format("The host knows {}, always opens {} and offers a switch.", where, goats);
    case Host::ignorant:
      return fmt::format("The host opens {} at random; if {} shows, the game is void.",
                         a_or_count(rules.opened, "door"), the_car(rules.cars));
    case Host::crawl:
      return rules.opened == 1
                 ? "The host always opens the lowest-numbered goat he can."
                 : fmt::format("The host always opens the {} lowest-numbered goats he can.", rules.opened);
    case Host::biased:
      return fmt::format("The host always opens a goat; given a choice, the higher door with chance {}.",
                         rules.bias.text());
    case Host::devil:
    case Host::angel: break;
  }
  return fmt::format("The host opens {} and offers a switch only when you have picked {}.", goats,
                     rules.host == Host::devil ? the_car(rules.cars) : "a goat");
}

std::string describe(const Rules& rules) {
  std::string text = fmt::format("{}, {}, {} host opens {}", counted(rules.doors, "door"), counted(rules.cars, "car"),
                                 name(rules.host), counted(rules.opened, "door"));
  if (rules.host == Host::biased) text += ", bias " + rules.bias.text();
  if (!rules.priors.empty()) {
    std::vector<std::string> priors(rules.priors.size());
    std::ranges::transform(rules.priors, priors.begin(), &Fraction::text);
    const std::string list = join(priors, " ");
    text += list.size() <= 40 ? ", priors " + list : ", own priors";
  }
  if (rules.pick) text += fmt::format(", first pick Door {}", *rules.pick + 1);
  if (rules.switch_chance != Rules().switch_chance) text += ", switch chance " + rules.switch_chance.text();
  return text;
}

const std::vector<Preset>& presets() {
  static const std::vector<Preset> all{
      {"Classic", "Three doors, one car, and a host who knows where it is.", {}},
      {"100 doors", "The host opens 98 goats and leaves just one other door shut.", {{"doors", "100"}}},
      {"The host doesn't know", "He opens a door at random, and may show the car.", {{"host", "ignorant"}}},
      {"The lazy host", "He walks no further than the first goat he can open.", {{"host", "crawl"}}},
      {"The devil", "He offers a switch only when you already have the car.", {{"host", "devil"}}},
  };
  return all;
}

}  // namespace monty::doors
