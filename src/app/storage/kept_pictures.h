// The user's own pictures, from one start to the next. Each is kept as a copy of its file, which may well be on a
// stick.
#pragma once

#include <optional>
#include <vector>

#include "core/store.h"
#include "picture/insert.h"
#include "picture/picture.h"

namespace monty {

enum class PictureRole { doors, goat, car };

struct KeptPicture {
  Picture picture;
  std::vector<Doorway> doorways;
};

/// With no bytes, the doorways are kept for the picture that is there already, if it is this one.
void keep_picture(Store& store, PictureRole role, const Picture& picture, std::string_view bytes,
                  const std::vector<Doorway>& doorways = {});
std::optional<KeptPicture> kept_picture(Store& store, PictureRole role);
void forget_picture(Store& store, PictureRole role);

}  // namespace monty
