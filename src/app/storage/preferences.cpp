#include "app/storage/preferences.h"

#include <algorithm>

#include "core/messages.h"
#include "formats/kept_names.h"
#include "formats/saved.h"
#include "stage/view.h"

namespace monty {
namespace {

constexpr Setting zoom_setting{"zoom", translatable("Zoom"),    Setting::Kind::count,  "100",
                               "",     Preferences::least_zoom, Preferences::most_zoom};
constexpr Setting calm_setting{"reduced-motion", translatable("Reduced motion"), Setting::Kind::flag};
constexpr Setting sound_setting{"sound", translatable("Sound"), Setting::Kind::flag};
constexpr Setting site_setting{"site", translatable("Site")};
constexpr Setting folder_setting{"export-folder", translatable("Folder")};

}  // namespace

Preferences Preferences::parse(std::string_view text) {
  const Settings settings = parse_preferences(text);
  return {read_view(settings).theme == &dark_theme,
          settings.has(calm_setting),
          settings.has(sound_setting),
          settings.number(zoom_setting),
          settings.text(folder_setting),
          settings.text(site_setting)};
}

std::string Preferences::text() const {
  Settings settings;
  settings.set(setting::theme, is_dark ? "dark" : "light");
  settings.set(zoom_setting, std::to_string(zoom));
  if (is_calm) settings.set(calm_setting, "");
  if (has_sound) settings.set(sound_setting, "");
  if (!site.empty()) settings.set(site_setting, site);
  if (!export_folder.empty()) settings.set(folder_setting, export_folder.string());
  return preferences_text(settings);
}

UserPreferences::UserPreferences(Lab& lab, Store& store) : lab_(lab), store_(store) { catch_up(); }

void UserPreferences::catch_up() {
  load();
  lab_.view().zoom = preferences_.zoom / 100.0;
  lab_.view().calm = lab_.view().calm || preferences_.is_calm;
  if (preferences_.is_dark) lab_.prefer_theme(dark_theme);
}

void UserPreferences::edit(const std::function<void(Preferences&)>& edit) {
  // Another window may have changed some other preference.
  load();
  edit(preferences_);
  store_.save(kept_name::preferences, preferences_.text(), tr("Monty cannot keep your settings"));
  lab_.view().zoom = preferences_.zoom / 100.0;
}

void UserPreferences::toggle_theme() {
  const bool is_dark = lab_.view().theme != &dark_theme;
  lab_.view().theme = is_dark ? &dark_theme : &light_theme;
  edit([&](Preferences& preferences) { preferences.is_dark = is_dark; });
}

void UserPreferences::toggle_motion() {
  lab_.view().calm = !lab_.view().calm;
  edit([&](Preferences& preferences) { preferences.is_calm = lab_.view().calm; });
}

void UserPreferences::zoom_to(int zoom) {
  edit([zoom](Preferences& preferences) {
    preferences.zoom = std::clamp(zoom, Preferences::least_zoom, Preferences::most_zoom);
  });
}

void UserPreferences::load() {
  store_.load(kept_name::preferences, [this](std::string_view text) { preferences_ = Preferences::parse(text); });
}

}  // namespace monty
