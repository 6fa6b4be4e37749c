#include "picture/orientation.h"

#include <libexif/exif-data.h>

#include <memory>
#include <optional>
#include <string>

#include "picture/bytes.h"

namespace monty {
namespace {

std::optional<int> exif_orientation(std::string_view exif) {
  constexpr std::string_view prefix("Exif\0\0", 6);
  if (exif.empty()) return {};
  const std::string block = std::string(exif.starts_with(prefix) ? "" : prefix).append(exif);
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
      exif_data_new_from_data(unsigned_bytes(block), block.size()), exif_data_unref);
  const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return {};
  return exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
}

/// It is written as an attribute or as an element.
int xmp_orientation(std::string_view xmp) {
  constexpr std::string_view name = "tiff:Orientation";
  const auto found = xmp.find(name);
  if (found == std::string_view::npos) return 1;
  const auto value = xmp.find_first_not_of("=>\"' \t\r\n", found + name.size());
  return value < xmp.size() && xmp[value] >= '1' && xmp[value] <= '8' ? xmp[value] - '0' : 1;
}

}  // namespace

int stated_orientation(std::string_view exif, std::string_view xmp) {
  return exif_orientation(exif).value_or(xmp_orientation(xmp));
}

Image upright(Image stored, int orientation) {
  if (orientation < 2 || orientation > 8) return stored;
  const bool sideways = orientation >= 5;
  const bool mirror_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool mirror_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image image = sideways ? Image(stored.height, stored.width) : Image(stored.width, stored.height);
  for (int y = 0; y < stored.height; ++y) {
    const int down = mirror_y ? stored.height - 1 - y : y;
    for (int x = 0; x < stored.width; ++x) {
      const int across = mirror_x ? stored.width - 1 - x : x;
      (sideways ? image.at(down, across) : image.at(across, down)) = stored.at(x, y);
    }
  }
  return image;
}

}  // namespace monty
