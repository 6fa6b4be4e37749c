#include "cli/commands/figures.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "activities/pool/usual_events.h"
#include "activities/staged/scenes.h"
#include "app/launch.h"
#include "app/render_figure.h"
#include "classroom/tallies/tallies.h"
#include "cli/commands/lessons.h"
#include "cli/commands/programs.h"
#include "cli/json.h"
#include "cli/own_pictures.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "core/error.h"
#include "core/files.h"
#include "core/messages.h"
#include "core/platform.h"
#include "core/text.h"
#include "draw/font.h"
#include "experiment/experiment.h"
#include "experiment/program/model.h"
#include "formats/link.h"
#include "homework/marks.h"
#include "lab/catalogue.h"
#include "lab/figure.h"
#include "lab/overrides.h"

namespace monty::cli {
namespace {

namespace fs = std::filesystem;

constexpr Setting output = option::output("The figure to write: .png, .svg, .pdf, .gif or .csv. Required");
constexpr Setting tallies = option::path("tallies", "A class's tallies, for a scene such as doors-class");
constexpr Setting program_scene{.name = "scene",
                                .kind = Setting::Kind::choice,
                                .help =
                                    "The scene for a .py file. Default: own-play to open, and own-simulate to render. "
                                    "own-play takes the moves draw, finish, again, skip and trial N",
                                .choices = "own-play,own-simulate,own-explain,own-samples"};
constexpr Setting show_answers = option::flag("show-answers", "Undo a saved figure's --hide-answers");
constexpr Setting no_bare = option::flag("no-bare", "Undo a saved figure's --bare");

/// Each scene's own description of each of its options. Those that share a name stand together.
SettingList scene_options() {
  SettingList options;
  for (const SceneKind& kind : scene_kinds()) {
    SettingList own = all_settings(kind);
    if (kind.experiment != nullptr && kind.experiment->parameters) own.push_back(&option::set);
    for (const Setting* setting : own) {
      if (std::ranges::count(options, setting) > 0) continue;
      const auto namesake = std::ranges::find(options.rbegin(), options.rend(), setting->name, &Setting::name);
      options.insert(namesake == options.rend() ? options.end() : namesake.base(), setting);
    }
  }
  return options;
}

std::map<const Setting*, std::string> scene_scopes() {
  std::map<const Setting*, std::vector<std::string>> takers;
  for (const SceneKind& kind : scene_kinds()) {
    for (const Setting* setting : all_settings(kind)) takers[setting].emplace_back(kind.name);
  }
  std::map<const Setting*, std::string> scopes;
  for (const auto& [setting, names] : takers) {
    if (names.size() < scene_kinds().size()) scopes[setting] = and_list(names);
  }
  return scopes;
}

SettingList figure_options() {
  return scene_options() + picture_options() +
         SettingList{&tallies, &option::column, &option::encoding, &program_scene, &show_answers, &no_bare};
}

Operand source_operand() {
  std::vector<std::string> names;
  for (const SceneKind& kind : scene_kinds()) names.emplace_back(kind.name);
  for (const Example& example : examples()) {
    if (!example.has_stage) names.emplace_back(example.name);
  }
  return {"SCENE|FILE",
          "A PNG, SVG or PDF that Monty saved, a .py file, a link, or the scene",
          join(names, ","),
          true,
          false,
          true};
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

Opening program_opening(const std::string& file, const Settings& given, bool is_for_window) {
  if (given.has(program::setting::source))
    given.refuse(program::setting::source, "the file is the program; give only one");
  Recipe recipe{given.has(program_scene) ? program_scene.choices.key(given.choice(program_scene))
                : is_for_window          ? "own-play"
                                         : "own-simulate"};
  recipe.settings.set(program::setting::source, program::with_plain_line_ends(read_source(file, given)));
  return {.recipe = std::move(recipe), .watched_file = file};
}

Opening link_opening(const std::string& address) {
  try {
    Link link = parse_link(address);
    if (link.has_lesson()) throw InputError("it is to a whole lesson, which only `monty open` takes");
    return {.recipe = {std::move(link.scene), std::move(link.settings)}, .shows_answers = link.shows_answers};
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot open the link: {}", error.what()));
  }
}

Opening fresh_opening(Recipe recipe, bool is_for_window) {
  if (is_for_window) recipe.settings = with_starting_rules(find_scene(recipe.scene), std::move(recipe.settings));
  return {.recipe = std::move(recipe)};
}

Opening bare_opening(const std::string& source, const Settings& given, bool is_for_window) {
  if (const Example* example = find_example(source)) {
    const std::string scene = given.has(program_scene) ? program_scene.choices.key(given.choice(program_scene)) : "";
    return fresh_opening(staged::opening_of(*example, given, scene, is_for_window), is_for_window);
  }
  if (!is_link(source) && names_a_program(source)) return program_opening(source, given, is_for_window);
  if (given.has(program_scene)) given.refuse(program_scene, "it is only for a .py file; leave it out");
  if (is_link(source)) return link_opening(source);
  if (names_a_figure(source)) return {.recipe = read_figure(source), .is_figure = true};
  return fresh_opening({source}, is_for_window);
}

/// The scene, figure, program or link, with the options laid over it.
Opening read_opening(Opening opening, const Settings& given, GivenPictures own) {
  opening.pictures = std::move(own.pictures);
  opening.unmarked_doors = std::move(own.unmarked_doors);
  const Recipe start = opening.recipe;
  const SceneKind& kind = find_scene(start.scene);

  Settings changes = start.settings;
  // Giving the trials, even the same, would run a paused figure on to them.
  changes.erase("trials");
  const SettingList options = scene_options();
  for (const auto& [name, value] : given.values()) {
    if (parameter_name(name) || find_setting(options, name) != nullptr) changes.set(name, value);
  }
  suit_rules_to(opening.pictures, all_settings(kind), given, changes);
  Recipe& recipe = opening.recipe = overridden(start, changes);
  undo_flag(recipe.settings, given, show_answers, setting::hide_answers);
  undo_flag(recipe.settings, given, no_bare, setting::bare);
  if (given.has(tallies)) {
    if (kind.table == nullptr)
      given.refuse(tallies,
                   fmt::format("the scene {} shows no tallies; use {}", kind.name, scene_for_results(kind).name));
    const std::string file = given.text(tallies);
    const std::string bytes = read_text(file, most_tally_bytes, given);
    recipe.settings = rules_for_tallies(*kind.table, bytes, recipe.settings);
    const TableKind table = kind.table->under(recipe.settings);
    recipe.class_rows =
        parse_class_file(table, file, bytes,
                         {.columns = read_column_roles(table, given.text(option::column)),
                          .rules = table.rules_key(recipe.settings),
                          .warn = [&](const std::string& warning) { opening.notices.push_back(warning); }});
  } else if (given.has(option::column)) {
    given.refuse(option::column, "there is no table to read; add --tallies");
  }
  recipe.own_pictures = opening.pictures.any_own();
  if (start.own_pictures && !recipe.own_pictures) opening.notices.push_back(translated(own_pictures_notice));
  if (recipe.origin.is_stale) opening.notices.push_back(translated(stale_notice));
  note_warnings(all_settings(kind), recipe.settings);
  return opening;
}

/// The window follows a link to a program itself, since only its editor can take one that has a mistake.
std::optional<Opening> editor_opening(const Call& call) {
  const std::string& word = call.operands[0];
  const bool is_for_editor = is_link(word) && call.settings.values().empty() &&
                             link_opening(word).recipe.settings.has(program::setting::source);
  return is_for_editor ? std::optional(Opening{.link = word}) : std::nullopt;
}

Status open(const Call& call) {
  try {
    auto opening = lesson_opening(call);
    if (!opening) opening = editor_opening(call);
    opening ? run_window(std::move(*opening)) : open_window(call.operands[0], call.settings);
  } catch (const NoDisplay& error) {
    throw std::runtime_error(fmt::format("{}; `monty render` draws the same figure without one", error.what()));
  }
  return success;
}

/// An SVG leaves its letters to the program that shows it.
void warn_of_missing_letters(const Recipe& recipe, const fs::path& path) {
  if (format_of(path) == Format::svg || format_of(path) == Format::csv) return;
  std::string text;
  for (const auto& [name, value] : recipe.settings.values()) text += value + ' ';
  for (const ClassRow& row : recipe.class_rows) text += row.name + ' ';
  if (const auto warning = missing_letters_warning(text)) note("warning: " + *warning);
}

Status render(const Call& call) {
  const Settings& given = call.settings;
  if (!given.has(output)) throw InputError("there is no file to write; add one such as -o figure.png");
  Opening opening = read_opening(bare_opening(call.operands[0], given, false), given, {read_marked_pictures(given)});
  const bool is_fresh = ensure_seed(opening.recipe.settings);
  if (!opening.watched_file.empty() && find_scene(opening.recipe.scene).is_played() && !given.has(setting::play))
    opening.recipe.settings.set(setting::play, "finish");
  // A link shows what its sender saw.
  if (is_link(call.operands[0]) && !opening.shows_answers && !given.has(show_answers))
    opening.recipe.settings.set(setting::hide_answers, "");
  telling_draws(opening.recipe.settings,
                [&] { write_figure(opening.recipe, opening.pictures, given.text(output), given.has(option::excel)); });
  warn_of_missing_letters(opening.recipe, given.text(output));
  for (const std::string& notice : opening.notices) note(notice);
  if (is_fresh) note_seed(opening.recipe.settings);
  if (given.has(option::json)) {
    print(json_text(object({{"file", given.text(output)},
                            {"scene", opening.recipe.scene},
                            {"seed", opening.recipe.settings.text(setting::seed)}})));
  }
  return success;
}

/// So that a missing folder is met before a long run. A pipe or device is not tried: it would notice.
void check_writable(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_other(path, ignored)) const AtomicFile trial(path);
}

}  // namespace

void write_figure(Recipe recipe, const Pictures& pictures, const fs::path& path, bool for_excel) {
  platform::catch_interrupts();
  if (format_of(path) != Format::csv && for_excel) throw InputError("--excel is for CSV; end the file's name in .csv");
  const SceneKind& kind = find_scene(recipe.scene);
  recipe = checked(kind, std::move(recipe));
  make_scene(recipe);  // So that a bad move is met before a long run
  check_writable(path);
  if (kind.run && !recipe.history) {
    Run run = kind.run(recipe.settings);
    if (run.is_shown)
      recipe.history = run_trials(std::move(run.job), run.trials, read_threads(recipe.settings), "trials");
  }
  stop_if_interrupted();
  if (for_excel) return write_file(path, excel_text(make_scene(recipe)->chart_data(read_view(recipe.settings))));
  ProgressBar bar;
  const auto bytes = render_figure(recipe, as_own_art(pictures), format_of(path), [&](double progress) {
    bar.show(progress, 1);
    return !platform::interrupted();
  });
  stop_if_interrupted();
  write_file(path, *bytes);
}

void open_window(const std::string& source, const Settings& given, bool may_resume) {
  Opening opening;
  try {
    opening = read_opening(bare_opening(source, given, true), given, read_pictures(given));
  } catch (const RefusedProgram& refused) {
    opening.link = link_text({refused.recipe.scene, refused.recipe.settings});
  }
  opening.may_resume = may_resume;
  for (const std::string& notice : opening.notices) note(notice);
  run_window(std::move(opening));
}

Command open_command() {
  return {.name = "open",
          .summary = "Open the window on a scene, a saved figure, a Python program, a lesson or a link",
          .example = "monty open doors-simulate --doors 100",
          .operands = {source_operand()},
          .options = figure_options() + SettingList{&option::lesson},
          .run = open,
          .scopes = scene_scopes()};
}

Command render_command() {
  SettingList options = figure_options() + SettingList{&option::json, &option::excel};
  options.insert(options.begin(), &output);
  return {.name = "render",
          .summary = "Write a figure, with no display",
          .example = "monty render doors-play --seed 7 --play 1,switch -o game.png",
          .operands = {source_operand()},
          .options = options,
          .run = render,
          .scopes = scene_scopes()};
}

}  // namespace monty::cli
