// The stage of ruin: a fan of fortunes between two walls.
#include "activities/staged/stage.h"

#include <array>

#include "activities/simulate/share_chart.h"
#include "activities/staged/dial.h"
#include "activities/staged/subject.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/cue.h"
#include "stage/readout.h"
#include "stage/stage.h"
#include "topics/ruin/view/stairs.h"

namespace monty::staged {
namespace ruin {
namespace {

constexpr std::array<Dial, 1> dials{{{"WIN", translatable("She wins a bet"), 0.4, 0.6, 0.01}}};

class RuinStage : public Stage {
 public:
  using Stage::Stage;

  Heading question() const override {
    return {trn("She starts with {count} coin. How likely is she to reach {goal} before she is ruined?",
                "She starts with {count} coins. How likely is she to reach {goal} before she is ruined?", game_.start,
                game_.goal),
            rule()};
  }

  std::optional<int> right_answer(const python::Solution& exact) const override {
    const Fraction chance = *chance_of_true(exact);
    return chance < Fraction(1, 2) ? 0 : chance > Fraction(1, 2) ? 2 : 1;
  }

  Heading heading(const Moment& moment) const override {
    const Tally tally = moment.truths();
    const std::string so_far = trn("She reached {goal} in {wins} of {count} game: {share}",
                                   "She reached {goal} in {wins} of {count} games: {share}", tally.games, game_.goal,
                                   with_separators(tally.wins), percent(tally, 1));
    if (moment.is_answered()) return {answer(*moment.exact), so_far};
    if (!moment.is_close_up) return {so_far, rule()};
    const Trial& trial = *moment.trial();
    const std::string number = with_separators(trial.index + 1);
    if (trial.draws_made == 0) {
      return {game_.start == 0 ? tr("Game {number}: she has no coin to bet", number)
                               : tr("Game {number}: she is at her goal already", number),
              rule()};
    }
    if (moment.progress() < last_bet) return {tr("Game {number}: she bets until she meets a wall", number), rule()};

    return {trial.outcome.whole == 1
                ? trn("Game {number}: she reaches her goal after {count} bet",
                      "Game {number}: she reaches her goal after {count} bets", trial.draws_made, number)
                : trn("Game {number}: she is ruined after {count} bet",
                      "Game {number}: she is ruined after {count} bets", trial.draws_made, number),
            trial.draws_made > trial.draws.size()
                ? trn("Only the first bet is drawn", "Only the first {count} bets are drawn", trial.draws.size())
                : rule()};
  }

  void draw(Canvas& canvas, Rect area, const Moment& moment) const override {
    draw_set(canvas, cut_first_part(canvas, area, 0.62, 0.62), moment);
    if (!moment.view.is_figure && !is_compact(canvas))
      draw_dial(canvas, area.cut_bottom(fingertip, 6), dials[0], setup(), canvas.theme().ink);
    draw_data(canvas, area, moment);
  }

  void draw_set(Canvas& canvas, Rect area, const Moment& moment) const override {
    draw_fortunes(canvas, area, game_, moment);
  }

  void draw_data(Canvas& canvas, Rect area, const Moment& moment) const override {
    draw_share(canvas, area, moment,
               {.name = translatable("Goal reached"),
                .noun = translatable_plural("{count} game", "{count} games"),
                .axis = translatable("games")});
  }

  std::vector<std::pair<Cue, double>> cues(const Trial& trial) const override {
    return {{trial.outcome.whole == 1 ? Cue::chime : Cue::door, last_bet}};
  }

  Heading step_heading(const Step& step) const override {
    const bool is_fair = game_.win == 0.5;
    if (step.number == 1) {
      return {tr("With no coins her chance is 0%, and with {goal} it is 100%", game_.goal),
              is_fair ? tr("Anywhere between, it is halfway between her chances one coin down and one coin up.")
                      : tr("Anywhere between, it is a weighted mean of her chances one coin down and one coin up.")};
    }
    if (step.number == 3)
      return {answer(step.exact), is_fair ? tr("In a fair game it is her start over her goal.") : rule()};
    if (is_fair) {
      return {tr("So the chances climb like stairs, in equal steps"),
              trn("It takes {count} step to climb from 0% to 100%.", "It takes {count} steps to climb from 0% to 100%.",
                  game_.goal)};
    }
    if (game_.win == 0 || game_.win == 1) return {tr("Every bet goes the same way, so there is only one step"), rule()};
    return {tr("So each step up is {ratio:.3g} times as high as the one before", (1 - game_.win) / game_.win),
            tr("That is her chance of losing a bet over her chance of winning it.")};
  }

  void draw_step(Canvas& canvas, Rect area, const Step& step) const override {
    draw_stairs(canvas, area.limited(area.height * 3.2, area.height), game_, step);
  }

  Table step_data(const Step& /*step*/) const override {
    Table table{{"coins", "chance"}};
    for (int coins = 0; coins <= game_.goal; ++coins)
      table.push_back({std::to_string(coins), cell(chance_from(game_, coins))});
    return table;
  }

  bool apply(const Move& move, Settings& settings) const override {
    return drag(move, game_, settings) || turn_dial(move, dials, "ruin", setup(), settings);
  }

 private:
  std::string rule() const {
    return game_.win == 0.5 ? tr("She bets one coin at a time, and is as likely to win as to lose")
                            : tr("She bets one coin at a time, and wins each bet with a chance of {chance}",
                                 precise_percent(game_.win));
  }

  std::string answer(const python::Solution& exact) const {
    return trn("From {count} coin, her chance of reaching {goal} is {chance}",
               "From {count} coins, her chance of reaching {goal} is {chance}", game_.start, game_.goal,
               chance_text(*chance_of_true(exact)));
  }

  Game game_{setup().whole("START"), setup().whole("GOAL"), setup().real("WIN")};
};

}  // namespace
}  // namespace ruin

StageKind ruin_stage() { return {.steps = 3, .trial_seconds = 3.6, .make = construct_stage<ruin::RuinStage>}; }

}  // namespace monty::staged
