// Play: you are the contestant, and a scoreboard keeps your wins by strategy.
#include <fmt/core.h>

#include "core/text.h"
#include "experiments/doors/exact.h"
#include "scenes/doors/game_scene.h"
#include "scenes/doors/picture_options.h"
#include "scenes/doors/rulebook.h"
#include "scenes/doors/small_game.h"
#include "scenes/readout.h"

namespace monty {
namespace {

using doors::Strategy;

class DoorsPlay : public GameScene {
 public:
  explicit DoorsPlay(const Recipe& recipe) : DoorsPlay(recipe, doors::read_rules(recipe.settings)) {}

  std::string caption() const override {
    const auto& score = session().score();
    const auto games = score.switched.games + score.stayed.games + score.no_offer.games + score.spoiled;
    doors::Rules rules = session().rules();
    rules.pick.reset();  // Here the player picks
    const bool is_staged = settings().has(doors::setting::car) || settings().has(doors::setting::host_opens);
    return fmt::format("{} · {} played · {}{}", doors::describe(rules), counted(games, "game"), seed_note(),
                       is_staged ? " · staged" : "");
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    draw_data(canvas, area.cut_bottom(46 + note_height(), 12).limited(720, area.height), view);
    draw_game(canvas, area, view,
              {onward_button(view, "Does switching help? Try thousands  →", "doors-simulate", false)});
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    const auto& score = session().score();
    if (note_height() > 0) {
      const std::string note = session().rules().host == doors::Host::ignorant
                                   ? counted(score.spoiled, "void game") + " besides"
                                   : "Wins with no offer: " + out_of(score.no_offer);
      label(canvas, note, area.cut_bottom(note_height()), {13, theme.muted, Weight::regular, Align::centre});
    }
    const bool is_stacked = area.height > 150;
    for (const int index : {0, 1}) {
      const auto strategy = static_cast<Strategy>(index);
      const Tally tally = tally_of(strategy);
      draw_readout(canvas, is_stacked ? area.limited(640, 260).row(index, 2, 20) : area.column(index, 2, 28),
                   {.name = index == 0 ? "When you switched" : "When you stayed",
                    .detail = (tally.games > 0 ? "won " : "") + out_of(tally),
                    .colour = colour_of(strategy, theme),
                    .share = tally.rate(),
                    .exact = view.revealed ? exact_[index] : std::nullopt});
    }
  }

  Table chart_data(const View& view) const override {
    Table table{{"strategy", "wins", "games", "rate", "exact"}};
    for (const Strategy strategy : {Strategy::switch_door, Strategy::stay}) {
      const Tally tally = tally_of(strategy);
      const auto& exact = exact_[static_cast<int>(strategy)];
      table.push_back({doors::name(strategy), std::to_string(tally.wins), std::to_string(tally.games),
                       cell(tally.rate()), view.revealed && exact ? cell(exact->value()) : ""});
    }
    return table;
  }

  std::optional<PlayedRow> played_row() const override {
    const doors::Score& score = session().score();
    if (score.switched.games + score.stayed.games == 0) return {};
    return PlayedRow{&doors_table(), {"", {score.switched, score.stayed}}};
  }

 private:
  DoorsPlay(const Recipe& recipe, const doors::Rules& rules)
      : GameScene(recipe, rules, doors::read_staging(recipe.settings, rules)),
        always_offers_(doors::chance_of_offer(rules) == 1) {
    // With priors, the chances depend on which doors the player chooses to pick.
    for (const int index : {0, 1}) {
      if (rules.priors.empty()) exact_[index] = doors::exact_rates(rules, static_cast<Strategy>(index)).given_offer;
    }
    play_recorded_moves();
  }

  Tally tally_of(Strategy strategy) const {
    return strategy == Strategy::stay ? session().score().stayed : session().score().switched;
  }
  double note_height() const { return always_offers_ ? 0 : 20; }

  bool always_offers_;
  std::array<std::optional<Fraction>, 2> exact_;
};

}  // namespace

SceneKind doors_play_scene() {
  return {.name = "doors-play",
          .topic = "Doors",
          .label = "Play",
          .secret = "doors",
          .rulebook = &doors_rulebook(),
          .state = {&setting::play, &doors::setting::car, &doors::setting::host_opens},
          .make = construct<DoorsPlay>,
          .picture_options = door_picture_options};
}

}  // namespace monty
