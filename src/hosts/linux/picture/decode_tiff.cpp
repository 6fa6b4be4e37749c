// TIFF, through libtiff, reading from memory and with its messages silenced for this one file.
#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>

#include "picture/host.h"
#include "picture/orientation.h"

namespace monty {
namespace {

struct Source {
  std::string_view bytes;
  toff_t offset = 0;
  bool cut_short = false;  ///< libtiff carries on past a tag that it cannot read; we would rather not
};

Source& source_of(thandle_t handle) { return *static_cast<Source*>(handle); }

tmsize_t read_source(thandle_t handle, void* into, tmsize_t length) {
  auto& [bytes, offset, cut_short] = source_of(handle);
  const auto copied = offset < bytes.size() ? bytes.copy(static_cast<char*>(into), length, offset) : 0;
  offset += copied;
  cut_short = cut_short || static_cast<tmsize_t>(copied) < length;
  return static_cast<tmsize_t>(copied);
}

toff_t seek_source(thandle_t handle, toff_t distance, int from) {
  Source& source = source_of(handle);
  if (from != SEEK_CUR) source.offset = from == SEEK_END ? source.bytes.size() : 0;
  return source.offset += distance;
}

using Tiff = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

Tiff open_tiff(Source& source) {
  const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                 TIFFOpenOptionsFree);
  const auto silence = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
  TIFFOpenOptionsSetErrorHandlerExtR(options.get(), silence, nullptr);
  TIFFOpenOptionsSetWarningHandlerExtR(options.get(), silence, nullptr);
  TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), 8 * most_picture_pixels);
  const auto write_nothing = [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; };
  const auto close_nothing = [](thandle_t) { return 0; };
  const auto size = [](thandle_t handle) -> toff_t { return source_of(handle).bytes.size(); };
  return {TIFFClientOpenExt("picture", "rm", &source, read_source, write_nothing, seek_source, close_nothing, size,
                            nullptr, nullptr, options.get()),
          TIFFClose};
}

/// libtiff multiplies plain alpha in, which loses colour. Told that this is done already, it leaves the samples alone.
/// Returns whether it really is done.
bool keep_alpha_as_stored(TIFF* tiff) {
  std::uint16_t count = 0;
  std::uint16_t* kinds = nullptr;
  if (TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) == 0 || count == 0) return false;
  if (kinds[0] != EXTRASAMPLE_UNASSALPHA) return kinds[0] == EXTRASAMPLE_ASSOCALPHA;
  std::vector<std::uint16_t> claimed(kinds, kinds + count);
  claimed[0] = EXTRASAMPLE_ASSOCALPHA;
  TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, count, claimed.data());
  return false;
}

Colour unpack(std::uint32_t packed, bool multiplied) {
  const std::uint32_t alpha = TIFFGetA(packed);
  const auto plain = [&](std::uint32_t value) {
    return static_cast<std::uint8_t>(multiplied && alpha > 0 ? std::min(255U, (255 * value + alpha / 2) / alpha)
                                                             : value);
  };
  return {plain(TIFFGetR(packed)), plain(TIFFGetG(packed)), plain(TIFFGetB(packed)), static_cast<std::uint8_t>(alpha)};
}

}  // namespace

Picture decode_tiff(std::string_view bytes) {
  Source source{bytes};
  const Tiff tiff = open_tiff(source);
  if (!tiff) throw Damaged{};
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::uint16_t orientation = ORIENTATION_TOPLEFT;
  TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width);
  TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height);
  TIFFGetField(tiff.get(), TIFFTAG_ORIENTATION, &orientation);
  check_size(width, height);
  if (source.cut_short) throw Damaged{};
  if (std::array<char, 1024> why{}; TIFFRGBAImageOK(tiff.get(), why.data()) == 0) {
    throw Unusable("is a rare kind of TIFF; save it with 8 or 16 bits a channel, or as a PNG");
  }
  const bool multiplied = keep_alpha_as_stored(tiff.get());

  // libtiff can mirror but not turn, so we ask for the rows as they are stored.
  std::vector<std::uint32_t> packed(static_cast<std::size_t>(width) * height);
  if (TIFFReadRGBAImageOriented(tiff.get(), width, height, packed.data(), orientation, 1) == 0) throw Damaged{};
  Image image(static_cast<int>(width), static_cast<int>(height));
  std::ranges::transform(packed, image.pixels.begin(), [&](std::uint32_t pixel) { return unpack(pixel, multiplied); });
  return {upright(std::move(image), orientation)};
}

}  // namespace monty
