#include "app/preferences.h"

#include "formats/saved.h"
#include "stage/view.h"

namespace monty {
namespace {

constexpr Setting zoom_setting{
    "zoom", "Zoom", Setting::Kind::count, "100", "", Preferences::least_zoom, Preferences::most_zoom};
constexpr Setting calm_setting{"reduced-motion", "Reduced motion", Setting::Kind::flag};
constexpr Setting sound_setting{"sound", "Sound", Setting::Kind::flag};
constexpr Setting site_setting{"site", "Site"};
constexpr Setting folder_setting{"export-folder", "Folder"};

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

}  // namespace monty
