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

std::optional<std::string_view> argument(std::string_view move, std::string_view verb) {
  if (!move.starts_with(verb) || move.substr(verb.size(), 1) != " ") return {};
  return move.substr(verb.size() + 1);
}

}  // namespace monty
