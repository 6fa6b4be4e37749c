// What the window and the exports know of a scene. Chance is drawn in the experiments; a scene only shows it.
// Moves are text, so that clicks, keys, `--play`, saved figures and tests all take one path.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/messages.h"
#include "draw/widgets.h"
#include "formats/recipe.h"
#include "formats/sheets/csv.h"
#include "stage/change.h"
#include "stage/moves.h"
#include "stage/view.h"

namespace monty {

class Model;
struct Ballot;
struct Experiment;
struct QuestionSource;
struct Topic;
/// A sound that a scene asks for.
enum class Cue;

struct Heading {
  std::string headline;  ///< What is happening
  std::string subline;   ///< The rule it happens under
};

/// A move with the keys that make it.
struct Action {
  std::string label;  ///< For the list of keys, which leaves out an action with none
  std::string move;
  std::string keys;  ///< With commas between: "y", "space,return"
  bool enabled = true;
  bool in_panel = false;  ///< It also gets a button
};

/// Part of a GIF: a move, what it sets in motion, and then a pause.
struct Shot {
  std::string move;
  double pause = 0;
};

/// A person's games, as a row of the class's table that has no name yet.
struct PlayedRow {
  const TableKind* table = nullptr;
  ClassRow row;
};

class Scene {
 public:
  enum class RunState { none, unfinished, finished };

  explicit Scene(Recipe recipe) : recipe_(std::move(recipe)) {}
  virtual ~Scene() = default;

  /// One of the scene's own moves. Throws `InputError`, changing nothing, for one that cannot be made now.
  /// The holder calls it through `apply_move`, which sees to the change that it asks for.
  virtual Change apply(const Move& move);
  /// Notes in the recipe a change that the scene shows itself.
  void keep(const Change& change) { change.apply_to(recipe_.settings); }
  virtual std::vector<Action> actions(const View& /*view*/) const { return {}; }

  /// What a clicker's "next" should do here before it moves on, such as finishing a run.
  virtual std::optional<std::string> unfinished_move() const { return {}; }

  /// Of the run that is on the stage, for which `Lab` offers Replay, Reset and the speed.
  virtual RunState run_state() const { return RunState::none; }
  /// Whether the run waits for Run to be pressed. If it does not, the scene that takes this one's place will catch up.
  virtual bool is_waiting() const { return true; }
  virtual void catch_up() {}
  /// Whether Reveal has anything to show, where the kind has a secret.
  virtual bool has_secret() const { return true; }
  /// Whether a new seed means a new secret, so that Reset must hide it again.
  virtual bool secret_is_drawn() const { return false; }
  /// For Hand in. Nothing where nobody plays, or no game is finished yet.
  virtual std::optional<PlayedRow> played_row() const { return {}; }

  /// Throws what a failed run threw, once, and stops that run.
  virtual void advance(double seconds, const View& view);
  /// The next sound that has fallen due.
  std::optional<Cue> take_cue();
  virtual bool animating() const { return time_left_ > 0; }

  virtual Heading heading(const View& view) const = 0;
  /// The rules, trials and seed.
  virtual std::string caption() const = 0;
  virtual void draw(Canvas& canvas, Rect area, const View& view) const = 0;
  /// One part alone. A scene that does not fall into two draws the whole for either.
  virtual void draw_picture(Canvas& canvas, Rect area, const View& view) const { draw(canvas, area, view); }
  virtual void draw_data(Canvas& canvas, Rect area, const View& view) const { draw(canvas, area, view); }
  virtual Table chart_data(const View& view) const = 0;

  /// The recipe that brings the scene back as it stands.
  virtual Recipe recipe() const { return recipe_; }
  /// Makes the scene ready to be filmed, and says how. The last shot ends where the scene stood.
  virtual std::vector<Shot> film(const View& /*view*/) { return {{"", 2}}; }

 protected:
  const Settings& settings() const { return recipe_.settings; }
  /// "seed 4821".
  std::string seed_note() const;

  /// Starts the scene's one animation, which `progress` then follows from 0 to 1.
  void animate(double seconds);
  double progress() const { return time_left_ > 0 ? 1 - time_left_ / duration_ : 1; }

  /// Asks for a sound when the animation has come this far. Starting another animation takes it back.
  void cue(Cue sound, double at_progress = 0);

  /// Applies the moves of `--play`, with no animation.
  void play_recorded_moves();
  /// The recipe with these as the moves played.
  Recipe with_moves(const std::vector<std::string>& moves) const;

 private:
  Recipe recipe_;
  double duration_ = 0;
  double time_left_ = 0;
  std::vector<std::pair<Cue, double>> cues_;
};

/// The trials behind a scene.
struct Run {
  Job job;
  std::uint64_t trials = 0;
  /// Whether such a run could have these counts. Those of a saved figure may have been damaged.
  std::function<bool(const Checkpoint&)> could_count;
  bool is_shown = true;                ///< Not so on a step of the scene that shows something else
  std::shared_ptr<const Model> model;  ///< Where the run is that of an `Experiment`

  /// Throws `InputError` for a history that this run could not have had.
  void check(const History& history) const;
};

struct SceneKind;

/// Rules that several scenes share, and that depend on each other.
struct Rulebook {
  SettingList settings;
  std::vector<Preset> presets;
  /// After one rule has changed, moves the others as little as it takes.
  std::function<void(Settings&, const Setting& changed)> mend;
  bool (*matters)(const Setting&, const SceneKind&, const Settings&);
  /// The rules alone, less those at their defaults, so that equal rules compare equal.
  std::function<Settings(const Settings&)> essence;
};

struct SceneKind {
  /// What lessons and worksheets need to know of a scene's part in its topic.
  enum class Role { other, takes_vote, explains };

  std::string_view name;
  const Topic* topic = nullptr;  ///< The catalogue sets it. Null for the home screen and a lesson's boards
  std::string_view label;        ///< On its tab
  std::string_view secret;       ///< Scenes with the same secret are revealed together
  SettingList settings;          ///< What the panel offers, besides the rules
  const Rulebook* rulebook = nullptr;
  SettingList state;  ///< The moves played and the like, which a change of settings forgets
  SettingList place;  ///< The step reached and the like, which a change of settings keeps
  std::function<std::unique_ptr<Scene>(const Recipe&)> make;
  std::function<Run(const Settings&)> run;  ///< Empty for a scene without one
  Settings window_defaults;
  const Experiment* experiment = nullptr;  ///< The one that it simulates
  const TableKind* table = nullptr;        ///< The class's table that it shows
  const Ballot* ballot = nullptr;          ///< The vote that it shows
  bool shows_own_art = false;              ///< The user's own pictures, if there are any
  Role role = Role::other;
  bool folds_panel = false;  ///< Its stage has the handles that a class needs, so the panel waits to be asked for
  /// For a lesson's questions about its experiment, where the model's own answers will not do.
  const QuestionSource* questions = nullptr;

  /// The further settings that these bring. Never null.
  std::shared_ptr<const Parameters> parameters(const Settings& given) const;
  /// Settings that give their own place in an explanation take none of the defaults.
  Settings with_window_defaults(Settings given) const;
  bool is_rule(const Setting& setting) const;
  bool takes(const Setting& setting) const;
  /// Whether a person makes its moves.
  bool is_played() const;
};

template <typename Kind>
std::unique_ptr<Scene> construct(const Recipe& recipe) {
  return std::make_unique<Kind>(recipe);
}

namespace setting {

inline constexpr Setting play{"play", translatable("Moves"), Setting::Kind::text, "",
                              translatable("Moves to play before drawing: 1,switch,2,stay or r,p,s")};

constexpr Setting step(std::uint64_t steps) {
  return {"step", translatable("Step"), Setting::Kind::count, "1", translatable("Which step of an explanation"), 1,
          steps};
}

}  // namespace setting

/// A button that leads on to another scene. In a lesson it leads to the next step instead, so that none is skipped.
Button onward_button(const View& view, std::string text, std::string_view scene, bool filled = true);

}  // namespace monty
