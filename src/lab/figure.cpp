#include "lab/figure.h"

#include <chrono>
#include <utility>

#include "activities/pool/usual_events.h"
#include "core/error.h"
#include "core/files.h"
#include "core/messages.h"
#include "core/text.h"
#include "draw/pdf/pdf_canvas.h"
#include "experiment/program/model.h"
#include "lab/catalogue.h"
#include "picture/png.h"
#include "python/python.h"

namespace monty {
namespace {

std::optional<std::string> stored_text(std::string_view bytes) {
  if (is_pdf(bytes)) return pdf_recipe_text(bytes);
  return is_png(bytes) ? png_text(bytes, recipe_key) : svg_recipe_text(bytes);
}

Recipe stored_recipe(std::string_view bytes, std::string_view file) {
  try {
    if (const auto text = stored_text(bytes)) return parse_recipe(*text);
    throw InputError(tr("it has no recipe; only a PNG, SVG or PDF as Monty saved it can be reopened"));
  } catch (const InputError& error) {
    throw InputError(tr("cannot open {file}: {cause}", quote(file), error.what()));
  }
}

/// The trials of a user's own program may be slow. Then those that there is time for must do.
bool starts_alike_so_far(const History& history, const Job& job) {
  struct OutOfTime {};
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
  Job timed = job;
  timed.count = [&](std::uint64_t first, std::uint64_t last) {
    if (job.in_order && std::chrono::steady_clock::now() > deadline) throw OutOfTime{};
    return job.count(first, last);
  };
  try {
    return starts_alike(history, timed);
  } catch (const OutOfTime&) {
    return true;
  }
}

void spot_check(Recipe& recipe, const Run& run) {
  run.check(*recipe.history);
  if (starts_alike_so_far(*recipe.history, run.job)) return;
  // A figure that was paused is made again only as far as it had come.
  recipe.settings.set("trials", std::to_string(latest(*recipe.history).trials));
  recipe.history.reset();
  recipe.origin.is_stale = true;
}

/// Tallies are shown under the events that they counted. A figure that names none counted the usual ones.
void keep_events(Recipe& recipe, const std::vector<std::string>& counted, std::string_view source) {
  if (recipe.class_rows.empty()) return;
  if (counted.empty() && !recipe.class_columns.empty()) {
    recipe.settings.set(usual_events, "");
    recipe.class_columns.clear();
  }
  const auto wanted = find_scene(recipe.scene).table->under(recipe.settings).column_keys();
  if (counted.empty() || counted == wanted) return;
  throw InputError(tr("cannot open {file}: its table has the columns {old}, and its rules now count {new}",
                      quote(source), and_list(counted), and_list(wanted)));
}

}  // namespace

bool has_faulty_program(Recipe recipe) {
  if (!recipe.settings.has(program::setting::source)) return false;
  for (const auto& [key, value] : Settings::Values(recipe.settings.values())) {
    if (parameter_name(key)) recipe.settings.erase(key);
  }
  ensure_seed(recipe.settings);
  try {
    make_scene({recipe.scene, recipe.settings});
  } catch (const python::ProgramError& error) {
    return error.problem.line > 0;
  } catch (const InputError&) {
    return false;
  }
  return false;
}

bool has_recipe(std::string_view bytes) { return stored_text(bytes).has_value(); }

Recipe read_figure(std::string_view bytes, std::string_view file) { return reopened(stored_recipe(bytes, file), file); }

Recipe read_figure(const std::filesystem::path& path) {
  return read_figure(read_file(path, 400 * megabyte), path.string());
}

Recipe reopened(Recipe recipe, std::string_view source) {
  Recipe stored{recipe.scene, recipe.settings};
  const std::vector<std::string> counted = recipe.class_columns;
  try {
    const SceneKind& kind = find_scene(recipe.scene);
    recipe = checked(kind, std::move(recipe));
    if (kind.run && recipe.history) spot_check(recipe, kind.run(recipe.settings));
  } catch (const InputError& error) {
    if (!has_faulty_program(stored)) throw damaged_recipe(source, error);
    throw RefusedProgram(tr("cannot run the program in {file}: {cause}", quote(source), error.what()),
                         std::move(stored));
  }
  keep_events(recipe, counted, source);
  recipe.origin.file = source;
  return recipe;
}

}  // namespace monty
