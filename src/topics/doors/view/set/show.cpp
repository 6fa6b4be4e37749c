#include "topics/doors/view/set/show.h"

#include <array>

#include "core/messages.h"
#include "core/random.h"
#include "draw/widgets.h"
#include "stage/props/speech_bubble.h"
#include "stage/stage.h"

namespace monty {
namespace {

/// Paper thrown up from a door, and gone when `time` reaches 1.
void draw_confetti(Canvas& canvas, Rect door, double time) {
  if (time <= 0 || time >= 1) return;
  constexpr std::array colours{rgb(0xffc630), rgb(0xe5432e), rgb(0x19b271),
                               rgb(0x8c5ce0), rgb(0xffffff), rgb(0x4fb7f0)};
  Stream luck({}, Purpose::decoration);
  const double size = std::max(3.0, door.height / 46);
  for (std::size_t piece = 0; piece < 120; ++piece) {
    const Point thrown = direction(full_turn * (0.53 + 0.44 * luck.unit())) * (door.height * (0.3 + 1.1 * luck.unit()));
    const double spin = full_turn * (luck.unit() + 3 * time);
    const Point fall{size * 2 * std::sin(spin), door.height * 0.85 * time * time};
    const Point place = door.centre() + thrown * (1 - std::pow(1 - time, 5)) + fall;
    const Point half = direction(spin) * size;
    canvas.line(place - half, place + half, size, faded(colours[piece % colours.size()], 1 - eased(time, 0.8, 1)));
  }
}

/// Between the sign and the door's outline, with its tail toward the goat. Short of room, the tail shrinks first.
void place_hosts_words(Canvas& canvas, const Set& set, Rect door, std::string_view words) {
  const double tip = door.y - 3;
  const double room = tip - heading_area(canvas).bottom() - 3;
  const double height = std::clamp(room - 4, 18.0, is_compact(canvas) ? 24.5 : 30.0);
  const double tail = std::clamp(room - height, 4.0, 9.0);
  const TextStyle style{std::max(12.0, height / 1.75), light_theme.ink, Weight::bold, Align::centre};
  const Rect bubble = beneath({door.centre().x}, canvas.measure(words, style) + height,
                              {set.wall.x, tip - tail - height, set.wall.width, height})[0];
  draw_speech_bubble(canvas, words, bubble, {door.at(0.36, 0).x, tip - 1}, height, style);
}

HostPose pose_of(const Lineup& lineup, const Set& set, const Act& act) {
  // He stands at a door's handle, and never over a prize. Where there is no such place, he waves the doors open.
  constexpr double arm_span = 0.56;
  const double tallest = lineup.height * 0.84;
  const bool walks = !lineup.grid && !lineup.picture && lineup.gap > 0.8 * arm_span * tallest;
  const auto post = [&](std::optional<int> door) {
    if (!door || !walks) return lineup.home;
    const bool is_last = *door + 1 == std::ssize(lineup.frames);
    return is_last ? 2 * set.wall.centre().x - lineup.home : lineup.frames[*door].right() + lineup.gap / 2;
  };
  const double start = post(act.from_door);
  const double end = post(act.to_door);
  const double height = walks ? std::min(tallest, lineup.gap / arm_span) : tallest;
  const double steps = std::ceil(std::abs(end - start) / (height * 0.55));
  const double stride = act.walked < 1 ? std::sin(act.walked * steps * full_turn / 2) : 0;
  const double faces = act.walked < 1 && steps > 0 ? 2 * end - start
                       : act.lit                   ? lineup.frames[*act.lit].centre().x
                       : lineup.grid               ? set.wall.x
                                                   : set.wall.right();
  return {.feet = {std::lerp(start, end, act.walked), set.floor.at(0, 0.56).y},
          .height = height,
          .from = act.from,
          .to = act.to,
          .changed = act.changed,
          .side = faces < end ? -1.0 : 1.0,
          .stride = stride,
          .hop = act.hop * 0.12 + std::abs(stride) * 0.012};
}

}  // namespace

Lineup draw_show(Canvas& canvas, const Set& set, const std::vector<DoorLook>& looks, const Pictures& pictures,
                 const Act& act) {
  Lineup lineup = line_up(canvas, set, looks, pictures, true);
  const bool is_large = act.lit && !lineup.picture && (!lineup.grid || !looks[*act.lit].tag.empty());
  if (is_large) draw_beam(canvas, set, lineup.frames[*act.lit], act.light);
  draw_lineup(canvas, lineup, looks, pictures, true);
  draw_host(canvas, pose_of(lineup, set, act));
  draw_tags(canvas, lineup, looks);
  if (act.lit) draw_confetti(canvas, lineup.frames[*act.lit], act.confetti);
  if (act.lit && !act.says.empty()) place_hosts_words(canvas, set, lineup.frames[*act.lit], act.says);
  return lineup;
}

std::string goats_joke(std::size_t game) {
  constexpr std::array jokes{
      // Translators: the goat says these to a player who has won it. Any short joke will do in place of a pun.
      translatable("I run on grass."),
      translatable("I ate the car keys."),
      translatable("Four-hoof drive, as standard."),
      translatable("No kidding: you won me."),
      translatable("I have two horns. Beat that."),
      translatable("Could a car mow your lawn?"),
      translatable("Meh. I wanted the car too.")};
  return translated(jokes[game % jokes.size()]);
}

}  // namespace monty
