// Simulate: thousands of games, acted out, then as a wall, with bars and a chart of where the rates settle.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "activities/simulate/convergence_chart.h"
#include "activities/simulate/run_scene.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/readout.h"
#include "stage/stage.h"
#include "topics/doors/model/exact.h"
#include "topics/doors/model/model.h"
#include "topics/doors/model/simulation.h"
#include "topics/doors/view/ballot.h"
#include "topics/doors/view/game_wall.h"
#include "topics/doors/view/questions.h"
#include "topics/doors/view/rulebook.h"
#include "topics/doors/view/set/pictures.h"
#include "topics/doors/view/set/small_game.h"

namespace monty {
namespace {

using doors::Strategy;

/// In the order of `Strategy`.
constexpr std::array strategy_titles{translatable("Always switch"), translatable("Never switch"),
                                     translatable("Switch at random")};

class DoorsSimulate : public RunScene {
 public:
  explicit DoorsSimulate(const Recipe& recipe)
      : RunScene(recipe, doors::experiment(), {.slowest = 0.45, .has_close_up = true}),
        rules_(doors::read_rules(recipe.settings)),
        strategies_(doors::read_strategies(recipe.settings)),
        replay_(rules_, read_seed(recipe.settings)),
        right_vote_(right_vote_for_all_offers(recipe.settings)) {
    const Fraction offer = doors::chance_of_offer(rules_);
    counts_offers_ = offer > 0 && offer < 1;
    for (const Strategy strategy : strategies_) exact_[strategy] = doors::exact_rates(rules_, strategy);
  }

  Heading heading(const View& view) const override {
    const std::string rule = rule_line(rules_);
    if (done() == 0 && !is_running())
      return {trn("Switch or stay: which wins more in {count} game?",
                  "Switch or stay: which wins more in {count} games?", total()),
              rule};
    if (is_close_up()) return {tell_acted_game(shown_game(), shown_index() + 1, shown_moment(view)), rule};
    const std::uint64_t games = tally(now(), strategies_[0]).games;
    if (games == 0) return {trn("No offer yet, in {count} game", "No offer yet, in {count} games", done()), rule};
    const std::string played = counts_offers_ ? trn("{count} game with an offer", "{count} games with an offer", games)
                                              : counted(games, doors::game_noun);
    if (!view.revealed) return {tell_results(played), rule};
    std::vector<std::string> chances;
    // The map has the strategies in the order in which the sentence names them.
    chances.reserve(exact_.size());
    for (const auto& [strategy, rates] : exact_) chances.push_back(chance_text(exact(strategy)));
    return {trn("{finding}. The exact chance is {chances}.", "{finding}. The exact chances are {chances}.",
                chances.size(), tell_results(played), and_list(chances)),
            rule};
  }

  std::string caption() const override {
    return fmt::format("{} · {} · {}", doors::describe(rules_), counted(done(), doors::game_noun), seed_note());
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    Rect row = cut_button_row(canvas, area, view);
    if (has_votes(view)) {
      const bool has_own_line = view.is_figure || is_compact(canvas);
      // One line, where `cut_votes` would give an upright phone two and leave no room for the chart.
      const Rect line =
          has_own_line ? area.cut_bottom(is_low(canvas) ? 20 : 26, 4) : row.cut_left(row.width * 0.62, 10);
      draw_votes(canvas, line, view, doors_ballot(), right_vote_);
    }
    if (!view.is_figure)
      buttons(canvas, next_buttons(view, onward_button(view, tr("Why? See the reason  →"), reason_)), row);
    draw_picture(canvas, cut_first_part(canvas, area, is_low(canvas) ? 0.32 : 0.42, is_close_up() ? 0.42 : 0.26), view);
    draw_data(canvas, area, view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    if (is_close_up())
      return draw_acted_game(canvas, area, rules_.doors, shown_game(), shown_moment(view), pictures_in(view));
    // With reduced motion a fast wall would only flicker, so it keeps to the first games until the run stops.
    draw_game_wall(canvas, area, rules_.doors, replay_, done(), view.calm && is_running(), pictures_in(view));
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    const int count = static_cast<int>(strategies_.size());
    Rect bars = is_low(canvas)
                    ? area.cut_left(area.width * 0.45, 10)
                    : area.cut_top(std::min(count * (is_narrow(canvas) ? 43.0 : 58.0), area.height * 0.7), 6);
    bars = bars.limited(bars.width, count * 58);
    for (int i = 0; i < count; ++i)
      draw_readout(canvas, bars.row(i, count, is_compact(canvas) ? 3 : 9),
                   readout(strategies_[i], view, is_compact(canvas)));
    if (area.height >= 96) draw_chart(canvas, area, chart(view, is_compact(canvas)));
  }

  Table chart_data(const View& view) const override {
    Table table{{"trials", "strategy", "wins", counts_offers_ ? "games with an offer" : "games", "estimate", "low",
                 "high", "exact"}};
    for (const Checkpoint& checkpoint : history()) {
      for (const Strategy strategy : strategies_) {
        const Tally counted = tally(checkpoint, strategy);
        const Interval interval = wilson_interval(counted);
        table.push_back({std::to_string(checkpoint.trials), doors::name(strategy), std::to_string(counted.wins),
                         std::to_string(counted.games), cell(counted.rate()),
                         counted.games > 0 ? cell(interval.low) : "", counted.games > 0 ? cell(interval.high) : "",
                         view.revealed ? cell(exact(strategy).value()) : ""});
      }
    }
    return table;
  }

 private:
  /// Where some games have no offer, the rates that answer "should I switch?" are out of those that have one.
  Tally tally(const Checkpoint& checkpoint, Strategy strategy) const {
    const doors::Rates rates = doors::rates(checkpoint, strategy);
    return counts_offers_ ? rates.given_offer : rates.overall;
  }
  Fraction exact(Strategy strategy) const {
    return counts_offers_ ? *exact_.at(strategy).given_offer : exact_.at(strategy).overall;
  }
  int decimals() const { return share_decimals(done()); }

  /// `games` is a counted phrase: "100 games".
  std::string tell_results(const std::string& games) const {
    const auto share_won = [&](Strategy strategy) {
      return exact_.contains(strategy) ? std::optional(percent(tally(now(), strategy), decimals())) : std::nullopt;
    };
    const auto switching = share_won(Strategy::switch_door);
    const auto staying = share_won(Strategy::stay);
    const auto random = share_won(Strategy::random);
    if (switching && staying && random) {
      return tr("In {games}, switching won {switching}, staying {staying} and choosing at random {random}", games,
                *switching, *staying, *random);
    }
    if (switching && staying)
      return tr("In {games}, switching won {switching} and staying {staying}", games, *switching, *staying);
    if (switching && random)
      return tr("In {games}, switching won {switching} and choosing at random {random}", games, *switching, *random);
    if (staying && random)
      return tr("In {games}, staying won {staying} and choosing at random {random}", games, *staying, *random);
    if (switching) return tr("In {games}, switching won {share}", games, *switching);
    if (staying) return tr("In {games}, staying won {share}", games, *staying);
    return tr("In {games}, choosing at random won {share}", games, random.value());
  }

  std::uint64_t shown_index() const { return acted() > 0 || done() == 0 ? done() : done() - 1; }
  /// With reduced motion a game is shown at its end as soon as it starts.
  double shown_moment(const View& view) const {
    if (acted() > 0) return view.calm ? 1 : acted();
    return done() == 0 ? 0 : 1;
  }
  doors::Game shown_game() const { return replay_.game(shown_index()); }

  std::string tell_both_rates(Strategy strategy) const {
    const auto [overall, offered] = doors::rates(now(), strategy);
    if (offered.games == 0) return tr("no games yet with an offer · {share} of all games", percent(overall, 1));
    return trn("{wins} of {count} game with an offer · {share} of all games",
               "{wins} of {count} games with an offer · {share} of all games", offered.games,
               with_separators(offered.wins), percent(overall, 1));
  }

  Readout readout(Strategy strategy, const View& view, bool is_brief) const {
    const Tally won = tally(now(), strategy);
    const bool tells_both = counts_offers_ && done() > 0 && !is_brief;
    return {.name = translated(strategy_titles[static_cast<std::size_t>(strategy)]),
            .detail = tells_both ? tell_both_rates(strategy) : out_of(won),
            .colour = colour_of(strategy, *view.theme),
            .tally = won,
            .exact = view.revealed ? std::optional(exact(strategy)) : std::nullopt,
            .decimals = decimals()};
  }

  Chart chart(const View& view, bool is_brief) const {
    std::vector<Track> tracks;
    for (const Strategy strategy : strategies_) {
      const auto wins = [this, strategy](const Checkpoint& checkpoint) {
        return share("", "", {tally(checkpoint, strategy)});
      };
      tracks.push_back({tag_of(strategy), colour_of(strategy, *view.theme), wins});
      const std::string chance = chance_text(exact(strategy));
      if (view.revealed)
        tracks.back().exact.emplace(exact(strategy).value(), is_brief ? chance : tr("exact {chance}", chance));
    }
    Chart chart =
        convergence_chart(tracks, history(), trials_axis(view, tr("games played")), doors::game_noun, *view.theme);
    chart.y.title = is_brief         ? tr("Wins as games mount, 95% band")
                    : counts_offers_ ? tr("Wins out of games with an offer, with 95% band")
                                     : tr("Wins out of all games, with 95% band");
    return chart;
  }

  doors::Rules rules_;
  std::vector<Strategy> strategies_;
  mutable doors::Replay replay_;
  std::optional<int> right_vote_;
  /// The three cases are those of the classic game alone.
  std::string_view reason_ = doors_rulebook().essence(settings()) == Settings{} ? "doors-cases" : "doors-explain";
  bool counts_offers_ = false;
  std::map<Strategy, doors::ExactRates> exact_;
};

}  // namespace

SceneKind doors_simulate_scene() {
  return simulating(doors::experiment(), {.name = "doors-simulate",
                                          .label = translatable("Simulate"),
                                          .rulebook = &doors_rulebook(),
                                          .state = {&setting::close_up},
                                          .make = construct<DoorsSimulate>,
                                          .ballot = &doors_ballot(),
                                          .shows_own_art = true,
                                          .questions = &doors_questions});
}

}  // namespace monty
