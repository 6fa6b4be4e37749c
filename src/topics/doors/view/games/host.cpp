// Be the host: you see behind the doors and must open one, and find how often the choice is not yours.
#include <fmt/core.h>

#include <utility>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "stage/cue.h"
#include "stage/readout.h"
#include "stage/scene.h"
#include "topics/doors/model/exact.h"
#include "topics/doors/model/simulation.h"
#include "topics/doors/view/games/game_scene.h"
#include "topics/doors/view/set/pictures.h"

namespace monty {
namespace {

class BeTheHost : public Scene {
 public:
  explicit BeTheHost(const Recipe& recipe) : Scene(recipe), deals_(rules_, read_seed(recipe.settings)) {
    deal();
    play_recorded_moves();
  }

  /// A door's number, or `again`. A number after a finished game is for the next game.
  Change apply(const Move& move) override {
    if (move == "again" && opened_) {
      deal();
    } else if (move == "1" || move == "2" || move == "3") {
      open(move.text()[0] - '1');
    } else {
      throw InputError(tr("{text} is not a move now; name the door to open: 1, 2 or 3", quote(move.text())));
    }
    record_move(moves_, move.text());
    return {};
  }

  std::vector<Action> actions(const View& /*view*/) const override {
    return {{tr("Open Door {door}", 1), "1", "1", !opened_},
            {tr("Open Door {door}", 2), "2", "2", !opened_},
            {tr("Open Door {door}", 3), "3", "3", !opened_},
            {tr("Next contestant"), "again", "space,return", opened_.has_value()}};
  }

  Heading heading(const View& /*view*/) const override {
    const std::string rule = tr("You see behind the doors. Open a goat, and never the contestant's door.");
    if (!opened_)
      return {tr("You are the host. The contestant picks Door {door}. Which do you open?", game_.pick + 1), rule};
    if (had_choice()) return {tr("You had a choice, because they picked the car. Switching loses."), rule};
    return {tr("You had no choice: you had to leave the car shut. Switching wins."), rule};
  }

  std::string caption() const override {
    return fmt::format("{} · {} · {}", doors::describe(rules_),
                       trn("{count} game hosted", "{count} games hosted", forced_.games), seed_note());
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    const Rect score = area.cut_bottom(is_low(canvas) ? 0 : 46, is_low(canvas) ? 0 : 8);
    Rect row = cut_button_row(canvas, area, view);
    draw_data(canvas, is_low(canvas) ? row.cut_left(row.width * 0.48, 10) : score.limited(560, 46), view);
    const Set set = draw_theatre(canvas, area, !view.bare);
    draw_show(canvas, set, looks(theme), pictures_in(view), act());
    if (view.is_figure) return;
    if (!opened_) {
      label(canvas, picking_hint(canvas, rules_.doors), row, {17, theme.ink, Weight::bold, Align::centre});
      return;
    }
    canvas.offer(set.wall, "again", tr("Shut the door for the next contestant"));
    std::vector<Button> onward{{tr("Next contestant"), "again", theme.accent}};
    if (forced_.games >= 5) {
      onward.push_back(onward_button(view, is_compact(canvas) ? tr("Mystery host  →") : tr("Guess a mystery host  →"),
                                     "doors-mystery", false));
    }
    buttons(canvas, onward, row);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    draw_doors(canvas, area, looks(canvas.theme()), pictures_in(view));
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    draw_readout(canvas, area,
                 {.name = tr("Games in which you had no choice"),
                  .detail = out_of(forced_),
                  .colour = canvas.theme().switching,
                  .tally = forced_,
                  .exact = view.revealed ? std::optional(exact_) : std::nullopt});
  }

  Table chart_data(const View& view) const override {
    return {{"no choice", "games", "rate", "exact"},
            {std::to_string(forced_.wins), std::to_string(forced_.games), cell(forced_.rate()),
             view.revealed ? cell(exact_.value()) : ""}};
  }

  Recipe recipe() const override { return with_moves(moves_); }

  std::vector<Shot> film(const View& /*view*/) override {
    constexpr std::size_t most_filmed = 5;
    auto moves = std::exchange(moves_, {});
    forced_ = {};
    deal();
    if (moves.empty()) moves.push_back(std::to_string(game_.opened.front() + 1));
    std::vector<Shot> shots;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (i + most_filmed < moves.size()) {
        apply(moves[i]);
        continue;
      }
      if (moves[i] != "again") shots.push_back({i == 0 ? "" : "again", 1.5});
      shots.push_back({moves[i], 2});
    }
    return shots;
  }

 private:
  bool had_choice() const { return game_.has_car(game_.pick); }

  std::vector<DoorLook> looks(const Theme& theme) const {
    auto all = shut_doors(rules_.doors, game_);
    for (int door = 0; door < rules_.doors; ++door) {
      DoorLook& look = all[door];
      look.see_through = true;
      look.move = opened_ ? "" : std::to_string(door + 1);
      look.open = door == opened_ ? eased(progress(), host_opens_at, 1) : 0;
      look.tag = door == game_.pick ? tr("their pick") : opened_ && door != opened_ ? tr("left shut") : "";
      look.colour = door == game_.pick ? theme.staying : theme.switching;
    }
    return all;
  }

  Act act() const {
    if (!opened_) return {};
    return {.to_door = opened_,
            .walked = eased(progress(), 0, host_opens_at),
            .from = Gesture::rest,
            .to = had_choice() ? Gesture::offer : Gesture::shrug,
            .changed = eased(progress(), host_opens_at - 0.1, 0.7),
            .lit = opened_,
            .light = eased(progress(), 0.2, 0.6)};
  }

  void deal() {
    game_ = deals_.game(forced_.games);
    opened_.reset();
    animate(0);
  }

  void open(int door) {
    const doors::Game game = deals_.game(forced_.games);
    if (door == game.pick) throw InputError(tr("Door {door} is the contestant's own; open another", door + 1));
    if (game.has_car(door)) throw InputError(tr("Door {door} would show the car; open a goat", door + 1));
    game_ = game;
    opened_ = door;
    forced_.add(!had_choice());
    animate(1.2);
    cue(Cue::door, host_opens_at);
  }

  const doors::Rules rules_;
  const Fraction exact_ = doors::exact_rates(rules_, doors::Strategy::switch_door).overall;
  doors::Replay deals_;
  doors::Game game_;
  std::optional<int> opened_;
  Tally forced_;
  std::vector<std::string> moves_;
};

}  // namespace

SceneKind doors_host_scene() {
  return {.name = "doors-host",
          .label = translatable("Be the host"),
          .secret = "doors",
          .state = {&setting::play},
          .make = construct<BeTheHost>,
          .shows_own_art = true};
}

}  // namespace monty
