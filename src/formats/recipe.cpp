#include "formats/recipe.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "experiment/experiment.h"
#include "formats/versioned_json.h"

namespace monty {
namespace {

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
    result.append(text.substr(0, found)).append(to);
    text.remove_prefix(found + from.size());
  }
  return result.append(text);
}

constexpr std::uint64_t recipe_format = 2;

/// Format 1 had five counts without names. These are what each scene kept in them.
std::vector<std::string> counts_of_format_1(std::string_view scene) {
  if (scene == "doors-simulate") return {"offers", "wins without offer", "switch wins", "stay wins", "random wins"};
  if (scene == "pi" || scene == "pi-compare") return {"random", "halton", "leibniz"};
  if (scene == "rps-simulate") return {"wins", "ties", "losses"};
  return {};
}

History read_history(const Json& json, const std::vector<std::string>& names) {
  History history;
  for (const Json& row : read_list(json)) {
    Checkpoint checkpoint{.trials = read_count(row.at(0))};
    for (std::size_t place = 1; place < std::min(row.size(), names.size() + 1); ++place) {
      checkpoint.counts[names[place - 1]] = read_count(row[place]);
    }
    // Every fixed checkpoint is there, so only the last can fall short of the next one.
    const std::uint64_t before = latest(history).trials;
    const bool is_last = &row == &json.back();
    const bool in_place = is_last ? checkpoint.trials > before && checkpoint.trials <= next_checkpoint(before)
                                  : checkpoint.trials == next_checkpoint(before);
    if (!in_place || checkpoint.trials > most_trials) throw Damage{};
    history.push_back(std::move(checkpoint));
  }
  return history;
}

Tally read_tally(const Json& json) {
  const Tally tally{read_count(json.at(0)), read_count(json.at(1))};
  if (tally.wins > tally.games || tally.games > most_trials) throw Damage{};
  return tally;
}

Recipe read_recipe(const Json& json) {
  Recipe recipe{.scene = json.at("scene").get<std::string>(), .settings = read_settings(json.at("settings"))};
  migrate_stored_settings(recipe.settings);
  const bool is_format_1 = json["format"] == 1;
  if (json.contains("checkpoints")) {
    recipe.history = read_history(json["checkpoints"], is_format_1 ? counts_of_format_1(recipe.scene)
                                                                   : json.at("counts").get<std::vector<std::string>>());
  }
  // In format 1 a class's table could only be that of the doors.
  if (is_format_1 && json.contains("groups")) {
    for (const Json& group : read_list(json["groups"])) {
      recipe.class_rows.push_back(
          {group.at("name").get<std::string>(), {read_tally(group.at("switch")), read_tally(group.at("stay"))}});
    }
  }
  if (json.contains("class")) {
    for (const Json& row : read_list(json["class"])) {
      recipe.class_rows.push_back({row.at("name").get<std::string>()});
      for (const Json& tally : read_list(row.at("tallies")))
        recipe.class_rows.back().tallies.push_back(read_tally(tally));
    }
  }
  recipe.class_columns = json.value("columns", std::vector<std::string>());
  recipe.own_pictures = json.value("own_pictures", false);
  return recipe;
}

/// Names are listed as the run met them, so a row can stop short of those that came later.
void write_history(const History& history, Json& json) {
  json["counts"] = json["checkpoints"] = Json::array();
  std::map<std::string, std::size_t> places;
  for (const Checkpoint& checkpoint : history) {
    std::vector<std::uint64_t> row{checkpoint.trials};
    for (const auto& [name, value] : checkpoint.counts.all()) {
      const auto [entry, is_new] = places.try_emplace(name, places.size() + 1);
      if (is_new) json["counts"].push_back(name);
      row.resize(std::max(row.size(), entry->second + 1));
      row[entry->second] = value;
    }
    json["checkpoints"].push_back(row);
  }
}

}  // namespace

bool Recipe::operator==(const Recipe& other) const {
  return scene == other.scene && settings == other.settings && history == other.history &&
         class_rows == other.class_rows && own_pictures == other.own_pictures;
}

std::string recipe_text(const Recipe& recipe) {
  Json json{{"scene", recipe.scene}, {"settings", recipe.settings.values()}};
  if (recipe.history) write_history(*recipe.history, json);
  for (const ClassRow& row : recipe.class_rows) {
    Json tallies = Json::array();
    for (const Tally tally : row.tallies) tallies.push_back({tally.wins, tally.games});
    json["class"].push_back({{"name", row.name}, {"tallies", tallies}});
  }
  if (!recipe.class_columns.empty()) json["columns"] = recipe.class_columns;
  if (recipe.own_pictures) json["own_pictures"] = true;
  const std::string text = versioned_text(std::move(json), -1, true, recipe_format);
  return replaced(replaced(replaced(text, "&", "\\u0026"), "<", "\\u003c"), ">", "\\u003e");
}

Recipe parse_recipe(std::string_view text) {
  constexpr FileRefusals refusals{
      translatable("its recipe is damaged"),
      translatable("its recipe is in format {format}, from a newer Monty; update Monty to open it")};
  return read_versioned(text, refusals, read_recipe, recipe_format);
}

std::string svg_recipe_element(const Recipe& recipe) {
  return fmt::format(R"(<metadata id="{}">{}</metadata>)", recipe_key, recipe_text(recipe));
}

std::optional<std::string> svg_recipe_text(std::string_view svg) {
  const auto id = svg.find(fmt::format("id=\"{}\"", recipe_key));
  const auto tag_end = svg.find('>', id);
  if (id == std::string_view::npos || tag_end == std::string_view::npos) return {};
  svg.remove_prefix(tag_end + 1);
  // Drawing programs write quotes this way when they save the file again.
  return replaced(svg.substr(0, svg.find('<')), "&quot;", "\"");
}

}  // namespace monty
