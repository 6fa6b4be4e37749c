#include "app/desk.h"

#include <fmt/core.h>

#include <chrono>

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "experiments/doors/rules.h"
#include "picture/find_doors.h"
#include "scenes/figure.h"

namespace monty {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr const char* sheet_file = "class.json";
constexpr const char* preferences_file = "settings.json";

constexpr Setting zoom_setting{"zoom", "Zoom", Setting::Kind::count, "100", "Text size, in per cent", 80, 150};
constexpr Setting calm_setting{"reduced-motion", "Reduced motion", Setting::Kind::flag};
constexpr Setting folder_setting{"export-folder", "Folder"};

bool looks_like_tallies(const fs::path& path, std::string_view bytes) {
  const std::string ending = lower(path.extension().string());
  if (ending == ".xlsx" || ending == ".xls" || ending == ".ods") return true;
  const std::string_view start = bytes.substr(0, 4096);
  if (start.find("<svg") != std::string_view::npos || start.starts_with("<?xml")) return false;
  const bool is_utf16 = start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
  return is_utf16 || start.find('\0') == std::string_view::npos || ending == ".csv";
}

std::optional<PictureRole> role_in_name(const fs::path& path) {
  const std::string name = lower(path.stem().string());
  if (name.find("door") != std::string::npos) return PictureRole::doors;
  if (name.find("goat") != std::string::npos) return PictureRole::goat;
  return name == "car" ? std::optional(PictureRole::car) : std::nullopt;
}

}  // namespace

Desk::Desk(Opening opening, const fs::path& state_folder, std::function<Renderer&()> renderer)
    : store_(state_folder, [this](std::string text) { tell(std::move(text), true); }), renderer_(std::move(renderer)) {
  store_.load(preferences_file, [this](std::string_view text) { load_preferences(text); });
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
  } catch (const std::runtime_error& error) {
    tell(error.what(), true);
    return false;
  }
}

void Desk::apply(const std::string& move) {
  if (notice_ && notice_->is_error) dismiss_notice();
  attempt([&] { lab_.apply(move); });
}

void Desk::tell(std::string text, bool is_error) {
  // The panel shows settings by their labels, so their messages need not look like options.
  if (text.starts_with("--")) text.erase(0, 2);
  notice_ = {capitalised(text), is_error, is_error ? 20.0 : 7.0};
}

void Desk::advance(double seconds) {
  lab_.advance(std::min(seconds, 0.25));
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
  edit(sheet_);
  store_.save(sheet_file, sheet_text(sheet_.saved()));
  read_sheet();
}

void Desk::paste_tallies(std::string_view text) {
  attempt([&] {
    const auto groups = parse_pasted_tallies(text);
    tell(fmt::format("Pasted {}. Ctrl+Z takes it back", counted(groups.size(), "group")));
    edit_sheet([&](ClassSheet& sheet) { sheet.merge(groups); });
    show_table();
  });
}

void Desk::open_file(const fs::path& path) {
  attempt([&] {
    const std::string bytes = read_file(path, 100 * megabyte);
    if (looks_like_tallies(path, bytes)) {
      const auto groups = load_tallies(path);
      tell(fmt::format("Read {} from {}", counted(groups.size(), "group"), quote(path.filename().string())));
      edit_sheet([&](ClassSheet& sheet) { sheet.replace(groups); });
      show_table();
    } else if (has_recipe(bytes)) {
      Recipe recipe = read_figure(path);
      const bool had_own_pictures = recipe.own_pictures;
      open(std::move(recipe), true);
      lab_.view().pictures = {};
      tell(had_own_pictures ? std::string(own_pictures_notice) : "Opened " + quote(path.filename().string()));
    } else {
      open_picture(path, decode_picture(bytes, path.filename().string()));
    }
  });
}

void Desk::open_picture(const fs::path& path, Picture picture) {
  if (const auto role = role_in_name(path)) return use_picture(*role, std::move(picture));
  unplaced_pictures.emplace_back(path.filename().string(), std::move(picture));
}

void Desk::use_picture(PictureRole role, Picture picture) {
  const std::string warnings = join(picture.warnings, "; ");
  if (role == PictureRole::doors) {
    auto doorways = find_doors(picture.image);
    Marking doors{std::move(picture), std::move(doorways)};
    if (doors.doorways.size() >= doors::setting::doors.least) {
      use_doors(std::move(doors));
    } else {
      marking = std::move(doors);
    }
  } else {
    (role == PictureRole::goat ? lab_.view().pictures.goat : lab_.view().pictures.car) =
        Sprite::from(std::move(picture));
    tell(fmt::format("The game now uses your {}", role == PictureRole::goat ? "goat" : "car"));
  }
  if (!warnings.empty()) tell(warnings, true);
}

void Desk::use_doors(Marking doors) {
  const std::string count = std::to_string(doors.doorways.size());
  lab_.view().pictures.doors = std::make_shared<OwnDoors>(std::move(doors.picture), std::move(doors.doorways));
  if (std::ranges::count(lab_.kind().settings, &doors::setting::doors) == 0) lab_.apply("go doors-play");
  tell(fmt::format("The game now uses your {} doors. Pictures, in the panel, lets you adjust them", count));
  if (lab_.settings().text(doors::setting::doors) != count) attempt([&] { lab_.change(doors::setting::doors, count); });
}

fs::path Desk::suggested_path() const {
  std::error_code unknown;
  fs::path folder = preferences_.text(folder_setting);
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
    preferences_.set(folder_setting, export_path_.parent_path().string());
    save_preferences();
  });
}

void Desk::cancel_export() {
  export_.reset();
  tell("Export cancelled; nothing was written");
}

void Desk::save_preferences() {
  const View& view = lab_.view();
  preferences_.set(setting::theme, view.theme == &dark_theme ? "dark" : "light");
  preferences_.set(zoom_setting, std::to_string(std::lround(view.zoom * 100)));
  view.calm ? preferences_.set(calm_setting, "") : preferences_.erase(calm_setting);
  store_.save(preferences_file, preferences_text(preferences_));
}

void Desk::load_preferences(std::string_view text) {
  const Settings read = parse_preferences(text);
  const Theme* theme = read_view(read).theme;
  View& view = lab_.view();
  view.zoom = read.number(zoom_setting) / 100.0;
  view.theme = theme;
  view.calm = read.has(calm_setting);
  preferences_ = read;
}

void Desk::open(Recipe recipe, bool is_figure) {
  const auto groups = recipe.groups;
  lab_.open(std::move(recipe), is_figure);
  if (lab_.kind().has_table && (is_figure || !groups.empty()))
    edit_sheet([&](ClassSheet& sheet) { sheet.replace(groups); });
}

void Desk::show_table() {
  const auto kind = std::ranges::find(scene_kinds(), true, &SceneKind::has_table);
  lab_.apply(fmt::format("go {}", kind->name));
}

void Desk::read_sheet() {
  auto [groups, problems] = sheet_.read();
  problems_ = std::move(problems);
  lab_.set_groups(std::move(groups));
}

}  // namespace monty
