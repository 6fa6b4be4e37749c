#include "topics/birthday/view/party.h"

#include <array>

#include "core/messages.h"
#include "draw/widgets.h"
#include "stage/set.h"

namespace monty::staged {
namespace {

struct Month {
  std::string_view name;
  std::string_view short_name;
  int days;
};

constexpr std::array<Month, 12> months{{{translatable("January"), translatable("Jan"), 31},
                                        {translatable("February"), translatable("Feb"), 28},
                                        {translatable("March"), translatable("Mar"), 31},
                                        {translatable("April"), translatable("Apr"), 30},
                                        {translatable("May"), translatable("May"), 31},
                                        {translatable("June"), translatable("Jun"), 30},
                                        {translatable("July"), translatable("Jul"), 31},
                                        {translatable("August"), translatable("Aug"), 31},
                                        {translatable("September"), translatable("Sep"), 30},
                                        {translatable("October"), translatable("Oct"), 31},
                                        {translatable("November"), translatable("Nov"), 30},
                                        {translatable("December"), translatable("Dec"), 31}}};

/// The share of the asking for which each guest is in the air.
constexpr double flight = 0.14;

struct Date {
  int month = 0;
  int day = 0;  ///< From 0
};

Date date_of(int day) {
  Date date{0, day};
  while (date.month < 11 && date.day >= months[date.month].days) date.day -= months[date.month++].days;
  return date;
}

/// From 0, on the floor, to 1, on the calendar.
double flown(const Party& party, int index) {
  if (party.birthdays.empty() || party.asked <= 0) return 0;
  if (party.asked >= 1) return 1;
  return std::clamp(1 + (party.asked - landing_time(index, party.guests)) / flight, 0.0, 1.0);
}

void draw_bunting(Canvas& canvas, Rect strip) {
  const int flags = std::max(6, static_cast<int>(strip.width / strip.height / 4.5) * 6);
  const auto cord = [&](double flag) {
    return strip.at(flag / flags, 0.08 + 0.36 * bounced(flag, 0, flags, flags / 6));
  };
  for (int flag = 0; flag < flags; ++flag) {
    const std::array top{cord(flag + 0.12), cord(flag + 0.5), cord(flag + 0.88)};
    canvas.band(top, std::array{top[0], top[1] + Point{0, strip.height * 0.55}, top[2]}, shirt_of(guest(flag % 6)));
    canvas.line(cord(flag + 0.03), cord(flag + 0.97), 1, rgb(0x8a6a52));
  }
}

/// The guests stand in up to three rows, the first to arrive at the back.
struct Huddle {
  Huddle(Rect room, int count) : area(room), guests(count) {
    const auto height_in = [&](int deep) {
      const int abreast = (guests + deep - 1) / deep;
      return std::min(area.height / (0.96 + 0.24 * (deep - 1)), area.width / (abreast + 0.6) / 0.42);
    };
    for (const int deep : {2, 3}) rows = height_in(deep) > 1.25 * height_in(rows) ? deep : rows;
    height = height_in(rows);
  }

  Point feet(int index) const {
    const int abreast = (guests + rows - 1) / rows;
    const int row = index / abreast;
    const double pitch = std::min(area.width / (abreast + 0.6), height * 0.7);
    const double across = index % abreast - (abreast - 1) / 2.0 + (rows > 1 ? row % 2 * 0.5 - 0.25 : 0);
    return {area.centre().x + across * pitch, area.bottom() - (rows - 1 - row) * height * 0.24};
  }

  Rect area;
  int guests;
  int rows = 1;
  double height = 0;
};

void draw_decorations(Canvas& canvas, Rect area, Rect& room, const Set& set) {
  if (canvas.theme().scenery == nullptr) return;
  if (area.height > 200) draw_bunting(canvas, area.cut_top(room.cut_top(area.height * 0.065).height));
  if (area.width < 400) return;
  const double wide = std::min(area.width * 0.085, area.height * 0.25);
  const Point foot{room.cut_left(wide).centre().x + 3, set.floor.at(0, 0.3).y};
  draw_shadow(canvas, foot, wide * 0.6);
  canvas.fit(Sprite::built_in("balloons"), {foot.x - wide / 2, foot.y - wide * 2.14, wide, wide * 2.14});
  const Point stand{room.cut_right(wide).centre().x - 3, foot.y};
  const Point top = stand - Point{0, wide * 0.8};
  draw_shadow(canvas, stand, wide);
  for (const double side : {-0.3, 0.3})
    canvas.line(top + Point{side * wide * 0.6, 2}, stand + Point{side * wide, 0}, wide * 0.08, rgb(0x7d4a1e));
  canvas.fill(Rect::around(top, wide * 0.9, wide * 0.12), rgb(0xfffcf5), 2);
  canvas.fit(Sprite::built_in("cake"), {top.x - wide / 2, top.y - wide, wide, wide});
}

void draw_glow(Canvas& canvas, Point centre, double radius) {
  for (int ray = 0; ray < 10; ++ray) {
    const Point along = direction(ray * full_turn / 10);
    canvas.line(centre + along * (radius * 1.2), centre + along * (radius * 1.5), radius * 0.16, rgb(0xf08a00));
  }
  canvas.disc(centre, radius * 1.08, rgb(0xf08a00));
  canvas.disc(centre, radius, rgb(0xffe066));
}

}  // namespace

std::string date_text(int day) {
  const Date date = date_of(day);
  // Translators: a date, such as "14 March".
  return tr("{day} {month}", date.day + 1, translated(months[date.month].name));
}

std::vector<int> shared_days(std::span<const int> birthdays) {
  std::array<int, days_in_year> guests_on{};
  std::vector<int> shared;
  for (const int day : birthdays) {
    if (++guests_on[day] == 2) shared.push_back(day);
  }
  return shared;
}

Calendar::Calendar(Canvas& canvas, Rect area) {
  const Theme& theme = canvas.theme();
  const int columns = area.width > 2.3 * area.height ? 6 : area.width > area.height ? 4 : 3;
  pages_ = {area, columns, 12 / columns};
  heading_ = std::clamp(pages_.cell(0).height * 0.17, 12.0, 18.0);
  for (int month = 0; month < 12; ++month) {
    Rect sheet = page(month);
    canvas.fill(sheet.inset(-0.7).moved({0, theme.scenery != nullptr ? 1.5 : 0}), faded(rgb(0x2a1208), 0.3), 2);
    canvas.fill(sheet, theme.panel);
    const Rect top = sheet.cut_top(heading_);
    canvas.fill(top, theme.scenery != nullptr ? rgb(0xc8372d) : theme.muted);
    label(canvas, translated(top.width > 84 ? months[month].name : months[month].short_name), top,
          {std::max(heading_ * 0.78, 10.0), rgb(0xffffff), Weight::bold, Align::centre});

    // The days are one patch, ruled into cells, so that every rule is as thick as the next.
    const Grid days = days_of(month);
    const Colour tint = mixed(theme.faint, theme.line, 0.15);
    Rect weeks = days.area;
    const Rect last = weeks.cut_bottom(weeks.height / 5);
    canvas.fill(weeks, tint);
    canvas.fill({last.x, last.y, last.width * (months[month].days - 28) / 7, last.height}, tint);
    const double rule = std::max(canvas.pixel(), 0.8);
    for (int day = 1; day < 7; ++day)
      canvas.fill(canvas.snapped({days.cell(day).x - rule / 2, days.area.y, rule, days.area.height}), theme.panel);
    for (int week = 1; week < 5; ++week)
      canvas.fill(canvas.snapped({days.area.x, days.cell(7 * week).y - rule / 2, days.area.width, rule}), theme.panel);
  }
}

Rect Calendar::page(int month) const { return pages_.cell(month).inset(pages_.area.width / 150); }

Grid Calendar::days_of(int month) const {
  Rect days = page(month);
  days.cut_top(heading_);
  return {days.inset(2), 7, 5};
}

Rect Calendar::cell(int day) const {
  const Date date = date_of(day);
  return days_of(date.month).cell(date.day);
}

double landing_time(int index, int guests) { return flight + (1 - flight) * index / std::max(guests - 1, 1); }

int landed(const Party& party) {
  int count = 0;
  while (count < party.guests && flown(party, count) >= 1) ++count;
  return count;
}

void draw_party(Canvas& canvas, Rect area, const Party& party) {
  const Set set = draw_alcove(canvas, area, std::clamp(area.height * 0.13, 20.0, 52.0));
  Rect room = area.inset(4, 0);
  draw_decorations(canvas, area, room, set);
  room.cut_bottom(set.floor.height * 0.24);
  const Huddle huddle(room.cut_bottom(area.height * 0.19, 2), party.guests);
  const Rect wall = room.inset(0, 2);
  const Calendar calendar(canvas, wall);

  const auto known = party.birthdays.first(landed(party));
  const std::vector<int> shared = shared_days(known);
  const auto is_matched = [&](int index) {
    return index < std::ssize(known) && std::ranges::count(shared, known[index]) > 0;
  };
  // Where matches are common, only the first makes a show.
  const bool is_rare = shared.size() <= 8;
  const double radius = std::sqrt(calendar.cell(0).width * calendar.cell(0).height) * 0.64;
  for (int index = 0; index < party.guests; ++index) {
    const Point feet = huddle.feet(index) - Point{0, bounced(flown(party, index), 0, 0.5) * huddle.height * 0.15};
    // Strings from every match would hide the calendar, so only the first has them.
    if (is_matched(index) && known[index] == shared.front())
      canvas.line(feet - Point{0, huddle.height * 0.9}, calendar.cell(known[index]).centre(), 2, rgb(0xf08a00));
    if (is_matched(index) && is_rare) draw_glow(canvas, feet - Point{0, huddle.height * 0.64}, huddle.height * 0.26);
    draw_person(canvas, guest(index, is_matched(index)), feet, huddle.height);
  }

  for (int index = 0; index < std::ssize(party.birthdays); ++index) {
    const double gone = eased(flown(party, index), 0, 1);
    if (gone <= 0 || is_matched(index)) continue;
    const Rect day = calendar.cell(party.birthdays[index]);
    const Point head = huddle.feet(index) - Point{0, huddle.height * 0.62};
    if (gone >= 1) canvas.fill(day.inset(0.3), shirt_of(guest(index)));
    draw_head(canvas, guest(index), between(head, day.centre(), gone) - Point{0, bounced(gone, 0, 1) * 2 * radius},
              radius * 0.8, {.scale = 1 + 0.7 * bounced(gone, 0, 1)});
  }
  for (auto rank = shared.size(); rank-- > 0;) {
    const int day = shared[rank];
    const Point centre = calendar.cell(day).centre();
    const double size = radius * (rank == 0 ? 1.15 : is_rare ? 0.85 : 0.5);
    const double sharing = static_cast<double>(std::ranges::count(known, day));
    draw_glow(canvas, centre, size * 2);
    double across = -(sharing - 1) / 2;
    for (int index = 0; index < std::ssize(known); ++index) {
      if (known[index] != day) continue;
      draw_head(canvas, guest(index, true), centre + Point{across * size * 1.7 / (sharing - 1), size * 0.2}, size);
      across += 1;
    }
  }
}

}  // namespace monty::staged
