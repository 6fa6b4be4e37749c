// The user's own doors, goat and car.
#include <fmt/core.h>

#include <utility>

#include "app/desk.h"
#include "core/text.h"
#include "picture/find_doors.h"
#include "topics/doors/model/rules.h"

namespace monty {
namespace {

namespace fs = std::filesystem;

/// A GIF is always asked about, since it may be one that Monty made of a scene named after the doors.
std::optional<PictureRole> role_in_name(const fs::path& path) {
  const std::string name = lower(path.filename().string());
  if (name.ends_with(".gif")) return {};
  if (name.starts_with("door")) return PictureRole::doors;
  if (name.starts_with("goat")) return PictureRole::goat;
  return name.starts_with("car.") ? std::optional(PictureRole::car) : std::nullopt;
}

std::optional<PictureRole> role_for(Errand errand, const fs::path& path) {
  switch (errand) {
    case Errand::doors: return PictureRole::doors;
    case Errand::goat: return PictureRole::goat;
    case Errand::car: return PictureRole::car;
    default: return role_in_name(path);
  }
}

Sprite& prize_of(Pictures& pictures, PictureRole role) {
  return role == PictureRole::goat ? pictures.goat : pictures.car;
}

}  // namespace

void Desk::open_picture(File file, Errand errand) {
  BroughtPicture brought{decode_picture(file.bytes, file.name.filename().string()), std::move(file.bytes)};
  brought.picture.file = file.name;
  if (const auto role = role_for(errand, file.name)) return use_picture(*role, std::move(brought));
  unplaced_pictures.push_back(std::move(brought));
}

void Desk::use_picture(PictureRole role, BroughtPicture brought) {
  const std::string warnings = join(brought.picture.warnings, "; ");
  if (role == PictureRole::doors) {
    auto doorways = find_doors(brought.picture.image);
    Marking doors{std::move(brought.picture), std::move(doorways), std::move(brought.bytes)};
    if (doors.doorways.size() >= doors::setting::doors.least) {
      use_doors(std::move(doors));
    } else {
      marking = std::move(doors);
    }
  } else {
    tell(role == PictureRole::goat ? "The game now uses your goat" : "The game now uses your car");
    keep_picture(store_, role, brought.picture, brought.bytes);
    prize_of(lab_.view().pictures, role) = Sprite::from(std::move(brought.picture));
  }
  if (!warnings.empty()) tell(warnings, true);
}

void Desk::use_doors(Marking doors) {
  const std::string count = std::to_string(doors.doorways.size());
  tell(fmt::format("The game now uses your {} doors. To adjust them, see “Your own pictures” under More", count));
  keep_picture(store_, PictureRole::doors, doors.picture, doors.bytes, doors.doorways);
  lab_.view().pictures.doors = std::make_shared<OwnDoors>(std::move(doors.picture), std::move(doors.doorways));
  go_to_first([](const SceneKind& kind) { return kind.takes(doors::setting::doors); });
  if (lab_.settings().text(doors::setting::doors) != count) attempt([&] { lab_.change(doors::setting::doors, count); });
}

void Desk::use_built_in(PictureRole role) {
  Pictures& pictures = lab_.view().pictures;
  Pictures ours;
  role == PictureRole::doors ? pictures.doors.reset() : void(prize_of(pictures, role) = prize_of(ours, role));
  forget_picture(store_, role);
}

/// Pictures that came with the opening take the place of the kept ones, for this window only.
void Desk::restore_pictures() {
  Pictures& pictures = lab_.view().pictures;
  for (const PictureRole role : {PictureRole::goat, PictureRole::car}) {
    if (!prize_of(pictures, role).is_ours) continue;
    if (auto kept = kept_picture(store_, role)) prize_of(pictures, role) = Sprite::from(std::move(kept->picture));
  }
  auto kept = pictures.doors ? std::nullopt : kept_picture(store_, PictureRole::doors);
  if (!kept || kept->doorways.empty()) return;
  const std::string count = std::to_string(kept->doorways.size());
  pictures.doors = std::make_shared<OwnDoors>(std::move(kept->picture), std::move(kept->doorways));
  // A bare start gets the game that the picture was made for.
  const bool is_bare =
      lab_.kind().takes(doors::setting::doors) && lab_.settings().values().size() == 1 && !lab_.has_typed_seed();
  if (is_bare && lab_.settings().text(doors::setting::doors) != count)
    attempt([&] { lab_.change(doors::setting::doors, count); });
}

}  // namespace monty
