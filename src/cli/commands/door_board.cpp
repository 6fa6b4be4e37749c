#include "cli/commands/door_board.h"

#include <algorithm>
#include <cmath>

#include "draw/font.h"
#include "picture/find_doors.h"
#include "picture/resize.h"

namespace monty::cli {
namespace {

constexpr Colour black = rgb(0x000000);
constexpr Colour white = rgb(0xffffff);

/// Calls `visit` with each pixel of the box that lies in the image.
template <typename Visit>
void for_each_pixel(Image& image, Box box, Visit visit) {
  for (int y = std::max(0, box.y); y < std::min(image.height, box.y + box.height); ++y) {
    for (int x = std::max(0, box.x); x < std::min(image.width, box.x + box.width); ++x) {
      visit(image.at(x, y), x - box.x, y - box.y);
    }
  }
}

void paint_outline(Image& image, Box box, int width) {
  for_each_pixel(image, {box.x - width, box.y - width, box.width + 2 * width, box.height + 2 * width},
                 [](Colour& pixel, int, int) { pixel = black; });
}

void paste(Image& image, const Image& top, int left, int upper) {
  for_each_pixel(image, {left, upper, top.width, top.height}, [&](Colour& pixel, int x, int y) {
    const Colour over = top.at(x, y);
    const auto mix = [&](int under, int above) {
      return static_cast<std::uint8_t>((under * (255 - over.a) + above * over.a) / 255);
    };
    pixel = {mix(pixel.r, over.r), mix(pixel.g, over.g), mix(pixel.b, over.b), 255};
  });
}

/// On the leaf's upper panel.
void write_number(Image& image, Box door, int number) {
  const GlyphRun run = lay_out(std::to_string(number), Weight::bold, false);
  const double em = door.width * std::min(0.55, 0.8 / run.width);
  const int baseline = door.y + static_cast<int>(door.height * 0.275 + em * cap_height / 2);
  for (const Glyph& glyph : run.glyphs) {
    const double x = door.x + (door.width - run.width * em) / 2 + glyph.offset.x * em;
    const GlyphImage drawn = draw_glyph(glyph, em, x - std::floor(x));
    paste(image, drawn.image, static_cast<int>(x) + drawn.left, baseline + drawn.top);
  }
}

DoorBoard rows_of_doors(int doors) {
  constexpr int most_in_one_row = 8;
  constexpr int page_width = 1200;
  const int columns = doors <= most_in_one_row ? doors : static_cast<int>(std::ceil(2 * std::sqrt(doors)));
  const int rows = (doors + columns - 1) / columns;
  const Picture& drawing = built_in_picture("door");
  const int width = std::clamp(page_width / columns * 4 / 5, 32, drawing.image.width);
  const Image leaf = scaled(drawing, width, width * drawing.image.height / drawing.image.width);
  const int gap = width / 4;

  DoorBoard board{Image(gap + columns * (leaf.width + gap), gap + rows * (leaf.height + gap), white)};
  for (int door = 0; door < doors; ++door) {
    const Box box{gap + door % columns * (leaf.width + gap), gap + door / columns * (leaf.height + gap), leaf.width,
                  leaf.height};
    paint_outline(board.image, box, std::max(2, width / 28));
    paste(board.image, leaf, box.x, box.y);
    write_number(board.image, box, door + 1);
    board.doorways.push_back({box});
  }
  return board;
}

Doorway shrunk(const Doorway& doorway, double scale) {
  const Box& from = doorway.box;
  const auto scaled_by = [&](int length) { return static_cast<int>(length * scale); };
  Doorway small{
      {scaled_by(from.x), scaled_by(from.y), std::max(1, scaled_by(from.width)), std::max(1, scaled_by(from.height))}};
  for (int y = 0; y < small.box.height; ++y) {
    for (int x = 0; x < small.box.width; ++x) {
      const bool is_door = doorway.holds((2 * x + 1) * from.width / (2 * small.box.width),
                                         (2 * y + 1) * from.height / (2 * small.box.height));
      small.shape.push_back(is_door ? 1 : 0);
    }
  }
  return small;
}

/// Blackens all that lies just outside the doorway.
void redraw_outline(Image& image, const Image& before, const Doorway& doorway) {
  constexpr int reach_of_blur = 3;
  const Box& box = doorway.box;
  for_each_pixel(image, box, [&](Colour&, int x, int y) {
    if (doorway.holds(x, y)) paint_outline(image, {box.x + x, box.y + y, 1, 1}, reach_of_blur);
  });
  for_each_pixel(image, box, [&](Colour& pixel, int x, int y) {
    if (doorway.holds(x, y)) pixel = before.at(box.x + x, box.y + y);
  });
}

}  // namespace

DoorBoard built_in_board(int doors) {
  if (doors != 3) return rows_of_doors(doors);
  const Image& image = built_in_picture("doors").image;
  return {image, find_doors(image)};
}

DoorBoard fitted(const DoorBoard& board, int width, int height) {
  const Image& large = board.image;
  const double scale = std::min(1.0 * width / large.width, 1.0 * height / large.height);
  if (scale >= 1) return board;
  const Image blurred = resized(large, std::max(1, static_cast<int>(large.width * scale)),
                                std::max(1, static_cast<int>(large.height * scale)));
  DoorBoard small{blurred};
  for (const Doorway& doorway : board.doorways) {
    Doorway& placed = small.doorways.emplace_back(shrunk(doorway, scale));
    placed.box.x = std::min(placed.box.x, blurred.width - placed.box.width);
    placed.box.y = std::min(placed.box.y, blurred.height - placed.box.height);
    redraw_outline(small.image, blurred, placed);
  }
  return small;
}

Image with_prizes(const DoorBoard& board, const Prizes& prizes) {
  Image image = board.image;
  for (const auto& [door, prize] : prizes) insert_prize(image, board.doorways.at(door), *prize);
  return image;
}

}  // namespace monty::cli
