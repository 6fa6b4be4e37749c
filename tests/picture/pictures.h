// What the picture tests share.
#pragma once

#include <ostream>
#include <string>

#include "core/files.h"
#include "picture/picture.h"

namespace monty {

inline std::ostream& operator<<(std::ostream& out, Box box) {
  return out << box.x << ',' << box.y << ' ' << box.width << 'x' << box.height;
}

inline std::ostream& operator<<(std::ostream& out, Colour colour) {
  return out << +colour.r << ',' << +colour.g << ',' << +colour.b << ',' << +colour.a;
}

inline const std::filesystem::path test_pictures = std::filesystem::path(MONTY_TEST_DATA) / "pictures";

inline std::string test_file(const std::string& name) { return read_file(test_pictures / name, megabyte); }

inline void fill(Image& image, Box box, Colour colour) {
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) image.at(x, y) = colour;
  }
}

}  // namespace monty
