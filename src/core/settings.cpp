#include "core/settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/platform.h"
#include "core/text.h"

namespace monty {
namespace {

int position(const Settings& settings, const Setting& setting, std::string_view value) {
  const auto choices = split(setting.choices, ',');
  const auto found = std::ranges::find(choices, lower(trim(value)));
  if (found == choices.end()) settings.refuse(setting, "not known; use " + listed(choices, "or"));
  return static_cast<int>(found - choices.begin());
}

}  // namespace

std::string Settings::text(const Setting& setting) const {
  const auto found = values_.find(setting.name);
  return found == values_.end() ? std::string(setting.fallback) : found->second;
}

std::uint64_t Settings::count(const Setting& setting) const {
  const auto value = parse_count(text(setting));
  if (value && *value >= setting.least && *value <= setting.most) return *value;
  refuse(setting, fmt::format("{}use a whole number from {} to {}", value ? "out of range; " : "not a count; ",
                              with_separators(setting.least), with_separators(setting.most)));
}

Fraction Settings::chance(const Setting& setting) const {
  const auto value = Fraction::parse(text(setting));
  if (!value || *value < 0 || *value > 1) {
    refuse(setting, "not a chance; use a fraction or decimal from 0 to 1, such as 1/4 or 0.25");
  }
  return *value;
}

int Settings::choice(const Setting& setting) const { return position(*this, setting, text(setting)); }

std::vector<int> Settings::several(const Setting& setting) const {
  std::vector<int> chosen;
  for (const auto& value : split(text(setting), ',')) {
    const int index = position(*this, setting, value);
    if (std::ranges::find(chosen, index) == chosen.end()) chosen.push_back(index);
  }
  if (chosen.empty()) refuse(setting, "empty; name at least one of " + listed(split(setting.choices, ','), "and"));
  return chosen;
}

void Settings::check(const Setting& setting) const {
  if (!has(setting)) return;
  switch (setting.kind) {
    case Setting::Kind::count: count(setting); break;
    case Setting::Kind::chance: chance(setting); break;
    case Setting::Kind::choice: choice(setting); break;
    case Setting::Kind::several: several(setting); break;
    case Setting::Kind::text:
    case Setting::Kind::flag:
      if (!is_utf8(text(setting))) refuse(setting, "not valid text; use UTF-8");
  }
}

void Settings::refuse(const Setting& setting, std::string_view cause) const {
  throw InputError(fmt::format("--{} {}: {}", setting.name, quote(text(setting)), cause));
}

Seed read_seed(const Settings& settings) {
  settings.check(setting::seed);
  const std::string text = settings.text(setting::seed);
  if (text.empty()) settings.refuse(setting::seed, "empty; use a whole number or any text");
  return Seed::from_text(text);
}

unsigned read_threads(const Settings& settings) {
  const unsigned cores = platform::core_count();
  return settings.has(setting::threads) && cores > 0 ? static_cast<unsigned>(settings.count(setting::threads)) : cores;
}

}  // namespace monty
