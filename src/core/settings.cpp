#include "core/settings.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/messages.h"
#include "core/platform.h"
#include "core/text.h"

namespace monty {
namespace {

int position(const Settings& settings, const Setting& setting, std::string_view value) {
  const auto choices = setting.choices.keys();
  const auto found = std::ranges::find(choices, lower(trim(value)));
  if (found == choices.end()) settings.refuse(setting, tr("not known; use {choices}", or_list(choices)));
  return static_cast<int>(found - choices.begin());
}

}  // namespace

void Settings::set(std::string_view name, std::string value) {
  typed_.erase(std::string(name));
  values_[std::string(name)] = std::move(value);
}

void Settings::erase(std::string_view name) {
  const std::string key(name);
  typed_.erase(key);
  values_.erase(key);
}

std::string Settings::text(const Setting& setting) const {
  const auto found = values_.find(setting.name);
  return found == values_.end() ? std::string(setting.fallback) : found->second;
}

std::uint64_t Settings::count(const Setting& setting) const {
  const auto value = parse_count(text(setting));
  if (value && *value >= setting.least && *value <= setting.most) return *value;
  const std::string least = with_separators(setting.least);
  const std::string most = with_separators(setting.most);
  refuse(setting, value ? tr("out of range; use a whole number from {least} to {most}", least, most)
                        : tr("not a count; use a whole number from {least} to {most}", least, most));
}

Fraction Settings::chance(const Setting& setting) const {
  const auto value = Fraction::parse(text(setting));
  if (!value || *value < 0 || *value > 1) {
    refuse(setting, tr("not a chance; use a fraction or decimal from 0 to 1, such as 1/4 or 0.25"));
  }
  return *value;
}

Fraction Settings::quantity(const Setting& setting) const {
  const auto value = Fraction::parse(text(setting));
  if (!value) refuse(setting, tr("not a number; use a fraction or decimal, such as 3/2 or 1.5"));
  return *value;
}

int Settings::choice(const Setting& setting) const { return position(*this, setting, text(setting)); }

std::vector<int> Settings::several(const Setting& setting) const {
  std::vector<int> chosen;
  for (const auto& value : split(text(setting), ',')) {
    const int index = position(*this, setting, value);
    if (std::ranges::find(chosen, index) == chosen.end()) chosen.push_back(index);
  }
  if (chosen.empty()) refuse(setting, tr("empty; name at least one of {choices}", and_list(setting.choices.keys())));
  return chosen;
}

void Settings::check(const Setting& setting) const {
  if (has(setting)) canonical_text(setting);
}

std::string Settings::canonical_text(const Setting& setting) const {
  switch (setting.kind) {
    case Setting::Kind::count: return std::to_string(count(setting));
    case Setting::Kind::chance: chance(setting); return canonical_fraction(text(setting));
    case Setting::Kind::quantity: quantity(setting); return std::string(trim(text(setting)));
    case Setting::Kind::choice: return setting.choices.key(choice(setting));
    case Setting::Kind::several: {
      std::vector<std::string> keys;
      for (const int position : several(setting)) keys.push_back(setting.choices.key(position));
      return join(keys, ",");
    }
    default: break;
  }
  if (!setting.is_path() && !is_utf8(text(setting))) refuse(setting, tr("not valid text; use UTF-8"));
  return setting.canonical == nullptr ? text(setting) : setting.canonical(text(setting));
}

void Settings::make_canonical(const Setting& setting) {
  if (!has(setting)) return;
  const std::string name(setting.name);
  typed_.try_emplace(name, std::exchange(values_[name], canonical_text(setting)));
}

void Settings::refuse(const Setting& setting, const Complaint& cause) const {
  const auto typed = typed_.find(setting.name);
  const std::string value = typed == typed_.end() ? text(setting) : typed->second;
  throw SettingError({fmt::format("{} {}: {}", as_option(setting.name), quote(value), cause.as_options),
                      tr("{setting} {value}: {cause}", translated(setting.label), quote(value), cause.by_label)},
                     std::string(setting.name), value, cause);
}

std::string canonical_fraction(std::string_view text) {
  const auto value = Fraction::parse(text);
  // In lowest terms a tiny decimal may have more digits than can be read back.
  return value && Fraction::parse(value->text()) ? value->text() : std::string(text);
}

bool ensure_seed(Settings& settings) {
  if (settings.has(setting::seed)) return false;
  settings.set(setting::seed, fresh_seed());
  return true;
}

Seed read_seed(const Settings& settings) {
  settings.check(setting::seed);
  const std::string text = settings.text(setting::seed);
  if (text.empty()) settings.refuse(setting::seed, tr("empty; use a whole number or any text"));
  return Seed::from_text(text);
}

unsigned read_threads(const Settings& settings) {
  const unsigned cores = platform::core_count();
  return settings.has(setting::threads) && cores > 0 ? static_cast<unsigned>(settings.count(setting::threads)) : cores;
}

void check_parameters(const SettingList& parameters, Settings& settings) {
  std::vector<std::string> names;
  for (const Setting* parameter : parameters) {
    settings.make_canonical(*parameter);
    names.emplace_back(*parameter_name(parameter->name));
  }
  for (const auto& [key, value] : settings.values()) {
    const auto name = parameter_name(key);
    if (!name || find_setting(parameters, key) != nullptr) continue;
    throw InputError(names.empty() ? tr("there is no parameter {name}; leave it out", quote(*name))
                                   : tr("there is no parameter {name}; use {names}", quote(*name), or_list(names)));
  }
}

std::vector<Complaint> warnings(const SettingList& list, const Settings& settings) {
  std::vector<Complaint> all;
  for (const Setting* setting : list) {
    if (setting->warning == nullptr || !settings.has(*setting)) continue;
    if (auto warning = setting->warning(settings.text(*setting))) all.push_back(std::move(*warning));
  }
  return all;
}

}  // namespace monty
