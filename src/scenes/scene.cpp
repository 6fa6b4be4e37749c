#include "scenes/scene.h"

#include "core/error.h"
#include "core/text.h"

namespace monty {

void Scene::apply(std::string_view move) { throw InputError(quote(move) + " is not a move in this scene"); }

void Scene::advance(double seconds, const View& view) {
  time_left_ = view.calm ? 0 : std::max(0.0, time_left_ - seconds);
}

std::string Scene::seed_note() const { return "seed " + settings().text(setting::seed); }

void Scene::play_recorded_moves() {
  int number = 0;
  for (const auto& move : split(settings().text(setting::play), ',')) {
    try {
      ++number;
      apply(move);
    } catch (const InputError& error) {
      throw InputError("--play, move " + std::to_string(number) + ": " + error.what());
    }
  }
  animate(0);
}

Recipe Scene::with_moves(const std::vector<std::string>& moves) const {
  Recipe played = recipe_;
  played.settings.erase(setting::play);
  if (!moves.empty()) played.settings.set(setting::play, join(moves, ","));
  return played;
}

bool SceneKind::is_rule(const Setting& setting) const {
  return rulebook != nullptr && std::ranges::count(rulebook->settings, &setting) > 0;
}

bool SceneKind::takes(const Setting& setting) const {
  return is_rule(setting) || std::ranges::count(settings, &setting) > 0;
}

bool SceneKind::is_played() const { return std::ranges::count(state, &setting::play) > 0; }

void record_move(std::vector<std::string>& moves, std::string_view move) {
  if (is_digits(move) && !moves.empty() && moves.back() == "again") moves.pop_back();
  moves.emplace_back(move);
}

Rect cut_button_row(Rect& area, const View& view) {
  return view.is_figure ? Rect{} : area.cut_bottom(37 / view.zoom, 8 / view.zoom);
}

std::optional<std::string_view> argument(std::string_view move, std::string_view verb) {
  if (!move.starts_with(verb) || move.substr(verb.size(), 1) != " ") return {};
  return move.substr(verb.size() + 1);
}

}  // namespace monty
