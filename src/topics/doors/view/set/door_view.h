// Doors side by side, from three to a thousand: how they look, where they stand, and their tags.
#pragma once

#include <optional>
#include <vector>

#include "stage/props/door.h"
#include "stage/set.h"
#include "topics/doors/model/game.h"

namespace monty {

inline constexpr int most_in_a_row = 10;

/// All shut, with the cars in place.
std::vector<DoorLook> shut_doors(int count, const doors::Game& game);
/// Opens the host's doors in a wave, which `progress` takes from 0 to 1.
void open_host_doors(std::vector<DoorLook>& looks, const doors::Game& game, double progress);

/// What the contestant sees when the offer is made.
std::vector<DoorLook> doors_at_offer(int count, const doors::Game& game, const Theme& theme);
/// The same with no particular doors, for an answer that is an average over which are open.
std::vector<DoorLook> any_offer(int opened, const Theme& theme);

/// Where the doors stand: in a row, in a grid with those that have tags shown large beside it, or in a user's picture.
struct Lineup {
  std::vector<Rect> frames;  ///< Where each is to be seen best
  double height = 0;         ///< Of a door at full size
  double gap = 0;            ///< Between two such doors
  double home = 0;           ///< Where the host waits
  Rect tags;
  std::optional<Grid> grid;
  bool is_fiddly = false;  ///< The grid's doors are too small for a finger, so they take no clicks of their own
  std::optional<Rect> picture;
};

Lineup line_up(const Canvas& canvas, const Set& set, const std::vector<DoorLook>& looks, const Pictures& pictures,
               bool with_host);
void draw_lineup(Canvas& canvas, const Lineup& lineup, const std::vector<DoorLook>& looks, const Pictures& pictures,
                 bool is_hung);
void draw_tags(Canvas& canvas, const Lineup& lineup, const std::vector<DoorLook>& looks);

/// All three steps, on a plain ground with no set.
Lineup draw_doors(Canvas& canvas, Rect area, const std::vector<DoorLook>& looks, const Pictures& pictures);
/// All three steps, against a piece of the set.
Lineup draw_doors_in_alcove(Canvas& canvas, Rect area, const std::vector<DoorLook>& looks, const Pictures& pictures);

}  // namespace monty
