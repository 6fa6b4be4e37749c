// Play: you are the contestant, and a scoreboard keeps your wins by strategy.
#include "core/messages.h"
#include "core/text.h"
#include "stage/readout.h"
#include "topics/doors/model/exact.h"
#include "topics/doors/table.h"
#include "topics/doors/view/games/game_scene.h"
#include "topics/doors/view/rulebook.h"
#include "topics/doors/view/set/pictures.h"
#include "topics/doors/view/set/small_game.h"

namespace monty {
namespace {

using doors::Strategy;
using Phase = doors::Session::Phase;

class DoorsPlay : public GameScene {
 public:
  explicit DoorsPlay(const Recipe& recipe) : DoorsPlay(recipe, doors::read_rules(recipe.settings)) {}

  std::string caption() const override {
    const auto games = games_played(session().score());
    doors::Rules rules = session().rules();
    rules.pick.reset();  // Here the player picks
    const bool is_staged = settings().has(doors::setting::car) || settings().has(doors::setting::host_opens);
    std::vector<std::string> parts{doors::describe(rules), trn("{count} game played", "{count} games played", games),
                                   seed_note()};
    // Translators: the game was fixed in advance.
    if (is_staged) parts.push_back(tr("staged"));
    return join(parts, " · ");
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Phase phase = session().phase();
    const double foot = area.bottom();
    // On a phone's side the score has no strip of its own, and goes either side of the buttons.
    const Rect score = area.cut_bottom(is_low(canvas) ? 0 : 46 + note_height(), is_low(canvas) ? 0 : 8);
    Rect row = cut_button_row(canvas, area, view);
    const Set set = draw_theatre(canvas, area, !view.bare);
    const bool is_first = phase == Phase::picking && games_played(session().score()) == 0 && !is_typing();
    if (is_first) {
      draw_goal(canvas, {area.x, area.bottom() + 4, area.width, foot - area.bottom() - 2}, view);
      row = {};
    } else if (phase == Phase::choosing && !view.is_figure) {
      // The choice gets the whole strip. A score there would put "switched" under the button that stays.
      row = Rect{row.x, row.y, row.width, foot - row.y}.limited(row.width, 58);
    } else if (!is_low(canvas)) {
      draw_data(canvas, score.limited(720, score.height), view);
    } else if (!is_typing()) {
      draw_readout(canvas, row.cut_left(row.width * 0.27, 8), readout(Strategy::switch_door, canvas, view));
      draw_readout(canvas, row.cut_right(row.width * 0.37, 8), readout(Strategy::stay, canvas, view));
    }
    const Button onward =
        onward_button(view, is_compact(canvas) ? tr("Try thousands  →") : tr("Does switching help? Try thousands  →"),
                      "doors-simulate", false);
    draw_game(canvas, set, row, view, {onward}, picking_hint(canvas, session().rules().doors));
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    const auto& score = session().score();
    if (note_height() > 0) {
      const std::string note = session().rules().host == doors::Host::ignorant
                                   ? trn("{count} void game besides", "{count} void games besides", score.spoiled)
                                   : tr("Wins with no offer: {tally}", out_of(score.no_offer));
      label(canvas, note, area.cut_bottom(note_height()), {13.5, theme.muted, Weight::regular, Align::centre});
    }
    const bool is_stacked = area.height > 150;
    for (const int index : {0, 1}) {
      draw_readout(canvas,
                   is_stacked ? area.limited(640, 260).row(index, 2, 20) : area.column(index, 2, area.width * 0.04),
                   readout(static_cast<Strategy>(index), canvas, view));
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

  Readout readout(Strategy strategy, const Canvas& canvas, const View& view) const {
    constexpr std::array<std::array<std::string_view, 2>, 2> names{
        {{translatable("When you switched"), translatable("Switching")},
         {translatable("When you stayed"), translatable("Staying")}}};
    const int index = static_cast<int>(strategy);
    const Tally tally = tally_of(strategy);
    return {.name = translated(names[index][is_compact(canvas) ? 1 : 0]),
            .detail = tally.games == 0 ? out_of(tally)
                                       : trn("won {wins} of {count} game", "won {wins} of {count} games", tally.games,
                                             with_separators(tally.wins)),
            .colour = colour_of(strategy, canvas.theme()),
            .tally = tally,
            .exact = view.revealed ? exact_[index] : std::nullopt};
  }

  /// Before the first pick: the prize, and how to win it.
  void draw_goal(Canvas& canvas, Rect area, const View& view) const {
    const doors::Rules& rules = session().rules();
    const Theme& theme = canvas.theme();
    area = area.limited(is_low(canvas) ? 440 : 560, area.height);
    canvas.fit(pictures_in(view).car, area.cut_left(area.height * 1.2, 14).inset(0, 1));
    area = area.limited(area.width, is_narrow(canvas) ? 84 : 62);
    const std::string goal = trn("One door hides this car. The rest hide goats.",
                                 "{count} doors hide a car like this. The rest hide goats.", rules.cars);
    if (!view.is_figure) {
      label(canvas, is_compact(canvas) ? tr("Choose a door to win it.") : tr("Click a door to win it."),
            area.cut_bottom(area.height * (is_narrow(canvas) ? 0.34 : 0.46)), {21, theme.accent, Weight::bold});
    }
    paragraph(canvas, goal, area, {20, theme.ink, Weight::bold});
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
          .label = translatable("Play"),
          .secret = "doors",
          .rulebook = &doors_rulebook(),
          .state = {&setting::play, &doors::setting::car, &doors::setting::host_opens},
          .make = construct<DoorsPlay>,
          .shows_own_art = true};
}

}  // namespace monty
