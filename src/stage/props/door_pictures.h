// The doors, goat and car that the game is played with: ours, or the user's own.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "draw/canvas.h"
#include "picture/insert.h"
#include "stage/view.h"

namespace monty {

/// A user's picture of doors, and where the doors are in it.
class OwnDoors {
 public:
  OwnDoors(Picture picture, std::vector<Doorway> doorways);

  const Picture& picture() const { return *closed_.picture; }
  const std::vector<Doorway>& doorways() const { return doorways_; }

  /// The picture with these doors emptied to the backdrop, and each outline at least `outline` pixels thick.
  const Sprite& with_open(const std::vector<bool>& open, int outline) const;
  /// How many pixels that adds to the inside of this door's outline.
  int rim(int door, int outline) const;
  /// One door alone, to swing.
  const Sprite& leaf(int door) const { return leaves_[door]; }
  /// Where a prize of this size goes in the picture.
  Box prize_box(int door, const Image& prize) const;

 private:
  Sprite closed_;
  std::vector<Doorway> doorways_;
  std::vector<Sprite> leaves_;
  mutable std::map<std::pair<std::vector<bool>, int>, Sprite> opened_;
  mutable std::map<std::tuple<int, int, int>, Box> prize_boxes_;
};

struct Pictures {
  Sprite goat = Sprite::built_in("goat");
  Sprite car = Sprite::built_in("car");
  /// Used when the rules have as many doors as the picture.
  std::shared_ptr<const OwnDoors> doors;

  const Sprite& prize(bool is_car) const { return is_car ? car : goat; }
  bool any_own() const { return doors || !goat.is_ours || !car.is_ours; }
};

/// How a `View` holds the user's pictures.
struct PicturesArt : OwnArt {
  Pictures pictures;
};

const Pictures& pictures_in(const View& view);

}  // namespace monty
