#include "scenes/figure.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "picture/png.h"
#include "scenes/catalogue.h"

namespace monty {
namespace {

bool holds(const SettingList& list, std::string_view name) {
  return std::ranges::find(list, name, &Setting::name) != list.end();
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,./_+-";
  if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string(text);
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

}  // namespace

std::optional<Recipe> find_recipe(std::string_view bytes) {
  const auto text = is_png(bytes) ? png_text(bytes, recipe_key) : svg_recipe_text(bytes);
  if (!text) return {};
  Recipe recipe = parse_recipe(*text);
  try {
    make_scene(recipe);
  } catch (const InputError& error) {
    throw InputError(fmt::format("its recipe is damaged, or from a newer Monty: {}", error.what()));
  }
  return recipe;
}

Recipe read_figure(const std::filesystem::path& path) {
  const std::string bytes = read_file(path, 400 * megabyte);
  try {
    if (auto recipe = find_recipe(bytes)) return *recipe;
    throw InputError("it has no recipe; only a PNG or SVG as Monty saved it can be reopened");
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot open {}: {}", quote(path.string()), error.what()));
  }
}

Recipe overridden(Recipe recipe, const Settings& changes) {
  const SceneKind& kind = find_scene(recipe.scene);
  for (const auto& [name, value] : changes.values()) {
    const auto before = recipe.settings.values().find(name);
    const bool is_new = before == recipe.settings.values().end() || before->second != value;
    // Asking for the trials that a paused figure was heading for means running on to them.
    if (name == "trials" || (is_new && (name == setting::seed.name || holds(kind.settings, name)))) {
      recipe.history.reset();
    }
    recipe.settings.set(name, value);
  }
  return recipe;
}

std::string as_command(const Recipe& recipe, std::string_view tallies_file) {
  Settings settings = recipe.settings;
  const std::uint64_t done = latest(recipe.history.value_or(History{})).trials;
  if (done > 0) settings.set("trials", std::to_string(done));
  // A run that has not begun is a state of the window only: `render` would run it.
  const bool is_unstarted = recipe.history && done == 0;

  std::string line = fmt::format("monty {} {}", is_unstarted ? "open" : "render", recipe.scene);
  for (const Setting* setting : all_settings(find_scene(recipe.scene))) {
    if (!settings.has(*setting)) continue;
    line += fmt::format(" --{}", setting->name);
    const std::string value = settings.text(*setting);
    if (setting->kind != Setting::Kind::flag) line += (value.starts_with('-') ? "=" : " ") + shell_word(value);
  }
  if (!recipe.groups.empty()) line += " --tallies " + shell_word(tallies_file);
  return is_unstarted ? line : fmt::format("{} -o {}.png", line, recipe.scene);
}

}  // namespace monty
