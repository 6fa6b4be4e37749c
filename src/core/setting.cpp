#include "core/setting.h"

#include <algorithm>

#include "core/text.h"

namespace monty {
namespace {

/// No option has a colon in its name, so a parameter may be called `seed` or `trials`.
constexpr std::string_view parameter_mark = "set:";

}  // namespace

std::vector<Choice> Choices::all() const {
  std::vector<Choice> choices(labelled_.begin(), labelled_.end());
  for (std::string_view rest = keys_; !rest.empty();) {
    const std::string_view key = rest.substr(0, rest.find(','));
    choices.push_back({trim(key), trim(key)});
    rest.remove_prefix(std::min(key.size() + 1, rest.size()));
  }
  return choices;
}

std::vector<std::string> Choices::keys() const {
  std::vector<std::string> keys;
  for (const Choice& choice : all()) keys.emplace_back(choice.key);
  return keys;
}

Setting::Widget Setting::control() const {
  if (widget) return *widget;
  switch (kind) {
    case Kind::count: return Widget::stepper;
    case Kind::chance: return Widget::slider;
    case Kind::choice: return Widget::menu;
    case Kind::several: return Widget::toggles;
    case Kind::flag: return Widget::tick_box;
    default: return Widget::field;
  }
}

SettingList operator+(SettingList first, const SettingList& second) {
  for (const Setting* setting : second) {
    if (find_setting(first, setting->name) == nullptr) first.push_back(setting);
  }
  return first;
}

const Setting* find_setting(const SettingList& list, std::string_view name) {
  const auto found = std::ranges::find(list, name, &Setting::name);
  return found == list.end() ? nullptr : *found;
}

const Setting& Parameters::add(Setting setting) {
  setting.name = texts_.emplace_back(parameter_key(setting.name));
  for (std::string_view* text : {&setting.label, &setting.fallback, &setting.help}) *text = texts_.emplace_back(*text);
  return settings_.emplace_back(setting);
}

SettingList Parameters::list() const {
  SettingList all;
  for (const Setting& setting : settings_) all.push_back(&setting);
  return all;
}

std::string parameter_key(std::string_view name) { return std::string(parameter_mark).append(name); }

std::optional<std::string_view> parameter_name(std::string_view key) {
  return key.starts_with(parameter_mark) ? std::optional(key.substr(parameter_mark.size())) : std::nullopt;
}

std::string as_option(std::string_view name) {
  const auto parameter = parameter_name(name);
  return std::string(parameter ? "--set " : "--").append(parameter.value_or(name));
}

}  // namespace monty
