#include "hosts/desktop/picture/tiff_samples.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <span>
#include <vector>

#include "core/messages.h"
#include "picture/decoders.h"

namespace monty {
namespace {

/// What the samples of a pixel mean.
struct Layout {
  int model = 0;    ///< A PHOTOMETRIC_ value
  int colours = 0;  ///< How many samples give the colour. They come first
  int samples = 0;
  int bits = 0;
  int format = 0;  ///< A SAMPLEFORMAT_ value
  bool is_planar = false;
  std::optional<int> alpha;  ///< Which sample
  bool is_alpha_multiplied = false;
  std::vector<Colour> palette;
};

int colour_samples(int model) {
  switch (model) {
    case PHOTOMETRIC_MINISWHITE:
    case PHOTOMETRIC_MINISBLACK:
    case PHOTOMETRIC_PALETTE: return 1;
    case PHOTOMETRIC_RGB: return 3;
    case PHOTOMETRIC_SEPARATED: return 4;
    default: return 0;
  }
}

std::vector<Colour> read_palette(TIFF* tiff, int bits) {
  std::array<std::uint16_t*, 3> channels{};
  if (bits > 16 || TIFFGetField(tiff, TIFFTAG_COLORMAP, &channels[0], &channels[1], &channels[2]) == 0) throw Damaged{};
  std::vector<Colour> palette(std::size_t{1} << bits);
  // Levels are meant to have 16 bits, but some old programs wrote 8.
  const bool is_narrow = std::ranges::all_of(
      channels, [&](const std::uint16_t* levels) { return std::ranges::max(std::span(levels, palette.size())) < 256; });
  for (std::size_t i = 0; i < palette.size(); ++i) {
    const auto level = [&](int channel) {
      return static_cast<std::uint8_t>(channels[channel][i] >> (is_narrow ? 0 : 8));
    };
    palette[i] = {level(0), level(1), level(2), 255};
  }
  return palette;
}

/// An extra sample is alpha only if the file says so: it may as well be infrared.
void find_alpha(TIFF* tiff, Layout& layout) {
  std::uint16_t count = 0;
  std::uint16_t* kinds = nullptr;
  if (TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) == 0) return;
  for (int extra = 0; extra < count && !layout.alpha; ++extra) {
    if (kinds[extra] == EXTRASAMPLE_UNSPECIFIED) continue;
    layout.alpha = layout.samples - count + extra;
    layout.is_alpha_multiplied = kinds[extra] == EXTRASAMPLE_ASSOCALPHA;
  }
}

void check_numbers(const Layout& layout) {
  if (layout.format == SAMPLEFORMAT_COMPLEXINT || layout.format == SAMPLEFORMAT_COMPLEXIEEEFP) {
    throw Unusable(translatable("{file} is a TIFF of complex numbers, which Monty cannot read; save it as a PNG"));
  }
  const bool is_usual = layout.bits == 16 || layout.bits == 32 || layout.bits == 64;
  if (is_usual || (layout.format != SAMPLEFORMAT_IEEEFP && layout.bits >= 1 && layout.bits < 32)) return;
  throw Unusable(translatable("{file} is a TIFF of {bits}-bit numbers, which Monty cannot read; save it as a PNG"),
                 layout.bits);
}

std::optional<Layout> read_layout(TIFF* tiff) {
  const auto field = [&](std::uint32_t tag) -> int { return tiff_field<std::uint16_t>(tiff, tag); };
  Layout layout{.model = field(TIFFTAG_PHOTOMETRIC),
                .colours = colour_samples(field(TIFFTAG_PHOTOMETRIC)),
                .samples = field(TIFFTAG_SAMPLESPERPIXEL),
                .bits = field(TIFFTAG_BITSPERSAMPLE),
                .format = field(TIFFTAG_SAMPLEFORMAT),
                .is_planar = field(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE};
  if (layout.colours == 0) return {};
  if (layout.model == PHOTOMETRIC_SEPARATED && (field(TIFFTAG_INKSET) != INKSET_CMYK || layout.samples < 4)) {
    throw Unusable(
        translatable("{file} is a TIFF with inks other than CMYK, which Monty cannot read; save it as a PNG"));
  }
  if (layout.samples < layout.colours) throw Damaged{};
  check_numbers(layout);
  find_alpha(tiff, layout);
  if (layout.model == PHOTOMETRIC_PALETTE) layout.palette = read_palette(tiff, layout.bits);
  return layout;
}

/// libtiff has put samples of these whole numbers of bytes in our own order. Others are packed, high bit first.
std::uint64_t bits_at(const std::uint8_t* row, std::size_t index, int bits) {
  static_assert(std::endian::native == std::endian::little);
  if (bits == 8) return row[index];
  std::uint64_t value = 0;
  if (bits % 8 == 0) {
    std::memcpy(&value, row + index * (bits / 8), bits / 8);
    return value;
  }
  for (std::size_t bit = index * bits; bit < (index + 1) * bits; ++bit) {
    value = value << 1 | (row[bit / 8] >> (7 - bit % 8) & 1);
  }
  return value;
}

double from_half(std::uint64_t half) {
  const int exponent = static_cast<int>(half >> 10 & 31);
  const double size = std::ldexp((half & 1023) + (exponent > 0 ? 1024 : 0), std::max(exponent, 1) - 25);
  return half >> 15 == 0 ? size : -size;
}

/// From 0 to 1, but a floating-point sample may lie outside.
double as_share(std::uint64_t sample, const Layout& layout) {
  if (layout.format == SAMPLEFORMAT_IEEEFP) {
    if (layout.bits == 16) return from_half(sample);
    return layout.bits == 32 ? std::bit_cast<float>(static_cast<std::uint32_t>(sample)) : std::bit_cast<double>(sample);
  }
  if (layout.format == SAMPLEFORMAT_INT) sample ^= std::uint64_t{1} << (layout.bits - 1);
  return static_cast<double>(sample) / static_cast<double>(~std::uint64_t{0} >> (64 - layout.bits));
}

std::uint8_t as_level(double share) { return share > 0 ? static_cast<int>(std::min(share, 1.0) * 510 + 1) / 2 : 0; }

/// `sample` gives the bits of one of the pixel's samples.
template <typename Sample>
Colour colour_of(const Layout& layout, Sample sample) {
  const double alpha = layout.alpha ? as_share(sample(*layout.alpha), layout) : 1;
  const double divisor = layout.is_alpha_multiplied && alpha > 0 ? alpha : 1;
  const auto share = [&](int index) { return as_share(sample(index), layout) / divisor; };
  const auto level = [&](int channel) {
    switch (layout.model) {
      case PHOTOMETRIC_MINISWHITE: return as_level(1 - share(0));
      case PHOTOMETRIC_MINISBLACK: return as_level(share(0));
      case PHOTOMETRIC_RGB: return as_level(share(channel));
      default: return as_level((1 - share(channel)) * (1 - share(3)));
    }
  };
  Colour colour = layout.palette.empty() ? Colour{level(0), level(1), level(2)} : layout.palette[sample(0)];
  colour.a = as_level(alpha);
  return colour;
}

/// One tile or strip at a time, uncompressed. A planar file has a block for each sample.
class Blocks {
 public:
  Blocks(TIFF* tiff, const Layout& layout, const Image& image)
      : tiff_(tiff), layout_(layout), is_tiled_(TIFFIsTiled(tiff) != 0), planes_(layout.samples) {
    const auto field = [&](std::uint32_t tag) { return tiff_field<std::uint32_t>(tiff, tag); };
    width = is_tiled_ ? field(TIFFTAG_TILEWIDTH) : image.width;
    height = is_tiled_ ? field(TIFFTAG_TILELENGTH) : std::min<std::int64_t>(field(TIFFTAG_ROWSPERSTRIP), image.height);
    row_bytes_ = is_tiled_ ? TIFFTileRowSize64(tiff) : TIFFScanlineSize64(tiff);
    if (width == 0 || height == 0 || row_bytes_ == 0) throw Damaged{};
    const double block_bytes = static_cast<double>(row_bytes_) * height * (layout.is_planar ? layout.colours + 1 : 1);
    const double count = std::ceil(1.0 * image.width / width) * std::ceil(1.0 * image.height / height);
    // Tiles may overhang a small picture by any amount, so its own size limits neither memory nor time.
    if (block_bytes > 8.0 * most_picture_pixels || block_bytes * count > 50.0 * most_picture_pixels) {
      throw Unusable(translatable("{file} is a TIFF whose tiles or strips are too large to unpack; save it as a PNG"));
    }
  }

  void read(std::uint32_t left, std::uint32_t top) {
    for (int plane = 0; plane < (layout_.is_planar ? layout_.colours : 1); ++plane) read_plane(left, top, plane);
    if (layout_.is_planar && layout_.alpha) read_plane(left, top, *layout_.alpha);
  }

  Colour at(std::size_t x, std::size_t y) const {
    return colour_of(layout_, [&](int sample) {
      const std::uint8_t* row = &planes_[layout_.is_planar ? sample : 0][y * row_bytes_];
      return bits_at(row, layout_.is_planar ? x : x * layout_.samples + sample, layout_.bits);
    });
  }

  std::int64_t width = 0;
  std::int64_t height = 0;

 private:
  void read_plane(std::uint32_t left, std::uint32_t top, int plane) {
    std::vector<std::uint8_t>& bytes = planes_[plane];
    bytes.assign(row_bytes_ * height, 0);
    const auto number = is_tiled_ ? TIFFComputeTile(tiff_, left, top, 0, plane) : TIFFComputeStrip(tiff_, top, plane);
    // A sparse file leaves out the blocks that are all zero.
    if (int failed = 0; TIFFGetStrileByteCountWithErr(tiff_, number, &failed) == 0 && failed == 0) return;
    const auto uncompress = is_tiled_ ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    if (uncompress(tiff_, number, bytes.data(), std::ssize(bytes)) < 0) throw Damaged{};
  }

  TIFF* tiff_;
  const Layout& layout_;
  bool is_tiled_;
  std::uint64_t row_bytes_ = 0;
  std::vector<std::vector<std::uint8_t>> planes_;
};

}  // namespace

std::optional<Image> read_tiff_samples(TIFF* tiff, int width, int height) {
  const auto layout = read_layout(tiff);
  if (!layout) return {};
  Image image(width, height);
  Blocks blocks(tiff, *layout, image);
  for (std::int64_t top = 0; top < height; top += blocks.height) {
    for (std::int64_t left = 0; left < width; left += blocks.width) {
      blocks.read(left, top);
      for (int y = 0; y < std::min(blocks.height, height - top); ++y) {
        for (int x = 0; x < std::min(blocks.width, width - left); ++x) image.at(left + x, top + y) = blocks.at(x, y);
      }
    }
  }
  return image;
}

}  // namespace monty
