// The formats that stb_image reads. It fills in what a truncated file lacks, so each file is first walked to its end.
#include <stb_image.h>

#include <charconv>
#include <cmath>
#include <cstring>
#include <memory>
#include <string>

#include "core/messages.h"
#include "picture/decoders.h"
#include "picture/orientation.h"
#include "picture/png_chunks.h"
#include "picture/surface.h"

namespace monty {
namespace {

Image read_with_stb(std::string_view bytes) {
  int width = 0;
  int height = 0;
  int channels = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(unsigned_bytes(bytes), static_cast<int>(bytes.size()), &width, &height, &channels, 4),
      stbi_image_free);
  if (!pixels) throw Damaged{};
  Image image(width, height);
  std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Colour));
  return image;
}

/// Moves past the next marker of a JPEG and returns it. In the coded pixels, 0xff 0x00 and the restarts are not
/// markers.
std::uint32_t next_jpeg_marker(std::string_view bytes, std::size_t& offset) {
  for (;;) {
    offset = bytes.find('\xff', offset);
    if (offset == std::string_view::npos) throw Damaged{};
    const std::uint32_t marker = big_endian(bytes, ++offset, 1);
    if (marker <= 1 || marker == 0xff || (marker >= 0xd0 && marker <= 0xd8)) continue;
    ++offset;
    return marker;
  }
}

bool starts_jpeg_frame(std::uint32_t marker) {
  return marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

std::size_t gif_palette_bytes(std::uint32_t flags) { return (flags & 0x80) != 0 ? 6U << (flags & 7) : 0; }

/// ImageMagick keeps a PNG's EXIF and XMP as text: a line with a name, one with a length, and then hexadecimal digits.
std::string raw_profile(std::string_view text) {
  std::string bytes;
  for (auto at = text.find('\n', text.find_first_of("0123456789", text.find('\n', 1))); at < text.size() - 1;) {
    std::uint8_t byte = 0;
    const bool is_byte = std::from_chars(&text[at], &text[at] + 2, byte, 16).ptr != &text[at];
    if (is_byte) bytes += static_cast<char>(byte);
    at += is_byte ? 2 : 1;
  }
  return bytes;
}

int png_orientation(std::string_view bytes) {
  std::string exif;
  std::string xmp;
  for_each_png_chunk(bytes, [&](std::string_view type, std::string_view data) {
    const auto text = [&](std::string_view keyword) {
      return data.starts_with(keyword) ? text_in_chunk(type, data, keyword).value_or("") : "";
    };
    if (exif.empty()) exif = type == "eXIf" ? std::string(data) : raw_profile(text("Raw profile type exif"));
    if (xmp.empty()) xmp = text("XML:com.adobe.xmp") + raw_profile(text("Raw profile type xmp"));
  });
  return stated_orientation(exif, xmp);
}

/// Refuses the sound kinds of BMP that neither stb_image nor SDL reads.
void check_bmp_kind(std::uint32_t header, std::uint32_t bits, std::uint32_t compression) {
  const auto refuse = [](const std::string& kind) {
    throw Unusable(translatable("{file} is a rare kind of BMP ({kind}); save it as a PNG"), kind);
  };
  if (header == 16 || header == 64) refuse(trc("kind of BMP", "from OS/2"));
  if (header == 52) refuse(trc("kind of BMP", "with a header of 52 bytes"));
  if (compression == 4 || compression == 5) refuse(trc("kind of BMP", "with a JPEG or a PNG inside"));
  if (compression == 6) refuse(trc("kind of BMP", "from Windows CE"));
  if (bits == 2 || bits == 64) refuse(trn("{count} bit a pixel", "{count} bits a pixel", bits));
}

}  // namespace

Picture decode_png(std::string_view bytes) {
  if (slice(bytes, 12, 4) == "IHDR") check_size(big_endian(bytes, 16, 4), big_endian(bytes, 20, 4));
  const int orientation = png_orientation(bytes);
  return {upright(read_with_stb(bytes), orientation)};
}

Picture decode_jpeg(std::string_view bytes) {
  constexpr std::uint32_t progressive_frame = 0xc2;
  constexpr std::uint32_t end_of_image = 0xd9;
  constexpr std::uint32_t start_of_scan = 0xda;
  constexpr std::uint32_t notes_segment = 0xe1;
  std::string_view exif;
  std::string_view xmp;
  bool has_pixels = false;
  std::size_t offset = 2;
  for (auto marker = next_jpeg_marker(bytes, offset); marker != end_of_image;
       marker = next_jpeg_marker(bytes, offset)) {
    const auto segment = slice(bytes, offset + 2, big_endian(bytes, offset, 2) - 2);
    offset += 2 + segment.size();
    has_pixels = has_pixels || marker == start_of_scan;
    if (marker == notes_segment && exif.empty() && segment.starts_with("Exif")) exif = segment;
    if (marker == notes_segment && segment.starts_with("http://ns.adobe.com/xap/1.0/")) xmp = segment;
    if (!starts_jpeg_frame(marker)) continue;
    if (big_endian(segment, 1, 2) == 0 || big_endian(segment, 5, 1) == 2) {
      throw Unusable(
          translatable("{file} is a rare kind of JPEG (two channels, or its height at the end); save it as a PNG"));
    }
    check_size(big_endian(segment, 3, 2), big_endian(segment, 1, 2));
    if (marker > progressive_frame || big_endian(segment, 0, 1) != 8) {
      throw Unusable(translatable(
          "{file} is a rare kind of JPEG (12-bit, lossless or arithmetic); save it as an ordinary JPEG or a PNG"));
    }
  }
  if (!has_pixels) throw Damaged{};
  return {upright(read_with_stb(bytes), stated_orientation(exif, xmp))};
}

Picture decode_gif(std::string_view bytes) {
  check_size(little_endian(bytes, 6, 2), little_endian(bytes, 8, 2));
  std::string_view xmp;
  std::size_t offset = 13 + gif_palette_bytes(little_endian(bytes, 10, 1));
  for (auto block = slice(bytes, offset, 1); block != ";"; block = slice(bytes, offset, 1)) {
    if (block != "," && block != "!") throw Damaged{};
    offset += block == "," ? 11 + gif_palette_bytes(little_endian(bytes, offset + 9, 1)) : 2;
    const std::size_t start = offset;
    while (const auto length = little_endian(bytes, offset++, 1)) offset += length;
    if (const auto data = slice(bytes, start, offset - start); data.starts_with("\x0bXMP DataXMP")) xmp = data;
  }
  return {upright(read_with_stb(bytes), stated_orientation({}, xmp))};
}

Picture decode_bmp(std::string_view bytes) {
  const bool old_header = little_endian(bytes, 14, 4) == 12;
  const int field = old_header ? 2 : 4;
  const double width = static_cast<std::int32_t>(little_endian(bytes, 18, field));
  const double height = std::fabs(static_cast<std::int32_t>(little_endian(bytes, 18 + field, field)));
  check_size(width, height);
  const std::uint32_t compression = old_header ? 0 : little_endian(bytes, 30, 4);
  check_bmp_kind(little_endian(bytes, 14, 4), little_endian(bytes, 20 + 2 * field, 2), compression);
  const bool run_length = compression == 1 || compression == 2;
  const double row_bytes = 4 * std::ceil(width * little_endian(bytes, 20 + 2 * field, 2) / 32);
  const double pixel_bytes = run_length ? little_endian(bytes, 34, 4) : row_bytes * height;
  if (little_endian(bytes, 10, 4) + pixel_bytes > static_cast<double>(bytes.size())) throw Damaged{};
  return {run_length || old_header ? read_bmp_with_sdl(bytes) : read_with_stb(bytes)};
}

}  // namespace monty
