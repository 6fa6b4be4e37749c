#include "topics/doors/view/set/door_view.h"

#include "core/messages.h"
#include "draw/widgets.h"

namespace monty {
namespace {

std::string door_name(int door) { return tr("Door {door}", door + 1); }

std::optional<int> number_of(int door, bool is_shown) { return is_shown ? std::optional(door + 1) : std::nullopt; }

Rect standing(double middle, double foot, double height) {
  return {middle - height * door_aspect / 2, foot - height, height * door_aspect, height};
}

/// The host gets gaps wide enough to stand in, and room at either end. Where that would cost the doors too much, they
/// close ranks and he gets the left end alone. Pitches and ends are in doors' widths.
Lineup in_a_row(Rect wall, int count, bool with_host) {
  // On a low wall, more is kept clear above the doors, for what a goat has to say.
  const double widest = wall.height * (with_host ? std::clamp(1.1 - 30 / wall.height, 0.7, 0.94) : 1) * door_aspect;
  const double roomiest = (wall.width / widest - (with_host ? 1 : 0)) / count;
  const bool has_gangways = with_host && roomiest >= 1.55;
  const double pitch =
      has_gangways ? std::clamp(roomiest, 1.76, 1.88) : std::clamp(roomiest, with_host ? 1.36 : 1.27, 1.4);
  const double ends = has_gangways ? 1 : with_host ? 0.66 : 0;
  const double width = std::min(widest, wall.width / (count * pitch + ends));
  const Rect row = wall.limited(count * pitch * width, wall.height).moved({has_gangways ? 0 : ends * width / 2, 0});
  Lineup lineup{.height = width / door_aspect, .gap = (pitch - 1) * width};
  for (int door = 0; door < count; ++door)
    lineup.frames.push_back(standing(row.column(door, count).centre().x, wall.bottom(), lineup.height));
  lineup.home = lineup.frames.front().x - width * (has_gangways ? 0.56 : 0.48);
  return lineup;
}

/// The pick is shown large to the left of the grid, and the other door that matters to its right.
Lineup in_a_grid(const Canvas& canvas, Rect wall, const std::vector<DoorLook>& looks, bool with_host) {
  const int count = static_cast<int>(looks.size());
  const bool is_stacked = wall.width < 1.6 * wall.height || (with_host && is_narrow(canvas));
  const bool any_large = std::ranges::any_of(looks, [](const DoorLook& look) { return !look.tag.empty(); });
  Rect sides = is_stacked ? wall.limited(280, wall.height) : wall;
  Lineup lineup{.height = is_stacked ? wall.height * 0.36 : std::min(wall.height * 0.7, wall.width * 0.19)};
  const double slot = is_stacked ? sides.width / 2.6 : lineup.height * 0.76;
  lineup.home = is_stacked ? wall.centre().x : wall.right() - slot - lineup.height * 0.16;
  if (!is_stacked) {
    wall.cut_left(slot, 4);
    wall.cut_right(slot + (with_host ? lineup.height * 0.4 : 0), 4);
  } else if (any_large || with_host) {
    wall.cut_bottom(lineup.height * (with_host ? 0.6 : 1.1) + (with_host && any_large ? lineup.height / 2 : 0), 2);
  }
  lineup.grid = Grid::packing(count, count > 60 ? 0.78 : 0.68, wall.inset(2));
  const Rect cell = lineup.grid->cell(0);
  lineup.is_fiddly = is_compact(canvas) && std::min(cell.width, cell.height) < fingertip;
  for (int door = 0; door < count; ++door) {
    const Rect side = looks[door].is_pick ? Rect(sides).cut_left(slot) : Rect(sides).cut_right(slot);
    lineup.frames.push_back(looks[door].tag.empty() ? lineup.grid->cell(door)
                                                    : standing(side.centre().x, sides.bottom(), lineup.height));
  }
  lineup.gap = slot - lineup.height * door_aspect;
  return lineup;
}

Rect place_in_picture(Rect whole, const Image& image, Box box) {
  const Point zoom{whole.width / image.width, whole.height / image.height};
  return {whole.x + box.x * zoom.x, whole.y + box.y * zoom.y, box.width * zoom.x, box.height * zoom.y};
}

Lineup in_a_picture(const Canvas& canvas, Rect wall, const OwnDoors& own, bool with_host) {
  const Image& image = own.picture().image;
  Rect whole = wall.inset(with_host ? wall.width * 0.08 : 0, 0).fitted(static_cast<double>(image.width) / image.height);
  whole.y = wall.bottom() - whole.height;
  Lineup lineup{.height = std::min(whole.height, wall.width * 0.3), .picture = canvas.snapped(whole)};
  for (const Doorway& doorway : own.doorways())
    lineup.frames.push_back(place_in_picture(*lineup.picture, image, doorway.box));
  lineup.gap = lineup.frames.front().width * 0.2;
  lineup.home = std::min(whole.x - lineup.height * 0.1, lineup.frames.front().x - lineup.height * 0.25);
  return lineup;
}

void draw_picture_of_doors(Canvas& canvas, const Lineup& lineup, const std::vector<DoorLook>& looks,
                           const Pictures& pictures) {
  const OwnDoors& own = *pictures.doors;
  const Image& image = own.picture().image;
  const Rect whole = *lineup.picture;
  if (whole.width < 1 || whole.height < 1) return;
  const double zoom = whole.width / image.width;
  // However small the picture is drawn, the outline must stay wide enough to cover one whole pixel.
  const int outline = static_cast<int>(std::ceil(2.5 * canvas.pixel() / zoom));
  std::vector<bool> open;
  open.reserve(looks.size());
  for (const DoorLook& look : looks) open.push_back(look.open > 0 || look.see_through);
  canvas.sprite(own.with_open(open, outline), whole, {});

  for (int door = 0; door < static_cast<int>(looks.size()); ++door) {
    const DoorLook& look = looks[door];
    if (!open[door]) continue;
    const Sprite& prize = pictures.prize(look.car);
    const Rect room = place_in_picture(whole, image, own.prize_box(door, prize.picture->image));
    canvas.fit(prize, room.inset(own.rim(door, outline) * zoom + canvas.pixel()));
    if (look.open < 1)
      canvas.sprite(own.leaf(door), lineup.frames[door], {.opacity = look.see_through ? 0.42 : 1, .swing = look.open});
  }
}

void draw_ring(Canvas& canvas, Rect frame, Colour colour) {
  const double width = std::clamp(frame.width / 28, 2.0, 4.0);
  canvas.box(canvas.snapped(frame).inset(-width * 1.6), width * 2, width, colour);
}

void draw_grid(Canvas& canvas, const Lineup& lineup, const std::vector<DoorLook>& looks, const Pictures& pictures) {
  const auto frame_of = [&](int door) {
    const Rect cell = lineup.grid->cell(door);
    return cell.inset(std::max(cell.width * 0.05, 0.4));
  };
  const int count = static_cast<int>(looks.size());
  // Numbers too small to read are left off, and off every door alike.
  const bool is_numbered = frame_of(0).width >= 6 + 6.2 * static_cast<double>(std::to_string(count - 1).size());
  for (int door = 0; door < count; ++door)
    draw_door(canvas, frame_of(door), number_of(door, is_numbered), looks[door], pictures);
  for (int door = 0; door < count; ++door) {
    const DoorLook& look = looks[door];
    const bool hovered =
        !look.move.empty() && !lineup.is_fiddly && canvas.offer(lineup.grid->cell(door), look.move, door_name(door));
    // Among many open doors the eye needs help to find a car.
    const bool shows_car = look.car && look.open >= 1;
    if (!look.tag.empty() || hovered || shows_car)
      draw_ring(canvas, frame_of(door), !look.tag.empty() ? look.colour : canvas.theme().ink);
  }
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
    if (look.open > 0.5) look.note = tr("opened");
  }
}

std::vector<DoorLook> doors_at_offer(int count, const doors::Game& game, const Theme& theme) {
  std::vector<DoorLook> looks(count);
  open_host_doors(looks, game, 1);
  looks[game.pick] = {.is_pick = true, .tag = tr("your pick"), .colour = theme.staying};
  looks[game.other] = {.tag = tr("switch?"), .colour = theme.switching};
  return looks;
}

std::vector<DoorLook> any_offer(int opened, const Theme& theme) {
  auto looks = doors_at_offer(3, {.pick = 0, .opened = {1}, .other = 2}, theme);
  for (DoorLook& look : looks) look.is_numbered = false;
  // Translators: how many doors the host opened.
  looks[1].note = trn("{count} opened", "{count} opened", opened);
  return looks;
}

Lineup line_up(const Canvas& canvas, const Set& set, const std::vector<DoorLook>& looks, const Pictures& pictures,
               bool with_host) {
  const int count = static_cast<int>(looks.size());
  const bool is_own = pictures.doors && pictures.doors->doorways().size() == looks.size();
  const bool fits_a_row = count == 3 || (count <= most_in_a_row && set.wall.width / count > 66);
  Lineup lineup = is_own       ? in_a_picture(canvas, set.wall, *pictures.doors, with_host)
                  : fits_a_row ? in_a_row(set.wall, count, with_host)
                               : in_a_grid(canvas, set.wall, looks, with_host);
  const double height = std::min(std::clamp(set.floor.height * 0.48, 20.0, 27.0), set.floor.height - 2);
  lineup.tags = {set.wall.x, set.floor.y + (set.floor.height - height) * 0.45, set.wall.width, height};
  return lineup;
}

void draw_lineup(Canvas& canvas, const Lineup& lineup, const std::vector<DoorLook>& looks, const Pictures& pictures,
                 bool is_hung) {
  const Theme& theme = canvas.theme();
  if (lineup.picture) draw_picture_of_doors(canvas, lineup, looks, pictures);
  if (lineup.grid) draw_grid(canvas, lineup, looks, pictures);
  for (int door = 0; door < static_cast<int>(looks.size()); ++door) {
    const DoorLook& look = looks[door];
    const Rect frame = lineup.frames[door];
    if (lineup.grid && look.tag.empty()) continue;
    const Rect target = frame.inset(-lineup.gap * 0.3, 0);
    const bool hovered =
        !look.move.empty() && canvas.offer(Rect::around(target.centre(), std::max(target.width, fingertip),
                                                        std::max(target.height, fingertip)),
                                           look.move, door_name(door));
    const Colour mark = look.tag.empty() ? theme.accent : look.colour;
    if (lineup.picture) {
      if (hovered) draw_ring(canvas, frame, mark);
    } else if (is_hung && theme.scenery != nullptr) {
      const Colour casing = look.tag.empty() ? brass : look.colour;
      draw_hung_door(canvas, frame, number_of(door, look.is_numbered), look, pictures,
                     hovered ? mixed(casing, rgb(0xffffff), 0.4) : casing);
    } else {
      draw_door(canvas, frame, number_of(door, look.is_numbered), look, pictures);
      if (hovered || !look.tag.empty()) draw_ring(canvas, frame, mark);
    }
  }
}

void draw_tags(Canvas& canvas, const Lineup& lineup, const std::vector<DoorLook>& looks) {
  for (int door = 0; door < static_cast<int>(looks.size()); ++door) {
    const DoorLook& look = looks[door];
    const Rect frame = lineup.frames[door];
    const double middle = frame.centre().x;
    const double within_stage = 2 * std::min(middle - canvas.bounds().x, canvas.bounds().right() - middle) - 2;
    const double width = std::min(std::max(frame.width + lineup.gap - 4, lineup.grid ? 92.0 : 0), within_stage);
    const Rect place = Rect::around({middle, lineup.tags.centre().y}, width, lineup.tags.height);
    if (!look.tag.empty()) {
      tag(canvas, look.tag, place, look.colour);
    } else if (lineup.picture && look.is_numbered) {
      // The doors of a user's picture may have no numbers of their own.
      tag(canvas, door_name(door), place, rgb(0x827b6e));
    } else if (!lineup.grid) {
      plate(canvas, look.note, place);
    }
  }
}

Lineup draw_doors(Canvas& canvas, Rect area, const std::vector<DoorLook>& looks, const Pictures& pictures) {
  area.cut_top(8);
  const Rect floor = area.cut_bottom(std::clamp(area.height * 0.12, 28.0, 36.0), 5);
  const Lineup trial = line_up(canvas, {area, floor}, looks, pictures, false);
  const double height = trial.picture ? trial.picture->height : trial.grid ? area.height : trial.height;
  const Point to_middle{0, (height - area.height) / 2};
  Lineup lineup = line_up(canvas, {area.moved(to_middle), floor.moved(to_middle)}, looks, pictures, false);
  draw_lineup(canvas, lineup, looks, pictures, false);
  draw_tags(canvas, lineup, looks);
  return lineup;
}

Lineup draw_doors_in_alcove(Canvas& canvas, Rect area, const std::vector<DoorLook>& looks, const Pictures& pictures) {
  if (looks.size() <= most_in_a_row) area = area.limited(area.width, area.width * 0.72);
  Lineup lineup =
      line_up(canvas, draw_alcove(canvas, area, std::clamp(area.height * 0.2, 28.0, 48.0)), looks, pictures, false);
  draw_lineup(canvas, lineup, looks, pictures, true);
  draw_tags(canvas, lineup, looks);
  return lineup;
}

}  // namespace monty
