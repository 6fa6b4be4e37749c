#include "topics/doors/view/set/directing.h"
#include "core/messages.h"

namespace monty {
namespace {

using doors::Outcome;
using Phase = doors::Session::Phase;

/// A game with no offer is over at the pick, so the host's part and the ending share the time.
constexpr double hosts_share = 0.5;

/// He walks to his door, reaches out, opens it, and turns to the one that he offers.
void direct_host(ShowFrame& frame, const doors::Game& game, double progress, const Theme& theme) {
  auto& [looks, act] = frame;
  open_host_doors(looks, game, part_of(progress, host_opens_at, game.opened.size() > 4 ? 0.95 : 0.8));
  looks[game.pick].is_pick = true;
  looks[game.pick].tag = tr("your pick");
  looks[game.pick].colour = theme.staying;

  act.to_door = hosts_door(game);
  act.walked = eased(progress, 0, host_opens_at - 0.04);
  const bool offers = game.outcome == Outcome::offer && progress >= 0.8;
  act.from = offers ? Gesture::reach : Gesture::rest;
  act.to = offers ? Gesture::offer : act.to_door ? Gesture::reach : Gesture::rest;
  act.changed = offers ? eased(progress, 0.8, 1) : eased(progress, host_opens_at - 0.1, host_opens_at + 0.05);
  act.lit = offers ? game.other : act.to_door;
  act.light = offers ? act.changed : eased(progress, 0.2, host_opens_at) * (1 - eased(progress, 0.7, 0.8));
}

void direct_ending(ShowFrame& frame, const doors::Session& session, double progress, bool opens_all,
                   const Theme& theme) {
  auto& [looks, act] = frame;
  const doors::Game& game = session.game();
  const int last = game.final_door(session.strategy());
  const bool has_won = game.wins(session.strategy());
  if (opens_all) {
    for (DoorLook& look : looks) look.open = std::max(look.open, eased(progress, 0.42, 0.66));
  }
  act.from = game.outcome == Outcome::offer ? Gesture::offer : Gesture::rest;
  act.to = has_won ? Gesture::cheer : Gesture::shrug;
  act.changed = eased(progress, 0.14, 0.28);
  if (game.outcome == Outcome::car_shown) return;

  looks[last].open = eased(progress, 0, 0.26);
  looks[last].hop = has_won ? 0 : bounced(progress, 0.26, 0.56, 2);
  act.lit = last;
  act.light = eased(progress, 0, 0.2);
  act.hop = has_won ? bounced(progress, 0.24, 0.78, 3) : 0;
  act.confetti = has_won ? part_of(progress, 0.14, 1) : 0;
  if (!has_won && progress >= 0.3) act.says = goats_joke(games_played(session.score()) - 1);
  if (game.outcome != Outcome::offer) return;
  looks[game.pick].tag = last == game.pick ? tr("you stayed") : tr("first pick");
  looks[game.other].tag = last == game.pick ? tr("turned down") : tr("you switched");
  looks[game.other].colour = theme.switching;
}

}  // namespace

double acting_seconds(const doors::Session& session) {
  const double hosting = session.rules().opened > 4 ? 2.6 : 1.8;
  switch (session.phase()) {
    case Phase::picking: return 0.6;
    case Phase::choosing: return hosting;
    case Phase::finished: break;
  }
  return session.game().outcome == Outcome::offer ? 2.2 : hosting / hosts_share;
}

double prize_shows_at(const doors::Game& game) { return game.outcome == Outcome::offer ? 0.1 : hosts_share + 0.05; }

ShowFrame direct(const doors::Session& session, double progress, std::optional<int> stood_by, bool opens_all,
                 const Theme& theme) {
  const doors::Game& game = session.game();
  ShowFrame frame{shut_doors(session.rules().doors, game), {.from_door = stood_by}};
  if (session.phase() == Phase::picking) {
    frame.act.walked = eased(progress, 0, 1);
  } else if (session.phase() == Phase::choosing) {
    direct_host(frame, game, progress, theme);
    frame.looks[game.other] = {.tag = tr("switch?"), .colour = theme.switching};
  } else {
    const double start = game.outcome == Outcome::offer ? 0 : hosts_share;
    direct_host(frame, game, start > 0 ? part_of(progress, 0, start) : 1, theme);
    if (progress >= start) direct_ending(frame, session, part_of(progress, start, 1), opens_all, theme);
  }
  return frame;
}

std::optional<int> hosts_door(const doors::Game& game) {
  return game.opened.empty() ? std::nullopt : std::optional(game.opened.front());
}

std::uint64_t games_played(const doors::Score& score) {
  return score.switched.games + score.stayed.games + score.no_offer.games + score.spoiled;
}

}  // namespace monty
