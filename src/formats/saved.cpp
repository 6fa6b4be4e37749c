#include "formats/saved.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <unordered_map>

#include "core/random.h"
#include "formats/versioned_json.h"

namespace monty {
namespace {

constexpr std::uint64_t sheet_format = 3;

std::string id_from(Seed bits) { return fmt::format("{:016x}", bits.key); }

/// Format 1 had the cells alone, and after them the sitting if the row was handed in. The id is made from those, so
/// that all windows which read one file give a row the same.
SheetRow row_of_format_1(const Json& json, const TableKind& kind) {
  SheetRow row{.cells = json.get<std::vector<std::string>>()};
  if (row.cells.size() == kind.cell_count() + 1) {
    row.id = row.sitting = row.cells.back();
    row.author = row.cells.front();
    row.cells.pop_back();
  }
  if (row.id.empty()) row.id = id_from(Seed::from_text(join(row.cells, "\t")));
  return row;
}

SheetRow read_sheet_row(const Json& json) {
  SheetRow row{json.at("id").get<std::string>(), json.at("cells").get<std::vector<std::string>>(),
               json.value("sitting", "")};
  if (json.contains("author")) row.author = json["author"].get<std::string>();
  return row;
}

std::vector<SheetRow> read_sheet_rows(const Json& json, const TableKind& kind, bool is_format_1) {
  std::vector<SheetRow> rows;
  std::unordered_map<std::string, std::size_t> uses;
  for (const Json& each : read_list(json)) {
    SheetRow row = is_format_1 ? row_of_format_1(each, kind) : read_sheet_row(each);
    if (row.cells.size() != kind.cell_count()) throw Damage{};
    // Two groups may have just the same cells, and must not share the id that is made from them.
    while (const std::size_t earlier = uses[row.id]++) row.id += fmt::format("-{}", earlier + 1);
    rows.push_back(std::move(row));
  }
  return rows;
}

SavedSheet read_saved_sheet(const Json& json, const TableKind& kind, bool is_format_1) {
  SavedSheet sheet{read_sheet_rows(json.at("rows"), kind, is_format_1)};
  for (const Json& rows : read_list(json.at("earlier")))
    sheet.earlier.push_back(read_sheet_rows(rows, kind, is_format_1));
  if (json.contains("games_each")) sheet.games_each = read_count(json["games_each"]);
  return sheet;
}

Json sheet_rows_json(const std::vector<SheetRow>& rows) {
  Json list = Json::array();
  for (const SheetRow& row : rows) {
    Json& json = list.emplace_back();
    json["id"] = row.id;
    json["cells"] = row.cells;
    if (!row.sitting.empty()) json["sitting"] = row.sitting;
    if (row.author) json["author"] = *row.author;
  }
  return list;
}

}  // namespace

bool SheetRow::is_empty() const {
  return std::ranges::all_of(cells, [](const std::string& cell) { return cell.empty(); });
}

SheetRow new_row(std::vector<std::string> cells) {
  static const Seed this_window = Seed::from_text(fresh_seed() + fresh_seed() + fresh_seed());
  static std::atomic<std::uint32_t> made = 0;
  return {id_from(this_window.independent(made++)), std::move(cells)};
}

std::string tables_text(const std::vector<SavedTable>& tables) {
  Json whole;
  whole["tables"] = Json::array();
  for (const auto& [rules, settings, sheet] : tables) {
    Json& json = whole["tables"].emplace_back();
    json["rules"] = rules;
    json["settings"] = settings.values();
    json["rows"] = sheet_rows_json(sheet.rows);
    json["earlier"] = Json::array();
    for (const auto& rows : sheet.earlier) json["earlier"].push_back(sheet_rows_json(rows));
    if (sheet.games_each) json["games_each"] = *sheet.games_each;
  }
  return versioned_text(std::move(whole), -1, false, sheet_format) + '\n';
}

std::vector<SavedTable> parse_tables(std::string_view text, const TableKind& kind) {
  constexpr FileRefusals refusals{
      translatable("the class's table is damaged"),
      translatable("the class's table is in format {format}, from a newer Monty; update Monty to open it")};
  const auto read = [&](const Json& whole) -> std::vector<SavedTable> {
    // Formats 1 and 2 had one table, which did not say what it was played under.
    if (whole["format"] < 3) return {{kind.rules_key({}), {}, read_saved_sheet(whole, kind, whole["format"] == 1)}};
    std::vector<SavedTable> tables;
    for (const Json& json : read_list(whole.at("tables"))) {
      tables.push_back({json.at("rules").get<std::string>(), read_settings(json.at("settings")),
                        read_saved_sheet(json, kind, false)});
    }
    return tables;
  };
  return read_versioned(text, refusals, read, sheet_format);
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
