#include "lesson/boards.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/messages.h"
#include "core/text.h"
#include "stage/stage.h"

namespace monty::board {
namespace {

constexpr std::array skins{rgb(0xf3c9a3), rgb(0x8d5a3b), rgb(0xe0a878), rgb(0xfbdcc0), rgb(0xb47a4e)};
constexpr std::array hairs{rgb(0x3b2a20), rgb(0x17151a), rgb(0xa5562a), rgb(0x2a1d18),
                           rgb(0xe2b04e), rgb(0x5c3d26), rgb(0x17151a)};

}  // namespace

std::string lines(const std::vector<std::string>& texts) { return texts.empty() ? "" : join(texts, "\n") + '\n'; }

std::vector<std::string> list_in(std::string_view text) {
  auto texts = split(text, text.find('\n') == std::string_view::npos ? ';' : '\n');
  std::erase(texts, "");
  return texts;
}

std::vector<int> order_in(const Settings& settings, std::size_t count) {
  if (!settings.has(order)) return {};
  std::vector<int> places;
  for (const std::string& number : split(settings.text(order), ','))
    places.push_back(static_cast<int>(std::min<std::uint64_t>(parse_count(number).value_or(0), count + 1)) - 1);
  std::vector<int> all(count);
  std::iota(all.begin(), all.end(), 0);
  if (!std::ranges::is_permutation(places, all))
    settings.refuse(order, tr("give the number of each choice once: 2,1,3"));
  return places;
}

void put_order(const std::vector<int>& places, Settings& settings) {
  if (places.empty() || settings.has(order)) return;
  std::vector<std::string> numbers;
  numbers.reserve(places.size());
  for (const int place : places) numbers.push_back(std::to_string(place + 1));
  settings.set(order, join(numbers, ","));
}

Settings or_example(Settings given, const Setting& key, const Settings& example) {
  if (given.has(key)) return given;
  for (const auto& [name, value] : example.values()) {
    if (!given.values().contains(name)) given.set(name, value);
  }
  return given;
}

void draw_classroom(Canvas& canvas, Rect area, double board_foot, double floor_depth) {
  const Theme& theme = canvas.theme();
  const double rim = is_compact(canvas) ? 3 : 6;
  const double top = std::min(heading_area(canvas).y, area.y) - rim / 2;
  const Rect frame =
      canvas.snapped(Rect{area.x - rim / 2, top, area.width + rim, board_foot - top}.limited(920, board_foot - top));
  if (theme.scenery == nullptr) return canvas.box(frame, 8, 1, theme.line);

  const Colour paint = mixed(theme.ground, theme.third, 0.2);
  Rect wall = canvas.snapped({0, 0, canvas.bounds().width, area.bottom()});
  const Rect dado = canvas.snapped(wall.cut_bottom(floor_depth));
  canvas.fill(wall, paint);
  canvas.fill(dado, mixed(paint, theme.third, 0.22));
  canvas.fill(Rect(dado).cut_top(3), mixed(paint, theme.third, 0.45));

  // Plain boxes between rounded ends, as in `card`.
  const Colour wood = theme.scenery->floor;
  for (const Rect end : {Rect(frame).cut_top(24), Rect(frame).cut_bottom(24)}) canvas.fill(end, wood, rim + 2);
  const Rect sides = canvas.snapped(frame.inset(0, 12));
  for (const Rect side : {Rect(sides).cut_left(rim + 1), Rect(sides).cut_right(rim + 1)}) canvas.fill(side, wood);
  canvas.fill(canvas.snapped(frame.inset(rim)), theme.panel);
  if (is_compact(canvas)) return;
  const Rect ledge = Rect::around({frame.right() - 110, frame.bottom() - rim / 2}, 150, rim + 2);
  canvas.fill(ledge, theme.scenery->plank, 3);
  canvas.fill({ledge.x + 22, ledge.y - 5, 34, 5}, theme.accent, 2.5);
  canvas.fill({ledge.x + 64, ledge.y - 5, 34, 5}, theme.outside, 2.5);
}

void draw_pupil(Canvas& canvas, Rect place, int number, Colour shirt, double raised) {
  const bool has_colour = canvas.theme().scenery != nullptr;
  const Colour skin = has_colour ? skins[static_cast<std::size_t>(number * 3) % skins.size()] : canvas.theme().line;
  const Colour hair = has_colour ? hairs[static_cast<std::size_t>(number * 2) % hairs.size()] : canvas.theme().muted;
  const double unit = place.width;
  const Point foot = place.at(0.44, 1);
  const auto at = [&](double across, double up) { return foot + Point{across, -up} * unit; };
  if (raised > 0) {
    const Point hand = between(at(0.36, 0.5), at(0.47, 1.26), raised);
    canvas.line(at(0.27, 0.36), between(at(0.27, 0.36), hand, 0.85), unit * 0.17, mixed(shirt, rgb(0x000000), 0.14));
    canvas.disc(hand, unit * 0.11, skin);
  }
  if (number % 3 == 1) canvas.fill(Rect::around(at(0, 0.68), unit * 0.58, unit * 0.56), hair, unit * 0.22);
  canvas.fill(Rect::around(at(0, 0.26), unit * 0.74, unit * 0.52), shirt, unit * 0.24);
  canvas.fill(Rect::around(at(0, 0.13), unit * 0.74, unit * 0.26), shirt);
  canvas.disc(at(0, 0.8), unit * 0.27, hair);
  canvas.fill(Rect::around(at(0, 0.695), unit * 0.44, unit * 0.41), skin, unit * 0.2);
  if (unit < 20) return;
  for (const double side : {-0.085, 0.085}) canvas.disc(at(side, 0.73), unit * 0.027, rgb(0x20242e));
  const std::array smile{at(-0.07, 0.615), at(0, 0.585), at(0.07, 0.615)};
  canvas.path(smile, unit * 0.028, rgb(0x20242e));
}

}  // namespace monty::board
