#include "topics/doors/view/games/game_scene.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "stage/cue.h"
#include "topics/doors/view/rulebook.h"
#include "topics/doors/view/set/pictures.h"

namespace monty {
namespace {

using doors::Outcome;
using Phase = doors::Session::Phase;

}  // namespace

void record_move(std::vector<std::string>& moves, std::string_view move) {
  if (is_digits(move) && !moves.empty() && moves.back() == "again") moves.pop_back();
  moves.emplace_back(move);
}

std::string picking_hint(const Canvas& canvas, int doors) {
  if (is_compact(canvas)) return tr("Choose a door");
  return doors > 9 ? tr("Click a door, or type its number") : tr("Click a door, or press its number");
}

GameScene::GameScene(const Recipe& recipe, const doors::Rules& rules, const doors::Staging& staging)
    : Scene(recipe), first_(rules, read_seed(recipe.settings), staging), session_(first_) {}

Change GameScene::apply(const Move& move) {
  if (const auto digits = move.argument("type"); digits && (digits->empty() || is_digits(*digits))) {
    typed_ = *digits;
  } else if (move.argument("aim")) {
    aim(move);
  } else {
    typed_.clear();
    play(lower(move.text()));
    record(lower(move.text()));
  }
  return {};
}

void GameScene::aim(const Move& move) {
  const auto point = move.word(3).empty() ? std::nullopt : move.place();
  const auto index = [&](std::size_t word, double share) {
    const auto count = static_cast<int>(std::clamp<std::uint64_t>(parse_count(move.word(word)).value_or(1), 1, 1000));
    return std::pair{std::min(static_cast<int>(share * count), count - 1), count};
  };
  // A press with no place, as from a screen reader, starts at the first door.
  const int door = point ? index(2, point->y).first * index(1, 0).second + index(1, point->x).first : 0;
  typed_ = std::to_string(std::min(door + 1, session_.rules().doors));
}

void GameScene::play(std::string_view move) {
  const Phase before = session_.phase();
  const std::optional<int> stood_by = before == Phase::picking ? std::nullopt : hosts_door(session_.game());
  if (move == "switch" || move == "stay") {
    session_.choose(move == "switch");
  } else if (move == "again") {
    if (session_.phase() != Phase::finished) throw InputError(tr("the game is not over yet"));
    session_.play_again();
  } else {
    pick(move);
  }
  stood_by_ = stood_by;
  const doors::Game& game = session_.game();
  const bool is_over = session_.phase() == Phase::finished;
  if (is_over) on_finished(game);
  animate(acting_seconds(session_));
  if (session_.phase() != Phase::picking) cue(Cue::tap);
  if (session_.phase() == Phase::choosing) cue(Cue::door, host_opens_at);
  if (is_over) cue(game.wins(session_.strategy()) ? Cue::fanfare : Cue::bleat, prize_shows_at(game));
}

void GameScene::pick(std::string_view number) {
  if (!is_digits(number) || number.size() > 6) {
    // Translators: "switch" and "stay" are typed as they stand.
    throw InputError(tr("{text} is not a move; use a door's number, switch or stay", quote(number)));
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
  stood_by_.reset();
}

std::vector<Action> GameScene::actions(const View& /*view*/) const {
  const Phase phase = session_.phase();
  const int count = session_.rules().doors;
  const bool may_pick = phase != Phase::choosing;
  std::vector<Action> all;
  for (int digit = count > 9 ? 0 : 1; digit <= std::min(count, 9); ++digit) {
    const std::string key = std::to_string(digit);
    const std::string longer = typed_.size() < std::to_string(count).size() ? typed_ + key : key;
    all.push_back(count > 9 ? Action{digit == 1 ? tr("Type a door's number") : "", "type " + longer, key, may_pick}
                            : Action{digit <= 3 ? tr("Pick Door {door}", key) : "", key, key, may_pick});
  }
  if (count > 9) {
    all.push_back({tr("Pick it"), typed_, "return", !typed_.empty()});
    all.push_back({"", "type ", "backspace", !typed_.empty()});
  }
  all.push_back({tr("Yes, switch"), "switch", "y", phase == Phase::choosing});
  all.push_back({tr("No, stay"), "stay", "n", phase == Phase::choosing});
  all.push_back({tr("Play again"), "again", "space,return,y", phase == Phase::finished});
  return all;
}

Heading GameScene::heading(const View& /*view*/) const {
  const doors::Game& game = session_.game();
  const std::string rule = rule_line(session_.rules());
  if (!typed_.empty()) return {tr("Door {door}?", typed_), rule};
  switch (session_.phase()) {
    case Phase::picking: return {doors::invitation(), rule};
    case Phase::choosing: return {sentences({doors::tell_opening(game), doors::tell_offer(game)}), rule};
    case Phase::finished: break;
  }
  const std::string result = doors::tell_result(game, session_.strategy());
  return {game.outcome == Outcome::offer ? result : sentences({doors::tell_opening(game), result}), rule};
}

ShowFrame GameScene::show_frame(const Theme& theme, bool opens_all) const {
  ShowFrame now = direct(session_, progress(), stood_by_, opens_all, theme);
  if (session_.phase() == Phase::picking) {
    for (std::size_t door = 0; door < now.looks.size(); ++door) now.looks[door].move = std::to_string(door + 1);
    if (const auto number = parse_count(typed_); number && *number >= 1 && *number <= now.looks.size()) {
      now.looks[*number - 1].is_pick = true;
      now.looks[*number - 1].tag = tr("this one?");
      now.looks[*number - 1].colour = theme.staying;
    }
  } else if (session_.phase() == Phase::choosing) {
    now.looks[session_.game().pick].move = "stay";
    now.looks[session_.game().other].move = "switch";
  }
  return now;
}

void GameScene::draw_picture(Canvas& canvas, Rect area, const View& view) const {
  draw_doors(canvas, area, show_frame(canvas.theme(), false).looks, pictures_in(view));
}

void GameScene::draw_game(Canvas& canvas, const Set& set, Rect row, const View& view, std::vector<Button> extras,
                          std::string_view hint) const {
  const Theme& theme = canvas.theme();
  const auto [looks, act] = show_frame(theme, true);
  const Lineup lineup = draw_show(canvas, set, looks, pictures_in(view), act);
  if (view.is_figure) return;
  const Phase phase = session_.phase();
  if (phase == Phase::choosing) return draw_choice(canvas, lineup, row);
  if (phase == Phase::finished) canvas.offer(set.wall, "again", tr("Shut the doors and play again"));
  if (phase == Phase::picking && lineup.is_fiddly) {
    const Grid& grid = *lineup.grid;
    canvas.offer_drag(grid.area, grid.area, fmt::format("aim {} {}", grid.columns, grid.rows), tr("Point at a door"));
  }
  if (is_typing()) return draw_number_picker(canvas, row);
  if (phase == Phase::finished) extras.insert(extras.begin(), {tr("Play again"), "again", theme.accent});
  if (phase == Phase::finished || hint.empty()) return buttons(canvas, extras, row);
  label(canvas, hint, row, {17, theme.ink, Weight::bold, Align::centre});
}

void GameScene::draw_choice(Canvas& canvas, const Lineup& lineup, Rect row) const {
  const doors::Game& game = session_.game();
  const std::string stay = tr("Stay with Door {door}", game.pick + 1);
  const std::string change = tr("Switch to Door {door}", game.other + 1);
  const double width = std::clamp(lineup.height * door_aspect + lineup.gap - 6, 96.0, 230.0);
  const auto places = beneath({lineup.frames[game.pick].centre().x, lineup.frames[game.other].centre().x}, width, row);
  const auto text = [&](const std::string& whole, const std::string& word, const std::string& key) {
    return (width < 190 ? word : whole) + (is_compact(canvas) ? "" : " (" + key + ")");
  };
  button(canvas, {text(stay, tr("Stay"), "N"), "stay", canvas.theme().staying, true, stay}, places[0]);
  button(canvas, {text(change, tr("Switch"), "Y"), "switch", canvas.theme().switching, true, change}, places[1]);
}

void GameScene::draw_number_picker(Canvas& canvas, Rect row) const {
  const Colour accent = canvas.theme().accent;
  const auto count = static_cast<std::uint64_t>(session_.rules().doors);
  const std::uint64_t number = std::clamp<std::uint64_t>(parse_count(typed_).value_or(1), 1, count);
  const Rect middle = stepper(canvas, row.limited(320, row.height), tr("Door number"),
                              fmt::format("type {}", std::max<std::uint64_t>(number - 1, 1)),
                              fmt::format("type {}", std::min(number + 1, count)), accent);
  button(canvas,
         {is_compact(canvas) ? tr("Pick Door {door}", typed_) : tr("Pick Door {door} (Enter)", typed_), typed_, accent},
         middle);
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
