#include "formats/saved.h"

#include "formats/versioned_json.h"

namespace monty {

std::string sheet_text(const SavedSheet& sheet) {
  return versioned_text({{"rows", sheet.rows}, {"before", sheet.before}}, -1, false) + '\n';
}

SavedSheet parse_sheet(std::string_view text) {
  return read_versioned(text, "the class's table", [](const Json& json) {
    return SavedSheet{json.at("rows").get<std::vector<SheetRow>>(), json.at("before").get<std::vector<SheetRow>>()};
  });
}

std::string preferences_text(const Settings& preferences) {
  return versioned_text({{"settings", preferences.values()}}, 2, false) + '\n';
}

Settings parse_preferences(std::string_view text) {
  return read_versioned(text, "the settings file", [](const Json& json) { return read_settings(json.at("settings")); });
}

}  // namespace monty
