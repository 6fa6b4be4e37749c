// All the scenes together: which is showing, the rules and seed they share, and what has been revealed.
// It knows nothing of the window, which only sends it moves and settings.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "classroom/classroom.h"
#include "lab/board_vote.h"
#include "lab/catalogue.h"

namespace monty {

class Lab {
 public:
  /// Starts on the first scene.
  Lab();
  /// Starts as `open` would leave it, and builds no other scene.
  Lab(Recipe recipe, bool is_figure);

  /// Throws `InputError`, changing nothing, if the recipe is bad. A figure opens as it was saved. A bare scene opens
  /// with its answers hidden, and its seed, if it has one, counts as typed.
  void open(Recipe recipe, bool is_figure);

  /// Carries out `lab_move`s, and hands any other move to the scene.
  void apply(const Move& move);
  /// The scene's, and then the lab's own.
  std::vector<Action> actions() const;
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
  /// The controls that the scene's settings bring. Hold on to them while in use, since `change` replaces them.
  std::shared_ptr<const Parameters> parameters() const { return slots_.at(kind_).parameters; }
  /// About settings that are allowed but probably not what was meant, for the window to show.
  std::vector<Complaint> warnings() const;

  void go(const SceneKind& kind);
  /// Stays where it is if the scene in sight passes the test.
  void go_to_first(const std::function<bool(const SceneKind&)>& test);
  /// Starts the scene afresh with just these settings, and shows it.
  void stage(const SceneKind& kind, Settings settings) { install(kind, build(kind, std::move(settings))); }
  void reveal(bool shown);
  /// In every scene.
  void hide_answers();
  /// Drops what was played and run in these scenes, and under other rules in any.
  void forget(const std::function<bool(const SceneKind&)>& test);
  /// The scene, if any, that is to be viewed as `in_lesson`.
  void set_lesson_scene(const SceneKind* kind);
  /// The board in sight shows and takes the hands of this vote, if it has as many choices.
  void set_board_vote(board::VoteIds ids);
  /// Shows a vote that came with a link or a figure. It becomes the class's, unless the class has voted otherwise. Then
  /// it is kept nowhere, and is shown and recounted in place of the class's only until the stage changes.
  void bring_vote(const Hands& hands);
  bool hides_class_vote() const { return brought_vote_.has_value(); }
  /// In place of one that was brought.
  void show_class_vote();
  /// Every topic's own vote goes back to its usual place.
  void release_topic_votes();

  /// The class whose votes and tables the scenes show. After changing it, call `show_classroom`.
  Classroom& classroom() { return classroom_; }
  const Classroom& classroom() const { return classroom_; }
  void show_classroom();
  /// The table that a Class scene shows, under its rules as they are.
  TableKey table_of(const SceneKind& kind) const;

  /// What a person has played or run in one scene.
  struct Games {
    Recipe recipe;
    std::uint64_t began = 0;
  };
  /// When the games in sight began, by `microseconds_now`. It is 0 if they came ready played.
  std::uint64_t began() const { return slots_.at(kind_).began; }
  /// In every scene and under any rules, those in force last.
  std::vector<Games> games() const;
  /// Puts them back, in that order, and leaves the scene in sight and its rules as they are.
  void restore(const Games& games);

  /// Throws what a failed run threw, once.
  void advance(double seconds) { scene_of(*kind_).advance(seconds, view_); }
  std::optional<Cue> take_cue() { return scene_of(*kind_).take_cue(); }

  const SceneKind& kind() const { return *kind_; }
  const Scene& scene() const { return *slots_.at(kind_).scene; }
  bool has_typed_seed() const { return typed_seed_.has_value(); }
  const Settings& settings() const { return slots_.at(kind_).settings; }
  /// For what only the window decides: the theme, zoom, speed, motion and pictures.
  View& view() { return view_; }
  const View& view() const { return view_; }
  /// The user's usual theme, which gives way to one that came with what was opened.
  void prefer_theme(const Theme& theme);

  /// What is on the stage, view and all.
  Recipe recipe() const;

 private:
  struct Slot {
    Settings settings;
    std::unique_ptr<Scene> scene;  ///< Made when first shown
    std::shared_ptr<const Parameters> parameters;
    std::uint64_t began = 0;
    TableKey table;                    ///< Of a Class scene
    std::uint64_t table_revision = 0;  ///< Of the class's table, when the scene was made
    board::VoteIds vote_ids;           ///< Of a board with choices, once it has been shown
  };

  /// Whether the class's table has changed since the scene was made.
  bool is_behind(const Slot& slot) const;
  Slot slot_for(const SceneKind& kind, const Recipe& recipe) const;
  /// With the class's table, and a new seed if the settings have none.
  Slot build(const SceneKind& kind, Settings settings, std::optional<History> history = {}) const;
  Scene& scene_of(const SceneKind& kind);
  /// Shows the scene, and passes its rules on to the scenes that share them.
  void install(const SceneKind& kind, Slot built);
  void share_rules(const SceneKind& kind);
  /// With this seed, or a new one.
  void restart(const std::optional<std::string>& seed);
  void pause();
  void apply_to_scene(const Move& move);
  /// That of the scene in sight, a topic's or a board's. Null if it shows no vote.
  const Ballot* ballot() const;
  VotePlace vote_place() const { return {*kind_, rules(), slots_.at(kind_).vote_ids}; }
  /// Nothing for a move that does not vote.
  std::optional<Hands> votes_after(const Move& move) const;
  void vote(const Hands& hands);

  std::map<const SceneKind*, Slot> slots_;
  std::map<std::pair<const SceneKind*, Settings::Values>, Slot> shelved_;
  const SceneKind* kind_ = nullptr;
  const SceneKind* lesson_scene_ = nullptr;
  View view_{.revealed = false, .is_figure = false};
  bool theme_was_given_ = false;
  std::optional<std::string> typed_seed_;
  std::optional<std::string> figure_size_;
  std::set<std::string_view> revealed_;
  Classroom classroom_;
  std::optional<Hands> brought_vote_;
};

}  // namespace monty
