#include "scenes/doors/door_view.h"

#include <numeric>

#include "draw/widgets.h"

namespace monty {
namespace {

constexpr double door_aspect = 0.56;
/// More doors than this go in a grid, with the two that matter shown large beside it.
constexpr std::size_t most_in_a_row = 10;
constexpr Colour black = rgb(0x000000);
constexpr Colour white = rgb(0xffffff);

/// The prize, as large as fits, on whole pixels so that it cannot touch the outline.
void draw_prize(Canvas& canvas, Rect inside, const Sprite& prize) {
  Rect place = canvas.snapped(inside.fitted(prize.aspect()));
  place.x = std::clamp(place.x, inside.x, std::max(inside.x, inside.right() - place.width));
  place.y = std::clamp(place.y, inside.y, std::max(inside.y, inside.bottom() - place.height));
  canvas.sprite(prize, place, {});
}

void draw_numeral(Canvas& canvas, Rect inside, int number, double opacity) {
  // A small door gives its whole width to the numeral, and a tiny one has none.
  const bool is_small = inside.width < 44;
  if (inside.width < 15) return;
  const Rect place =
      is_small ? inside.inset(1, 0) : Rect::around(inside.at(0.5, 0.275), inside.width * 0.62, inside.width);
  const double size = inside.width * (is_small ? 0.56 : 0.5);
  label(canvas, std::to_string(number), place, {size, faded(white, opacity), Weight::bold, Align::centre});
}

void draw_door(Canvas& canvas, Rect frame, int door, const DoorLook& look, const Pictures& pictures) {
  frame = canvas.snapped(frame);
  const double outline = std::max(1.0, std::round(frame.width * 0.032 / canvas.pixel())) * canvas.pixel();
  const Rect inside = frame.inset(outline);
  if (look.open > 0) {
    canvas.fill(inside, prize_backdrop);
    draw_prize(canvas, inside, pictures.prize(look.car));
  }
  for (const double side : {0.0, 1.0}) {
    canvas.fill({frame.x + side * (frame.width - outline), frame.y, outline, frame.height}, black);
    canvas.fill({frame.x, frame.y + side * (frame.height - outline), frame.width, outline}, black);
  }
  if (look.open >= 1) return;
  if (inside.width < 44 && look.open == 0) {
    canvas.fill(inside, door_blue);
  } else {
    canvas.sprite(Sprite::built_in("door"), inside, {.swing = look.open});
  }
  if (look.open < 0.2 && look.is_numbered) draw_numeral(canvas, inside, door + 1, 1 - look.open * 5);
  if (!look.see_through || look.open > 0) return;
  const Rect pane = Rect::around(inside.at(0.5, 0.735), inside.width * 0.92, inside.height * 0.48);
  canvas.fill(pane, prize_backdrop, pane.width / 12);
  canvas.fit(pictures.prize(look.car), pane.inset(pane.width / 16));
}

/// The ring that marks a tagged door or the one under the pointer, and the click.
void mark_door(Canvas& canvas, Rect frame, const DoorLook& look) {
  const bool hovered = !look.move.empty() && canvas.offer(frame, look.move);
  if (look.tag.empty() && !hovered) return;
  const double width = std::clamp(frame.width / 28, 2.0, 4.0);
  const Colour colour = look.tag.empty() ? canvas.theme().accent : look.colour;
  canvas.box(canvas.snapped(frame).inset(-width * (hovered ? 2 : 1.6)), width * 2, width * (hovered ? 1.4 : 1), colour);
}

void draw_tag(Canvas& canvas, Rect frame, double width, double height, const DoorLook& look) {
  const Rect place = Rect::around({frame.centre().x, frame.bottom() + height * 0.4 + height / 2}, width, height);
  if (!look.tag.empty()) return tag(canvas, look.tag, place, look.colour);
  label(canvas, look.note, place.limited(frame.width * 1.05, height),
        {height * 0.6, canvas.theme().muted, Weight::regular, Align::centre});
}

double tag_height(Rect area) { return std::clamp(area.height * 0.085, 16.0, 26.0); }

/// The doors listed in `which`, side by side.
void draw_row(Canvas& canvas, Rect area, const std::vector<int>& which, int slots, const std::vector<DoorLook>& looks,
              const Pictures& pictures, std::vector<Rect>& frames) {
  constexpr double share_of_cell = 0.8;
  const double strip = tag_height(area);
  area.cut_top(8);
  area.cut_bottom(strip * 1.4);
  const Rect row = area.fitted(slots * door_aspect / share_of_cell);
  for (int slot = 0; slot < static_cast<int>(which.size()); ++slot) {
    const int door = which[slot];
    const Rect cell = row.column(slot, slots);
    frames[door] = cell.limited(cell.width * share_of_cell, cell.height);
    draw_door(canvas, frames[door], door, looks[door], pictures);
    mark_door(canvas, frames[door], looks[door]);
    draw_tag(canvas, frames[door], cell.width - 2, strip, looks[door]);
  }
}

std::vector<Rect> draw_many(Canvas& canvas, Rect area, const std::vector<DoorLook>& looks, const Pictures& pictures) {
  const int count = static_cast<int>(looks.size());
  const Rect spotlight = area.cut_right(std::clamp(170.0, area.width * 0.24, area.width * 0.5), 12);
  const Grid grid = Grid::packing(count, count > 400 ? 0.8 : 0.66, area.inset(4));
  const double gap = std::max(grid.cell(0).width * 0.05, 0.5);
  std::vector<Rect> frames;
  std::vector<int> tagged;
  for (int door = 0; door < count; ++door) {
    frames.push_back(grid.cell(door).inset(gap));
    draw_door(canvas, frames[door], door, looks[door], pictures);
    if (!looks[door].tag.empty() && tagged.size() < 2) tagged.push_back(door);
  }
  for (int door = 0; door < count; ++door) mark_door(canvas, frames[door], looks[door]);
  if (tagged.empty()) canvas.fit(Sprite::built_in("host"), spotlight.limited(130, spotlight.height));
  draw_row(canvas, spotlight, tagged, 2, looks, pictures, frames);
  return frames;
}

std::vector<Rect> draw_own(Canvas& canvas, Rect area, const std::vector<DoorLook>& looks, const Pictures& pictures) {
  const OwnDoors& own = *pictures.doors;
  const Image& image = own.picture().image;
  const double strip = tag_height(area);
  area.cut_top(8);
  area.cut_bottom(strip * 1.4);
  const Rect whole = canvas.snapped(area.fitted(static_cast<double>(image.width) / image.height));
  if (whole.width < 1 || whole.height < 1) return {looks.size(), whole};
  const Point zoom{whole.width / image.width, whole.height / image.height};
  const auto placed = [&](Box box) {
    return Rect{whole.x + box.x * zoom.x, whole.y + box.y * zoom.y, box.width * zoom.x, box.height * zoom.y};
  };

  // However small the picture is drawn, the outline must stay wide enough to cover one whole pixel.
  const int outline = static_cast<int>(std::ceil(2.5 * canvas.pixel() / zoom.x));
  std::vector<bool> open;
  open.reserve(looks.size());
  for (const DoorLook& look : looks) open.push_back(look.open > 0 || look.see_through);
  canvas.sprite(own.with_open(open, outline), whole, {});

  std::vector<Rect> frames;
  for (int door = 0; door < static_cast<int>(looks.size()); ++door) {
    const DoorLook& look = looks[door];
    const Rect frame = frames.emplace_back(placed(own.doorways()[door].box));
    const Sprite& prize = pictures.prize(look.car);
    if (open[door]) {
      const Rect room = placed(own.prize_box(door, prize.picture->image));
      canvas.fit(prize, room.inset(own.rim(door, outline) * zoom.x + canvas.pixel()));
    }
    if (open[door] && look.open < 1) {
      canvas.sprite(own.leaf(door), frame, {.opacity = look.see_through ? 0.42 : 1, .swing = look.open});
    }
    if (!look.move.empty() && canvas.offer(frame, look.move)) canvas.box(frame.inset(-9), 8, 4, canvas.theme().accent);
    // Bare words could be lost against the picture, whose doors may have no numbers of their own.
    const DoorLook named{.tag = "Door " + std::to_string(door + 1), .colour = rgb(0x827b6e)};
    draw_tag(canvas, frame, frame.width * 1.15, strip, look.tag.empty() && look.is_numbered ? named : look);
  }
  return frames;
}

bool uses_own(const std::vector<DoorLook>& looks, const Pictures& pictures) {
  return pictures.doors && pictures.doors->doorways().size() == looks.size();
}

}  // namespace

std::vector<DoorLook> shut_doors(int count, const doors::Game& game) {
  std::vector<DoorLook> looks(count);
  for (const int door : game.cars) looks[door].car = true;
  return looks;
}

void open_host_doors(std::vector<DoorLook>& looks, const doors::Game& game, double progress) {
  const auto count = static_cast<double>(game.opened.size());
  const double each = std::max(1 / count, 0.3);
  for (std::size_t place = 0; place < game.opened.size(); ++place) {
    const double start = count > 1 ? (1 - each) * static_cast<double>(place) / (count - 1) : 0;
    DoorLook& look = looks[game.opened[place]];
    look.open = progress >= 1 ? 1 : eased(progress, start, start + each);
    if (look.open > 0.5) look.note = count > 1 ? "opened" : "host opened " + std::to_string(game.opened[place] + 1);
  }
}

std::vector<DoorLook> doors_at_offer(int count, const doors::Game& game, const Theme& theme) {
  std::vector<DoorLook> looks(count);
  open_host_doors(looks, game, 1);
  looks[game.pick] = {.tag = "your pick", .colour = theme.staying};
  looks[game.other] = {.tag = "switch?", .colour = theme.switching};
  return looks;
}

std::vector<DoorLook> any_offer(int opened, const Theme& theme) {
  auto looks = doors_at_offer(3, {.pick = 0, .opened = {1}, .other = 2}, theme);
  for (DoorLook& look : looks) look.is_numbered = false;
  looks[1].note = std::to_string(opened) + " opened";
  return looks;
}

std::vector<Rect> draw_doors(Canvas& canvas, Rect area, const std::vector<DoorLook>& looks, const Pictures& pictures) {
  if (uses_own(looks, pictures)) return draw_own(canvas, area, looks, pictures);
  if (looks.size() > most_in_a_row) return draw_many(canvas, area, looks, pictures);
  std::vector<Rect> frames(looks.size());
  std::vector<int> all(looks.size());
  std::iota(all.begin(), all.end(), 0);
  draw_row(canvas, area, all, static_cast<int>(all.size()), looks, pictures, frames);
  return frames;
}

std::vector<Rect> draw_show(Canvas& canvas, Rect area, const std::vector<DoorLook>& looks, const Pictures& pictures) {
  auto frames = draw_doors(canvas, area, looks, pictures);
  if (uses_own(looks, pictures) || looks.size() > most_in_a_row) return frames;
  const Sprite host = Sprite::built_in("host");
  const Rect first = frames.front();
  const double width = std::min(first.x - area.x - 20, first.height * 0.55);
  const double height = width / host.aspect();
  if (width > 56) canvas.sprite(host, {first.x - 20 - width, first.bottom() - height, width, height}, {});
  return frames;
}

}  // namespace monty
