#include "app/desk.h"

#include <fmt/core.h>

#include <chrono>

#include "core/error.h"
#include "core/text.h"
#include "scenes/doors/lesson_plan.h"

namespace monty {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr const char* sheet_file = "class.json";
constexpr const char* preferences_file = "settings.json";

}  // namespace

Desk::Desk(Opening opening, const fs::path& state_folder, std::function<Renderer&()> renderer)
    : lesson_(lab_, doors_lesson()),
      store_(state_folder, [this](const std::string& text) { tell(text, true); }),
      renderer_(std::move(renderer)) {
  store_.load(preferences_file, [this](std::string_view text) { preferences_ = Preferences::parse(text); });
  follow_preferences();
  if (preferences_.is_dark) lab_.view().theme = &dark_theme;
  store_.load(sheet_file, [this](std::string_view text) { sheet_ = ClassSheet(parse_sheet(text)); });
  read_sheet();
  lab_.view().pictures = std::move(opening.pictures);
  open(std::move(opening.recipe), opening.is_figure);
  if (opening.unmarked_doors) marking = Marking{std::move(*opening.unmarked_doors)};
  if (!opening.notices.empty()) tell(join(opening.notices, "; "));
}

bool Desk::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const InputError& error) {
    tell(error.by_label(), true);
    return false;
  } catch (const std::runtime_error& error) {
    tell(error.what(), true);
    return false;
  }
}

void Desk::apply(const std::string& move) {
  dismiss_notice();
  const bool had_lesson = lesson_.step().has_value();
  attempt([&] { lesson_.apply(move); });
  if (!had_lesson && lesson_.step() && !sheet_.rows().empty()) {
    tell(fmt::format("The class's table still holds {}. For a new class, clear it with Ctrl+Delete",
                     counted(sheet_.rows().size(), "group")));
  }
}

void Desk::tell(const std::string& text, bool is_error) {
  notice_ = {capitalised(text), is_error, is_error ? 20.0 : 7.0};
}

void Desk::advance(double seconds) {
  attempt([&] { lab_.advance(std::min(seconds, 0.25)); });
  if (notice_) notice_->seconds_left -= seconds;
  if (notice_ && notice_->seconds_left <= 0) dismiss_notice();
  if (!export_) return;
  bool is_done = false;
  const auto deadline = std::chrono::steady_clock::now() + 30ms;
  const bool went_well = attempt([&] {
    while (!is_done && std::chrono::steady_clock::now() < deadline) is_done = export_->step();
  });
  if (is_done) tell("Saved " + export_path_.string());
  if (is_done || !went_well) export_.reset();
}

void Desk::edit_sheet(const std::function<void(ClassSheet&)>& edit) {
  if (store_.was_changed_by_another(sheet_file)) {
    store_.load(sheet_file, [this](std::string_view text) { sheet_.keep_for_undo(parse_sheet(text).rows); });
    tell("Another window of Monty changed the table. Undo brings back its version", true);
  }
  edit(sheet_);
  store_.save(sheet_file, sheet_text(sheet_.saved()));
  read_sheet();
}

fs::path Desk::suggested_path() const {
  std::error_code unknown;
  fs::path folder = preferences_.export_folder;
  if (!fs::is_directory(folder, unknown)) folder = fs::current_path(unknown);
  const std::string seed = lab_.settings().text(setting::seed);
  return folder /
         fmt::format("monty-{}{}.png", lab_.kind().name, is_digits(seed) && seed.size() < 21 ? "-" + seed : "");
}

bool Desk::start_export(Recipe recipe, const fs::path& path, bool may_replace) {
  return attempt([&] {
    format_of(path);
    if (export_) throw InputError("another export is still running; wait for it, or cancel it");
    if (std::error_code unknown; !may_replace && fs::exists(path, unknown)) {
      pending_export = {std::move(recipe), path};
      return;
    }
    export_ = std::make_unique<Export>(std::move(recipe), lab_.view().pictures, path, renderer_);
    export_path_ = fs::absolute(path);
    dismiss_notice();
    if (export_path_.parent_path() == suggested_path().parent_path()) return;
    edit_preferences([this](Preferences& preferences) { preferences.export_folder = export_path_.parent_path(); });
  });
}

void Desk::cancel_export() {
  export_.reset();
  tell("Export cancelled; nothing was written");
}

void Desk::edit_preferences(const std::function<void(Preferences&)>& edit) {
  edit(preferences_);
  store_.save(preferences_file, preferences_.text());
  follow_preferences();
}

void Desk::follow_preferences() {
  lab_.view().zoom = preferences_.zoom / 100.0;
  lab_.view().calm = preferences_.is_calm;
}

void Desk::open(Recipe recipe, bool is_figure) {
  const auto groups = recipe.class_rows;
  lab_.open(std::move(recipe), is_figure);
  if (lab_.kind().table == nullptr || (!is_figure && groups.empty())) return;
  const auto before = sheet_.rows();
  edit_sheet([&](ClassSheet& sheet) { sheet.replace(groups); });
  if (!before.empty() && before != sheet_.rows())
    tell("These results have taken the place of your table. Ctrl+Z brings it back");
}

void Desk::read_sheet() {
  auto [groups, problems] = sheet_.read();
  problems_ = std::move(problems);
  lab_.set_class_rows(doors_table(), std::move(groups));
}

}  // namespace monty
