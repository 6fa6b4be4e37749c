// A setting is described once. Options, panel widgets, recipes and error messages all come from that description.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/fraction.h"
#include "core/random.h"

namespace monty {

struct Setting {
  enum class Kind {
    count,    ///< A whole number from `least` to `most`
    chance,   ///< A fraction or decimal from 0 to 1
    choice,   ///< One of `choices`
    several,  ///< One or more of `choices`, with commas between
    text,     ///< Read by its owner. `choices` may suggest values
    flag,     ///< On when present
  };

  std::string_view name;   ///< `--name` on the command line, and the key in a recipe
  std::string_view label;  ///< In the window
  Kind kind = Kind::text;
  std::string_view fallback;  ///< The default. Empty where there is none, or it depends on other settings
  std::string_view help;
  std::uint64_t least = 0;
  std::uint64_t most = 0;
  std::string_view choices;  ///< With commas between
};

using SettingList = std::vector<const Setting*>;

/// The values that were given, as typed. Reading one checks it, and throws `InputError` if it is out of bounds.
class Settings {
 public:
  using Values = std::map<std::string, std::string, std::less<>>;

  Settings() = default;
  Settings(std::initializer_list<Values::value_type> values) : values_(values) {}

  bool has(const Setting& setting) const { return values_.contains(setting.name); }
  void set(std::string_view name, std::string value) { values_[std::string(name)] = std::move(value); }
  void set(const Setting& setting, std::string value) { set(setting.name, std::move(value)); }
  void erase(const Setting& setting) { values_.erase(std::string(setting.name)); }
  const Values& values() const { return values_; }
  bool operator==(const Settings&) const = default;

  std::string text(const Setting& setting) const;
  std::uint64_t count(const Setting& setting) const;
  /// For the counts whose range an int holds.
  int number(const Setting& setting) const { return static_cast<int>(count(setting)); }
  Fraction chance(const Setting& setting) const;
  /// The position of the value in `setting.choices`.
  int choice(const Setting& setting) const;
  /// The positions of the values, in the order given and without repeats.
  std::vector<int> several(const Setting& setting) const;
  /// Reads the value only to see that it can be read.
  void check(const Setting& setting) const;

  /// Throws "--name 'value': cause".
  [[noreturn]] void refuse(const Setting& setting, std::string_view cause) const;

 private:
  Values values_;
};

/// Settings with a name.
struct Preset {
  std::string name;
  std::string story;  ///< One line
  Settings settings;
};

inline constexpr std::uint64_t most_trials = 1'000'000'000'000'000;

namespace setting {

inline constexpr Setting seed{
    .name = "seed", .label = "Seed", .help = "A whole number or any text; the same seed gives the same results"};

inline constexpr Setting threads{.name = "threads",
                                 .label = "Threads",
                                 .kind = Setting::Kind::count,
                                 .help = "Default: all cores. Never changes a result",
                                 .least = 1,
                                 .most = 1024};

/// Each experiment has its own word for a trial, and its own default.
constexpr Setting trials(std::string_view label, std::string_view fallback) {
  return {.name = "trials",
          .label = label,
          .kind = Setting::Kind::count,
          .fallback = fallback,
          .help = "How many trials, such as 5000, 1e9, 1,000,000 or 2.5M",
          .least = 1,
          .most = most_trials};
}

}  // namespace setting

/// The seed that was given, which must be there.
Seed read_seed(const Settings& settings);
unsigned read_threads(const Settings& settings);

}  // namespace monty
