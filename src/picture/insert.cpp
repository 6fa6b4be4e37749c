#include "picture/insert.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "core/error.h"
#include "core/messages.h"

namespace monty {
namespace {

std::string box_text(Box box) { return fmt::format("{},{},{},{}", box.x, box.y, box.width, box.height); }

void check_area(const Doorway& doorway) {
  const Box box = doorway.box;
  if (box.width < 1 || box.height < 1)
    throw InputError(tr("the box {box} has no area; give it a width and a height of at least 1", box_text(box)));
  if (!doorway.shape.empty() && doorway.shape.size() != static_cast<std::size_t>(box.width) * box.height) {
    throw std::invalid_argument("a doorway's shape must be the size of its box");
  }
}

/// The most central place where a rectangle lies wholly in the shape.
std::optional<Box> find_room(const Doorway& doorway, int width, int height) {
  const Box box = doorway.box;
  const int centre_x = (box.width - width) / 2;
  const int centre_y = (box.height - height) / 2;
  if (doorway.shape.empty()) return Box{box.x + centre_x, box.y + centre_y, width, height};

  std::optional<Box> room;
  auto nearest = std::numeric_limits<std::int64_t>::max();
  std::vector<int> clear_above(box.width);
  for (int y = 0; y < box.height; ++y) {
    int tall_columns = 0;
    for (int x = 0; x < box.width; ++x) {
      clear_above[x] = doorway.holds(x, y) ? clear_above[x] + 1 : 0;
      tall_columns = clear_above[x] >= height ? tall_columns + 1 : 0;
      if (tall_columns < width) continue;
      const std::int64_t across = x + 1 - width - centre_x;
      const std::int64_t down = y + 1 - height - centre_y;
      if (across * across + down * down >= nearest) continue;
      nearest = across * across + down * down;
      room = Box{box.x + x + 1 - width, box.y + y + 1 - height, width, height};
    }
  }
  return room;
}

}  // namespace

Box place_prize(const Doorway& doorway, int width, int height) {
  check_area(doorway);
  const Box box = doorway.box;
  Box best{box.x, box.y, 0, 0};
  if (width < 1 || height < 1) return best;
  const double full_scale = std::min(1.0 * box.width / width, 1.0 * box.height / height);
  const int steps = std::max(box.width, box.height);
  const auto room_at = [&](int step) {
    const auto side = [&](int own) {
      return std::max(1, static_cast<int>(std::lround(own * full_scale * step / steps)));
    };
    return find_room(doorway, side(width), side(height));
  };
  if (const auto room = room_at(steps)) return *room;
  // Whatever fits at one size fits at every smaller one, so halving finds the largest.
  for (int fits = 0, too_large = steps; too_large - fits > 1;) {
    const int step = (fits + too_large) / 2;
    const auto room = room_at(step);
    (room ? fits : too_large) = step;
    best = room.value_or(best);
  }
  return best;
}

void insert_prize(Image& doors, const Doorway& doorway, const Picture& prize) {
  check_area(doorway);
  const Box box = doorway.box;
  if (box.x < 0 || box.y < 0 || box.x > doors.width - box.width || box.y > doors.height - box.height) {
    throw InputError(tr("the box {box} reaches outside the picture; keep it within {width} by {height} pixels",
                        box_text(box), doors.width, doors.height));
  }
  const Box place = place_prize(doorway, prize.image.width, prize.image.height);
  const Image sprite = scaled(prize, place.width, place.height);
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      if (doorway.holds(x, y)) doors.at(box.x + x, box.y + y) = prize_backdrop;
    }
  }
  for (int y = 0; y < sprite.height; ++y) {
    for (int x = 0; x < sprite.width; ++x) doors.at(place.x + x, place.y + y) = over(sprite.at(x, y), prize_backdrop);
  }
}

}  // namespace monty
