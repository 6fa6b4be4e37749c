#include "scenes/figure.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "experiments/doors/rules.h"
#include "picture/find_doors.h"
#include "picture/png.h"
#include "scenes/catalogue.h"

namespace monty {
namespace {

/// The figure's own rules make room for one that was given. Rules that were given themselves stay as they are.
void give_way(const Rulebook& rulebook, const Setting& changed, const Settings& stored, Settings& settings) {
  Settings mended = settings;
  rulebook.mend(mended, changed);
  for (const Setting* rule : rulebook.settings) {
    if (!stored.has(*rule) || stored.text(*rule) != settings.text(*rule)) continue;
    mended.has(*rule) ? settings.set(*rule, mended.text(*rule)) : settings.erase(*rule);
  }
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,./_+-";
  if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string(text);
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

std::string picture_options(const Pictures& pictures, std::size_t door_count) {
  std::string words;
  const auto add = [&](std::string_view role, const Picture& picture) {
    words += fmt::format(" --{}-picture {}", role, shell_word(picture.file.string()));
  };
  if (!pictures.goat.is_ours) add("goat", *pictures.goat.picture);
  if (!pictures.car.is_ours) add("car", *pictures.car.picture);
  if (!pictures.doors || pictures.doors->doorways().size() != door_count) return words;

  const OwnDoors& doors = *pictures.doors;
  add("doors", doors.picture());
  if (doors.doorways() == find_doors(doors.picture().image)) return words;
  for (const Doorway& doorway : doors.doorways()) {
    const auto [x, y, width, height] = doorway.box;
    words += fmt::format(" --box {},{},{},{}", x, y, width, height);
  }
  return words;
}

std::optional<std::string> stored_text(std::string_view bytes) {
  return is_png(bytes) ? png_text(bytes, recipe_key) : svg_recipe_text(bytes);
}

Recipe checked_recipe(std::string_view text) {
  Recipe recipe = parse_recipe(text);
  try {
    make_scene(recipe);
  } catch (const InputError& error) {
    throw InputError(fmt::format("its recipe is damaged, or from a newer Monty: {}", error.what()));
  }
  return recipe;
}

}  // namespace

bool has_recipe(std::string_view bytes) { return stored_text(bytes).has_value(); }

Recipe read_figure(const std::filesystem::path& path) {
  const std::string bytes = read_file(path, 400 * megabyte);
  try {
    if (const auto text = stored_text(bytes)) return checked_recipe(*text);
    throw InputError("it has no recipe; only a PNG or SVG as Monty saved it can be reopened");
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot open {}: {}", quote(path.string()), error.what()));
  }
}

Recipe overridden(Recipe recipe, const Settings& changes) {
  const SceneKind& kind = find_scene(recipe.scene);
  const Settings stored = recipe.settings;
  for (const auto& [name, value] : changes.values()) recipe.settings.set(name, value);

  for (const Setting* setting : all_settings(kind)) {
    if (!changes.has(*setting)) continue;
    const bool is_new = changes.text(*setting) != stored.text(*setting);
    // Asking for the trials that a paused figure was heading for means running on to them.
    const bool is_other_run = setting->name == "trials"
                                  ? recipe.history && latest(*recipe.history).trials != changes.count(*setting)
                                  : is_new && (setting == &setting::seed || kind.takes(*setting));
    if (is_other_run) recipe.history.reset();
    if (is_new && kind.is_rule(*setting)) give_way(*kind.rulebook, *setting, stored, recipe.settings);
  }
  return recipe;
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
  if (kind.shows_pictures) line += picture_options(pictures, settings.count(doors::setting::doors));
  if (!recipe.groups.empty()) line += " --tallies class.csv";
  return is_unstarted ? line : fmt::format("{} -o {}", line, shell_word(recipe.scene + std::string(ending)));
}

}  // namespace monty
