#include "stage/scene.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "experiment/experiment.h"

namespace monty {

Change Scene::apply(const Move& move) {
  throw InputError(tr("{move} is not a move in this scene", quote(move.text())));
}

void Scene::advance(double seconds, const View& view) {
  time_left_ = view.calm ? 0 : std::max(0.0, time_left_ - seconds);
}

std::optional<Cue> Scene::take_cue() {
  const auto due = std::ranges::find_if(cues_, [this](const auto& waiting) { return waiting.second <= progress(); });
  if (due == cues_.end()) return {};
  const Cue sound = due->first;
  cues_.erase(due);
  return sound;
}

void Scene::animate(double seconds) {
  time_left_ = duration_ = seconds;
  cues_.clear();
}

void Scene::cue(Cue sound, double at_progress) {
  // Nobody takes the cues of a film, or with the sound off.
  constexpr std::size_t most_waiting = 16;
  if (cues_.size() == most_waiting) cues_.erase(cues_.begin());
  cues_.emplace_back(sound, at_progress);
}

std::string Scene::seed_note() const { return tr("seed {seed}", settings().text(setting::seed)); }

void Scene::play_recorded_moves() {
  int number = 0;
  for (const auto& move : split(settings().text(setting::play), ',')) {
    try {
      ++number;
      apply(move);
    } catch (const InputError& error) {
      throw InputError({fmt::format("--play, move {}: {}", number, error.what()),
                        tr("Move {number}: {cause}", number, error.by_label())});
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

void Run::check(const History& history) const {
  if (latest(history).trials > trials || (could_count && !std::ranges::all_of(history, could_count))) {
    throw InputError(tr("its counts are impossible"));
  }
}

std::shared_ptr<const Parameters> SceneKind::parameters(const Settings& given) const {
  return experiment != nullptr && experiment->parameters ? experiment->parameters(given)
                                                         : std::make_shared<Parameters>();
}

Settings SceneKind::with_window_defaults(Settings given) const {
  if (std::ranges::any_of(place, [&](const Setting* setting) { return given.has(*setting); })) return given;
  for (const auto& [key, value] : window_defaults.values()) {
    if (!given.values().contains(key)) given.set(key, value);
  }
  return given;
}

bool SceneKind::is_rule(const Setting& setting) const {
  return rulebook != nullptr && std::ranges::count(rulebook->settings, &setting) > 0;
}

bool SceneKind::takes(const Setting& setting) const {
  return is_rule(setting) || std::ranges::count(settings, &setting) > 0;
}

bool SceneKind::is_played() const { return std::ranges::count(state, &setting::play) > 0; }

Button onward_button(const View& view, std::string text, std::string_view scene, bool filled) {
  if (view.in_lesson) return {tr("On with the lesson  →"), lesson_move::next, view.theme->accent, filled};
  return {std::move(text), with_argument(lab_move::go, scene), view.theme->accent, filled};
}

}  // namespace monty
