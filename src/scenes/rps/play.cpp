// Rock paper scissors against the computer, which says what it has noticed about you.
#include <fmt/core.h>

#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "draw/chart.h"
#include "draw/widgets.h"
#include "scenes/readout.h"
#include "scenes/rps/move_view.h"
#include "scenes/rps/score_view.h"
#include "scenes/scene.h"

namespace monty {
namespace {

class RpsPlay : public Scene {
 public:
  explicit RpsPlay(const Recipe& recipe)
      : Scene(recipe),
        moves_(rps::read_moves(recipe.settings)),
        opponent_(rps::read_opponent(recipe.settings)),
        duel_(new_duel()) {
    play_recorded_moves();
  }

  /// A move's key or name. The window puts `throw` before it, so that a move named "reset" is still a move.
  void apply(std::string_view text) override {
    const std::string_view typed = argument(text, "throw").value_or(text);
    const auto move = moves_.find(typed);
    if (!move) {
      std::vector<std::string> keys;
      for (const rps::Move each : moves_.menu()) keys.push_back(moves_.key(each));
      throw InputError(fmt::format("{} is not a move; use {}", quote(typed), listed(keys, "or")));
    }
    before_ = {duel_.score(), remark_};
    throws_.push_back(duel_.play(*move));
    remark_ = duel_.remark(moves_);
    animate(0.8);
  }

  std::vector<Action> actions(const View& /*view*/) const override {
    std::vector<Action> all;
    for (const rps::Move move : moves_.menu()) {
      const std::string& key = moves_.key(move);
      const std::string digit = all.size() < 9 ? std::to_string(all.size() + 1) : "";
      all.push_back({all.size() < 9 ? capitalised(moves_.name(move)) : "", throwing(move),
                     key.size() == 1 && !is_digits(key) ? join({key, digit}, ",") : digit});
    }
    return all;
  }

  Heading heading(const View& /*view*/) const override {
    const std::string rule =
        fmt::format("Your opponent, {}, {}.", rps::name(opponent_), lower(rps::describe(opponent_)));
    if (throws_.empty()) return {"Make your move. Can you be unpredictable?", rule};
    if (!is_shown()) return {"One, two, three…", rule};
    return {rps::tell_result(moves_, throws_.back().first, throws_.back().second), rule};
  }

  std::string caption() const override {
    return fmt::format("{} · against {} · {} · {}", describe(moves_), rps::name(opponent_),
                       counted(throws_.size(), "throw"), seed_note());
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    Rect side = area.cut_right(area.width * 0.32, 28);
    draw_ties(canvas, side.cut_bottom(side.height * 0.42, 8), view);
    side = side.limited(side.width, side.width + 18);
    label(canvas, "An arrow points at what it beats", side.cut_top(16, 2),
          {12.5, theme.muted, Weight::regular, Align::centre});
    draw_ring(canvas, side, moves_, is_shown() ? last() : std::nullopt);

    if (!view.is_figure) draw_menu(canvas, area.cut_bottom(moves_.size() > 9 ? 76 : 62, 10));
    draw_score(canvas, area.cut_bottom(std::min(72.0, area.height * 0.24), 6),
               is_shown() ? duel_.score() : before_.first, names_);
    const std::string& remark = is_shown() ? remark_ : before_.second;
    if (opponent_ == rps::PlayerKind::learner) {
      paragraph(canvas, remark.empty() ? "" : "“" + remark + "”", area.cut_bottom(40, 2),
                {17, theme.staying, Weight::bold, Align::centre});
    }
    draw_picture(canvas, area, view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& /*view*/) const override {
    draw_showdown(canvas, area, moves_, names_, last(), progress());
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    draw_ring(canvas, area.column(0, 2, 30), moves_, last());
    Rect side = area.column(1, 2, 30);
    draw_score(canvas, side.cut_top(80, 16), duel_.score(), names_);
    draw_ties(canvas, side, view);
  }

  Table chart_data(const View& /*view*/) const override {
    Table table{{"throw", "you", "computer", "result"}};
    for (const auto& [yours, computers, result] : throws_) {
      table.push_back({std::to_string(table.size()), text_cell(moves_.name(yours)), text_cell(moves_.name(computers)),
                       result == rps::Result::win   ? "win"
                       : result == rps::Result::tie ? "tie"
                                                    : "loss"});
    }
    return table;
  }

  Recipe recipe() const override { return with_moves(played()); }

  std::vector<Shot> film(const View& /*view*/) override {
    constexpr std::size_t most_filmed = 6;
    auto moves = played();
    if (moves.empty()) moves.push_back(moves_.key(moves_.menu().front()));
    duel_ = new_duel();
    throws_.clear();
    remark_.clear();
    std::vector<Shot> shots{{"", 1}};
    for (std::size_t i = 0; i < moves.size(); ++i)
      i + most_filmed < moves.size() ? apply(moves[i]) : shots.push_back({moves[i], 1.6});
    animate(0);
    return shots;
  }

 private:
  rps::Duel new_duel() const { return {opponent_, moves_, read_seed(settings())}; }
  std::string throwing(rps::Move move) const { return "throw " + moves_.key(move); }
  bool is_shown() const { return progress() >= showdown_moment; }
  std::optional<rps::Throw> last() const { return throws_.empty() ? std::nullopt : std::optional(throws_.back()); }

  std::vector<std::string> played() const {
    std::vector<std::string> keys;
    keys.reserve(throws_.size());
    for (const rps::Throw& each : throws_) keys.push_back(moves_.key(each.first));
    return keys;
  }

  void draw_menu(Canvas& canvas, Rect area) const {
    const Theme& theme = canvas.theme();
    const bool has_names = moves_.size() <= 9;
    const Grid grid = Grid::packing(moves_.size(), moves_.size() == 3 ? 2 : has_names ? 1.2 : 1, area);
    for (int slot = 0; slot < moves_.size(); ++slot) {
      const rps::Move move = moves_.menu()[slot];
      Rect face = grid.cell(slot).inset(has_names ? 4 : 1, 1);
      const bool hovered = canvas.offer(face, throwing(move));
      canvas.fill(face, hovered ? mixed(theme.panel, theme.accent, 0.15) : theme.panel, 9);
      canvas.box(face, 9, 1.5, hovered ? theme.accent : theme.line);
      face = face.inset(3);
      if (has_names)
        label(canvas, capitalised(moves_.name(move)), face.cut_bottom(16),
              {13, theme.ink, Weight::bold, Align::centre});
      draw_move(canvas, face, moves_, move);
      if (hovered && !has_names) canvas.tooltip = Tooltip{face.at(0, -2), {{moves_.name(move), theme.ink}}};
    }
  }

  /// Against random play one move in n ties, so the bars fall as 1/n.
  void draw_ties(Canvas& canvas, Rect area, const View& view) const {
    const Theme& theme = canvas.theme();
    const TextStyle quiet{12.5, theme.muted, Weight::regular, Align::centre};
    label(canvas, fmt::format("Chance of a tie: {}", view.revealed ? fmt::format("1/{}", moves_.size()) : "?"),
          area.cut_top(20), {16, theme.ink, Weight::bold, Align::centre});
    label(canvas, view.revealed ? "with n moves it falls as 1/n" : "And with more moves?", area.cut_top(16, 4), quiet);
    label(canvas, "number of moves", area.cut_bottom(14), quiet);
    const Rect ticks = area.cut_bottom(16, 2);
    if (!view.revealed && !view.is_figure) label(canvas, "Predict, then press Reveal", area, quiet);
    constexpr int bars = rps::most_moves / 2;
    for (int index = 0; index < bars; ++index) {
      const int count = 2 * index + 3;
      const bool is_ours = count == moves_.size();
      Rect column = area.column(index, bars, 3);
      if (view.revealed)
        canvas.fill(column.cut_bottom(area.height * 3 / count), is_ours ? theme.accent : theme.line, 2);
      if (area.width < 220 && (count - moves_.size()) % 4 != 0) continue;
      label(canvas, std::to_string(count), ticks.column(index, bars).inset(area.width < 220 ? -3 : 0, 0),
            {11, is_ours ? theme.accent : theme.muted, is_ours ? Weight::bold : Weight::regular, Align::centre});
    }
    canvas.line(area.at(0, 1), area.at(1, 1), 1, theme.line);
  }

  const std::array<std::string, 2> names_{"You", "Computer"};
  rps::Moves moves_;
  rps::PlayerKind opponent_;
  rps::Duel duel_;
  std::vector<rps::Throw> throws_;
  std::string remark_;
  std::pair<rps::Score, std::string> before_;  ///< The score and the remark stay as they were until the hands open
};

}  // namespace

SceneKind rps_play_scene() {
  return {.name = "rps-play",
          .topic = "Rock paper scissors",
          .label = "Play",
          .secret = "rps",
          .settings = {&rps::setting::opponent, &rps::setting::moves},
          .state = {&setting::play},
          .make = construct<RpsPlay>,
          .window_defaults = {{"opponent", "learner"}}};
}

}  // namespace monty
