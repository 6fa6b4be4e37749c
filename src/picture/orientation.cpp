#include "picture/orientation.h"

#include <libexif/exif-data.h>

#include <memory>
#include <string>

#include "picture/bytes.h"

namespace monty {

int exif_orientation(std::string_view exif) {
  constexpr std::string_view prefix("Exif\0\0", 6);
  if (exif.empty()) return 1;
  const std::string block = std::string(exif.starts_with(prefix) ? "" : prefix).append(exif);
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
      exif_data_new_from_data(unsigned_bytes(block), block.size()), exif_data_unref);
  const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
  return exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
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
