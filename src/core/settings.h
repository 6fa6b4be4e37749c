// The values of settings, and the settings that every experiment takes.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/fraction.h"
#include "core/messages.h"
#include "core/random.h"
#include "core/setting.h"

namespace monty {

/// The values that were given, as text. Reading one checks it, and throws `SettingError` if it is out of bounds.
class Settings {
 public:
  using Values = std::map<std::string, std::string, std::less<>>;

  Settings() = default;
  Settings(std::initializer_list<Values::value_type> values) : values_(values) {}

  bool has(const Setting& setting) const { return values_.contains(setting.name); }
  void set(std::string_view name, std::string value);
  void set(const Setting& setting, std::string value) { set(setting.name, std::move(value)); }
  void erase(std::string_view name);
  void erase(const Setting& setting) { erase(setting.name); }
  const Values& values() const { return values_; }
  bool operator==(const Settings& other) const { return values_ == other.values_; }

  std::string text(const Setting& setting) const;
  std::uint64_t count(const Setting& setting) const;
  /// For the counts whose range an int holds.
  int number(const Setting& setting) const { return static_cast<int>(count(setting)); }
  Fraction chance(const Setting& setting) const;
  Fraction quantity(const Setting& setting) const;
  /// The position of the value in `setting.choices`.
  int choice(const Setting& setting) const;
  /// The positions of the values, in the order given and without repeats.
  std::vector<int> several(const Setting& setting) const;
  /// Reads the value only to see that it can be read.
  void check(const Setting& setting) const;

  /// Checks the value, and keeps it in the one form that all its spellings share: `03` as `3`, `Knowing` as `knowing`.
  void make_canonical(const Setting& setting);

  /// Throws `SettingError`: "--name 'value': cause", which in the window is "Label 'value': cause".
  [[noreturn]] void refuse(const Setting& setting, const Complaint& cause) const;

 private:
  std::string canonical_text(const Setting& setting) const;

  Values values_;
  Values typed_;  ///< What was typed for the values since made canonical, for errors to quote
};

/// Settings with a name.
struct Preset {
  std::string_view name;
  std::string_view story;  ///< One line
  Settings settings;
};

inline constexpr std::uint64_t most_trials = 1'000'000'000'000'000;

namespace setting {

inline constexpr Setting seed{.name = "seed",
                              .label = translatable("Seed"),
                              .help = translatable("A whole number or any text; the same seed gives the same results")};

inline constexpr Setting threads{.name = "threads",
                                 .label = translatable("Threads"),
                                 .kind = Setting::Kind::count,
                                 .help = translatable("Default: all cores. Never changes a result"),
                                 .least = 1,
                                 .most = 1024};

/// Each experiment has its own word for a trial, and its own default.
constexpr Setting trials(std::string_view label, std::string_view fallback) {
  return {.name = "trials",
          .label = label,
          .kind = Setting::Kind::count,
          .fallback = fallback,
          .help = translatable("How many trials, such as 5000, 1e9, 1,000,000 or 2.5M"),
          .least = 1,
          .most = most_trials,
          .in_sight = true};
}

}  // namespace setting

/// "0.25" as "1/4". Text that is no number stays as it is.
std::string canonical_fraction(std::string_view text);

/// Draws a seed if there is none, and says whether it did. Every seed that nobody typed comes from here.
bool ensure_seed(Settings& settings);
/// The seed that was given, which must be there.
Seed read_seed(const Settings& settings);
unsigned read_threads(const Settings& settings);

/// The parameters that these settings bring. Throws `InputError` if it cannot read them.
using FindParameters = std::function<std::shared_ptr<const Parameters>(const Settings&)>;
/// Makes canonical the parameters that were given, and throws `InputError` for any that is not in the list.
void check_parameters(const SettingList& parameters, Settings& settings);

/// About the values that these settings have been given.
std::vector<Complaint> warnings(const SettingList& list, const Settings& settings);

}  // namespace monty
