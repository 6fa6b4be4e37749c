#include "topics/doors/view/set/pictures.h"

#include <fmt/core.h>

#include "lab/command_line.h"
#include "picture/find_doors.h"
#include "topics/doors/model/rules.h"

namespace monty {
namespace {

struct DoorsArt : PicturesArt {
  explicit DoorsArt(Pictures own) { pictures = std::move(own); }

  std::string options(const Settings& settings) const override {
    std::string words;
    const auto add = [&](std::string_view role, const Picture& picture) {
      words += fmt::format(" --{}-picture {}", role, shell_word(picture.file.string()));
    };
    if (!pictures.goat.is_ours) add("goat", *pictures.goat.picture);
    if (!pictures.car.is_ours) add("car", *pictures.car.picture);
    if (!pictures.doors || pictures.doors->doorways().size() != settings.count(doors::setting::doors)) return words;

    const OwnDoors& doors = *pictures.doors;
    add("doors", doors.picture());
    if (doors.doorways() == find_doors(doors.picture().image)) return words;
    for (const Doorway& doorway : doors.doorways()) {
      const auto [x, y, width, height] = doorway.box;
      // A box is in the file's own pixels, and a drawing has been enlarged.
      const double zoom = doors.picture().zoom;
      words += fmt::format(" --box {:.8g},{:.8g},{:.8g},{:.8g}", x / zoom, y / zoom, width / zoom, height / zoom);
    }
    return words;
  }
};

}  // namespace

SharedArt as_own_art(Pictures pictures) {
  return pictures.any_own() ? std::make_shared<DoorsArt>(std::move(pictures)) : nullptr;
}

}  // namespace monty
