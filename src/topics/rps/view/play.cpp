// Rock paper scissors against the computer, which says what it has noticed about you.
#include <fmt/core.h>

#include <utility>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "draw/charts/chart.h"
#include "draw/widgets.h"
#include "stage/cue.h"
#include "stage/readout.h"
#include "stage/set.h"
#include "stage/stage.h"
#include "topics/rps/view/move_view.h"
#include "topics/rps/view/score_view.h"

namespace monty {
namespace {

/// In the order of `PlayerKind`.
constexpr std::array introductions{
    translatable("Your opponent, {player}, plays every move with the same chance."),
    translatable("Your opponent, {player}, always plays rock, or else the first move."),
    translatable("Your opponent, {player}, goes through the moves in order."),
    translatable("Your opponent, {player}, plays the other side's last move."),
    translatable("Your opponent, {player}, counters the other side's favourite move."),
    translatable("Your opponent, {player}, counters what usually follows the other side's last move."),
    translatable("Your opponent, {player}, looks for habits, and trusts what has worked lately.")};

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
  Change apply(const monty::Move& given) override {
    const std::string_view typed = given.argument("throw").value_or(given.text());
    const auto move = moves_.find(typed);
    if (!move) {
      std::vector<std::string> keys;
      for (const rps::Move each : moves_.menu()) keys.push_back(moves_.key(each));
      throw InputError(tr("{typed} is not a move; use {choices}", quote(typed), or_list(keys)));
    }
    before_ = {duel_.score(), remark()};
    throws_.push_back(duel_.play(*move));
    animate(0.9);
    cue(throws_.back().result == rps::Result::win ? Cue::chime : Cue::tap, showdown_moment);
    return {};
  }

  std::vector<Action> actions(const View& /*view*/) const override {
    std::vector<Action> all;
    for (const rps::Move move : moves_.menu()) {
      const std::string& key = moves_.key(move);
      const std::string digit = all.size() < 9 ? std::to_string(all.size() + 1) : "";
      all.push_back({all.size() < 9 ? moves_.title(move) : "", throwing(move),
                     key.size() == 1 && !is_digits(key) ? join({key, digit}, ",") : digit});
    }
    return all;
  }

  Heading heading(const View& /*view*/) const override {
    const std::string rule = translated(introductions[static_cast<std::size_t>(opponent_)], rps::title(opponent_));
    if (throws_.empty()) return {tr("Make your move. Can you be unpredictable?"), rule};
    if (!is_shown()) return {tr("One, two, three…"), rule};
    return {rps::tell_result(moves_, throws_.back().first, throws_.back().second), rule};
  }

  std::string caption() const override {
    return fmt::format("{} · {} · {} · {}", describe(moves_), tr("against {player}", rps::title(opponent_)),
                       trn("{count} throw", "{count} throws", throws_.size()), seed_note());
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    const Rect menu = view.is_figure ? Rect{} : area.cut_bottom(menu_grid(canvas, area).area.height, 5);
    Rect strip = area.cut_bottom(is_low(canvas) ? 0 : is_narrow(canvas) ? 52 : 76, is_low(canvas) ? 0 : 6);
    const Set set = draw_theatre(canvas, area, !view.bare);
    if (!is_compact(canvas) && view.revealed) draw_ties(canvas, strip.cut_right(strip.width * 0.46, 30), view);
    const rps::Score score = is_shown() ? duel_.score() : before_.first;
    if (!is_low(canvas)) draw_score(canvas, strip.limited(560, strip.height), score, sides());
    if (!view.is_figure) draw_menu(canvas, menu);

    Rect room{set.wall.x, set.wall.y, set.wall.width, set.wall.height + set.floor.height * 0.5};
    const Rect speech = room.cut_top(is_narrow(canvas) ? 40
                                     : is_low(canvas)  ? 20
                                                       : 28)
                            .moved({0, -set.wall.height * 0.07});
    room = room.limited(std::max(room.height * 3.2, 340.0), room.height);
    auto names = sides();
    // With no room for the score, each podium has its own.
    if (is_low(canvas)) names = {tr("You: {wins}", score.wins), tr("Computer: {wins}", score.losses)};
    draw_showdown(canvas, room, moves_, names, last(), progress());
    const Rect board = room.limited(room.width * 0.29, room.height * 0.86).fitted(1).moved({0, -room.height * 0.07});
    if (board.width > 13.0 * std::min(moves_.size(), 11)) {
      card(canvas, board, theme.line);
      draw_ring(canvas, board.inset(3), moves_, is_shown() ? last() : std::nullopt);
    }
    if (const std::string said = is_shown() ? remark() : before_.second; !said.empty()) {
      const TextStyle style{is_compact(canvas) ? 14.0 : 17.0, theme.ink, Weight::bold, Align::centre};
      const Rect bubble = speech.limited(canvas.measure(said, style) + 50, speech.height);
      card(canvas, bubble, theme.staying, true);
      paragraph(canvas, tr("“{remark}”", said), bubble.inset(8, 1), style);
    }
  }

  void draw_picture(Canvas& canvas, Rect area, const View& /*view*/) const override {
    draw_showdown(canvas, area.fitted(2), moves_, sides(), last(), progress());
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    draw_ring(canvas, area.column(0, 2, 30), moves_, last());
    Rect side = area.column(1, 2, 30);
    draw_score(canvas, side.cut_top(80, 16), duel_.score(), sides());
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
    std::vector<Shot> shots{{"", 1}};
    for (std::size_t i = 0; i < moves.size(); ++i)
      i + most_filmed < moves.size() ? void(apply(moves[i])) : shots.push_back({moves[i], 1.6});
    animate(0);
    return shots;
  }

 private:
  rps::Duel new_duel() const { return {opponent_, moves_, read_seed(settings())}; }
  std::string throwing(rps::Move move) const { return "throw " + moves_.key(move); }
  std::string remark() const { return throws_.empty() ? "" : duel_.remark(moves_); }
  static std::array<std::string, 2> sides() { return {tr("You"), tr("Computer")}; }
  bool is_shown() const { return progress() >= showdown_moment; }
  std::optional<rps::Throw> last() const { return throws_.empty() ? std::nullopt : std::optional(throws_.back()); }

  std::vector<std::string> played() const {
    std::vector<std::string> keys;
    keys.reserve(throws_.size());
    for (const rps::Throw& each : throws_) keys.push_back(moves_.key(each.first));
    return keys;
  }

  /// In as few rows as leave each move room for a finger.
  Grid menu_grid(const Canvas& canvas, Rect area) const {
    const int most = std::max(1, static_cast<int>(area.width / (is_compact(canvas) ? fingertip : 34)));
    const int rows = (moves_.size() + most - 1) / most;
    const int columns = (moves_.size() + rows - 1) / rows;
    const double height = is_low(canvas) || moves_.size() > 9 ? fingertip : 64;
    return {Rect::around(area.centre(), std::min(area.width, columns * 150.0), rows * height), columns, rows};
  }

  void draw_menu(Canvas& canvas, Rect area) const {
    const Theme& theme = canvas.theme();
    const Grid grid = menu_grid(canvas, area);
    const bool has_names = grid.cell(0).width > 60 && grid.cell(0).height > 50;
    for (int slot = 0; slot < moves_.size(); ++slot) {
      const rps::Move move = moves_.menu()[slot];
      const bool hovered = canvas.offer(grid.cell(slot), throwing(move), moves_.title(move));
      Rect face = grid.cell(slot).inset(has_names ? 4 : 1.5, 1.5);
      card(canvas, face, theme.accent, hovered);
      face = face.inset(3);
      if (has_names)
        label(canvas, moves_.title(move), face.cut_bottom(16), {14, theme.ink, Weight::bold, Align::centre});
      draw_move(canvas, face, moves_, move);
      if (hovered && !has_names) canvas.tooltip = Tooltip{face.at(0, -2), {{moves_.word(move), theme.ink}}};
    }
  }

  /// Against random play one move in n ties, so the bars fall as 1/n.
  void draw_ties(Canvas& canvas, Rect area, const View& view) const {
    const Theme& theme = canvas.theme();
    const TextStyle quiet{13.5, theme.muted};
    Rect words = (area.width > 2 * area.height ? area.cut_left(area.width * 0.48, 8) : area.cut_top(64, 6))
                     .limited(area.width, 64);
    label(canvas, tr("Chance of a tie: {chance}", view.revealed ? fmt::format("1/{}", moves_.size()) : "?"),
          words.cut_top(24), {18, theme.ink, Weight::bold});
    if (!view.revealed) return;
    paragraph(canvas, tr("With n moves it falls as 1/n"), words, quiet);
    const Rect ticks = area.cut_bottom(16, 2);
    constexpr int bars = rps::most_moves / 2;
    for (int index = 0; index < bars; ++index) {
      const int count = 2 * index + 3;
      const bool is_ours = count == moves_.size();
      Rect column = area.column(index, bars, 3);
      canvas.fill(column.cut_bottom(area.height * 3 / count), is_ours ? theme.accent : theme.line, 2);
      if (area.width < 260 && (count - moves_.size()) % 4 != 0) continue;
      label(canvas, std::to_string(count), ticks.column(index, bars).inset(area.width < 260 ? -3 : 0, 0),
            {12, is_ours ? theme.accent : theme.muted, is_ours ? Weight::bold : Weight::regular, Align::centre});
    }
    canvas.line(area.at(0, 1), area.at(1, 1), 1, theme.line);
  }

  rps::Moves moves_;
  rps::PlayerKind opponent_;
  rps::Duel duel_;
  std::vector<rps::Throw> throws_;
  std::pair<rps::Score, std::string> before_;  ///< The score and the remark stay as they were until the hands open
};

}  // namespace

SceneKind rps_play_scene() {
  return {.name = "rps-play",
          .label = translatable("Play"),
          .secret = "rps",
          .settings = {&rps::setting::opponent, &rps::setting::moves},
          .state = {&setting::play},
          .make = construct<RpsPlay>,
          .window_defaults = {{"opponent", "learner"}}};
}

}  // namespace monty
