#include "topics/doors/view/game_wall.h"

#include "core/messages.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "topics/doors/model/session.h"
#include "topics/doors/view/set/door_view.h"
#include "topics/doors/view/set/small_game.h"

namespace monty {
namespace {

// The moments of an acted game.
constexpr double picked = 0.08;
constexpr double host_starts = 0.2;
constexpr double host_ends = 0.45;
constexpr double prizes_start = 0.55;
constexpr double prizes_end = 0.7;

}  // namespace

void draw_acted_game(Canvas& canvas, Rect area, int door_count, const doors::Game& game, double moment,
                     const Pictures& pictures) {
  const Theme& theme = canvas.theme();
  auto looks = shut_doors(door_count, game);
  open_host_doors(looks, game, (moment - host_starts) / (host_ends - host_starts));
  const auto show = [&](int door, std::string text, Colour colour) {
    looks[door].open = eased(moment, prizes_start, prizes_end);
    looks[door].tag = std::move(text);
    looks[door].colour = colour;
  };
  if (moment >= picked) show(game.pick, tag_of(doors::Strategy::stay), theme.staying);
  if (moment >= host_ends && game.outcome == doors::Outcome::offer)
    show(game.other, tag_of(doors::Strategy::switch_door), theme.switching);
  looks[game.pick].is_pick = true;
  draw_doors_in_alcove(canvas, area, looks, pictures);
}

std::string tell_acted_game(const doors::Game& game, std::uint64_t number, double moment) {
  const std::string event = moment < host_starts   ? tr("pick Door {door}", game.pick + 1)
                            : moment >= prizes_end ? verdict_on(game, light_theme).text
                            : game.opened.empty()  ? tr("the host opens nothing")
                                                   : tr("the host opens {doors}", doors::name_doors(game.opened));
  return tr("Game {number}: {event}", with_separators(number), event);
}

void draw_game_wall(Canvas& canvas, Rect area, int door_count, doors::Replay& replay, std::uint64_t done,
                    bool from_start, const Pictures& pictures) {
  const Theme& theme = canvas.theme();
  const Rect note = area.cut_bottom(area.width < 280 ? 32 : 17, 3);
  const Grid grid{area, std::max(2, static_cast<int>(area.width / 84)),
                  std::max(1, static_cast<int>(area.height / 62))};
  const auto places = static_cast<std::uint64_t>(grid.columns) * grid.rows;
  const std::uint64_t shown = std::min(done, places);
  const std::uint64_t first = from_start ? 0 : done - shown;

  std::optional<std::pair<std::uint64_t, doors::Game>> hovered;
  for (std::uint64_t index = first; index < first + shown; ++index) {
    const doors::Game game = replay.game(index);
    const GameVerdict verdict = verdict_on(game, theme);
    Rect tile = grid.cell(static_cast<int>(index % places)).inset(2);
    if (canvas.is_hovered(tile)) hovered = {index, game};
    canvas.fill(tile, mixed(theme.ground, verdict.colour, 0.15), 6);
    tile = tile.inset(4, 3);
    label(canvas, verdict.text, tile.cut_bottom(15), {13.5, verdict.colour, Weight::bold, Align::centre});
    draw_small_game(canvas, tile, door_count, game, pictures);
  }
  paragraph(canvas,
            from_start ? trn("The first {count} game; the first pick is underlined",
                             "The first {count} games; the first pick is underlined", shown)
                       : trn("The last {count} game; the first pick is underlined",
                             "The last {count} games; the first pick is underlined", shown),
            note, {13.5, theme.muted, Weight::regular, Align::centre});
  if (!hovered) return;
  const auto& [index, game] = *hovered;
  canvas.tooltip =
      Tooltip{*canvas.surface().pointer,
              {{tr("Game {number}", with_separators(index + 1)), theme.ink},
               {tr("Pick: Door {door}", game.pick + 1), theme.muted},
               {tr("Car: {doors}", doors::name_doors(game.cars)), theme.muted},
               {game.opened.empty() ? tr("Opened: nothing") : tr("Opened: {doors}", doors::name_doors(game.opened)),
                theme.muted}}};
}

}  // namespace monty
