#include "stage/props/door_pictures.h"

#include <algorithm>

namespace monty {
namespace {

template <typename Visit>
void for_each_pixel(const Doorway& doorway, Visit visit) {
  for (int y = 0; y < doorway.box.height; ++y) {
    for (int x = 0; x < doorway.box.width; ++x) {
      if (doorway.holds(x, y)) visit(x, y);
    }
  }
}

/// How many dark pixels lie to the left of the door, halfway down.
int outline_width(const Image& image, const Box& box) {
  const auto is_dark = [](Colour pixel) { return pixel.a > 127 && std::max({pixel.r, pixel.g, pixel.b}) < 100; };
  int width = 0;
  while (width < box.x && is_dark(image.at(box.x - width - 1, box.y + box.height / 2))) ++width;
  return width;
}

/// Paints the door with the backdrop, but for a black rim of `rim` pixels.
void empty_door(Image& image, const Doorway& doorway, int rim) {
  for_each_pixel(doorway, [&](int x, int y) {
    const bool is_deep = doorway.holds(x - rim, y - rim) && doorway.holds(x + rim, y - rim) &&
                         doorway.holds(x - rim, y + rim) && doorway.holds(x + rim, y + rim);
    image.at(doorway.box.x + x, doorway.box.y + y) = is_deep ? prize_backdrop : rgb(0x000000);
  });
}

}  // namespace

OwnDoors::OwnDoors(Picture picture, std::vector<Doorway> doorways)
    : closed_(Sprite::from(std::move(picture))), doorways_(std::move(doorways)) {
  const Image& image = closed_.picture->image;
  for (const Doorway& doorway : doorways_) {
    Image cut_out(doorway.box.width, doorway.box.height);
    for_each_pixel(doorway, [&](int x, int y) { cut_out.at(x, y) = image.at(doorway.box.x + x, doorway.box.y + y); });
    leaves_.push_back(Sprite::from({.image = std::move(cut_out)}));
  }
}

const Sprite& OwnDoors::with_open(const std::vector<bool>& open, int outline) const {
  if (std::ranges::count(open, true) == 0) return closed_;
  const std::pair key{open, outline};
  if (const auto found = opened_.find(key); found != opened_.end()) return found->second;

  constexpr std::size_t most_pixels_kept = 16'000'000;
  Image image = picture().image;
  if (opened_.size() * image.pixels.size() > most_pixels_kept) opened_.clear();
  for (std::size_t door = 0; door < doorways_.size(); ++door) {
    if (open[door]) empty_door(image, doorways_[door], rim(static_cast<int>(door), outline));
  }
  return opened_[key] = Sprite::from({.image = std::move(image)});
}

int OwnDoors::rim(int door, int outline) const {
  return std::max(0, outline - outline_width(picture().image, doorways_[door].box));
}

Box OwnDoors::prize_box(int door, const Image& prize) const {
  const auto [entry, is_new] = prize_boxes_.try_emplace({door, prize.width, prize.height});
  if (is_new) entry->second = place_prize(doorways_[door], prize.width, prize.height);
  return entry->second;
}

const Pictures& pictures_in(const View& view) {
  static const Pictures ours;
  const auto* own = dynamic_cast<const PicturesArt*>(view.own_art.get());
  return own != nullptr ? own->pictures : ours;
}

}  // namespace monty
