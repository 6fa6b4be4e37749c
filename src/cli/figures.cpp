#include "cli/figures.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "app/export.h"
#include "app/launch.h"
#include "cli/json.h"
#include "cli/own_pictures.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "core/error.h"
#include "core/files.h"
#include "core/platform.h"
#include "core/text.h"
#include "experiments/doors/rules.h"
#include "scenes/catalogue.h"
#include "scenes/figure.h"

namespace monty::cli {
namespace {

namespace fs = std::filesystem;

constexpr Setting output = option::output("The figure to write: .png, .svg, .gif or .csv. Required");
constexpr Setting tallies = option::path("tallies", "A class's tallies, for doors-class");
constexpr Setting show_answers = option::flag("show-answers", "Undo a saved figure's --hide-answers");
constexpr Setting no_bare = option::flag("no-bare", "Undo a saved figure's --bare");

/// Where scenes describe an option differently, the description keeps only what holds for them all.
std::deque<Setting> merged_scene_settings() {
  std::deque<Setting> merged;
  for (const SceneKind& kind : scene_kinds()) {
    for (const Setting* setting : all_settings(kind)) {
      const auto known = std::ranges::find(merged, setting->name, &Setting::name);
      Setting& kept = known == merged.end() ? merged.emplace_back(*setting) : *known;
      if (kept.fallback != setting->fallback) kept.fallback = {};
      kept.most = std::max(kept.most, setting->most);
    }
  }
  return merged;
}

SettingList scene_options() {
  static const std::deque<Setting> merged = merged_scene_settings();
  SettingList options;
  for (const Setting& setting : merged) options.push_back(&setting);
  return options;
}

SettingList figure_options() {
  return scene_options() + picture_options() + SettingList{&tallies, &show_answers, &no_bare};
}

Operand source_operand() {
  std::vector<std::string> names;
  for (const SceneKind& kind : scene_kinds()) names.emplace_back(kind.name);
  return {"SCENE|FILE", "A PNG or SVG that Monty saved, or the scene", join(names, ","), true};
}

bool names_a_figure(const std::string& source) {
  if (std::ranges::count(scene_kinds(), source, &SceneKind::name) > 0) return false;
  std::error_code ignored;
  return source.find_first_of("./") != std::string::npos || fs::exists(source, ignored);
}

void undo_flag(Settings& settings, const Settings& given, const Setting& undo, const Setting& flag) {
  if (!given.has(undo)) return;
  if (given.has(flag)) throw InputError(fmt::format("--{} undoes --{}; give only one", undo.name, flag.name));
  settings.erase(flag);
}

/// The scene or figure, with the options laid over it.
Opening read_opening(const std::string& source, const Settings& given, GivenPictures own) {
  Opening opening{.is_figure = names_a_figure(source),
                  .pictures = std::move(own.pictures),
                  .unmarked_doors = std::move(own.unmarked_doors)};
  const Recipe start = opening.is_figure ? read_figure(source) : Recipe{.scene = source};
  const SceneKind& kind = find_scene(start.scene);

  Settings changes = start.settings;
  // Giving the trials, even the same, would run a paused figure on to them.
  changes.erase(doors::setting::trials);
  for (const Setting* setting : scene_options()) {
    if (given.has(*setting)) changes.set(*setting, given.text(*setting));
  }
  if (std::ranges::count(all_settings(kind), doors::setting::doors.name, &Setting::name) > 0) {
    match_door_count(changes, given, opening.pictures);
  }
  Recipe& recipe = opening.recipe = overridden(start, changes);
  undo_flag(recipe.settings, given, show_answers, setting::hide_answers);
  undo_flag(recipe.settings, given, no_bare, setting::bare);
  if (given.has(tallies)) {
    if (!kind.has_table)
      given.refuse(tallies, fmt::format("the scene {} shows no tallies; use doors-class", kind.name));
    recipe.groups = load_tallies(given.text(tallies));
  }
  recipe.own_pictures = opening.pictures.any_own();
  if (start.own_pictures && !recipe.own_pictures) opening.notices.emplace_back(own_pictures_notice);
  return opening;
}

void open_window(const std::string& source, const Settings& given) {
  Opening opening = read_opening(source, given, read_pictures(given));
  for (const std::string& notice : opening.notices) note(notice);
  run_window(std::move(opening));
}

Status open(const Call& call) {
  try {
    open_window(call.operands[0], call.settings);
  } catch (const NoDisplay& error) {
    throw std::runtime_error(fmt::format("{}; `monty render` draws the same figure without one", error.what()));
  }
  return success;
}

Status start(const Call& call) {
  try {
    if (platform::has_display()) {
      open_window("doors-play", call.settings);
      return success;
    }
  } catch (const NoDisplay&) {
    // A display that cannot be reached is as good as none.
  }
  doors::read_rules(call.settings);
  note("there is no display, so here is the game in the terminal; `monty render` draws figures without one");
  return find_command("play doors")->run(call);
}

Status render(const Call& call) {
  const Settings& given = call.settings;
  if (!given.has(output)) throw InputError("there is no file to write; add one such as -o figure.png");
  Opening opening = read_opening(call.operands[0], given, {read_marked_pictures(given)});
  const bool is_fresh = fill_in_seed(opening.recipe.settings);
  write_figure(opening.recipe, opening.pictures, given.text(output));
  for (const std::string& notice : opening.notices) note(notice);
  if (is_fresh) note_seed(opening.recipe.settings);
  if (given.has(option::json)) print(figure_json(given.text(output), opening.recipe));
  return success;
}

/// So that a missing folder is met before a long run. A pipe or device is not tried: it would notice.
void check_writable(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_other(path, ignored)) const AtomicFile trial(path);
}

}  // namespace

void write_figure(Recipe recipe, const Pictures& pictures, const fs::path& path) {
  platform::catch_interrupts();
  format_of(path);
  make_scene(recipe);
  check_writable(path);
  if (const SceneKind& kind = find_scene(recipe.scene); kind.run && !recipe.history) {
    Run run = kind.run(recipe.settings);
    if (run.is_shown)
      recipe.history = run_trials(std::move(run.job), run.trials, read_threads(recipe.settings), "trials");
  }
  stop_if_interrupted();
  ProgressBar bar;
  render_figure(recipe, pictures, path, [&](double progress) {
    bar.show(progress, 1);
    return !platform::interrupted();
  });
  stop_if_interrupted();
}

Command window_command() {
  return {.summary = "Monty is a probability lab for the classroom. With no command it opens the window",
          .example = "monty simulate doors --trials 1e6",
          .options = doors::rule_settings() + picture_options(),
          .run = start};
}

Command open_command() {
  return {.name = "open",
          .summary = "Open the window on a scene or a saved figure",
          .example = "monty open doors-simulate --doors 100",
          .operands = {source_operand()},
          .options = figure_options(),
          .run = open};
}

Command render_command() {
  return {.name = "render",
          .summary = "Write a figure, with no display",
          .example = "monty render doors-play --seed 7 --play 1,switch -o game.png",
          .operands = {source_operand()},
          .options = SettingList{&output} + figure_options() + SettingList{&option::json},
          .run = render};
}

}  // namespace monty::cli
