// The user's pictures as the command line names them, and where the doors are in one.
#pragma once

#include "cli/command.h"
#include "topics/doors/view/set/pictures.h"

namespace monty::cli {

/// --doors-picture, --goat-picture, --car-picture and --box.
SettingList picture_options();

/// A file, or one of the words `doors`, `goat` and `car`. Its warnings go to stderr.
Picture named_picture(const std::string& name);

/// Left to right, from `--box` or else found. Empty when they cannot be found.
/// A box is given in the file's own pixels, whatever the picture's zoom.
std::vector<Doorway> read_doorways(const Settings& settings, const Picture& picture);
[[noreturn]] void refuse_doorless(std::string_view name);

struct GivenPictures {
  Pictures pictures;
  std::optional<Picture> unmarked_doors;
};

GivenPictures read_pictures(const Settings& settings);
/// The same where there is no window to mark the doors in.
Pictures read_marked_pictures(const Settings& settings);

/// If `--doors` is `taken`, gives `rules` as many as the picture has. Throws `InputError` if `given` asks for another
/// number.
void suit_rules_to(const Pictures& pictures, const SettingList& taken, const Settings& given, Settings& rules);

}  // namespace monty::cli
