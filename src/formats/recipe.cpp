#include "formats/recipe.h"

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

History read_history(const Json& json) {
  History history;
  for (const Json& row : read_list(json)) {
    Checkpoint checkpoint{.trials = read_count(row.at(0))};
    for (std::size_t slot = 0; slot < checkpoint.counts.size(); ++slot) {
      checkpoint.counts[slot] = read_count(row.at(slot + 1));
    }
    // Every fixed checkpoint is there, so only the last can fall short of the next one.
    const std::uint64_t before = latest(history).trials;
    const bool is_last = &row == &json.back();
    const bool in_place = is_last ? checkpoint.trials > before && checkpoint.trials <= next_checkpoint(before)
                                  : checkpoint.trials == next_checkpoint(before);
    if (!in_place || checkpoint.trials > most_trials) throw Damage{};
    history.push_back(checkpoint);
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
  if (json.contains("checkpoints")) recipe.history = read_history(json["checkpoints"]);
  if (json.contains("groups")) {
    for (const Json& group : read_list(json["groups"])) {
      recipe.groups.push_back(
          {group.at("name").get<std::string>(), read_tally(group.at("switch")), read_tally(group.at("stay"))});
    }
  }
  recipe.own_pictures = json.value("own_pictures", false);
  return recipe;
}

}  // namespace

std::string recipe_text(const Recipe& recipe) {
  Json json{{"scene", recipe.scene}, {"settings", recipe.settings.values()}};
  if (recipe.history) json["checkpoints"] = Json::array();
  for (const Checkpoint& checkpoint : recipe.history.value_or(History{})) {
    Json& row = json["checkpoints"].emplace_back(checkpoint.counts);
    row.insert(row.begin(), checkpoint.trials);
  }
  for (const Group& group : recipe.groups) {
    json["groups"].push_back({{"name", group.name},
                              {"switch", {group.switched.wins, group.switched.games}},
                              {"stay", {group.stayed.wins, group.stayed.games}}});
  }
  if (recipe.own_pictures) json["own_pictures"] = true;
  const std::string text = versioned_text(std::move(json), -1, true);
  return replaced(replaced(replaced(text, "&", "\\u0026"), "<", "\\u003c"), ">", "\\u003e");
}

Recipe parse_recipe(std::string_view text) { return read_versioned(text, "its recipe", read_recipe); }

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
