#include "app/session/own_pictures.h"

#include <utility>

#include "core/messages.h"
#include "core/text.h"
#include "picture/find_doors.h"
#include "topics/doors/model/rules.h"
#include "topics/doors/view/set/pictures.h"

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

std::optional<PictureRole> role_for(FilePurpose purpose, const fs::path& path) {
  switch (purpose) {
    case FilePurpose::doors: return PictureRole::doors;
    case FilePurpose::goat: return PictureRole::goat;
    case FilePurpose::car: return PictureRole::car;
    default: return role_in_name(path);
  }
}

Sprite& prize_of(Pictures& pictures, PictureRole role) {
  return role == PictureRole::goat ? pictures.goat : pictures.car;
}

void change_pictures(Lab& lab, const std::function<void(Pictures&)>& edit) {
  Pictures pictures = pictures_in(lab.view());
  edit(pictures);
  lab.view().own_art = as_own_art(std::move(pictures));
}

void show_doors(Lab& lab, Picture picture, std::vector<Doorway> doorways) {
  const auto doors = std::make_shared<OwnDoors>(std::move(picture), std::move(doorways));
  change_pictures(lab, [&](Pictures& pictures) { pictures.doors = doors; });
}

}  // namespace

void OwnPictures::open(File file, FilePurpose purpose) {
  BroughtPicture brought{decode_picture(file.bytes, file.name.filename().string()), std::move(file.bytes)};
  brought.picture.file = file.name;
  if (const auto role = role_for(purpose, file.name)) return use(*role, std::move(brought));
  unplaced.push_back(std::move(brought));
}

void OwnPictures::use(PictureRole role, BroughtPicture brought) {
  const std::string warnings = join(brought.picture.warnings, "; ");
  if (role == PictureRole::doors) {
    auto doorways = find_doors(brought.picture.image);
    DoorOutlines doors{std::move(brought.picture), std::move(doorways), std::move(brought.bytes)};
    if (doors.doorways.size() >= doors::setting::doors.least) {
      use_doors(std::move(doors));
    } else {
      outlines = std::move(doors);
    }
  } else {
    notices_.tell(role == PictureRole::goat ? tr("The game now uses your goat") : tr("The game now uses your car"));
    keep_picture(store_, role, brought.picture, brought.bytes);
    change_pictures(lab_,
                    [&](Pictures& pictures) { prize_of(pictures, role) = Sprite::from(std::move(brought.picture)); });
  }
  if (!warnings.empty()) notices_.tell(warnings, true);
}

void OwnPictures::use_doors(DoorOutlines doors) {
  const std::string count = std::to_string(doors.doorways.size());
  notices_.tell(trn("The game now uses your {count} door. To adjust it, see “Your own pictures” under More",
                    "The game now uses your {count} doors. To adjust them, see “Your own pictures” under More",
                    doors.doorways.size()));
  keep_picture(store_, PictureRole::doors, doors.picture, doors.bytes, doors.doorways);
  show_doors(lab_, std::move(doors.picture), std::move(doors.doorways));
  lab_.go_to_first([](const SceneKind& kind) { return kind.takes(doors::setting::doors); });
  if (lab_.settings().text(doors::setting::doors) != count)
    notices_.attempt([&] { lab_.change(doors::setting::doors, count); });
}

void OwnPictures::use_built_in(PictureRole role) {
  change_pictures(lab_, [&](Pictures& pictures) {
    Pictures ours;
    role == PictureRole::doors ? pictures.doors.reset() : void(prize_of(pictures, role) = prize_of(ours, role));
  });
  forget_picture(store_, role);
}

void OwnPictures::restore() {
  change_pictures(lab_, [&](Pictures& pictures) {
    for (const PictureRole role : {PictureRole::goat, PictureRole::car}) {
      if (!prize_of(pictures, role).is_ours) continue;
      if (auto kept = kept_picture(store_, role)) prize_of(pictures, role) = Sprite::from(std::move(kept->picture));
    }
  });
  auto kept = pictures_in(lab_.view()).doors ? std::nullopt : kept_picture(store_, PictureRole::doors);
  if (!kept || kept->doorways.empty()) return;
  const std::string count = std::to_string(kept->doorways.size());
  show_doors(lab_, std::move(kept->picture), std::move(kept->doorways));
  // A bare start gets the game that the picture was made for.
  const bool is_bare =
      lab_.kind().takes(doors::setting::doors) && lab_.settings().values().size() == 1 && !lab_.has_typed_seed();
  if (is_bare && lab_.settings().text(doors::setting::doors) != count)
    notices_.attempt([&] { lab_.change(doors::setting::doors, count); });
}

}  // namespace monty
