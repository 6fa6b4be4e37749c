#include "topics/doors/model/rules.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/messages.h"
#include "core/text.h"

namespace monty::doors {
namespace {

std::string counted_cars(int count) { return trn("{count} car", "{count} cars", count); }

int read_cars(const Settings& settings, int doors) {
  const int cars = settings.number(setting::cars);
  if (cars > doors - 2) {
    const std::string most = counted_cars(doors - 2);
    settings.refuse(setting::cars, {fmt::format("the host needs a goat to open whatever the pick, so {} doors can hide "
                                                "at most {}; use fewer cars or more --doors",
                                                doors, most),
                                    trn("the host needs a goat to open whatever the pick, so {count} door can hide at "
                                        "most {cars}; use fewer cars or more doors",
                                        "the host needs a goat to open whatever the pick, so {count} doors can hide at "
                                        "most {cars}; use fewer cars or more doors",
                                        doors, most)});
  }
  return cars;
}

int read_opened(const Settings& settings, const Rules& rules) {
  const int most = rules.doors - rules.cars - 1;
  if (!settings.has(setting::opened)) return most;
  const int opened = settings.number(setting::opened);
  if (opened > most) {
    const std::string cars = counted_cars(rules.cars);
    const std::string goats = trn("{count} goat", "{count} goats", most);
    settings.refuse(
        setting::opened,
        {fmt::format("{} doors with {} may leave only {} besides the pick; open fewer or use more --doors", rules.doors,
                     cars, goats),
         trn("{count} door with {cars} may leave only {goats} besides the pick; open fewer or use more doors",
             "{count} doors with {cars} may leave only {goats} besides the pick; open fewer or use more doors",
             rules.doors, cars, goats)});
  }
  return opened;
}

Host read_host(const Settings& settings, int doors) {
  const auto host = static_cast<Host>(settings.choice(setting::host));
  if (host == Host::biased && doors != 3) {
    settings.refuse(setting::host,
                    {fmt::format("he plays with 3 doors, not {}; use --doors 3 or another host", doors),
                     tr("he plays with 3 doors, not {doors}; set Doors to 3, or choose another host", doors)});
  }
  if (host != Host::biased && settings.has(setting::bias)) {
    settings.refuse(setting::bias, {fmt::format("the {} host has no bias; use --host biased", name(host)),
                                    tr("this host has no bias; choose the biased host")});
  }
  return host;
}

std::vector<Fraction> read_priors(const Settings& settings, const Rules& rules) {
  const auto pieces = split(settings.text(setting::priors), ',');
  if (pieces.empty()) return {};
  const auto refuse = [&](const Complaint& cause) { settings.refuse(setting::priors, cause); };
  if (rules.cars > 1) {
    refuse({fmt::format("priors place a single car, not {}; use --cars 1", rules.cars),
            tr("priors place a single car, not {cars}; set Cars to 1", rules.cars)});
  }

  std::vector<Fraction> priors;
  for (const auto& piece : pieces) {
    const auto prior = Fraction::parse(piece);
    if (!prior || *prior < 0 || *prior > 1) {
      refuse(tr("{text} is not a chance; use fractions or decimals from 0 to 1", quote(piece)));
    }
    priors.push_back(*prior);
  }
  if (std::ssize(priors) != rules.doors) {
    refuse(trn("{count} chance for {doors}; give one for each door",
               "{count} chances for {doors}; give one for each door", priors.size(), counted_doors(rules.doors)));
  }
  if (const auto sum = std::accumulate(priors.begin(), priors.end(), Fraction()); sum != 1) {
    refuse(sum.text().size() <= 30 ? tr("the chances add up to {sum}; make them add up to exactly 1", sum.text())
           : sum < 1               ? tr("the chances add up to less than 1; make them add up to exactly 1")
                                   : tr("the chances add up to more than 1; make them add up to exactly 1"));
  }
  return priors;
}

std::string host_clause(const Rules& rules) {
  constexpr std::array<Plural, host_choices.size()> clauses{
      translatable_plural("knowing host opens {count} door", "knowing host opens {count} doors"),
      translatable_plural("ignorant host opens {count} door", "ignorant host opens {count} doors"),
      translatable_plural("crawl host opens {count} door", "crawl host opens {count} doors"),
      translatable_plural("biased host opens {count} door", "biased host opens {count} doors"),
      translatable_plural("devil host opens {count} door", "devil host opens {count} doors"),
      translatable_plural("angel host opens {count} door", "angel host opens {count} doors")};
  return translated(clauses.at(static_cast<std::size_t>(rules.host)), rules.opened);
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
  if (number > doors) settings.refuse(setting, tr("there is no such door; use 1 to {last}", doors));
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

std::string counted_doors(std::uint64_t count) { return trn("{count} door", "{count} doors", count); }

std::string describe_host(const Rules& rules) {
  const bool has_one_car = rules.cars == 1;
  switch (rules.host) {
    case Host::knowing:
      return has_one_car
                 ? trn("The host knows where the car is, always opens a goat and offers a switch.",
                       "The host knows where the car is, always opens {count} goats and offers a switch.", rules.opened)
                 : trn("The host knows where the cars are, always opens a goat and offers a switch.",
                       "The host knows where the cars are, always opens {count} goats and offers a switch.",
                       rules.opened);
    case Host::ignorant:
      return has_one_car
                 ? trn("The host opens a door at random; if the car shows, the game is void.",
                       "The host opens {count} doors at random; if the car shows, the game is void.", rules.opened)
                 : trn("The host opens a door at random; if a car shows, the game is void.",
                       "The host opens {count} doors at random; if a car shows, the game is void.", rules.opened);
    case Host::crawl:
      return trn("The host always opens the lowest-numbered goat he can.",
                 "The host always opens the {count} lowest-numbered goats he can.", rules.opened);
    case Host::biased:
      return tr("The host always opens a goat; given a choice, the higher door with chance {chance}.",
                rules.bias.text());
    case Host::devil:
      return has_one_car ? trn("The host opens a goat and offers a switch only when you have picked the car.",
                               "The host opens {count} goats and offers a switch only when you have picked the car.",
                               rules.opened)
                         : trn("The host opens a goat and offers a switch only when you have picked a car.",
                               "The host opens {count} goats and offers a switch only when you have picked a car.",
                               rules.opened);
    case Host::angel: break;
  }
  return trn("The host opens a goat and offers a switch only when you have picked a goat.",
             "The host opens {count} goats and offers a switch only when you have picked a goat.", rules.opened);
}

std::string describe(const Rules& rules) {
  std::vector<std::string> parts{counted_doors(rules.doors), counted_cars(rules.cars), host_clause(rules)};
  if (rules.host == Host::biased) parts.push_back(tr("bias {chance}", rules.bias.text()));
  if (!rules.priors.empty()) {
    std::vector<std::string> priors(rules.priors.size());
    std::ranges::transform(rules.priors, priors.begin(), &Fraction::text);
    const std::string list = join(priors, " ");
    parts.push_back(list.size() <= 40 ? tr("priors {chances}", list) : tr("own priors"));
  }
  if (rules.pick) parts.push_back(tr("first pick Door {door}", *rules.pick + 1));
  if (rules.switch_chance != Rules().switch_chance)
    parts.push_back(tr("switch chance {chance}", rules.switch_chance.text()));
  return join(parts, ", ");
}

const std::vector<Preset>& presets() {
  static const std::vector<Preset> all{
      {translatable("Classic"), translatable("Three doors, one car, and a host who knows where it is."), {}},
      {translatable("100 doors"),
       translatable("The host opens 98 goats and leaves just one other door shut."),
       {{"doors", "100"}}},
      {translatable("The host doesn't know"),
       translatable("He opens a door at random, and may show the car."),
       {{"host", "ignorant"}}},
      {translatable("The lazy host"),
       translatable("He walks no further than the first goat he can open."),
       {{"host", "crawl"}}},
      {translatable("The devil"),
       translatable("He offers a switch only when you already have the car."),
       {{"host", "devil"}}},
  };
  return all;
}

}  // namespace monty::doors
