// WebP, through libwebp, which can tell a size without decoding. An animation gives its first frame.
#include <webp/decode.h>

#include "picture/host.h"
#include "picture/orientation.h"

namespace monty {
namespace {

/// The contents of the first chunk of this type, or nothing.
std::string_view find_chunk(std::string_view file, std::string_view type) {
  for (std::size_t offset = 12; offset < file.size();) {
    const auto data = slice(file, offset + 8, little_endian(file, offset + 4, 4));
    if (slice(file, offset, 4) == type) return data;
    offset += 8 + data.size() + data.size() % 2;
  }
  return {};
}

void decode_at(Image& image, std::string_view frame, int x, int y) {
  if (x >= image.width || y >= image.height) throw Damaged{};
  Colour* corner = &image.at(x, y);
  const std::size_t room = (image.pixels.size() - (corner - image.pixels.data())) * sizeof(Colour);
  if (WebPDecodeRGBAInto(unsigned_bytes(frame), frame.size(), &corner->r, room, 4 * image.width) == nullptr) {
    throw Damaged{};
  }
}

}  // namespace

Picture decode_webp(std::string_view bytes) {
  // libwebp calls a vast canvas an error, where we would rather name its size.
  if (slice(bytes, 12, 4) == "VP8X") check_size(little_endian(bytes, 24, 3) + 1, little_endian(bytes, 27, 3) + 1);
  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(unsigned_bytes(bytes), bytes.size(), &features) != VP8_STATUS_OK) throw Damaged{};
  check_size(features.width, features.height);
  const auto file = slice(bytes, 0, 8ULL + little_endian(bytes, 4, 4));
  Image image(features.width, features.height);
  if (features.has_animation != 0) {
    const auto frame = find_chunk(file, "ANMF");
    decode_at(image, slice(frame, 16, frame.size() - 16), 2 * little_endian(frame, 0, 3),
              2 * little_endian(frame, 3, 3));
  } else {
    decode_at(image, file, 0, 0);
  }
  return {upright(std::move(image), stated_orientation(find_chunk(file, "EXIF"), find_chunk(file, "XMP ")))};
}

}  // namespace monty
