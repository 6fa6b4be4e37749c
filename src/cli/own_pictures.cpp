#include "cli/own_pictures.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cli/terminal.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "picture/find_doors.h"
#include "topics/doors/model/rules.h"

namespace monty::cli {
namespace {

constexpr Setting doors_picture = option::path("doors-picture", "Your own picture of the doors");
constexpr Setting goat_picture = option::path("goat-picture", "Your own picture of a goat");
constexpr Setting car_picture = option::path("car-picture", "Your own picture of a car");

/// A drawing's own pixels may be so large that a door's edge lies within one.
std::optional<double> read_length(const std::string& text, const Picture& picture) {
  const auto point = picture.svg.empty() ? std::string::npos : text.find('.');
  const std::string decimals = point == std::string::npos ? "0" : text.substr(point + 1);
  if (!is_digits(text.substr(0, point)) || !is_digits(decimals)) return {};
  const auto value = [](const std::string& digits) { return static_cast<double>(parse_count(digits).value_or(-1)); };
  return value(text.substr(0, point)) + value(decimals) / std::pow(10, decimals.size());
}

Box read_box(const std::string& text, const Picture& picture) {
  const Image& image = picture.image;
  const auto refuse = [&](std::string_view cause) {
    throw InputError(fmt::format("--box {}: {}", quote(text), cause));
  };
  const auto pieces = split(text, ',');
  if (pieces.size() != 4 ||
      !std::ranges::all_of(pieces, [&](const auto& piece) { return read_length(piece, picture).has_value(); })) {
    refuse("not a box; use X,Y,WIDTH,HEIGHT in whole pixels from the top left, such as 50,40,170,320");
  }
  const auto number = [&](int i) { return *read_length(pieces[i], picture); };
  const auto pixels = [&](double length) {
    return static_cast<int>(std::min(std::round(length * picture.zoom), most_picture_pixels + 1.0));
  };
  Box box{pixels(number(0)), pixels(number(1)), pixels(number(2)), pixels(number(3))};
  if (number(2) == 0 || number(3) == 0) refuse("empty; give it a width and a height of at least 1");
  const auto own = [&](int length) { return std::round(length / picture.zoom); };
  const auto is_past = [&](double edge, int side) { return edge > own(side) && pixels(edge) > side; };
  if (is_past(number(0) + number(2), image.width) || is_past(number(1) + number(3), image.height)) {
    refuse(fmt::format("it reaches outside the picture; keep it within {:.0f}x{:.0f}", own(image.width),
                       own(image.height)));
  }
  // Rounding may still have emptied it, or taken it just over the edge.
  box.x = std::min(box.x, image.width - 1);
  box.y = std::min(box.y, image.height - 1);
  box.width = std::clamp(box.width, 1, image.width - box.x);
  box.height = std::clamp(box.height, 1, image.height - box.y);
  return box;
}

}  // namespace

SettingList picture_options() { return {&doors_picture, &goat_picture, &car_picture, &option::box}; }

Picture named_picture(const std::string& name) {
  if (name == "doors" || name == "goat" || name == "car") return built_in_picture(name);
  Picture picture = load_picture(name);
  for (const std::string& warning : picture.warnings) note("warning: " + warning);
  return picture;
}

std::vector<Doorway> read_doorways(const Settings& settings, const Picture& picture) {
  if (!settings.has(option::box)) return find_doors(picture.image);
  auto boxes = split(settings.text(option::box), ';');
  if (boxes.empty()) boxes.emplace_back();
  std::vector<Doorway> doorways(boxes.size());
  std::ranges::transform(boxes, doorways.begin(), [&](const auto& text) { return Doorway{read_box(text, picture)}; });
  std::ranges::stable_sort(doorways, {}, [](const Doorway& doorway) { return doorway.box.x; });
  return doorways;
}

void refuse_doorless(std::string_view name) {
  throw InputError(
      fmt::format("cannot find the doors in {}; say where each is with --box X,Y,W,H, once a door", quote(name)));
}

GivenPictures read_pictures(const Settings& settings) {
  GivenPictures given;
  if (settings.has(goat_picture)) given.pictures.goat = Sprite::from(named_picture(settings.text(goat_picture)));
  if (settings.has(car_picture)) given.pictures.car = Sprite::from(named_picture(settings.text(car_picture)));
  if (!settings.has(doors_picture)) {
    if (settings.has(option::box)) settings.refuse(option::box, "there is no picture to mark; add --doors-picture");
    return given;
  }
  Picture picture = named_picture(settings.text(doors_picture));
  if (auto doorways = read_doorways(settings, picture); doorways.empty()) {
    given.unmarked_doors = std::move(picture);
  } else {
    given.pictures.doors = std::make_shared<const OwnDoors>(std::move(picture), std::move(doorways));
  }
  return given;
}

Pictures read_marked_pictures(const Settings& settings) {
  const GivenPictures given = read_pictures(settings);
  if (given.unmarked_doors) refuse_doorless(settings.text(doors_picture));
  return given.pictures;
}

void suit_rules_to(const Pictures& pictures, const SettingList& taken, const Settings& given, Settings& rules) {
  const Setting& doors = doors::setting::doors;
  if (!pictures.doors || std::ranges::count(taken, &doors) == 0) return;
  const std::size_t found = pictures.doors->doorways().size();
  if (found < doors.least) {
    given.refuse(doors_picture, fmt::format("it shows {}, and the game needs {}; mark each with --box X,Y,W,H",
                                            trn("{count} door", "{count} doors", found), doors.least));
  }
  if (given.has(doors) && given.count(doors) != found) {
    given.refuse(doors,
                 fmt::format("the picture shows {}; leave --doors out", trn("{count} door", "{count} doors", found)));
  }
  if (rules.count(doors) != found) rules.set(doors, std::to_string(found));
}

}  // namespace monty::cli
