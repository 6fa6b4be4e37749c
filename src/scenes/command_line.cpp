#include "scenes/command_line.h"

#include <fmt/core.h>

#include "scenes/catalogue.h"

namespace monty {

std::string shell_word(std::string_view text) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,./_+-";
  if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string(text);
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

std::string as_command(const Recipe& recipe, std::string_view ending, const Pictures& pictures) {
  Settings settings = recipe.settings;
  const std::uint64_t done = latest(recipe.history.value_or(History{})).trials;
  const SceneKind& kind = find_scene(recipe.scene);
  const bool shows_run = recipe.history && kind.run && kind.run(settings).is_shown;
  if (shows_run && done > 0) settings.set("trials", std::to_string(done));
  // A run that has not begun is a state of the window only: `render` would run it.
  const bool is_unstarted = shows_run && done == 0;

  std::string line = fmt::format("monty {} {}", is_unstarted ? "open" : "render", recipe.scene);
  for (const Setting* setting : all_settings(kind)) {
    if (!settings.has(*setting)) continue;
    line += fmt::format(" --{}", setting->name);
    const std::string value = settings.text(*setting);
    if (setting->kind != Setting::Kind::flag) line += (value.starts_with('-') ? "=" : " ") + shell_word(value);
  }
  for (const auto& [key, value] : settings.values()) {
    if (const auto name = parameter_name(key)) line += " --set " + shell_word(fmt::format("{}={}", *name, value));
  }
  if (kind.picture_options != nullptr) line += kind.picture_options(pictures, settings);
  if (!recipe.class_rows.empty()) line += " --tallies class.csv";
  return is_unstarted ? line : fmt::format("{} -o {}", line, shell_word(recipe.scene + std::string(ending)));
}

}  // namespace monty
