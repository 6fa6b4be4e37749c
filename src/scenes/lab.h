// All the scenes together: which is showing, the rules and seed they share, what has been revealed, and the lesson.
// It knows nothing of the window, which only sends it moves and settings.
#pragma once

#include <map>
#include <set>

#include "scenes/catalogue.h"

namespace monty {

class Lab {
 public:
  Lab();

  /// Throws `InputError`, changing nothing, if the recipe is bad. A figure opens as it was saved. A bare scene opens
  /// with its answers hidden, and its seed, if it has one, counts as typed.
  void open(Recipe recipe, bool is_figure);

  /// The scene's own moves, and these: `go SCENE`, `reveal`, `hide`, `reset`, `replay`, `another`, `faster`, `slower`,
  /// `votes A,B,C`, `lesson next` and `lesson back`.
  void apply(std::string_view move);
  std::optional<std::string> move_for_key(std::string_view key) const;

  /// Starts the scene afresh with one setting changed; empty text means its default. Other rules give way as far as
  /// they must. Throws `InputError`, changing nothing, for a value that cannot be read.
  void change(const Setting& setting, const std::string& text);
  /// Whether the setting matters, given the others.
  bool is_relevant(const Setting& setting) const;
  /// What was played and run under the rules before is kept, and is there again on coming back to them.
  void use_rules(const Settings& wanted);
  /// The essence of the scene's rules, if it has any.
  Settings rules() const;
  void set_groups(std::vector<Group> groups);

  void advance(double seconds) { scene_of(*kind_).advance(seconds, view_); }

  const SceneKind& kind() const { return *kind_; }
  const Scene& scene() const { return *slots_.at(kind_).scene; }
  const Settings& settings() const { return slots_.at(kind_).settings; }
  /// For what only the window decides: the theme, zoom, speed, motion and pictures.
  View& view() { return view_; }
  const View& view() const { return view_; }
  /// The place in `lesson()`, once it has begun.
  std::optional<int> lesson_step() const { return lesson_step_; }

  /// What is on the stage, view and all.
  Recipe recipe() const;

 private:
  struct Slot {
    Settings settings;
    std::unique_ptr<Scene> scene;  ///< Made when first shown
  };

  std::unique_ptr<Scene> build(const SceneKind& kind, const Settings& settings, std::optional<History> history) const;
  Scene& scene_of(const SceneKind& kind);
  /// Shows the scene with these settings, and passes its rules on to the scenes that share them.
  void rebuild(const SceneKind& kind, Settings settings, std::optional<History> history = {});
  void restart(const std::string& seed);
  void pause();
  void go(const SceneKind& kind);
  void reveal(bool shown);
  bool is_on_lesson() const;
  void step_lesson(int direction);

  std::map<const SceneKind*, Slot> slots_;
  std::map<std::pair<const SceneKind*, Settings::Values>, Slot> shelved_;
  const SceneKind* kind_;
  View view_{.revealed = false, .is_figure = false};
  std::optional<std::string> typed_seed_;
  std::optional<std::string> figure_size_;
  std::set<std::string_view> revealed_;
  std::vector<Group> groups_;
  std::optional<int> lesson_step_;
  /// A show of hands is about one set of rules, and stays with them.
  std::map<Settings::Values, Votes> votes_;
};

}  // namespace monty
