// What the scenes share in which you are the contestant: the moves, the script and the doors.
#pragma once

#include "draw/widgets.h"
#include "stage/stage.h"
#include "topics/doors/model/session.h"
#include "topics/doors/view/set/directing.h"

namespace monty {

/// Adds a door's number or an answer to the moves of a game of doors. A number starts the next game by itself.
void record_move(std::vector<std::string>& moves, std::string_view move);

/// How to choose a door, for this stage and this many doors.
std::string picking_hint(const Canvas& canvas, int doors);

class GameScene : public Scene {
 public:
  /// A door's number, `switch`, `stay` or `again`. `type DIGITS` and `aim COLUMNS ROWS X,Y` only point at a door.
  Change apply(const Move& move) override;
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
  /// Makes a move of the game without recording it.
  void play(std::string_view move);
  void record(std::string_view move) { record_move(moves_, move); }

  /// The show, and in the window the buttons in `row`. `extras` join Play again, and while a door is to be picked they
  /// stand in for the hint if it is empty.
  void draw_game(Canvas& canvas, const Set& set, Rect row, const View& view, std::vector<Button> extras,
                 std::string_view hint) const;
  /// Whether the door is being chosen by its number, which takes the row of buttons.
  bool is_typing() const { return !typed_.empty(); }

 private:
  ShowFrame show_frame(const Theme& theme, bool opens_all) const;
  void draw_choice(Canvas& canvas, const Lineup& lineup, Rect row) const;
  void draw_number_picker(Canvas& canvas, Rect row) const;
  void aim(const Move& move);
  void pick(std::string_view number);

  doors::Session first_;
  doors::Session session_;
  std::vector<std::string> moves_;
  std::optional<int> stood_by_;  ///< The door by which the last game left the host
  std::string typed_;            ///< The digits of a door's number, where one key cannot name it
};

}  // namespace monty
