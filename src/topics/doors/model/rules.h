// The one set of rules behind the window, the terminal, the simulation and the exact answer.
// Doors are numbered from 0 in code, and from 1 wherever a person reads or types one.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/fraction.h"
#include "core/messages.h"
#include "core/settings.h"

namespace monty::doors {

inline constexpr Noun game_noun{translatable_plural("{count} game", "{count} games"), translatable("games")};

enum class Host { knowing, ignorant, crawl, biased, devil, angel };
/// In the order of `Host`. Whatever lists or counts the hosts reads this.
inline constexpr std::array<Choice, 6> host_choices{
    {{"knowing", translatable("Knowing")},
     {"ignorant", translatable("Ignorant")},
     // Translators: a lazy host, who walks only as far as the first door that he may open.
     {"crawl", translatable("Crawl")},
     {"biased", translatable("Biased")},
     {"devil", translatable("Devil")},
     {"angel", translatable("Angel")}}};

enum class Strategy { switch_door, stay, random };
inline constexpr std::array all_strategies{Strategy::switch_door, Strategy::stay, Strategy::random};
inline constexpr std::array<Choice, 3> strategy_choices{
    // Translators: to change to another door.
    {{"switch", translatable("Switch")}, {"stay", translatable("Stay")}, {"random", translatable("Random")}}};

struct Rules {
  int doors = 3;
  int cars = 1;
  int opened = 1;
  Host host = Host::knowing;
  Fraction bias{1, 2};
  std::vector<Fraction> priors;  ///< Empty when every door is as likely as the next
  std::optional<int> pick;       ///< Nothing when the first pick is uniformly random
  Fraction switch_chance{1, 2};
};

std::string canonical_priors(std::string_view text);

namespace setting {

using Kind = Setting::Kind;

inline constexpr Setting doors{.name = "doors",
                               .label = translatable("Doors"),
                               .kind = Kind::count,
                               .fallback = "3",
                               .help = translatable("How many doors"),
                               .least = 3,
                               .most = 1000,
                               .widget = Setting::Widget::slider,
                               .track = {3, 1000, true}};
inline constexpr Setting cars{
    "cars", translatable("Cars"), Kind::count, "1", translatable("How many of the doors hide a car"), 1, 998};
inline constexpr Setting opened{"opened",
                                translatable("Host opens"),
                                Kind::count,
                                "",
                                translatable("How many doors the host opens. Default: doors − cars − 1"),
                                1,
                                998};
inline constexpr Setting host{.name = "host",
                              .label = translatable("Host"),
                              .kind = Kind::choice,
                              .fallback = "knowing",
                              .help = translatable("What the host knows and does"),
                              .choices = host_choices};
inline constexpr Setting bias{"bias", translatable("Bias"), Kind::chance, "1/2",
                              translatable("The chance that the biased host, given a choice, opens the higher door")};
inline constexpr Setting priors{
    .name = "priors",
    .label = translatable("Priors"),
    .help = translatable("Where a single car tends to be, a chance for each door: 1/2,3/10,1/5"),
    .widget = Setting::Widget::shares,
    .shared_among = &doors,
    .canonical = canonical_priors};
inline constexpr Setting pick{
    "pick", translatable("First pick"), Kind::count, "", translatable("The first pick. Default: at random"), 1, 1000};
inline constexpr Setting switch_chance{"switch-chance", translatable("Switch chance"), Kind::chance, "1/2",
                                       translatable("How often the random strategy switches")};
inline constexpr Setting strategies{.name = "strategies",
                                    .label = translatable("Strategies"),
                                    .kind = Kind::several,
                                    .fallback = "switch,stay",
                                    .help = translatable("Which to score, all on the same games"),
                                    .choices = strategy_choices,
                                    .in_sight = true};
inline constexpr Setting trials = monty::setting::trials(translatable("Games"), "10,000");
inline constexpr Setting car{
    "car", translatable("Car"), Kind::count, "", translatable("Stage the game: the car is behind this door"), 1, 1000};
inline constexpr Setting host_opens{
    "host-opens", translatable("Host opens"), Kind::text, "",
    translatable("Stage the game: the host opens this door, or these with commas between")};

}  // namespace setting

/// doors, cars, opened, host, bias, priors, pick and switch-chance: the settings that `read_rules` reads.
SettingList rule_settings();

/// Throws `InputError` with the reason when the rules are impossible.
Rules read_rules(const Settings& settings);
std::vector<Strategy> read_strategies(const Settings& settings);
/// A setting that names one of `doors` doors.
int read_door(const Settings& settings, const Setting& setting, int doors);

/// After `changed` was edited in the panel, moves the other settings as little as it takes for the rules to be
/// possible. Priors that are wrong in themselves are left for `read_rules` to refuse.
void mend_rules(Settings& settings, const Setting& changed);

/// As the options spell them: "knowing", "switch".
std::string name(Host host);
std::string name(Strategy strategy);

/// "1 door", "98 doors".
std::string counted_doors(std::uint64_t count);

/// The host's rule in one short sentence: "The host knows where the car is, always opens a goat and offers a switch."
std::string describe_host(const Rules& rules);
/// For a caption: "3 doors, 1 car, knowing host opens 1 door".
std::string describe(const Rules& rules);

/// Classic, 100 doors, The host doesn't know, The lazy host, The devil.
const std::vector<Preset>& presets();

}  // namespace monty::doors
