// TIFF, through libtiff, reading from memory and with its messages silenced for this one file.
#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>

#include "core/messages.h"
#include "hosts/desktop/picture/tiff_samples.h"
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

void check_compression(TIFF* tiff) {
  const auto method = tiff_field<std::uint16_t>(tiff, TIFFTAG_COMPRESSION);
  if (TIFFIsCODECConfigured(method) != 0) return;
  const TIFFCodec* known = TIFFFindCODEC(method);
  throw Unusable(
      translatable(
          "{file} is a TIFF with a compression that Monty cannot read ({method}); save it with LZW, or as a PNG"),
      known != nullptr ? known->name : tr("number {number}", method));
}

std::string colour_name(int model) {
  switch (model) {
    case PHOTOMETRIC_YCBCR: return "YCbCr";
    case PHOTOMETRIC_CIELAB:
    case PHOTOMETRIC_ICCLAB:
    case PHOTOMETRIC_ITULAB: return "Lab";
    case PHOTOMETRIC_CFA: return tr("a camera's raw data");
    default: return tr("colour model {number}", model);
  }
}

/// For YCbCr, Lab and LogLuv, whose colours libtiff works out.
Image read_as_rgba(TIFF* tiff, int width, int height) {
  TIFFRGBAImage reader{};
  if (std::array<char, 1024> why{}; TIFFRGBAImageBegin(&reader, tiff, 1, why.data()) == 0) {
    const auto field = [&](std::uint32_t tag) { return tiff_field<std::uint16_t>(tiff, tag); };
    throw Unusable(
        translatable(
            "{file} is a kind of TIFF that Monty cannot read ({colours}, {samples} by {bits} bits); save it as a PNG"),
        colour_name(field(TIFFTAG_PHOTOMETRIC)), field(TIFFTAG_SAMPLESPERPIXEL), field(TIFFTAG_BITSPERSAMPLE));
  }
  const std::unique_ptr<TIFFRGBAImage, decltype(&TIFFRGBAImageEnd)> closer(&reader, TIFFRGBAImageEnd);
  // libtiff can mirror but not turn, so we ask for the rows as they are stored.
  reader.req_orientation = reader.orientation;
  std::vector<std::uint32_t> packed(static_cast<std::size_t>(width) * height);
  if (TIFFRGBAImageGet(&reader, packed.data(), width, height) == 0) throw Damaged{};
  Image image(width, height);
  std::ranges::transform(packed, image.pixels.begin(), [](std::uint32_t pixel) {
    return rgb(TIFFGetR(pixel) << 16 | TIFFGetG(pixel) << 8 | TIFFGetB(pixel));
  });
  return image;
}

int orientation_of(TIFF* tiff) {
  if (std::uint16_t own = 0; TIFFGetField(tiff, TIFFTAG_ORIENTATION, &own) != 0) return own;
  std::uint32_t length = 0;
  const char* xmp = nullptr;
  TIFFGetField(tiff, TIFFTAG_XMLPACKET, &length, &xmp);
  return stated_orientation({}, {xmp, length});
}

}  // namespace

Picture decode_tiff(std::string_view bytes) {
  Source source{bytes};
  const Tiff tiff = open_tiff(source);
  if (!tiff) throw Damaged{};
  const auto columns = tiff_field<std::uint32_t>(tiff.get(), TIFFTAG_IMAGEWIDTH);
  const auto rows = tiff_field<std::uint32_t>(tiff.get(), TIFFTAG_IMAGELENGTH);
  check_size(columns, rows);
  if (source.cut_short) throw Damaged{};
  check_compression(tiff.get());
  const auto width = static_cast<int>(columns);
  const auto height = static_cast<int>(rows);
  auto image = read_tiff_samples(tiff.get(), width, height);
  return {upright(image ? std::move(*image) : read_as_rgba(tiff.get(), width, height), orientation_of(tiff.get()))};
}

}  // namespace monty
