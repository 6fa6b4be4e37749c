#include "scenes/doors/game_scene.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/text.h"
#include "scenes/doors/door_view.h"
#include "scenes/doors/rulebook.h"

namespace monty {
namespace {

using doors::Outcome;
using doors::Strategy;
using Phase = doors::Session::Phase;

/// Paper thrown up from a door, and gone when `time` reaches 1.
void draw_confetti(Canvas& canvas, Rect door, double time) {
  if (time <= 0 || time >= 1) return;
  constexpr std::array colours{rgb(0xffc630), rgb(0xe5432e), rgb(0x19b271), rgb(0x8c5ce0), rgb(0xff8fb1)};
  Stream luck({}, Purpose::decoration);
  for (std::size_t piece = 0; piece < 70; ++piece) {
    const Point thrown = direction(full_turn * (0.57 + 0.36 * luck.unit())) * (door.height * (0.4 + luck.unit()));
    const Point place =
        door.centre() + thrown * (1 - std::pow(1 - time, 3)) + Point{0, door.height * 0.8 * time * time};
    const Point half = direction(full_turn * (luck.unit() + 2 * time)) * 4;
    canvas.line(place - half, place + half, 5, faded(colours[piece % colours.size()], 1 - eased(time, 0.7, 1)));
  }
}

}  // namespace

void record_move(std::vector<std::string>& moves, std::string_view move) {
  if (is_digits(move) && !moves.empty() && moves.back() == "again") moves.pop_back();
  moves.emplace_back(move);
}

GameScene::GameScene(const Recipe& recipe, const doors::Rules& rules, const doors::Staging& staging)
    : Scene(recipe), first_(rules, read_seed(recipe.settings), staging), session_(first_) {}

void GameScene::apply(std::string_view move) {
  if (const auto digits = argument(move, "type"); digits && (digits->empty() || is_digits(*digits))) {
    typed_ = *digits;
    return;
  }
  typed_.clear();
  play(lower(move));
  record(lower(move));
}

void GameScene::play(std::string_view move) {
  if (move == "switch" || move == "stay") {
    session_.choose(move == "switch");
  } else if (move == "again") {
    if (session_.phase() != Phase::finished) throw InputError("the game is not over yet");
    session_.play_again();
  } else {
    pick(move);
  }
  const bool is_over = session_.phase() == Phase::finished;
  if (is_over) on_finished(session_.game());
  animate(move == "again" ? 0 : is_over ? 1.6 : session_.rules().opened > 4 ? 1.8 : 0.7);
}

void GameScene::pick(std::string_view number) {
  if (!is_digits(number) || number.size() > 6) {
    throw InputError(quote(number) + " is not a move; use a door's number, switch or stay");
  }
  session_.pick(std::stoi(std::string(number)) - 1);
}

std::optional<std::string> GameScene::unfinished_move() const {
  if (session_.phase() == Phase::choosing) return "switch";
  return moves_.empty() ? std::optional("1") : std::nullopt;
}

void GameScene::restart() {
  session_ = first_;
  moves_.clear();
}

std::vector<Action> GameScene::actions(const View& /*view*/) const {
  const Phase phase = session_.phase();
  const int count = session_.rules().doors;
  const bool may_pick = phase != Phase::choosing;
  std::vector<Action> all;
  for (int digit = count > 9 ? 0 : 1; digit <= std::min(count, 9); ++digit) {
    const std::string key = std::to_string(digit);
    const std::string longer = typed_.size() < std::to_string(count).size() ? typed_ + key : key;
    all.push_back(count > 9 ? Action{digit == 1 ? "Type a door's number" : "", "type " + longer, key, may_pick}
                            : Action{digit <= 3 ? "Pick Door " + key : "", key, key, may_pick});
  }
  if (count > 9) {
    all.push_back({"Pick it", typed_, "return", !typed_.empty()});
    all.push_back({"", "type ", "backspace", !typed_.empty()});
  }
  all.push_back({"Yes, switch", "switch", "y", phase == Phase::choosing});
  all.push_back({"No, stay", "stay", "n", phase == Phase::choosing});
  all.push_back({"Play again", "again", "space,return,y", phase == Phase::finished});
  return all;
}

Heading GameScene::heading(const View& /*view*/) const {
  const doors::Game& game = session_.game();
  const std::string rule = rule_line(session_.rules());
  if (!typed_.empty()) return {fmt::format("Door {}? Press Enter to pick it.", typed_), rule};
  switch (session_.phase()) {
    case Phase::picking: return {doors::invitation(), rule};
    case Phase::choosing: return {doors::tell_opening(game) + " " + doors::tell_offer(game), rule};
    case Phase::finished: break;
  }
  const std::string result = doors::tell_result(game, session_.strategy());
  return {game.outcome == Outcome::offer ? result : doors::tell_opening(game) + " " + result, rule};
}

std::vector<Rect> GameScene::draw_doors_in(Canvas& canvas, Rect area, const View& view, bool with_host) const {
  const Theme& theme = canvas.theme();
  const doors::Game& game = session_.game();
  const Phase phase = session_.phase();
  auto looks = shut_doors(session_.rules().doors, game);
  if (phase != Phase::choosing) {
    for (std::size_t door = 0; door < looks.size(); ++door)
      looks[door].move = phase == Phase::picking ? std::to_string(door + 1) : "again";
  }
  if (phase != Phase::picking) {
    const bool was_offered = phase == Phase::finished && game.outcome == Outcome::offer;
    open_host_doors(looks, game, was_offered ? 1 : phase == Phase::finished ? progress() * 2 : progress());
    looks[game.pick].tag = "your pick";
    looks[game.pick].colour = theme.staying;
  }
  if (phase == Phase::choosing) {
    looks[game.pick].move = "stay";
    looks[game.other] = {.tag = "switch?", .colour = theme.switching, .move = "switch"};
  }
  if (phase == Phase::finished) {
    const int last = game.final_door(session_.strategy());
    for (DoorLook& look : looks) look.open = std::max(look.open, opens_all() ? eased(progress(), 0.3, 0.6) : 0);
    if (game.outcome != Outcome::car_shown) looks[last].open = eased(progress(), 0, 0.35);
    if (game.outcome == Outcome::offer) looks[game.pick].tag = last == game.pick ? "you stayed" : "first pick";
    if (game.outcome == Outcome::offer && last == game.pick && !opens_all()) {
      looks[game.other].note = game.has_car(game.other) ? "had the car" : "had a goat";
    }
    if (last != game.pick) {
      looks[game.pick].tag = game.has_car(game.pick) ? "had the car" : "first pick";
      looks[last].tag = "you switched";
      looks[last].colour = theme.switching;
    }
  }
  return (with_host ? draw_show : draw_doors)(canvas, area, looks, view.pictures);
}

void GameScene::draw_picture(Canvas& canvas, Rect area, const View& view) const {
  draw_doors_in(canvas, area, view, false);
}

void GameScene::draw_game(Canvas& canvas, Rect area, const View& view, std::vector<Button> extras) const {
  const Theme& theme = canvas.theme();
  const doors::Game& game = session_.game();
  const Rect row = cut_button_row(area, view);
  const auto frames = draw_doors_in(canvas, area, view, true);
  if (session_.phase() == Phase::finished && game.wins(session_.strategy())) {
    draw_confetti(canvas, frames[game.final_door(session_.strategy())], (progress() - 0.15) / 0.85);
  }
  if (view.is_figure) return;
  switch (session_.phase()) {
    case Phase::picking:
      label(canvas,
            session_.rules().doors > 9 ? "Click a door, or type its number" : "Click a door, or press its number", row,
            {15, theme.muted, Weight::regular, Align::centre});
      break;
    case Phase::choosing:
      buttons(canvas,
              {{fmt::format("Switch to Door {} (Y)", game.other + 1), "switch", theme.switching},
               {fmt::format("Stay with Door {} (N)", game.pick + 1), "stay", theme.staying}},
              row);
      break;
    case Phase::finished:
      extras.insert(extras.begin(), {"Play again", "again", theme.accent});
      buttons(canvas, extras, row);
  }
}

Recipe GameScene::recipe() const { return with_moves(moves_); }

std::vector<Shot> GameScene::film(const View& /*view*/) {
  auto moves = moves_;
  restart();
  // With nothing played yet, the film is of one game in which the player switches.
  if (moves.empty()) {
    const auto& shown = split(settings().text(doors::setting::host_opens), ',');
    int door = first_.rules().pick.value_or(0);
    while (std::ranges::count(shown, std::to_string(door + 1)) > 0) ++door;
    doors::Session trial = first_;
    trial.pick(door);
    moves = {std::to_string(door + 1)};
    if (trial.phase() == Phase::choosing) moves.emplace_back("switch");
  }
  // Only the last few games are filmed, to keep the file small.
  auto start = moves.end();
  for (int picks = first_.rules().doors > 10 ? 1 : 3; start != moves.begin() && picks > 0;)
    picks -= is_digits(*--start) ? 1 : 0;
  for (auto move = moves.begin(); move != start; ++move) apply(*move);

  std::vector<Shot> shots;
  for (auto move = start; move != moves.end(); ++move) {
    const bool follows_a_game = move != start || session_.phase() == Phase::finished;
    if (is_digits(*move) || move == start) shots.push_back({follows_a_game ? "again" : "", 1});
    shots.push_back({*move, 2});
  }
  animate(0);
  return shots;
}

}  // namespace monty
