#include "topics/builder/view/tokens.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/messages.h"
#include "core/random.h"
#include "core/unicode.h"
#include "draw/widgets.h"
#include "topics/builder/model/plan.h"

namespace monty::builder {
namespace {

constexpr std::array paints{rgb(0xdc3d35), rgb(0x2f6fe0), rgb(0x62c554), rgb(0xffd23f), rgb(0x8e4fd0), rgb(0xf4f1ea)};
static_assert(paints.size() == colours.size());
constexpr Colour white = rgb(0xffffff);
constexpr Colour dark = light_theme.ink;

void draw_initial(Canvas& canvas, Point centre, double size, int colour) {
  const Colour paint = paints[colour];
  if (size < 10) return;
  // Translators: The letter on a ball or a sector, for those who cannot tell its colour. All six must differ.
  const std::array initials{trc("red", "R"),    trc("blue", "B"),   trc("green", "G"),
                            trc("yellow", "Y"), trc("purple", "P"), trc("white", "W")};
  label(canvas, unicode::graphemes(initials[colour]).front(), Rect::around(centre, 2 * size, 2 * size),
        {size, paint.g > 150 ? dark : white, Weight::bold, Align::centre});
}

/// Between two angles from the top, on the right of the dial or mirrored on its left.
void fill_wedge(Canvas& canvas, Rect dial, double first, double last, double side, Colour colour) {
  if (last - first < 1e-6) return;
  const double widest = std::sin(std::clamp(full_turn / 4, first, last));
  std::vector<double> columns{std::sin(first), std::sin(last)};
  for (int step = 0; step <= 16; ++step) columns.push_back(widest * std::sin(step * full_turn / 64));
  std::ranges::sort(columns, {}, [side](double x) { return x * side; });
  std::vector<Point> upper, lower;
  for (double x : columns) {
    x = std::clamp(x, 1e-4, 1.0);
    const double rim = std::sqrt(1 - x * x);
    const auto on_ray = [&](double angle) {
      const double y = std::clamp(-x * std::cos(angle) / std::max(std::sin(angle), 1e-9), -rim, rim);
      return dial.centre() + Point{x * side, y} * (dial.width / 2);
    };
    upper.push_back(on_ray(first));
    lower.push_back(on_ray(last));
  }
  canvas.band(upper, lower, colour);
}

}  // namespace

void draw_ball(Canvas& canvas, Point centre, double radius, int colour) {
  canvas.disc(centre, radius, mixed(paints[colour], dark, 0.4));
  canvas.disc(centre - Point{0.03, 0.05} * radius, radius * 0.9, paints[colour]);
  canvas.disc(centre - Point{0.45, 0.48} * radius, radius * 0.15, faded(white, 0.65));
  draw_initial(canvas, centre, radius * 1.1, colour);
}

void draw_urn(Canvas& canvas, Rect area, const std::vector<int>& balls, std::vector<int> taken) {
  const Sprite glass = Sprite::built_in("urn");
  const Rect urn = area.fitted(glass.aspect());
  std::vector<int> heap;
  for (std::size_t colour = 0; colour < balls.size(); ++colour)
    heap.insert(heap.end(), balls[colour], static_cast<int>(colour));
  // Each ball has a rank for good, so one more does not stir the rest.
  std::vector<std::pair<std::uint64_t, int>> mixed_up;
  for (std::size_t at = 0; at < heap.size(); ++at) {
    const auto number = static_cast<std::uint64_t>(at - (std::ranges::find(heap, heap[at]) - heap.begin()));
    mixed_up.emplace_back(philox({}, Purpose::decoration, number, heap[at])[0], heap[at]);
  }
  std::ranges::sort(mixed_up);

  // Rows nest, every other one a ball shorter.
  const Rect belly{urn.at(0.1, 0).x, urn.at(0, 0.27).y, urn.width * 0.8, urn.height * 0.675};
  int across = 4;
  const auto rows = [&] { return 1 + static_cast<int>((belly.height / belly.width * across - 1) / 0.87); };
  while (rows() * across - rows() / 2 < std::ssize(heap)) ++across;
  const double radius = belly.width / across / 2;
  if (canvas.theme().scenery != nullptr)
    canvas.fill(Rect::around(urn.at(0.52, 0.96), urn.width * 0.96, urn.height * 0.07), {0, 0, 0, 60},
                urn.height * 0.035);
  int place = 0;
  for (const auto& [rank, colour] : mixed_up) {
    const int along = place % (2 * across - 1);
    const int row = place++ / (2 * across - 1) * 2 + along / across;
    const Point centre = belly.at(0, 1) + Point{1.0 + 2 * (along % across) + row % 2, -1 - 1.74 * row} * radius;
    taken[colour]-- > 0 ? canvas.ring(centre, radius, 1.2, paints[colour]) : draw_ball(canvas, centre, radius, colour);
  }
  canvas.sprite(glass, urn, {});
}

std::vector<double> sector_edges(const std::vector<int>& sectors) {
  const double whole = std::accumulate(sectors.begin(), sectors.end(), 0);
  std::vector<double> edges{0};
  int sum = 0;
  for (const int size : sectors) edges.push_back((sum += size) / whole);
  return edges;
}

Point on_dial(Rect dial, double turns, double radii) {
  return dial.centre() + direction((turns - 0.25) * full_turn) * (radii * dial.width / 2);
}

void draw_spinner(Canvas& canvas, Rect dial, const std::vector<int>& sectors, double needle_turns) {
  const double radius = dial.width / 2;
  const std::vector<double> edges = sector_edges(sectors);
  const int whole = std::accumulate(sectors.begin(), sectors.end(), 0);
  if (canvas.theme().scenery != nullptr) canvas.disc(dial.centre() + Point{2, 5}, radius + 4, {0, 0, 0, 70});
  for (int sector = 0; sector < std::ssize(sectors); ++sector) {
    const double first = edges[sector] * full_turn;
    const double last = edges[sector + 1] * full_turn;
    fill_wedge(canvas, dial, first, std::min(last, full_turn / 2), 1, paints[sector]);
    fill_wedge(canvas, dial, full_turn - last, std::min(full_turn - first, full_turn / 2), -1, paints[sector]);
  }
  for (int sector = 0; sector < std::ssize(sectors); ++sector) {
    canvas.line(dial.centre(), on_dial(dial, edges[sector], 1), 2, dark);
    const Point middle = on_dial(dial, (edges[sector] + edges[sector + 1]) / 2, 0.68);
    const double room = std::min((edges[sector + 1] - edges[sector]) * 4.2, 0.6) * radius;
    if (room < 30) {
      draw_initial(canvas, middle, std::min(room * 0.8, 14.0), sector);
      continue;
    }
    draw_initial(canvas, middle - Point{0, 7.5}, 14, sector);
    label(canvas, Fraction(sectors[sector], whole).text(), Rect::around(middle + Point{0, 7.5}, 46, 16),
          {13, paints[sector].g > 150 ? dark : white, Weight::bold, Align::centre});
  }
  canvas.ring(dial.centre(), radius + 4, 6, daytime.plank);
  // The needle tapers in short strokes, over a pale edge.
  constexpr int strokes = 12;
  for (const auto& [edge, colour] : {std::pair{2.5, white}, {0.0, dark}}) {
    for (int stroke = 0; stroke < strokes; ++stroke) {
      const auto along = [&](int step) { return on_dial(dial, needle_turns, -0.16 + 0.64 * step / strokes); };
      canvas.line(along(stroke), along(stroke + 1), edge + radius * 0.1 * (strokes - stroke) / strokes, colour);
    }
  }
  canvas.disc(dial.centre(), radius * 0.06 + 2, dark);
  canvas.disc(dial.centre(), radius * 0.03 + 0.5, paints[3]);
}

}  // namespace monty::builder
