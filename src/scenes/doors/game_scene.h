// What the scenes share in which you are the contestant: the moves, the script and the doors.
#pragma once

#include "draw/widgets.h"
#include "experiments/doors/session.h"
#include "scenes/scene.h"

namespace monty {

/// Adds a door's number or an answer to the moves of a game of doors. A number starts the next game by itself.
void record_move(std::vector<std::string>& moves, std::string_view move);

class GameScene : public Scene {
 public:
  /// A door's number, `switch`, `stay` or `again`.
  void apply(std::string_view move) override;
  std::vector<Action> actions(const View& view) const override;
  std::optional<std::string> unfinished_move() const override;
  Heading heading(const View& view) const override;
  void draw_picture(Canvas& canvas, Rect area, const View& view) const override;
  Recipe recipe() const override;
  std::vector<Shot> film(const View& view) override;

 protected:
  GameScene(const Recipe& recipe, const doors::Rules& rules, const doors::Staging& staging);

  const doors::Session& session() const { return session_; }
  /// Back to before the first move.
  virtual void restart();
  virtual void on_finished(const doors::Game& /*game*/) {}
  /// Whether every door opens at the end of a game, and not only the player's.
  virtual bool opens_all() const { return false; }
  /// Makes a move of the game without recording it.
  void play(std::string_view move);
  void record(std::string_view move) { record_move(moves_, move); }

  /// The doors, and in the window the buttons under them. `extras` join Play again.
  void draw_game(Canvas& canvas, Rect area, const View& view, std::vector<Button> extras) const;

 private:
  std::vector<Rect> draw_doors_in(Canvas& canvas, Rect area, const View& view, bool with_host) const;
  void pick(std::string_view number);

  doors::Session first_;
  doors::Session session_;
  std::vector<std::string> moves_;
  std::string typed_;  ///< The digits of a door's number, where one key cannot name it
};

}  // namespace monty
