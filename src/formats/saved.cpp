#include "formats/saved.h"

#include <algorithm>

#include "formats/versioned_json.h"

namespace monty {

std::string sheet_text(const SavedSheet& sheet) {
  return versioned_text({{"rows", sheet.rows}, {"earlier", sheet.earlier}}, -1, false) + '\n';
}

SavedSheet parse_sheet(std::string_view text, const TableKind& kind) {
  constexpr FileRefusals refusals{
      translatable("the class's table is damaged"),
      translatable("the class's table is in format {format}, from a newer Monty; update Monty to open it")};
  return read_versioned(text, refusals, [&](const Json& json) {
    SavedSheet sheet{json.at("rows").get<std::vector<SheetRow>>(),
                     json.at("earlier").get<std::vector<std::vector<SheetRow>>>()};
    const auto is_whole = [&](const std::vector<SheetRow>& rows) {
      return std::ranges::all_of(rows, [&](const SheetRow& row) {
        return row.size() == kind.cell_count() || row.size() == kind.cell_count() + 1;
      });
    };
    if (!is_whole(sheet.rows) || !std::ranges::all_of(sheet.earlier, is_whole)) throw Damage{};
    return sheet;
  });
}

std::string preferences_text(const Settings& preferences) {
  return versioned_text({{"settings", preferences.values()}}, 2, false) + '\n';
}

Settings parse_preferences(std::string_view text) {
  constexpr FileRefusals refusals{
      translatable("the settings file is damaged"),
      translatable("the settings file is in format {format}, from a newer Monty; update Monty to open it")};
  return read_versioned(text, refusals, [](const Json& json) { return read_settings(json.at("settings")); });
}

}  // namespace monty
