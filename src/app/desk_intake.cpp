// What comes in from outside: pasted cells, and files that are dropped or chosen.
#include <fmt/core.h>

#include "app/desk.h"
#include "core/files.h"
#include "core/text.h"
#include "experiments/doors/rules.h"
#include "formats/tallies.h"
#include "picture/find_doors.h"
#include "scenes/figure.h"

namespace monty {
namespace {

namespace fs = std::filesystem;

bool looks_like_tallies(const fs::path& path, std::string_view bytes) {
  const std::string ending = lower(path.extension().string());
  if (ending == ".xlsx" || ending == ".xls" || ending == ".ods") return true;
  const std::string_view start = bytes.substr(0, 4096);
  if (start.find("<svg") != std::string_view::npos || start.starts_with("<?xml")) return false;
  const bool is_utf16 = start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
  return is_utf16 || start.find('\0') == std::string_view::npos || ending == ".csv";
}

/// A GIF is always asked about, since it may be one that Monty made of a scene named after the doors.
std::optional<PictureRole> role_in_name(const fs::path& path) {
  const std::string name = lower(path.filename().string());
  if (name.ends_with(".gif")) return {};
  if (name.starts_with("door")) return PictureRole::doors;
  if (name.starts_with("goat")) return PictureRole::goat;
  return name.starts_with("car.") ? std::optional(PictureRole::car) : std::nullopt;
}

}  // namespace

void Desk::paste_tallies(std::string_view text) {
  attempt([&] {
    const std::string rules = rules_key(doors::read_rules(lab_.settings()));
    edit_sheet([&](ClassSheet& sheet) { tell(sheet.paste(text, rules) + ". Ctrl+Z takes it back"); });
    go_to_first(&SceneKind::table);
  });
}

void Desk::open_file(const fs::path& path) {
  attempt([&] {
    const std::string bytes = read_file(path, 100 * megabyte);
    if (looks_like_tallies(path, bytes)) {
      const auto groups = load_tallies(path);
      tell(fmt::format("Read {} from {}. Ctrl+Z takes it back", counted(groups.size(), "group"),
                       quote(path.filename().string())));
      edit_sheet([&](ClassSheet& sheet) { sheet.replace(as_rows(groups)); });
      go_to_first(&SceneKind::table);
    } else if (has_recipe(bytes)) {
      Recipe recipe = read_figure(path);
      const bool lacks_pictures = recipe.own_pictures && !lab_.view().pictures.any_own();
      tell(lacks_pictures ? std::string(own_pictures_notice) : "Opened " + quote(path.filename().string()));
      open(std::move(recipe), true);
    } else {
      open_picture(path, decode_picture(bytes, path.filename().string()));
    }
  });
}

void Desk::open_picture(const fs::path& path, Picture picture) {
  picture.file = fs::absolute(path);
  if (const auto role = role_in_name(path)) return use_picture(*role, std::move(picture));
  unplaced_pictures.emplace_back(path.filename().string(), std::move(picture));
}

void Desk::use_picture(PictureRole role, Picture picture) {
  const std::string warnings = join(picture.warnings, "; ");
  if (role == PictureRole::doors) {
    auto doorways = find_doors(picture.image);
    Marking doors{std::move(picture), std::move(doorways)};
    if (doors.doorways.size() >= doors::setting::doors.least) {
      use_doors(std::move(doors));
    } else {
      marking = std::move(doors);
    }
  } else {
    (role == PictureRole::goat ? lab_.view().pictures.goat : lab_.view().pictures.car) =
        Sprite::from(std::move(picture));
    tell(fmt::format("The game now uses your {}", role == PictureRole::goat ? "goat" : "car"));
  }
  if (!warnings.empty()) tell(warnings, true);
}

void Desk::use_doors(Marking doors) {
  const std::string count = std::to_string(doors.doorways.size());
  lab_.view().pictures.doors = std::make_shared<OwnDoors>(std::move(doors.picture), std::move(doors.doorways));
  if (!lab_.kind().takes(doors::setting::doors)) {
    go_to_first([](const SceneKind& kind) { return kind.takes(doors::setting::doors); });
  }
  tell(fmt::format("The game now uses your {} doors. To adjust them, see “Your own pictures”", count));
  if (lab_.settings().text(doors::setting::doors) != count) attempt([&] { lab_.change(doors::setting::doors, count); });
}

void Desk::go_to_first(const std::function<bool(const SceneKind&)>& test) {
  lab_.apply(fmt::format("go {}", std::ranges::find_if(scene_kinds(), test)->name));
}

}  // namespace monty
