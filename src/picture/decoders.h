// One function for each file format, for `decode_picture` to choose from. Each throws `Damaged` or `Unusable`.
// The host has the rest.
#pragma once

#include <stdexcept>
#include <string_view>

#include "picture/bytes.h"
#include "picture/picture.h"

namespace monty {

/// A sound file that we cannot use. The message goes on from the file's name: "is 9 by 9 pixels; …".
struct Unusable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Called with the size a header claims, before any memory is spent on it.
void check_size(double width, double height);

Picture decode_png(std::string_view bytes);
Picture decode_jpeg(std::string_view bytes);
Picture decode_gif(std::string_view bytes);
Picture decode_bmp(std::string_view bytes);
Picture decode_svg(std::string_view bytes);

}  // namespace monty
