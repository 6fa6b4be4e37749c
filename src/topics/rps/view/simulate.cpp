// Any two players against each other, with the lead drawn against the band that luck alone would give.
#include <fmt/core.h>

#include "activities/simulate/run_scene.h"
#include "core/messages.h"
#include "core/text.h"
#include "draw/charts/chart.h"
#include "stage/readout.h"
#include "stage/stage.h"
#include "topics/rps/model/model.h"
#include "topics/rps/view/move_view.h"
#include "topics/rps/view/score_view.h"

namespace monty {
namespace {

/// In the order of `PlayerKind`.
constexpr std::array ways_to_play{translatable("{player} plays every move with the same chance."),
                                  translatable("{player} always plays rock, or else the first move."),
                                  translatable("{player} goes through the moves in order."),
                                  translatable("{player} plays the other side's last move."),
                                  translatable("{player} counters the other side's favourite move."),
                                  translatable("{player} counters what usually follows the other side's last move."),
                                  translatable("{player} looks for habits, and trusts what has worked lately.")};

class RpsSimulate : public RunScene {
 public:
  explicit RpsSimulate(const Recipe& recipe)
      : RunScene(recipe, rps::experiment(), {.slowest = 1}),
        moves_(rps::read_moves(recipe.settings)),
        players_(rps::read_players(recipe.settings)),
        match_(players_, moves_, read_seed(recipe.settings)) {}

  Heading heading(const View& /*view*/) const override {
    const auto way_of = [&](int side) {
      return translated(ways_to_play[static_cast<std::size_t>(players_[side])], player(side));
    };
    const std::string rule = sentences({way_of(0), way_of(1)});
    if (done() == 0) return {tr("{first} against {second}: skill, or luck?", player(0), player(1)), rule};
    const std::int64_t lead = rps::score(now()).net();
    const std::string throws = counted(done(), model().noun());
    if (lead == 0) return {tr("After {throws} they are level", throws), rule};
    const std::string leader = player(lead > 0 ? 0 : 1);
    const std::string margin = with_separators(std::abs(lead));
    const bool is_luck = static_cast<double>(std::abs(lead)) <= rps::reach_of_luck(done(), moves_.size());
    return {is_luck ? tr("After {throws}, {player} leads by {margin}: luck could do that", throws, leader, margin)
                    : tr("After {throws}, {player} leads by {margin}: more than luck", throws, leader, margin),
            rule};
  }

  std::string caption() const override {
    return fmt::format("{} · {} · {} · {}",
                       tr("{first} against {second}", rps::title(players_[0]), rps::title(players_[1])),
                       describe(moves_), counted(done(), model().noun()), seed_note());
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    if (!view.is_figure) {
      View known = view;
      known.revealed = true;  // There is no exact answer here to offer
      buttons(canvas, next_buttons(known), cut_button_row(canvas, area, view));
    }
    draw_picture(canvas, cut_first_part(canvas, area, 0.38, 0.44), view);
    draw_data(canvas, area, view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& /*view*/) const override {
    const Theme& theme = canvas.theme();
    area = area.limited(520, area.height);
    draw_score(canvas, area.cut_top(is_compact(canvas) ? 58 : 76, is_compact(canvas) ? 4 : 14), rps::score(now()),
               {player(0), player(1)});
    const int columns = area.width > 3 * area.height ? 8 : 6;
    const int most_shown = columns * std::clamp(static_cast<int>(area.height / 76), 1, 4);
    const std::size_t shown = std::min<std::uint64_t>(done(), most_shown);
    while (opening_.size() < shown) opening_.push_back(match_.next());
    label(canvas,
          shown > 0 ? trn("The first throw; {player} is on top", "The first {count} throws; {player} is on top", shown,
                          player(0))
                    : "",
          area.cut_bottom(16, 4), {13.5, theme.muted, Weight::regular, Align::centre});
    const Grid grid{area, columns, most_shown / columns};
    for (int index = 0; index < most_shown; ++index) {
      const Rect tile = grid.cell(index).inset(2, 3);
      if (index >= static_cast<int>(shown)) {
        canvas.fill(tile, faded(theme.faint, 0.6), 6);
        continue;
      }
      const rps::Throw& thrown = opening_[index];
      canvas.fill(tile, theme.faint, 6);
      for (const int side : {0, 1}) {
        const Rect half = tile.row(side, 2);
        const bool has_won = thrown.result == (side == 0 ? rps::Result::win : rps::Result::loss);
        if (has_won) canvas.fill(half, mixed(theme.ground, colour_of(thrown.result, theme), 0.55), 6);
        draw_move(canvas, half.inset(3), moves_, side == 0 ? thrown.first : thrown.second);
      }
    }
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override { draw_chart(canvas, area, chart(view)); }

  Table chart_data(const View& /*view*/) const override {
    Table table{{"trials", "wins", "ties", "losses", "lead", "reach of luck"}};
    for (const Checkpoint& checkpoint : history()) {
      const rps::Score score = rps::score(checkpoint);
      table.push_back({std::to_string(checkpoint.trials), std::to_string(score.wins), std::to_string(score.ties),
                       std::to_string(score.losses), std::to_string(score.net()),
                       cell(rps::reach_of_luck(checkpoint.trials, moves_.size()))});
    }
    return table;
  }

 private:
  /// Two players of one kind are numbered.
  std::string player(int side) const {
    const std::string title = rps::title(players_[side]);
    return players_[0] == players_[1] ? fmt::format("{} {}", title, side + 1) : title;
  }

  Chart chart(const View& view) const {
    // The axis grows with the match, so that its first throws are not lost in a corner.
    Axis x = trials_axis(view, translated(model().noun().many));
    x = {0, std::min(x.high, std::max(20.0, static_cast<double>(done()) * 1.25)), Axis::Scale::linear, x.unit, x.title};
    Series luck{tr("luck alone"), view.theme->muted, Series::Look::band};
    constexpr int pieces = 60;
    for (int piece = 0; piece <= pieces; ++piece) {
      const double throws = std::round(x.high * piece * piece / (pieces * pieces));
      const double reach = rps::reach_of_luck(static_cast<std::uint64_t>(throws), moves_.size());
      luck.samples.push_back({throws, 0, -reach, reach});
    }
    Series lead{trc("in a match", "lead"), view.theme->accent, Series::Look::line, {{0, 0}}};
    Axis y{luck.samples.back().low * 1.5, luck.samples.back().high * 1.5};
    y.title = tr("{player}'s lead; 95% of luck stays in the grey", player(0));
    for (const Checkpoint& checkpoint : history()) {
      const auto net = static_cast<double>(rps::score(checkpoint).net());
      lead.samples.push_back({static_cast<double>(checkpoint.trials), net});
      y.low = std::min(y.low, net * 1.06);
      y.high = std::max(y.high, net * 1.06);
    }
    return {.x = x,
            .y = y,
            .series = {lead, luck},
            .tell_x =
                [](double throws) {
                  return trn("After {count} throw", "After {count} throws", static_cast<std::uint64_t>(throws));
                },
            .tell_sample =
                [](const Series& series, const Sample& sample) {
                  return series.look == Series::Look::band ? tr("luck alone: within ±{reach:.0f}", sample.high)
                                                           : tr("lead {lead:+.0f}", sample.y);
                }};
  }

  rps::Moves moves_;
  rps::Pairing players_;
  mutable rps::Match match_;
  mutable std::vector<rps::Throw> opening_;
};

}  // namespace

SceneKind rps_simulate_scene() {
  return simulating(rps::experiment(),
                    {.name = "rps-simulate", .label = translatable("Simulate"), .make = construct<RpsSimulate>});
}

}  // namespace monty
