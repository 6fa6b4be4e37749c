// Three steps: list the shapes that lines enclose, judge each alone, and then choose the set that belongs together.
#include "picture/find_doors.h"

#include <cmath>

#include "picture/doors/candidate.h"
#include "picture/doors/regions.h"
#include "picture/doors/tone.h"

namespace monty {
namespace {

using Family = std::vector<const Candidate*>;

/// Families are compared in pairs, so a picture of very many boxes keeps only the likeliest.
constexpr std::size_t most_candidates = 600;
/// How far doors of one picture may differ in width or height.
constexpr double widest_ratio = 1.75;

Image over_white(Image image) {
  for (Colour& colour : image.pixels) colour = over(colour, rgb(0xffffff));
  return image;
}

/// In a drawing, a good share of the pixels lie midway in colour between their neighbours.
bool is_smooth(const Image& opaque) {
  std::vector<int> bends;
  for (std::size_t pixel = 2; pixel < opaque.pixels.size(); pixel += 1 + opaque.pixels.size() / 20'011) {
    const auto level = [&](int back) { return luma(opaque.pixels[pixel - back]); };
    bends.push_back(std::abs(level(0) - 2 * level(1) + level(2)));
  }
  return quantile(bends, 0.25) <= 5;
}

Colour ground_of(const Image& opaque) {
  std::vector<Colour> border;
  for (int x = 0; x < opaque.width; ++x) border.push_back(opaque.at(x, 0));
  for (int y = 0; y < opaque.height; ++y)
    border.insert(border.end(), {opaque.at(0, y), opaque.at(opaque.width - 1, y)});
  return median(border);
}

double weight_of(const Candidate& door) { return door.likeness * area_of(door.box); }

bool within(int one, int other, double ratio) { return std::max(one, other) <= ratio * std::min(one, other) + 2; }

bool same_size(Box one, Box other, double ratio = 1.1) {
  return within(one.width, other.width, ratio) && within(one.height, other.height, ratio);
}

bool overlaps(const Family& family, Box box) {
  return std::ranges::any_of(family, [&](const Candidate* door) { return shared_area(door->box, box) > 0; });
}

/// Whether only its outline parts a door from one of the others.
bool adjoins(const Family& family, const Candidate& door) {
  const Box around = grown(door.box, std::min(door.outline.thickness, door.box.width / 8) + 2);
  return std::ranges::any_of(
      family, [&](const Candidate* other) { return other != &door && shared_area(other->box, around) > 0; });
}

/// A frame hugs its door, and differs from a door with one large panel by its colour or by having no foot.
bool frames(const Candidate& outer, const Candidate& inner) {
  const int left = inner.box.x - outer.box.x;
  const int right = right_of(outer.box) - right_of(inner.box);
  const int below = bottom_of(outer.box) - bottom_of(inner.box);
  if (std::min({left, right, inner.box.y - outer.box.y}) < 4 || below < -2 || !within(left, right, 1.3)) return false;
  if (!inner.inked || lightness(inner.outline.ink) > lightness(outer.outline.ink) + 40) return false;
  const double share = area_of(inner.box) / area_of(outer.box);
  return below < left / 3 ? share > 0.55 : share > 0.7 && difference(outer.outline.rim, inner.outline.rim) > 70;
}

/// Likeliest first.
std::vector<Candidate> candidates_in(const Image& opaque) {
  const Colour ground = ground_of(opaque);
  std::vector<Candidate> doors;
  for (const Shape& shape : enclosed_shapes(opaque, ground)) {
    if (!stands_like_a_door(shape)) continue;
    const Box box = box_of(shape);
    if (share_of(box, opaque) > 0.04 && has_ticks(opaque, box)) return {};
    if (auto door = examine(opaque, shape, ground)) doors.push_back(std::move(*door));
  }
  const auto rank = [&] { std::ranges::stable_sort(doors, std::greater{}, weight_of); };
  rank();
  doors.resize(std::min(doors.size(), most_candidates));
  for (Candidate& outer : doors) {
    if (std::ranges::any_of(doors, [&](const Candidate& inner) { return frames(outer, inner); })) outer.likeness /= 4;
  }
  rank();
  return doors;
}

/// The wall between two doors is enclosed too, if a floor and a ceiling or the picture's edges close it off.
bool may_be_a_gap(const Candidate& shape, const Family& family) {
  const Candidate& model = *family.front();
  const bool barer = (shape.blank && !model.blank) || (model.marked && !shape.marked);
  return (barer || (shape.box.y == 0 && model.box.y > 0)) && adjoins(family, shape);
}

/// Doors may differ in size, but not in height alone, as the bars of a chart do, unless they have knobs.
bool belongs(const Candidate& door, const Family& family) {
  const Candidate& model = *family.front();
  const bool like_bars = within(door.box.width, model.box.width, 1.01) &&
                         !within(door.box.height, model.box.height, door.marked ? 1.1 : 1.005);
  if (may_be_a_gap(door, family) || (like_bars && !(door.knobbed && model.knobbed))) return false;
  if (same_size(door.box, model.box)) return true;
  const bool level = door.box.y < bottom_of(model.box) && model.box.y < bottom_of(door.box);
  return level && door.inked && model.inked && door.marked == model.marked && !door.blank && !adjoins(family, door);
}

Family family_of(const Candidate& model, const std::vector<Candidate>& doors) {
  Family family = {&model};
  for (const double ratio : {1.0, 1.1, widest_ratio}) {  // The closest matches take their places first
    for (const Candidate& door : doors) {
      if (same_size(door.box, model.box, ratio) && !overlaps(family, door.box) && belongs(door, family))
        family.push_back(&door);
    }
  }
  return family;
}

bool stands_apart(const Family& family) {
  return std::ranges::none_of(family, [&](const Candidate* door) { return adjoins(family, *door); });
}

bool all_are(const Family& family, bool Candidate::*quality) { return std::ranges::all_of(family, quality); }

/// Shapes that adjoin may be the leaves of one door, and a lone one may be a border round them all.
double weight_of(const Family& family) {
  double weight = 0;
  for (const Candidate* door : family) weight += weight_of(*door);
  if (all_are(family, &Candidate::knobbed)) weight *= 1.2;
  if (family.size() == 1) return weight * (family.front()->knobbed ? 0.58 : 0.4);
  return stands_apart(family) ? weight : 0.75 * weight;
}

/// A shape that is left out though it stands in line with the rest: a bar of a chart, or a door we have misread.
bool has_odd_one_out(const Family& family, const std::vector<Candidate>& doors) {
  const Candidate& model = *family.front();
  return std::ranges::any_of(doors, [&](const Candidate& other) {
    const bool in_line = std::abs(bottom_of(other.box) - bottom_of(model.box)) <= 2 + model.box.height / 20;
    return in_line && within(other.box.width, model.box.width, model.marked ? 1.2 : 2) &&
           other.likeness > model.likeness / 8 && !other.blank && !overlaps(family, other.box) &&
           !may_be_a_gap(other, family);
  });
}

/// With no fellows to match, a door must be large and plainly a door.
bool convinces_alone(const Candidate& door, const Image& opaque) {
  const double proportion = proportion_of(door.box);
  if (share_of(door.box, opaque) < 0.04 || proportion > 3.2) return false;
  if (door.knobbed && door.inked) return proportion > 1.3;
  return proportion > 1.5 &&
         (door.knobbed ? !door.outline.noisy : door.inked && difference(door.body, ground_of(opaque)) > 12);
}

/// The fewer the signs of a door, the stricter we are about the rest.
bool convinces(const Family& family, const Image& opaque) {
  const Candidate& model = *family.front();
  if (family.size() == 1) return convinces_alone(model, opaque);
  const double proportion = proportion_of(model.box);
  const bool inked = all_are(family, &Candidate::inked);
  if (share_of(model.box, opaque) * static_cast<double>(family.size()) < 0.012) return false;
  if (inked && all_are(family, &Candidate::knobbed)) return true;
  const auto is_bar = [&](const Candidate* door) { return has_tick_below(opaque, door->box); };
  if (proportion > 4.2 || (!model.marked && model.box.y == 0) || std::ranges::all_of(family, is_bar)) return false;
  if (inked && model.marked) return proportion > (stands_apart(family) ? 0.9 : 1.15);
  if (inked) return proportion > 1.15 && (!model.blank || stands_apart(family));
  const bool twins =
      std::ranges::all_of(family, [&](const Candidate* door) { return same_size(door->box, model.box, 1.02); });
  const bool on_black = model.outline.dark && lightness(model.outline.ink) < 40;
  const bool like_print = !model.outlined && lightness(model.body) <= 30;
  return twins && proportion > 1.3 && (on_black || (all_are(family, &Candidate::marked) && !like_print));
}

/// Row by row from the top, and from the left within each.
void put_in_reading_order(Family& family) {
  std::ranges::sort(family, {}, [](const Candidate* door) { return door->box.y; });
  for (auto row = family.begin(); row != family.end();) {
    const int foot = bottom_of((*row)->box);
    const auto next = std::find_if(row, family.end(), [&](const Candidate* door) { return door->box.y >= foot; });
    std::ranges::sort(row, next, {}, [](const Candidate* door) { return door->box.x; });
    row = next;
  }
}

Doorway doorway_of(const Candidate* door) {
  Doorway doorway{door->box};
  if (std::ranges::all_of(door->shape.rows, [&](Span row) { return row.length() == door->box.width; })) return doorway;
  for (const Span row : door->shape.rows) {
    for (int x = door->box.x; x < right_of(door->box); ++x) doorway.shape.push_back(x >= row.first && x <= row.last);
  }
  return doorway;
}

}  // namespace

std::vector<Doorway> find_doors(const Image& image) {
  const Image opaque = over_white(image);
  if (opaque.pixels.empty() || !is_smooth(opaque)) return {};
  const std::vector<Candidate> doors = candidates_in(opaque);
  Family best;
  double heaviest = 0;
  for (const Candidate& model : doors) {
    Family family = family_of(model, doors);
    if (const double weight = weight_of(family); weight > heaviest * 1.0001) {
      heaviest = weight;
      best = std::move(family);
    }
  }
  if (best.empty() || !convinces(best, opaque) || has_odd_one_out(best, doors)) return {};
  put_in_reading_order(best);
  std::vector<Doorway> doorways(best.size());
  std::ranges::transform(best, doorways.begin(), doorway_of);
  return doorways;
}

}  // namespace monty
