#include "topics/doors/view/picture_options.h"

#include <fmt/core.h>

#include "lab/command_line.h"
#include "picture/find_doors.h"
#include "topics/doors/model/rules.h"

namespace monty {

std::string door_picture_options(const Pictures& pictures, const Settings& settings) {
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

}  // namespace monty
