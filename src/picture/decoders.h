// One function for each file format, for `decode_picture` to choose from. Each throws `Damaged` or `Unusable`.
// Their pictures' warnings are still `translatable` messages about `{file}`. The host has the rest.
#pragma once

#include <exception>
#include <functional>
#include <string>
#include <string_view>

#include "core/messages.h"
#include "picture/bytes.h"
#include "picture/picture.h"

namespace monty {

/// A sound file that we cannot use. A decoder does not know the file's name, so it gives a `translatable` message that
/// starts with `{file}`, and the values of the other arguments.
struct Unusable : std::exception {
  template <typename... Values>
  explicit Unusable(std::string_view english, Values... values)
      : about([=](const std::string& file) { return translated(english, file, values...); }) {}

  std::function<std::string(const std::string& file)> about;
};

/// Called with the size a header claims, before any memory is spent on it.
void check_size(double width, double height);

Picture decode_png(std::string_view bytes);
Picture decode_jpeg(std::string_view bytes);
Picture decode_gif(std::string_view bytes);
Picture decode_bmp(std::string_view bytes);
Picture decode_svg(std::string_view bytes);

}  // namespace monty
